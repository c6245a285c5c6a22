// Cheap ways to learn that a pull request is worth reading again.
import { z } from 'zod/mini';
import type { Reviewer } from '../../core/reviewers/reviewer.js';
import type { Snapshot } from '../../core/snapshot/schema.js';
import { digest } from '../../lib/text/digest.js';
import { mapped } from '../../lib/text/validation.js';
import type { GitHub } from '../client.js';

type Probe = [path: string, parameters: Record<string, unknown>, relevant: z.ZodMiniType];

const Posts = z.array(
  z.object({
    id: z.number(),
    body: z.nullish(z.string()),
    state: z.optional(z.string()),
    updated_at: z.optional(z.string()),
    content: z.optional(z.string()),
  }),
);
const Pull = z.object({
  state: z.string(),
  draft: z.optional(z.boolean()),
  updated_at: z.string(),
  review_comments: z.optional(z.number()),
  head: z.object({ sha: z.string() }),
  base: z.object({ ref: z.string() }),
});
const CheckRuns = z.object({
  check_runs: z.array(
    z.object({ id: z.number(), status: z.string(), conclusion: z.nullable(z.string()) }),
  ),
});
const Statuses = z.object({
  statuses: z.array(
    z.object({ context: z.string(), state: z.string(), description: z.nullable(z.string()) }),
  ),
});

function probesFor(
  { pull: { number, head }, reviews, comments }: Snapshot,
  reviewers: readonly Reviewer[],
): Probe[] {
  const lastPage = (count: number) => ({
    number,
    per_page: 100,
    page: Math.floor(count / 100) + 1,
  });
  const contexts = reviewers.flatMap(({ statusContext }) => statusContext ?? []);
  // A summary is edited in place, far from the last page. Only what was written since the latest write can be news.
  const since = comments
    .map(({ at, lastEdit }) => lastEdit?.at ?? at)
    .sort()
    .at(-1);
  const probes: (Probe | false)[] = [
    ['/pulls/{number}', { number }, Pull],
    ['/pulls/{number}/reviews', lastPage(reviews.length), Posts],
    [
      '/issues/{number}/comments',
      comments.length < 100 ? lastPage(0) : { ...lastPage(0), since },
      Posts,
    ],
    reviewers.some(({ reacts }) => reacts) && ['/issues/{number}/reactions', lastPage(0), Posts],
    contexts.length > 0 && [
      '/commits/{head}/status',
      { head, per_page: 100 },
      mapped(Statuses, ({ statuses }) =>
        statuses.filter(({ context }) => contexts.includes(context)),
      ),
    ],
    ...reviewers.map(
      ({ check }): Probe | false =>
        check !== undefined && [
          '/commits/{head}/check-runs',
          { head, check_name: check.name },
          CheckRuns,
        ],
    ),
  ];
  return probes.filter((probe) => probe !== false);
}

/** Conditional requests, which cost nothing while nothing changes. */
export class ChangeDetector {
  readonly #github: GitHub;
  readonly #seen = new Map<string, { etag: string | undefined; digest: string }>();

  constructor(github: GitHub) {
    this.#github = github;
  }

  /** A first call says yes, since a change may have slipped in after the snapshot was taken. */
  async hasChanged(snapshot: Snapshot, reviewers: readonly Reviewer[]): Promise<boolean> {
    let hasChanged = false;
    for (const [path, parameters, relevant] of probesFor(snapshot, reviewers)) {
      const key = JSON.stringify([path, parameters]);
      const seen = this.#seen.get(key);
      const answer = await this.#github.getIfChanged(path, parameters, relevant, seen?.etag);
      if (!answer) continue;
      // An answer also changes with things that do not matter, such as the repository's stars.
      const now = { etag: answer.etag, digest: digest([answer.data]) };
      hasChanged ||= now.digest !== seen?.digest;
      this.#seen.set(key, now);
    }
    return hasChanged;
  }
}

/** Resolving a thread changes nothing that REST shows. */
export async function isAnyResolved(
  github: GitHub,
  threadIds: readonly string[],
): Promise<boolean> {
  const query =
    'query($ids: [ID!]!) { nodes(ids: $ids) { ... on PullRequestReviewThread { isResolved } } }';
  const { nodes } = await github.query(
    query,
    { ids: threadIds.slice(0, 100) },
    z.object({ nodes: z.array(z.object({ isResolved: z.boolean() })) }),
  );
  return nodes.some(({ isResolved }) => isResolved);
}
