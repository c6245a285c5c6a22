// Stands in for undici in the bundles. The @actions packages import it at start-up, and `transport` replaces their use of it.

export function fetch(): never {
  throw new Error('undici is not in this bundle. Pass `transport` to Octokit.');
}

/** Made at start-up behind a proxy, and only ever handed to `fetch`. */
export const ProxyAgent = Object;
