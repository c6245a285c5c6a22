// The writes that take a commit from what it shows to what it should.
import type { CheckRun } from '../snapshot/schema.js';
import { isPassing, type Published, readStamp, writeStamp } from '../snapshot/stamp.js';
import type { Annotation, Publication } from './publication.js';

export type StatusState = 'success' | 'pending' | 'failure';

export type Write =
  | { to: 'status'; state: StatusState }
  /** Without `run`, it makes a new one. */
  | { to: 'report'; run: CheckRun | undefined; externalId: string; annotations: Annotation[] }
  | { to: 'superseded'; run: CheckRun; conclusion: 'success' | 'failure' }
  /** Changes nothing that anyone sees. */
  | { to: 'digest'; run: CheckRun; externalId: string };

const readRunState = (run: CheckRun) => (run.isCompleted ? run.conclusion : 'pending');

export function showsPass({ runs, status }: Published): boolean {
  return runs.some(({ conclusion }) => isPassing(conclusion)) || status?.state === 'success';
}

function isReusable(run: CheckRun, { state, stamp }: Publication): boolean {
  const shown = readStamp(run);
  // A completed run cannot be reopened, and annotations cannot be taken off one.
  if (run.isCompleted && state === 'pending') return false;
  if (shown.annotations !== '' && shown.annotations !== stamp.annotations) return false;
  // A reviewer's time counts from a run's start, which must not be another pull request's.
  const isSamePull = stamp.pulls.some((number) => shown.pulls.includes(number));
  return isSamePull || shown.pulls.length === 0 || stamp.pulls.length === 0;
}

function planReport(run: CheckRun | undefined, wanted: Publication): Write[] {
  const { stamp, state, renewsDigest } = wanted;
  const externalId = writeStamp(stamp);
  if (!run) return [{ to: 'report', run, externalId, annotations: wanted.annotations }];
  const shown = readStamp(run);
  const isShown =
    readRunState(run) === state &&
    run.externalId === writeStamp({ ...stamp, digest: shown.digest });
  if (!isShown) {
    return [
      { to: 'report', run, externalId, annotations: shown.annotations ? [] : wanted.annotations },
    ];
  }
  return renewsDigest && shown.digest !== stamp.digest ? [{ to: 'digest', run, externalId }] : [];
}

function disagrees(older: CheckRun, state: Publication['state']): boolean {
  if (state === 'success') return readRunState(older) !== 'success';
  return isPassing(older.conclusion) || (state === 'failure' && !older.isCompleted);
}

/** Nothing, if the commit shows it already. A pass is taken back before anything else, and given after everything else. */
export function planWrites({ runs, status }: Published, wanted: Publication): Write[] {
  const { state, description } = wanted;
  const newest = runs.at(-1);
  const run = newest && isReusable(newest, wanted) ? newest : undefined;
  const report = planReport(run, wanted);
  if (state === 'neutral') return report;

  const conclusion = state === 'success' ? 'success' : 'failure';
  const superseded = runs
    .filter((older) => older !== run && disagrees(older, state))
    .map((older): Write => ({ to: 'superseded', run: older, conclusion }));
  const isStatusShown =
    status?.isOwn && status.state === state && status.description === description;
  const statusWrite: Write[] = isStatusShown ? [] : [{ to: 'status', state }];
  const isWithdrawal = status?.state === 'success' && state !== 'success';
  return isWithdrawal
    ? [...statusWrite, ...superseded, ...report]
    : [...report, ...superseded, ...statusWrite];
}

export const isVisible = (write: Write): boolean => write.to !== 'digest';
