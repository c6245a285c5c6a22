// The waiting loop's inputs, made from a story.
import { startWatch, type WatchState } from '../../../src/core/gate/waiting/state.js';
import { judgeSnapshot, type PullRequest } from '../../support/snapshots.js';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
/** When every run here starts: an hour into the story, so that nothing in it is fresh. */
export const START = Date.parse('2026-03-02T10:00:00Z');

export const waitUntil = (pr: PullRequest, time: number) =>
  pr.wait((time - Date.parse(pr.now)) / SECOND);

/** What a read gives now, where no other pull request shares the head. `settle` is 0 unless given. */
export function evaluate(pr: PullRequest, inputs = {}, waitedOut: string[] = []) {
  const snapshot = pr.snapshot();
  const { settings, ...judgement } = judgeSnapshot(
    snapshot,
    { settle: '0', ...inputs },
    { waitedOut },
  );
  const own = { snapshot, settings, judgement };
  return { own, worst: own, sharers: [7], queued: [] };
}

function startRun(options, later: Partial<WatchState>): WatchState {
  return {
    ...startWatch({ number: 7, ...options }, { timeout: 900, interval: 10 }, START),
    ...later,
  };
}

/** A run that waits for the reviewer. `later` is what it has learnt since it started. */
export const waitingRun = (later: Partial<WatchState> = {}) => startRun({ waits: true }, later);

/** A run that looks once. `options` say what started it. */
export const singleLook = (options = {}, later: Partial<WatchState> = {}) =>
  startRun({ waits: false, ...options }, later);
