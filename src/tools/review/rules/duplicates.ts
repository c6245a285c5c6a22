import { rankSeverity } from '../../../core/reviewers/severity.js';
import { measureSimilarity, normalizeWords } from '../../../lib/text/similarity.js';
import { worse, type Defect, type Finding, type Place } from '../finding.js';

const NEARBY_LINES = 5;

/** A description without the paths, line numbers and quoted code that differ between instances. */
export function gist(description: string): string {
  const words = description
    .replace(/`[^`]*`|"[^"\n]*"|(?<!\w)'[^'\n]*'(?!\w)/g, ' ')
    .split(/\s+/)
    .filter((word) => !/\w\/\w|\w\.[a-z]{1,5}(:\d+(-\d+)?)?\W*$/i.test(word));
  return normalizeWords(words.join(' '));
}

export const saySame = (a: string, b: string): boolean => measureSimilarity(gist(a), gist(b)) > 0.8;

const exact = (a: Defect, b: Defect): boolean =>
  nearby(a, b) && a.line === b.line && a.description.slice(0, 50) === b.description.slice(0, 50);

const nearby = (a: Defect, b: Defect): boolean =>
  a.file === b.file && a.category === b.category && Math.abs(a.line - b.line) <= NEARBY_LINES;

const similar = (a: Defect, b: Defect): boolean =>
  a.category === b.category && saySame(a.description, b.description);

/** Whether two reports are of one defect in one file. */
export const sameDefect = (a: Defect, b: Defect): boolean =>
  nearby(a, b) || (a.file === b.file && similar(a, b));

const byConfidence = (a: Finding, b: Finding) => b.adjusted_confidence - a.adjusted_confidence;

export const byWeight = (a: Finding, b: Finding): number =>
  rankSeverity(b.severity) - rankSeverity(a.severity) || byConfidence(a, b);

export const placesOf = ({ file, line, also_affects }: Finding): Place[] => [
  { file, line },
  ...also_affects,
];

/** One finding for two. It is as severe, and as exposed, as the worse of them. */
export function absorb(kept: Finding, other: Finding, places: readonly Place[]): Finding {
  const severity = worse(kept.severity, other.severity);
  const { severityReason, impact } = severity === kept.severity ? kept : other;
  return {
    ...kept,
    severity,
    severityReason,
    impact,
    exposure: kept.exposure === 'internal' ? other.exposure : kept.exposure,
    follows_earlier_advice: kept.follows_earlier_advice && other.follows_earlier_advice,
    also_affects: [...kept.also_affects, ...places],
  };
}

const LAYERS = [
  { layer: 1, matches: exact, order: byConfidence },
  { layer: 2, matches: nearby, order: byWeight },
  { layer: 3, matches: similar, order: byWeight },
] as const;

/** The three layers, in order. The result is sorted, worst first. */
export function deduplicate(findings: readonly Finding[]): Finding[] {
  let remaining = findings;
  for (const { layer, matches, order } of LAYERS) {
    const kept: Finding[] = [];
    for (const finding of remaining.toSorted(order)) {
      const index = kept.findIndex((other) => matches(other, finding));
      const winner = kept[index];
      const places = layer === 3 ? placesOf(finding) : finding.also_affects;
      if (winner) kept[index] = { ...absorb(winner, finding, places), dedup_layer_applied: layer };
      else kept.push(finding);
    }
    remaining = kept;
  }
  return remaining.toSorted(byWeight);
}

/** Merges the repeats that the verifier saw. Its word cannot merge across files, or lose both. */
export function mergeRepeats(
  findings: readonly Finding[],
  repeats: ReadonlyMap<string, string>,
): Finding[] {
  const kept = new Map(findings.map((finding) => [finding.id, finding]));
  for (const [id, originalId] of repeats) {
    const [repeat, original] = [kept.get(id), kept.get(originalId)];
    if (!repeat || !original || repeat === original || repeat.file !== original.file) continue;
    // The security rules of the verdict must still see a security finding.
    const [winner, loser] = repeat.category === 'SEC' ? [repeat, original] : [original, repeat];
    kept.set(winner.id, absorb(winner, loser, [])).delete(loser.id);
  }
  return [...kept.values()];
}
