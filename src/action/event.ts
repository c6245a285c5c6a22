// The payload only says where to look. State is always read live.
import type { Expectation } from '../core/gate/waiting/state.js';
import type { Target } from '../run/job.js';
import type { Payload } from './payload.js';

type PullTarget = Extract<Target, { kind: 'pull' }>;
type Timing = Pick<PullTarget, 'waits' | 'followsReply' | 'neverWatches'>;

const WAITING_EVENTS = ['pull_request', 'pull_request_target', 'workflow_dispatch'];
const REVIEW_EVENTS = ['pull_request_review', 'pull_request_review_comment'];

// A comment's two times of an edit are each cut to the second.
const TIME_RESOLUTION_MS = 1000;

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
  if (action === 'opened') return { kind: 'pull', fields: {} };
  if (action === 'reopened') return { kind: 'pull', fields: { state: 'OPEN' } };
  if (action === 'ready_for_review') return { kind: 'pull', fields: { isDraft: false } };
  if (action === 'converted_to_draft') return { kind: 'pull', fields: { isDraft: true } };
  const post = comment ?? review;
  if (!post) {
    const baseBranch = action === 'edited' ? pull?.base?.ref : undefined;
    return baseBranch === undefined ? undefined : { kind: 'pull', fields: { baseBranch } };
  }
  const id = String(post.id);
  if (action === 'dismissed') return { kind: 'dismissed-review', id };
  if (action === 'created' || action === 'submitted') return { kind: 'post', id };
  const editedAt = Date.parse(comment?.updated_at ?? '') - TIME_RESOLUTION_MS;
  if (action !== 'edited' || Number.isNaN(editedAt)) return undefined;
  return { kind: 'post', id, editedAt: new Date(editedAt).toISOString() };
}

function isForksRun(name: string, { pull_request: pull, repository }: Payload): boolean {
  if (!pull?.head || name === 'pull_request_target') return false;
  return pull.head.repo?.full_name !== repository?.full_name;
}

function decideTiming(name: string, payload: Payload): Timing {
  const { action, workflow_run: relayed } = payload;
  if (relayed) {
    const { event } = relayed;
    return { waits: event === 'pull_request', followsReply: REVIEW_EVENTS.includes(event) };
  }
  return {
    waits: WAITING_EVENTS.includes(name) && action !== 'closed',
    followsReply: REVIEW_EVENTS.includes(name),
    // A fork's run could not publish what it saw. The relay's run watches in its place.
    ...(isForksRun(name, payload) && { neverWatches: true }),
  };
}

function toGroupTarget(group: NonNullable<Payload['merge_group']>): Target {
  const number = /\/pr-(\d+)-[^/]*$/.exec(group.head_ref)?.[1];
  return {
    kind: 'group',
    sha: group.head_sha,
    branch: group.base_ref.replace(/^refs\/heads\//, ''),
    number: number ? Number(number) : undefined,
  };
}

function findPullTarget(
  payload: Payload,
  input: number | undefined,
  timing: Timing,
): Target | undefined {
  const { pull_request: pull, issue, comment, before } = payload;
  const numberInPayload = pull?.number ?? (issue?.pull_request ? issue.number : undefined);
  const number = input ?? numberInPayload;
  if (number === undefined) return undefined;

  const target: PullTarget = { kind: 'pull', number, ...timing };
  if (number === pull?.number && pull.head?.sha) target.sha = pull.head.sha;
  const expectation = findExpectation(payload);
  if (number === numberInPayload && expectation) target.expects = expectation;
  if (before) target.before = before;
  if (comment) target.commentId = String(comment.id);
  return target;
}

function findCommitTarget(payload: Payload, timing: Timing): Target | undefined {
  const event = payload.check_suite ?? payload.check_run ?? payload.workflow_run;
  // The list saves a request. It can also hold pull requests of other repositories, from this one.
  const linked = event?.pull_requests?.find(
    (pull) => !pull?.base?.repo || pull.base.repo.id === payload.repository?.id,
  );
  if (event && linked) {
    const sha = event.head_sha;
    const target: PullTarget = {
      kind: 'pull',
      number: linked.number,
      ...timing,
      sha,
      onlyAt: sha,
      before: sha,
    };
    if (timing.waits) target.expects = { kind: 'push', sha, before: undefined };
    return target;
  }
  const sha = event?.head_sha ?? payload.sha;
  return sha ? { kind: 'commit', sha, ...timing } : undefined;
}

/** `input` is the `pull-request` input, which overrides the event's. */
export function findTarget(name: string, payload: Payload, input: number | undefined): Target {
  // A group's verdict belongs on the group's commit, whatever number the workflow passes along.
  const group = findMergeGroup(payload);
  if (group) return toGroupTarget(group);

  const timing = decideTiming(name, payload);
  const target = findPullTarget(payload, input, timing) ?? findCommitTarget(payload, timing);
  if (target) return target;

  // A manual run with no number is the sweep, on demand.
  if (name === 'workflow_dispatch') return { kind: 'all', readsEverything: true };
  if (name === 'schedule') return { kind: 'all', readsEverything: false };
  return { kind: 'none' };
}

/** GitHub gives these runs a read-only token by design, which no `permissions:` is at fault for. */
export function mayBeReadOnly(name: string, payload: Payload): boolean {
  const { pull_request: pull, sender } = payload;
  if (!pull) return false;
  const isDependabot = [sender?.login, pull.user?.login].includes('dependabot[bot]');
  return isDependabot || isForksRun(name, payload);
}
