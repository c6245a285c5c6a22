// The waiting loop's decisions: read, and read again until the verdict is final and what is shown agrees with it.
import type { Post } from '../../snapshot/schema.js';
import { listPosts, parseTime } from '../../snapshot/timeline.js';
import type { ReviewerStatus } from '../completion/status.js';
import { lacksReview } from '../verdict.js';
import { lacksEvent, LAG_PAUSES_MS } from './lag.js';
import {
  isAskedAgain,
  listAwaitedReviewers,
  listJustAnsweredThreads,
  listReviewersToAsk,
} from './reviewers.js';
import { updateSettling } from './settling.js';
import {
  type CommitEvaluation,
  findRunDeadline,
  type Stage,
  type Step,
  type WatchEvent,
  type WatchResult,
  type WatchState,
} from './state.js';

// Conditional requests see nearly every change. This catches the rest.
const FULL_READ_EVERY_MS = 300_000;
const SHORT_WATCH_MS = 60_000;
// What is older than this at the start of a run did not start it.
const MAX_EVENT_AGE_MS = 120_000;
// A reviewer that keeps starting afresh must not keep a run alive for ever.
const MAX_TIMEOUTS_PER_RUN = 2;
const MAX_FINAL_WRITES = 8;

export interface Transition {
  state: WatchState;
  step: Step;
}

const read = (state: WatchState, at: number): Transition => ({ state, step: { do: 'read', at } });

function finish(
  state: WatchState,
  why: WatchResult['why'],
  evaluation: CommitEvaluation,
): Transition {
  return { state, step: { do: 'finish', result: { why, evaluation } } };
}

/** The comment that started the run, if in it a decider asks for the review again. */
export function findRecheck({ options }: WatchState, { own }: CommitEvaluation): Post | undefined {
  const { commentId = '' } = options;
  if (!own.judgement.rechecks.includes(commentId)) return undefined;
  return listPosts(own.snapshot).find(({ id }) => id === commentId);
}

function whomToAsk(state: WatchState, evaluation: CommitEvaluation): ReviewerStatus[] {
  const { judgement, settings, snapshot } = evaluation.worst;
  return listReviewersToAsk(judgement, settings, {
    asked: state.asked,
    waits: state.waits,
    isRecheck: findRecheck(state, evaluation) !== undefined,
    retries: !state.options.neverRetries,
    now: parseTime(snapshot.takenAt),
  });
}

function whomToAwait(state: WatchState, { worst }: CommitEvaluation): ReviewerStatus[] {
  if (!state.waits || state.timeoutMs === 0) return [];
  return listAwaitedReviewers(worst.judgement, worst.settings);
}

function chooseStage(state: WatchState, evaluation: CommitEvaluation): Stage {
  if (state.settling.until !== undefined) return 'settling';
  const expected = [...whomToAsk(state, evaluation), ...whomToAwait(state, evaluation)];
  return expected.length > 0 ? 'waiting' : 'final';
}

/** Undefined once the replica has had its time. */
function readAgainForLag(state: WatchState, now: number): Transition | undefined {
  const pauseMs = LAG_PAUSES_MS[state.laggingReads];
  if (state.evaluation || !state.options.expects || pauseMs === undefined) return undefined;
  return read({ ...state, laggingReads: state.laggingReads + 1 }, now + pauseMs);
}

function afterRead(earlier: WatchState, evaluation: CommitEvaluation, now: number): Transition {
  const { own, worst } = evaluation;
  const { head, state: pullState } = own.snapshot.pull;
  const again = readAgainForLag(earlier, now);
  if (again && lacksEvent(own.snapshot, earlier.options.expects)) return again;
  if (earlier.evaluation && earlier.evaluation.own.snapshot.pull.head !== head) {
    return finish(earlier, 'moved', earlier.evaluation);
  }
  // A closed pull request still has its commit to hand over to another that shares it.
  const isClosed = pullState !== 'OPEN' && worst === own;
  if (isClosed || head !== (earlier.options.onlyAt ?? head)) {
    return finish(earlier, 'closed', evaluation);
  }

  const state: WatchState = {
    ...earlier,
    evaluation,
    waits: earlier.waits || (!earlier.evaluation && findRecheck(earlier, evaluation) !== undefined),
    timeoutMs: own.settings.timeout * 1000,
    intervalMs: own.settings.interval * 1000,
    settling: updateSettling(earlier.settling, evaluation),
  };
  // That read took its deadlines from the pull request. A run that waits keeps its own.
  if (state.waits !== earlier.waits && lacksReview(worst.judgement.verdict))
    return read(state, now);

  const stage = chooseStage(state, evaluation);
  // Runs that keep answering each other's writes must end. Past the bound, only a hold is written.
  const isSpent = stage === 'final' && state.finalWrites >= MAX_FINAL_WRITES;
  if (isSpent && worst.judgement.verdict.word === 'CLEAN')
    return finish(state, 'final', evaluation);
  return { state, step: { do: 'show', evaluation, stage } };
}

