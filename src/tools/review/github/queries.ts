import { z } from 'zod';
import { GitHubFailure } from '../../../github/failure.js';

export const PAGE = 'pageInfo { hasNextPage endCursor }';

export const inPull = (fields: string, variables = '', beside = '') =>
  `query($owner: String!, $repo: String!, $number: Int!${variables}) { ${beside} repository(owner: $owner, name: $repo) { pullRequest(number: $number) { ${fields} } } }`;
export const InPull = <T>(schema: z.ZodType<T>) =>
  z.object({ repository: z.object({ pullRequest: schema }) });

export const Id = z.union([z.string(), z.number()]).transform(String);

export interface Page<T> {
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  nodes: T[];
}
export const pageOf = <T>(node: z.ZodType<T>): z.ZodType<Page<T>> =>
  z.object({
    pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
    nodes: z.array(node),
  });

export async function allPages<T>(
  first: Page<T>,
  next: (after: string) => Promise<Page<T>>,
): Promise<T[]> {
  const nodes = [...first.nodes];
  for (let page = first; page.pageInfo.hasNextPage; nodes.push(...page.nodes)) {
    const after = page.pageInfo.endCursor;
    if (!after) throw new GitHubFailure('transient', 'GitHub gave no way to the next page.');
    page = await next(after);
  }
  return nodes;
}
