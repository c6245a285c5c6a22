// Cheap ways to learn that a pull request is worth reading again.
import { z } from 'zod';
import type { PullEvaluation } from '../../core/gate/waiting/state.js';
import type { Reviewer } from '../../core/reviewers/reviewer.js';
import type { Snapshot } from '../../core/snapshot/schema.js';
import { digest } from '../../lib/text/digest.js';
import type { GitHub, RestCall } from '../client.js';
import { GitHubFailure, isFailure } from '../failure.js';
import type { Octokit } from '../octokit.js';

interface Probe {
  /** Tells it from the others, and from itself once it asks for something else. */
  key: string;
  call: (rest: Octokit['rest'], common: CommonParameters) => ReturnType<RestCall>;
  /** The part of the answer that can change a verdict. */
  relevant: z.ZodType;
}

interface CommonParameters {
  owner: string;
  repo: string;
  headers: Record<string, string>;
}

const PAGE_SIZE = 100;

const Posts = z.array(
  z.object({
    id: z.number(),
    body: z.string().nullish(),
    state: z.string().optional(),
    updated_at: z.string().optional(),
    content: z.string().optional(),
  }),
);
const Pull = z.object({
  state: z.string(),
  draft: z.boolean().optional(),
  updated_at: z.string(),
  review_comments: z.number().optional(),
  head: z.object({ sha: z.string() }),
  base: z.object({ ref: z.string() }),
});
const CheckRuns = z.object({
  check_runs: z.array(
    z.object({ id: z.number(), status: z.string(), conclusion: z.string().nullable() }),
  ),
});
const Statuses = z.object({
  statuses: z.array(
    z.object({ context: z.string(), state: z.string(), description: z.string().nullable() }),
  ),
});

function probeComments({ pull, comments }: Snapshot): Probe {
  const parameters = { issue_number: pull.number, per_page: PAGE_SIZE };
  // A summary is edited in place, far from the last page. Only what was written since the latest write can be news.
  const since = comments
    .map(({ at, lastEdit }) => lastEdit?.at ?? at)
    .sort()
    .at(-1);
  const recent = since !== undefined && comments.length >= PAGE_SIZE ? { since } : {};
  return {
    key: `comments ${recent.since ?? ''}`,
    call: (rest, common) => rest.issues.listComments({ ...common, ...parameters, ...recent }),
    relevant: Posts,
  };
}

function listProbes(snapshot: Snapshot, reviewers: readonly Reviewer[]): Probe[] {
  const { number, head } = snapshot.pull;
  const page = Math.floor(snapshot.reviews.length / PAGE_SIZE) + 1;
  const probes: Probe[] = [
    {
      key: 'pull',
      call: (rest, common) => rest.pulls.get({ ...common, pull_number: number }),
      relevant: Pull,
    },
    {
      key: `reviews ${page}`,
      call: (rest, common) =>
        rest.pulls.listReviews({ ...common, pull_number: number, per_page: PAGE_SIZE, page }),
      relevant: Posts,
    },
    probeComments(snapshot),
  ];
  if (reviewers.some(({ reacts }) => reacts)) {
    probes.push({
      key: 'reactions',
      call: (rest, common) =>
        rest.reactions.listForIssue({ ...common, issue_number: number, per_page: PAGE_SIZE }),
      relevant: Posts,
    });
  }
  const contexts = reviewers.flatMap(({ statusContext }) => statusContext ?? []);
  if (contexts.length > 0) {
    probes.push({
      key: `statuses ${head}`,
      call: (rest, common) =>
        rest.repos.getCombinedStatusForRef({ ...common, ref: head, per_page: PAGE_SIZE }),
      relevant: Statuses.transform(({ statuses }) =>
        statuses.filter(({ context }) => contexts.includes(context)),
      ),
    });
  }
  for (const { check } of reviewers) {
    if (!check) continue;
    probes.push({
      key: `check ${head} ${check.name}`,
      call: (rest, common) =>
        rest.checks.listForRef({ ...common, ref: head, check_name: check.name }),
      relevant: CheckRuns,
    });
  }
  return probes;
}

/** Conditional requests, which cost nothing while nothing changes. */
export class ChangeDetector {
  readonly #seen = new Map<string, { etag: string | undefined; digest: string }>();

  /** Probes that the token may not make. The regular full read covers for them. */
  readonly #refused = new Set<string>();

  /** A first call says yes, since a change may have slipped in after the snapshot was taken. */
  async hasChanged(github: GitHub, { snapshot, judgement }: PullEvaluation): Promise<boolean> {
    const reviewers = judgement.readings.map(({ reviewer }) => reviewer);
    let hasChanged = false;
    for (const { key, call, relevant } of listProbes(snapshot, reviewers)) {
      if (this.#refused.has(key)) continue;
      const seen = this.#seen.get(key);
      const headers: Record<string, string> = seen?.etag ? { 'if-none-match': seen.etag } : {};
      const common = { ...github.repository, headers };
      const answer = await github
        .readIfChanged((rest) => call(rest, common), relevant)
        .catch((error: unknown) => {
          if (!(error instanceof GitHubFailure) || error.isRetryable) throw error;
          this.#refused.add(key);
        });
      if (!answer) continue;
      // An answer also changes with things that do not matter, such as the repository's stars.
      const now = { etag: answer.etag, digest: digest([answer.data]) };
      hasChanged ||= now.digest !== seen?.digest;
      this.#seen.set(key, now);
    }
    return hasChanged;
  }
}

/** Resolving a thread changes nothing that REST shows. One that was deleted counts too. */
export async function isAnyResolved(
  github: GitHub,
  threadIds: readonly string[],
): Promise<boolean> {
  const query =
    'query($ids: [ID!]!) { nodes(ids: $ids) { ... on PullRequestReviewThread { isResolved } } }';
  try {
    const { nodes } = await github.query(
      query,
      { ids: threadIds.slice(0, PAGE_SIZE) },
      z.object({ nodes: z.array(z.object({ isResolved: z.boolean() }).nullable()) }),
    );
    return nodes.some((thread) => thread === null || thread.isResolved);
  } catch (error) {
    if (isFailure(error, 'not-found')) return true;
    throw error;
  }
}
