// When two reports are of one defect, and how they become one finding.
import { rankSeverity } from '../../../core/reviewers/severity.js';
import { measureSimilarity, normalizeWords } from '../../../lib/text/similarity.js';
import { type Defect, type Finding, pickWorseSeverity, type Place } from '../terms/finding.js';

export const MAX_NEARBY_LINES = 5;
const SAME_WORDING_SIMILARITY = 0.8;
const SAME_OPENING_CHARACTERS = 50;
const SAME_DEFECT_SIMILARITY = 0.6;
// Shorter words are mostly those that any two sentences share.
const MIN_TELLING_WORD_LETTERS = 4;

const QUOTED = /`[^`]*`|"[^"\n]*"|(?<!\w)'[^'\n]*'(?!\w)/g;
const PATH = /\w\/\w|\w\.[a-z]{1,5}(:\d+(-\d+)?)?\W*$/i;

/** A description without the paths, line numbers and quoted code that differ between instances. */
export function extractGist(description: string): string {
  const words = description.replace(QUOTED, ' ').split(/\s+/);
  return normalizeWords(words.filter((word) => !PATH.test(word)).join(' '));
}

export function isWordedAlike(a: string, b: string): boolean {
  return measureSimilarity(extractGist(a), extractGist(b)) > SAME_WORDING_SIMILARITY;
}

function isNearby(a: Defect, b: Defect): boolean {
  return (
    a.file === b.file && a.category === b.category && Math.abs(a.line - b.line) <= MAX_NEARBY_LINES
  );
}

function keepTellingWords(description: string): string {
  const words = normalizeWords(description).split(' ');
  return words.filter(({ length }) => length >= MIN_TELLING_WORD_LETTERS).join(' ');
}

/** Two bugs may stand on neighbouring lines, or on one, so the place alone proves no repeat. */
function isNearbyRepeat(a: Defect, b: Defect): boolean {
  if (!isNearby(a, b)) return false;
  const similarity = measureSimilarity(
    keepTellingWords(a.description),
    keepTellingWords(b.description),
  );
  return similarity >= SAME_DEFECT_SIMILARITY;
}

function isExactRepeat(a: Defect, b: Defect): boolean {
  const getOpening = ({ description }: Defect) => description.slice(0, SAME_OPENING_CHARACTERS);
  return isNearby(a, b) && a.line === b.line && getOpening(a) === getOpening(b);
}

function isSimilar(a: Defect, b: Defect): boolean {
  return a.category === b.category && isWordedAlike(a.description, b.description);
}

/** Whether two reports are of one defect in one file. */
export function isSameDefect(a: Defect, b: Defect): boolean {
  return isNearbyRepeat(a, b) || (a.file === b.file && isSimilar(a, b));
}

function compareSurestFirst(a: Finding, b: Finding): number {
  return b.adjusted_confidence - a.adjusted_confidence;
}

export function compareWorstFirst(a: Finding, b: Finding): number {
  return rankSeverity(b.severity) - rankSeverity(a.severity) || compareSurestFirst(a, b);
}

export function listPlaces({ file, line, also_affects }: Finding): Place[] {
  return [{ file, line }, ...also_affects];
}

/** One finding for two. It is as severe, and as exposed, as the worse of them. */
export function mergeFindings(
  kept: Finding,
  other: Finding,
  addedPlaces: readonly Place[],
): Finding {
  const severity = pickWorseSeverity(kept.severity, other.severity);
  const { severityReason, impact } = severity === kept.severity ? kept : other;
  return {
    ...kept,
    severity,
    severityReason,
    impact,
    exposure: kept.exposure === 'internal' ? other.exposure : kept.exposure,
    follows_earlier_advice: kept.follows_earlier_advice && other.follows_earlier_advice,
    also_affects: [...kept.also_affects, ...addedPlaces],
  };
}

interface Layer {
  number: 1 | 2 | 3;
  matches: (a: Defect, b: Defect) => boolean;
  /** Of the findings that match, the first in this order is kept. */
  compare: (a: Finding, b: Finding) => number;
}

const LAYERS: Layer[] = [
  { number: 1, matches: isExactRepeat, compare: compareSurestFirst },
  { number: 2, matches: isNearbyRepeat, compare: compareWorstFirst },
  { number: 3, matches: isSimilar, compare: compareWorstFirst },
];

/** Whether a repeat reports the same code again, and not an instance in another place. */
function isSamePlace(a: Finding, b: Finding): boolean {
  return isNearby(a, b) && (a.line === b.line || a.evidence.trim() === b.evidence.trim());
}

function applyLayer(findings: readonly Finding[], layer: Layer): Finding[] {
  const kept: Finding[] = [];
  for (const finding of findings.toSorted(layer.compare)) {
    const index = kept.findIndex((other) => layer.matches(other, finding));
    const original = kept[index];
    if (original) {
      const places = isSamePlace(original, finding) ? finding.also_affects : listPlaces(finding);
      kept[index] = {
        ...mergeFindings(original, finding, places),
        dedup_layer_applied: layer.number,
      };
    } else {
      kept.push(finding);
    }
  }
  return kept;
}

/** The result is sorted, worst first. */
export function deduplicateFindings(findings: readonly Finding[]): Finding[] {
  let remaining = findings;
  for (const layer of LAYERS) {
    remaining = applyLayer(remaining, layer);
  }
  return remaining.toSorted(compareWorstFirst);
}

/** Merges the repeats that the verifier saw. Its word cannot merge across files, or lose both. */
export function mergeRepeats(
  findings: readonly Finding[],
  originalIds: ReadonlyMap<string, string>,
): Finding[] {
  const kept = new Map(findings.map((finding) => [finding.id, finding]));
  for (const [id, originalId] of originalIds) {
    const repeat = kept.get(id);
    const original = kept.get(originalId);
    if (!repeat || !original || repeat === original || repeat.file !== original.file) continue;
    // The security rules of the verdict must still see a security finding.
    const [winner, loser] = repeat.category === 'SEC' ? [repeat, original] : [original, repeat];
    kept.set(winner.id, mergeFindings(winner, loser, []));
    kept.delete(loser.id);
  }
  return [...kept.values()];
}
