// Words that the terminal and the page share.
import { plural } from '../../../lib/text/words.js';
import type { DecisionKind } from '../decisions.js';
import type { DecisionLog, LoggedDecision } from './log.js';

export const KIND_LABELS: Record<DecisionKind, string> = {
  dismissal: 'Dismissals',
  fix: 'Fixes',
  answer: 'Answers',
  approval: 'Approvals',
  'stand-in': 'Stand-ins',
  exemption: 'Exemptions',
  override: 'Overrides',
};

export function describeTotals({ totals, since, until }: DecisionLog): string {
  const from = since === null ? '' : ` since ${since.slice(0, 10)}`;
  const to = until === null ? '' : ` until ${until.slice(0, 10)}`;
  const pulls = plural(totals.judged, 'pull request');
  return `${plural(totals.decisions, 'decision')} on ${pulls} merged${from}${to}, ${totals.byAuthor} by the author`;
}

export function describeDecider({ by, byAuthor }: LoggedDecision): string {
  if (by === null) return 'the settings';
  return byAuthor ? `${by} (the author)` : by;
}

export function describeTime({ at, afterMerge }: LoggedDecision): string {
  return `${at.slice(0, 10)} ${at.slice(11, 16)}${afterMerge ? ', after the merge' : ''}`;
}

/** A line for each repository that was tried and not read whole, and one for those never reached. */
export function listGaps({ repositories }: DecisionLog): string[] {
  const tried = repositories.filter(({ state }) => state !== 'not-reached');
  const lines = tried.flatMap(({ repository, gap }) =>
    gap === null ? [] : `${repository}: ${gap}`,
  );
  const unreached = repositories.length - tried.length;
  if (unreached > 0) lines.push(`${plural(unreached, 'repository', 'repositories')} not reached`);
  return lines;
}