function afterShowingWait(
  earlier: WatchState,
  evaluation: CommitEvaluation,
  now: number,
): Transition {
  const reviewers = whomToAsk(earlier, evaluation);
  if (reviewers.length > 0) {
    const asked = [...earlier.asked, ...reviewers.map(({ name }) => name)];
    return { state: { ...earlier, asked }, step: { do: 'ask', evaluation, reviewers } };
  }

  const deadlines = { ...earlier.deadlines };
  let until = now + FULL_READ_EVERY_MS;
  for (const { name, role, restartedAt } of whomToAwait(earlier, evaluation)) {
    // A fallback's time starts when it comes to be needed.
    const start = role === 'reviewer' ? earlier.startedAt : now;
    let deadline = deadlines[name] ?? start + earlier.timeoutMs;
    // Still awaited past its deadline, it has begun afresh and a fallback must not overtake it.
    if (deadline <= parseTime(evaluation.worst.snapshot.takenAt) && restartedAt !== null) {
      deadline = Math.max(deadline, restartedAt + earlier.timeoutMs);
      if (deadline > earlier.startedAt + MAX_TIMEOUTS_PER_RUN * earlier.timeoutMs) {
        return read({ ...earlier, waits: false }, now);
      }
    }
    deadlines[name] = deadline;
    until = Math.min(until, deadline);
  }
  if (!earlier.hasBaseline) {
    const state = { ...earlier, deadlines, hasBaseline: true };
    return { state, step: { do: 'take-baseline', evaluation } };
  }

  // A write needs no read of its own here: whatever has changed since the last read ends the poll.
  return { state: { ...earlier, deadlines }, step: { do: 'poll', evaluation, until } };
}

function afterShowingVerdict(
  state: WatchState,
  evaluation: CommitEvaluation,
  wrote: boolean,
  now: number,
): Transition {
  if (wrote) {
    if (state.finalWrites >= MAX_FINAL_WRITES) return finish(state, 'final', evaluation);
    // Runs overlap and there is no lock, so whoever writes reads once more.
    return read({ ...state, finalWrites: state.finalWrites + 1 }, now);
  }

  const until = state.startedAt + Math.min(SHORT_WATCH_MS, state.timeoutMs);
  if (now >= until || state.options.neverWatches) return finish(state, 'final', evaluation);
  const since = state.startedAt - MAX_EVENT_AGE_MS;
  const { judgement } = evaluation.own;

  // Resolving a thread fires no event, and usually follows a reply.
  const { followsReply, commentId } = state.options;
  const isNew = ({ id, at }: Post) => id === commentId || parseTime(at) > since;
  const threadIds = followsReply ? listJustAnsweredThreads(judgement, isNew) : [];
  if (threadIds.length > 0) return { state, step: { do: 'watch-threads', threadIds, until } };

  // A vendor takes a moment to begin a second review, and the old one stands until it does.
  if (isAskedAgain(judgement, since)) return { state, step: { do: 'poll', evaluation, until } };
  return finish(state, 'final', evaluation);
}

/** A waiting run outlasts an outage for as long as it has time. */
function afterFailure(state: WatchState, retryAfterMs: number, now: number): Transition {
  const at = now + Math.max(retryAfterMs, state.intervalMs);
  if (!state.waits || at >= findRunDeadline(state)) return { state, step: { do: 'give-up' } };
  return { state, step: { do: 'retry-after-outage', at } };
}

export function planNextStep(state: WatchState, event: WatchEvent, now: number): Transition {
  if (event.type === 'evaluated') return afterRead(state, event.evaluation, now);
  if (event.type === 'failed') return afterFailure(state, event.retryAfterMs, now);
  if (event.type === 'not-found')
    return readAgainForLag(state, now) ?? { state, step: { do: 'give-up' } };
  const { evaluation } = state;
  if (event.type === 'woken' || !evaluation) return read(state, now);
  if (event.type === 'nothing-changed') return finish(state, 'final', evaluation);
  switch (event.stage) {
    case 'settling':
      return read(state, state.settling.until ?? now);
    case 'waiting':
      return afterShowingWait(state, evaluation, now);
    case 'final':
      return afterShowingVerdict(state, evaluation, event.wrote, now);
  }
}
