// Paging through GraphQL's connections. Octokit pages REST lists by itself.
import { z } from 'zod';
import { GitHubFailure } from './failure.js';

export const PAGE_INFO = 'pageInfo { hasNextPage endCursor }';

export interface Page<T> {
  nodes: T[];
  /** The cursor of the next page. */
  next: string | null;
  /** How many of its nodes GitHub gave as null, which any node may be. */
  nullCount?: number;
}

const PageInfo = z.union([
  z.object({ hasNextPage: z.literal(false) }),
  z.object({ hasNextPage: z.literal(true), endCursor: z.string() }),
]);

/** The schema of a connection that was asked for `nodes` and PAGE_INFO. */
export function pageSchema<T>(node: z.ZodType<T>): z.ZodType<Page<T>> {
  return z
    .object({ nodes: z.array(node.nullable()), pageInfo: PageInfo })
    .transform(({ nodes, pageInfo }) => ({
      nodes: nodes.filter((found) => found !== null),
      nullCount: nodes.filter((found) => found === null).length,
      next: pageInfo.hasNextPage ? pageInfo.endCursor : null,
    }));
}

/** Follows a connection from its first page to its end. */
export async function fetchAllPages<T>(
  first: Page<T>,
  fetchPage: (cursor: string) => Promise<Page<T>>,
): Promise<T[]> {
  const nodes = [...first.nodes];
  let cursor = first.next;
  while (cursor !== null) {
    const page = await fetchPage(cursor);
    if (page.next === cursor) {
      throw new GitHubFailure('transient', 'GitHub gave the same page twice.');
    }
    nodes.push(...page.nodes);
    cursor = page.next;
  }
  return nodes;
}
