// A digest of what was judged, which lets a sweep pass over a pull request that has not changed.
// It is a cache, never a proof: it cannot show an edited inline comment, or a change of someone's rights.
import { keepFirstBy } from '../../lib/text/collections.js';
import { digest } from '../../lib/text/digest.js';
import { VERSION } from '../../lib/text/version.js';
import { MAINTAINER, SHARED } from '../config/schema.js';
import { findPublishedName, type Settings } from '../config/settings.js';
import { isAwaited } from '../gate/completion/progress.js';
import type { Outcome } from '../gate/outcome.js';
import type { CommitEvaluation } from '../gate/waiting/state.js';
import type { CheckRun, Review, Snapshot, Status, Thread } from '../snapshot/schema.js';
import { findPublished, isPassing, readStamp } from '../snapshot/stamp.js';

/** As much of a pull request as a list of many can show. A snapshot has all of it. */
export interface PullOutline {
  pull: Pick<
    Snapshot['pull'],
    'number' | 'head' | 'baseBranch' | 'isDraft' | 'updatedAt' | 'isQueued'
  >;
  commentCount: number;
  threads: Pick<Thread, 'id' | 'isResolved' | 'resolvedBy'>[];
  reviews: (Pick<Review, 'nodeId' | 'state'> & { lastEdit: { at: string } | null })[];
  reactions: Snapshot['reactions'];
  checkRuns: CheckRun[];
  statuses: Status[];
  /** Some list was too long to show. */
  isPartial?: boolean;
}

/** What is the same for every pull request of a run. */
export type RunSetup = Pick<Snapshot, 'inputs' | 'settingsFile' | 'self'> & { settings: Settings };

export const toOutline = (snapshot: Snapshot): PullOutline => ({
  ...snapshot,
  commentCount: snapshot.comments.length,
});

const sortRows = (rows: unknown[][]): string[] => rows.map((row) => JSON.stringify(row)).sort();

export function digestPull(
  outline: PullOutline,
  { inputs, settingsFile, settings }: RunSetup,
): string {
  const { head, baseBranch, isDraft, updatedAt } = outline.pull;
  const { readers } = settings;
  const newestFirst = outline.checkRuns.toSorted((a, b) => b.id - a.id);
  const checks = keepFirstBy(newestFirst, ({ name, app }) => `${app?.id ?? ''} ${name}`).filter(
    ({ name }) => readers.some(({ check }) => check?.name === name),
  );
  const statuses = outline.statuses.filter(({ context }) =>
    readers.some(({ statusContext }) => statusContext === context),
  );
  const reviews = outline.reviews.filter(({ state }) => state !== 'PENDING');
  return digest([
    [head, baseBranch, isDraft, updatedAt, outline.commentCount],
    sortRows(outline.threads.map(({ id, isResolved, resolvedBy }) => [id, isResolved, resolvedBy])),
    sortRows(reviews.map(({ nodeId, state, lastEdit }) => [nodeId, state, lastEdit?.at])),
    sortRows(outline.reactions.map(({ user, content, at }) => [user, content, at])),
    sortRows(checks.map(({ id, conclusion, completedAt }) => [id, conclusion, completedAt])),
    sortRows(
      statuses.map(({ context, state, description, at }) => [context, state, description, at]),
    ),
    sortRows(Object.entries(inputs).filter(([key]) => key in SHARED)),
    settingsFile,
    VERSION,
  ]);
}

/** Such a verdict gets no digest, and so is read again by every sweep. */
export function canChangeWithTime({ verdict, statuses }: Outcome): boolean {
  if (verdict.word === 'ERROR') return verdict.reason !== 'draft';
  if (verdict.word !== 'NOT_REVIEWED') return verdict.word === 'PENDING';
  return (
    !verdict.reviewer.fallbackApplies ||
    statuses.some(({ quotaWait }) => quotaWait?.willRetry) ||
    verdict.fallbacks.some(({ name, progress }) => name !== MAINTAINER && isAwaited(progress))
  );
}

/** What goes into the stamp. Empty where a sweep must read the commit's pull requests again. */
export function digestEvaluation({ own, worst }: CommitEvaluation): string {
  if (worst.judgement.shared || canChangeWithTime(own.judgement)) return '';
  return digestPull(toOutline(own.snapshot), { ...own.snapshot, settings: own.settings });
}

/** The verdict that stands, if nothing that a digest can show has changed since it was given. */
export function findUnchangedVerdict(outline: PullOutline, setup: RunSetup): string | undefined {
  const { settings, self } = setup;
  const { runs, status } = findPublished({ ...outline, self }, findPublishedName(settings));
  const newest = runs.at(-1);
  if (!newest || outline.isPartial) return undefined;
  const stamp = readStamp(newest);
  if (stamp.digest !== digestPull(outline, setup)) return undefined;
  if (stamp.pulls.join() !== String(outline.pull.number)) return undefined;
  if (settings.trial) return stamp.verdict;

  const isPass = stamp.verdict === 'CLEAN';
  const doRunsAgree = runs.every(({ conclusion }) => isPassing(conclusion) === isPass);
  const doesStatusAgree = status?.isOwn && status.state === (newest.conclusion ?? 'pending');
  return doRunsAgree && doesStatusAgree ? stamp.verdict : undefined;
}
