// What GitHub's check shows, beside the verdict that a command has just reached.
import { findPublishedName } from '../../core/config/settings.js';
import type { CommitEvaluation } from '../../core/gate/waiting/state.js';
import { VERDICTS } from '../../core/gate/verdict.js';
import { findPublished, isPassing, type Published, readStamp } from '../../core/snapshot/stamp.js';

/** These are keys of the JSON report's `check`. */
export interface ShownCheck {
  name: string;
  /** Null where what was published names none. */
  verdict: string | null;
  passes: boolean;
  /** It passes where the verdict is a hold or the reverse, or it names another verdict. */
  differs: boolean;
}

function readShownVerdict({ runs, status }: Published): string | null {
  const newest = runs.at(-1);
  const word = newest ? readStamp(newest).verdict : status?.description.split(':', 1)[0];
  return VERDICTS.find((verdict) => verdict === word) ?? null;
}

/** A command counts the reviewer's time from its own start, so these two are no disagreement. */
function foldTimeout(word: string): string {
  return word === 'TIMEOUT' ? 'PENDING' : word;
}

/** Null where nothing is published on the head, as in a repository that has no gate. */
export function readShownCheck({
  own,
  worst,
}: Pick<CommitEvaluation, 'own' | 'worst'>): ShownCheck | null {
  const name = findPublishedName(own.settings);
  // The command's own account publishes nothing, even where it is an App.
  const published = findPublished({ ...own.snapshot, self: [] }, name);
  const { runs, status } = published;
  if (runs.length === 0 && !status) return null;

  const verdict = readShownVerdict(published);
  const results = runs.map(({ conclusion }) => isPassing(conclusion));
  if (status) results.push(status.state === 'success');
  // A trial is always neutral, so only its words say what it would do.
  const passes = own.settings.trial ? verdict === 'CLEAN' : results.every(Boolean);

  const { word } = worst.judgement.verdict;
  const namesAnother = verdict !== null && foldTimeout(verdict) !== foldTimeout(word);
  return { name, verdict, passes, differs: namesAnother || passes !== (word === 'CLEAN') };
}

export function describeDifference({ name, verdict, passes }: ShownCheck): string {
  let shown = passes ? 'passes' : 'holds';
  if (verdict !== null && verdict !== 'CLEAN' && !passes) shown = `says ${verdict}`;
  return `GitHub's check "${name}" still ${shown}, which differs from this verdict. If it has not changed in a minute, run \`interlock recheck\`. If it differs even then, the workflow's settings are not the ones used here.`;
}
