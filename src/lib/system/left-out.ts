// In the bundles, this stands in for packages that our dependencies load at start-up and that no run needs.
// .ci/bundle.js lists them.

const absent = (name: string) => (): never => {
  throw new Error(`${name} is left out of this bundle.`);
};

// `transport` takes the place of these two. @actions/github asks for agents at start-up, and hands them only to `fetch`.
export const fetch = absent('undici');
export class HttpClient {
  getAgent = () => undefined;
  getAgentDispatcher = () => undefined;
}

export const getExecOutput = absent('@actions/exec');

// The client names its routes and follows its pages itself.
export const restEndpointMethods = () => ({});
export const paginateRest = () => ({});

// markdown-it makes one, and uses it only with the `linkify` option.
export const LinkifyIt = Object;

// GitHub's ids fit in a number.
export const { parse: JSONParse, stringify: JSONStringify } = JSON;
