// Whether a `/interlock dismiss` or a `/interlock fixed` clears a finding.
import { isAtLeast, type Severity, worstSeverity } from '../../reviewers/severity.js';
import { parseTime } from '../../snapshot/timeline.js';
import type { Clearing, Clearings } from '../commands/decisions.js';
import { SHA } from '../facts/commits.js';
import type { Facts } from '../facts/facts.js';
import { isBarredAsAuthor, mayVouch } from '../facts/people.js';
import { differsAtHead } from '../facts/places.js';
import type { Finding } from './finding.js';
import { listOriginals } from './sameness.js';

export type ClearingObjection =
  'authors-own' | 'author-cannot-stand-in' | 'more-severe' | 'raised-again' | 'not-pushed';

function isMoreSevere(later: Severity | null, earlier: Severity | null): boolean {
  return later !== null && earlier !== null && !isAtLeast(earlier, later);
}

/** The severity that the decider had before them. */
function findDecidedSeverity(
  { appearances, severity }: Finding,
  { decision }: Clearing,
): Severity | null {
  const [first] = appearances;
  if (!first) return severity;
  const seen = appearances.filter(({ at }) => at <= parseTime(decision.at));
  return worstSeverity([first, ...seen].map((appearance) => appearance.severity));
}

/** Whether its file, or with no file the patch, differs from what it was at its last raising. */
export function hasChangedSinceRaised({ appearances }: Finding, facts: Facts): boolean {
  const last = appearances.at(-1);
  if (!last?.commit || !SHA.test(last.commit)) return false;
  return differsAtHead(last.commit, last.path, facts);
}

export function findClearingObjection(
  clearing: Clearing,
  finding: Finding,
  facts: Facts,
): ClearingObjection | undefined {
  if (isBarredAsAuthor(clearing.post.author, finding.severity, facts)) return 'authors-own';
  if (finding.kind === 'unknown-layout' && !mayVouch(clearing.post.author, facts)) {
    return 'author-cannot-stand-in';
  }
  if (clearing.verb === 'dismiss') {
    const isWorse = isMoreSevere(finding.severity, findDecidedSeverity(finding, clearing));
    return isWorse ? 'more-severe' : undefined;
  }
  const last = finding.appearances.at(-1);
  if (!last?.commit || !SHA.test(last.commit)) return 'not-pushed';
  if (parseTime(clearing.decision.at) <= last.at) return 'raised-again';
  return hasChangedSinceRaised(finding, facts) ? undefined : 'not-pushed';
}

export function listClearings({ id, formerIds }: Finding, clearings: Clearings): Clearing[] {
  return [id, ...formerIds].flatMap((name) => clearings.get(name) ?? []);
}

export function findClearing(
  finding: Finding,
  clearings: Clearings,
  facts: Facts,
): Clearing | undefined {
  return listClearings(finding, clearings).find(
    (clearing) => !findClearingObjection(clearing, finding, facts),
  );
}

/** A decision must not have to be made twice. A fix says nothing of a repeat, which shows that it failed. */
export function findCoveringDismissal(
  repeat: Finding,
  sameTitled: readonly Finding[],
  clearings: Clearings,
  facts: Facts,
): Clearing | undefined {
  const dismissed = sameTitled.filter((finding) => listClearings(finding, clearings).length > 0);
  for (const original of listOriginals(repeat, dismissed, facts)) {
    const dismissal = listClearings(original, clearings).find(
      (clearing) =>
        clearing.verb === 'dismiss' &&
        !isBarredAsAuthor(clearing.post.author, repeat.severity, facts) &&
        !isMoreSevere(repeat.severity, findDecidedSeverity(original, clearing)),
    );
    if (dismissal) return dismissal;
  }
  return undefined;
}
