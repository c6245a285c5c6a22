/** Reviewers have their public account and app ids on github.com alone. */
export function isEnterpriseServer(serverUrl: string): boolean {
  const host = URL.canParse(serverUrl) ? new URL(serverUrl).hostname : serverUrl;
  return host !== 'github.com';
}

/** The GraphQL address that goes with a REST one. */
export const toGraphqlUrl = (apiUrl: string): string =>
  `${apiUrl.replace(/\/+$/, '').replace(/\/api\/v3$/, '/api')}/graphql`;
