// What one result made of one case.
import type { Finding } from '../../../core/findings-file/finding.js';
import type { Bug, Case, PositiveCase } from '../files/cases.js';
import { isStale, type Result } from '../files/results.js';
import { makeCatchId, type Rulings } from '../files/rulings.js';
import { computeChanceOfCatch } from './chance.js';
import { concernsChange, type ChangedLines } from './changes.js';
import { explainMiss, isBlocking, isNearBug, type BlockOn } from './match.js';

export interface ScoringRules {
  blockOn: BlockOn;
  changedLinesOnly: boolean;
  /** By the case's id, for the cases whose commits the clone has. */
  changes: ReadonlyMap<string, ChangedLines>;
  rulings: Rulings;
}

export interface CatchingFinding extends Finding {
  /** What `eval judge` knows it by. */
  catch_id: string;
  accepted: boolean;
}

/** `chance` is null where the change could not be read. */
export type Assessment =
  | { outcome: 'caught'; bug: Bug; findings: CatchingFinding[]; chance: number | null }
  | { outcome: 'missed'; bug: Bug; reason: string; chance: number | null }
  | { outcome: 'false_alarm'; findings: Finding[] }
  | { outcome: 'quiet' }
  | { outcome: 'failed'; error: string }
  | { outcome: 'missing' };

export type CaseOutcome = Assessment['outcome'];

export function isScored(outcome: CaseOutcome): boolean {
  return outcome !== 'failed' && outcome !== 'missing';
}

/** A reviewer that merges its repeats into one finding has still named each place. */
function splitByPlace(finding: Finding): Finding[] {
  const { also_affects: otherPlaces = [], ...first } = finding;
  const others = otherPlaces.map(({ path, line }) => ({ ...first, path, line, start_line: null }));
  return [first, ...others];
}

function assessBug(item: PositiveCase, findings: Finding[], rules: ScoringRules): Assessment {
  const { bug } = item;
  const blocking = findings.filter((finding) => isBlocking(finding, rules.blockOn));
  const changed = rules.changes.get(item.id);
  const chance = changed ? computeChanceOfCatch(bug, blocking, changed) : null;

  const near = blocking.filter((finding) => isNearBug(finding, bug));
  const catching: CatchingFinding[] = [];
  for (const finding of near) {
    const id = makeCatchId(item, finding);
    const ruling = rules.rulings.get(id);
    if (ruling === 'rejected') continue;
    catching.push({ ...finding, catch_id: id, accepted: ruling === 'accepted' });
  }
  if (catching.length > 0) return { outcome: 'caught', bug, findings: catching, chance };

  let reason = 'what was found there was judged to be about something else';
  if (near.length === 0) reason = explainMiss(bug, findings, rules.blockOn);
  return { outcome: 'missed', bug, reason, chance };
}

export function assessCase(
  item: Case,
  result: Result | undefined,
  rules: ScoringRules,
): Assessment {
  if (!result) return { outcome: 'missing' };
  if ('error' in result) return { outcome: 'failed', error: result.error };
  if (isStale(result, item)) return { outcome: 'failed', error: 'its result is for other commits' };

  let findings = result.findings.flatMap(splitByPlace);
  const changed = rules.changes.get(item.id);
  if (rules.changedLinesOnly && changed) {
    findings = findings.filter((finding) => concernsChange(finding, changed));
  }
  if (item.kind === 'positive') return assessBug(item, findings, rules);
  const alarms = findings.filter((finding) => isBlocking(finding, rules.blockOn));
  return alarms.length > 0 ? { outcome: 'false_alarm', findings: alarms } : { outcome: 'quiet' };
}
