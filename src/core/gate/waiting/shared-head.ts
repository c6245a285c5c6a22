import { findPublishedName } from '../../config/settings.js';
import { findPublished, readStamp } from '../../snapshot/stamp.js';
import { compareWorstFirst } from '../outcome.js';
import type { CommitEvaluation, PullEvaluation } from './state.js';

// Results attach to commits, so a head passes only if every open pull request that shares it does.

/** `others` were thought to share the head. A draft among them is left out. */
export function combineEvaluations(
  own: PullEvaluation,
  others: readonly PullEvaluation[],
): CommitEvaluation {
  const sharing = [own, ...others].filter(
    ({ snapshot: { pull } }) =>
      pull.state === 'OPEN' && !pull.isDraft && pull.head === own.snapshot.pull.head,
  );
  const [worst = own] = sharing.sort((a, b) => compareWorstFirst(a.judgement, b.judgement));
  const sharers = sharing.map(({ snapshot }) => snapshot.pull.number);
  const queued = [...new Set([own, ...sharing])].filter(({ snapshot }) => snapshot.pull.isQueued);
  if (worst === own && sharing.length <= 1) return { own, worst, sharers, queued };
  const judgement = { ...worst.judgement, shared: 'head' as const };
  return { own, worst: { ...worst, judgement }, sharers, queued };
}

/** Only such a pass is worth listing every open pull request for. */
export function isNewPass({ own, worst }: CommitEvaluation): boolean {
  if (worst.judgement.verdict.word !== 'CLEAN' || worst.snapshot.pull.state !== 'OPEN')
    return false;
  const { runs, status } = findPublished(own.snapshot, findPublishedName(own.settings));
  const newest = runs.at(-1);
  if (!newest || readStamp(newest).verdict !== 'CLEAN') return true;
  return !own.settings.trial && status?.state !== 'success';
}
