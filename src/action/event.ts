// The payload only says where to look. State is always read live.
import { z } from 'zod';
import { SettingsError } from '../core/config/error.js';
import type { Expectation } from '../core/gate/waiting/state.js';
import type { Target } from '../run/job.js';

const Repository = z
  .object({ id: z.number().optional(), full_name: z.string().optional() })
  .nullish();
const OnCommit = z.object({
  head_sha: z.string(),
  pull_requests: z
    .array(
      z.object({ number: z.number(), base: z.object({ repo: Repository }).optional() }).nullable(),
    )
    .nullish(),
});

const Post = z.object({ id: z.number(), updated_at: z.string().nullish() });

// GitHub leaves a field out in some payloads, and gives it as null in others.
const Payload = z.object({
  action: z.string().nullish(),
  sender: z.object({ login: z.string().nullish() }).nullish(),
  repository: Repository,
  pull_request: z
    .object({
      number: z.number(),
      user: z.object({ login: z.string() }).nullish(),
      head: z.object({ sha: z.string(), repo: Repository }).nullish(),
    })
    .nullish(),
  issue: z.object({ number: z.number(), pull_request: z.unknown().optional() }).nullish(),
  comment: Post.nullish(),
  review: Post.nullish(),
  check_suite: OnCommit.nullish(),
  check_run: OnCommit.nullish(),
  sha: z.string().nullish(),
  before: z.string().nullish(),
  workflow_run: OnCommit.extend({ event: z.string(), head_branch: z.string().nullish() }).nullish(),
  merge_group: OnCommit.extend({ head_ref: z.string(), base_ref: z.string() }).nullish(),
});
type Payload = z.infer<typeof Payload>;

const WAITING = ['pull_request', 'pull_request_target', 'workflow_dispatch'];
const REVIEWING = ['pull_request_review', 'pull_request_review_comment'];

// A comment's two times of an edit are each cut to the second.
const TIME_RESOLUTION_MS = 1000;

export function parsePayload(payload: unknown): Payload {
  const result = Payload.safeParse(payload);
  if (!result.success)
    throw new SettingsError(
      `The event's payload is not one of GitHub's: ${z.prettifyError(result.error)}`,
    );
  return result.data;
}

/** A relayed group is known only by its branch, `gh-readonly-queue/BASE/pr-NUMBER-SHA`. */
function findMergeGroup({
  merge_group: group,
  workflow_run: relayed,
}: Payload): Payload['merge_group'] {
  if (relayed?.event !== 'merge_group') return group;
  const ref = relayed.head_branch ?? '';
  const base = /^gh-readonly-queue\/(.+)\/[^/]+$/.exec(ref)?.[1] ?? '';
  return { head_sha: relayed.head_sha, head_ref: ref, base_ref: base };
}

/** What the first read should show, if it comes from a replica that has seen the event. */
function findExpectation(payload: Payload): Expectation | undefined {
  const { action, pull_request: pull, comment, review, before } = payload;
  if (action === 'synchronize' && pull?.head) {
    return { kind: 'push', sha: pull.head.sha, before: before ?? undefined };
  }
  const post = comment ?? review;
  if (!post) return undefined;
  const id = String(post.id);
  if (action === 'created' || action === 'submitted') return { kind: 'post', id };
  const editedAt = Date.parse(comment?.updated_at ?? '') - TIME_RESOLUTION_MS;
  if (action !== 'edited' || Number.isNaN(editedAt)) return undefined;
  return { kind: 'post', id, editedAt: new Date(editedAt).toISOString() };
}

/** `input` is the `pull-request` input, which overrides the event's. */
export function findTarget(name: string, payload: Payload, input: number | undefined): Target {
  const { pull_request: pull, issue, comment, workflow_run: relayed } = payload;
  const group = findMergeGroup(payload);
  const cause = relayed?.event ?? name;
  const waits = relayed
    ? cause === 'pull_request'
    : WAITING.includes(name) && payload.action !== 'closed';
  const followsReply = REVIEWING.includes(cause);
  // A group's verdict belongs on the group's commit, whatever number the workflow passes along.
  if (group) {
    const number = /\/pr-(\d+)-[^/]*$/.exec(group.head_ref)?.[1];
    return {
      kind: 'group',
      sha: group.head_sha,
      branch: group.base_ref.replace(/^refs\/heads\//, ''),
      number: number ? Number(number) : undefined,
    };
  }
  const inPayload = pull?.number ?? (issue?.pull_request ? issue.number : undefined);
  const number = input ?? inPayload;
  if (number !== undefined) {
    const sha = number === pull?.number ? pull.head?.sha : undefined;
    const expects = number === inPayload ? findExpectation(payload) : undefined;
    return {
      kind: 'pull',
      number,
      waits,
      followsReply,
      ...(sha && { sha }),
      ...(expects && { expects }),
      ...(payload.before && { before: payload.before }),
      ...(comment && { commentId: String(comment.id) }),
    };
  }
  const commit = payload.check_suite ?? payload.check_run ?? relayed;
  const sha = commit?.head_sha ?? payload.sha;
  // The list saves a request. It can also hold pull requests of other repositories, from this one.
  const linked = commit?.pull_requests?.find(
    (other) => !other?.base?.repo || other.base.repo.id === payload.repository?.id,
  );
  if (commit && linked) {
    const { head_sha: head } = commit;
    return {
      kind: 'pull',
      number: linked.number,
      waits,
      followsReply,
      sha: head,
      onlyAt: head,
      before: head,
    };
  }
  if (sha) return { kind: 'commit', sha, waits, followsReply };
  // A manual run with no number is the sweep, on demand.
  if (name === 'workflow_dispatch') return { kind: 'all', readsEverything: true };
  return name === 'schedule' ? { kind: 'all', readsEverything: false } : { kind: 'none' };
}

/** GitHub gives these runs a read-only token by design, which no `permissions:` is at fault for. */
export function mayBeReadOnly(
  name: string,
  { pull_request: pull, repository, sender }: Payload,
): boolean {
  if (!pull) return false;
  const isDependabot = [sender?.login, pull.user?.login].includes('dependabot[bot]');
  const isFork = Boolean(pull.head) && pull.head?.repo?.full_name !== repository?.full_name;
  return isDependabot || (isFork && name !== 'pull_request_target');
}
