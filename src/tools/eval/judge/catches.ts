// The findings that count as catches by their place alone, for a person to accept or reject.
import { UsageError } from '../../../lib/terminal/exit.js';
import { clip } from '../../../lib/text/words.js';
import { readCases, type Bug } from '../files/cases.js';
import { readResults } from '../files/results.js';
import type { NewRuling, Ruling, Rulings } from '../files/rulings.js';
import type { CatchingFinding } from '../score/outcome.js';
import { scoreRun } from '../score/score.js';
import { readScoringRules, type ScoreRequest } from '../score/scorecard.js';
import { describeFinding } from '../score/wording.js';

export interface Catch {
  id: string;
  /** The case's id and title. */
  case: string;
  title: string;
  bug: Bug;
  finding: CatchingFinding;
  /** Two runs' catches of one case are judged apart. */
  results: string;
}

const MAX_SAVED_CHARACTERS = 200;

/** Judged or not, so that a ruling can be changed. Runs that say the same share an id. */
export async function listCatches(request: ScoreRequest): Promise<Catch[]> {
  const caseSet = await readCases(request.cases);
  const rules = { ...(await readScoringRules(caseSet.cases, request)), rulings: new Map() };
  const catches: Catch[] = [];
  for (const results of request.results) {
    const score = scoreRun(results, caseSet, await readResults(results), rules);
    for (const { id, title, bug, findings } of score.catches) {
      for (const finding of findings) {
        catches.push({ id: finding.catch_id, case: id, title, bug, finding, results });
      }
    }
  }
  return catches;
}

/** Each once. When a run has an accepted catch of a case, its others there no longer matter. */
export function listUnjudged(catches: readonly Catch[], rulings: Rulings): Catch[] {
  const makeKey = (each: Catch): string => `${each.case} ${each.results}`;
  const settled = new Set(catches.filter(({ id }) => rulings.get(id) === 'accepted').map(makeKey));
  const unjudged = new Map<string, Catch>();
  for (const each of catches) {
    const isOpen = !rulings.has(each.id) && !settled.has(makeKey(each));
    if (isOpen && !unjudged.has(each.id)) unjudged.set(each.id, each);
  }
  return [...unjudged.values()];
}

export function buildRuling(judged: Catch, ruling: Ruling, by: string): NewRuling {
  const finding = clip(describeFinding(judged.finding), MAX_SAVED_CHARACTERS);
  return { id: judged.id, ruling, case: judged.case, finding, by };
}

/** A name is a catch's id, or a case's id for all its catches. Each catch comes once. */
export function findCatches(catches: readonly Catch[], names: readonly string[]): Catch[] {
  const found = new Map<string, Catch>();
  for (const name of names) {
    const matches = catches.filter((each) => each.id === name || each.case === name);
    if (matches.length === 0) {
      throw new UsageError(
        `There is no catch ${name} in these results. \`interlock eval judge --list\` shows the unjudged ones.`,
      );
    }
    for (const match of matches) found.set(match.id, match);
  }
  return [...found.values()];
}
