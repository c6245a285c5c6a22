import { toCodeSpan } from '../../../core/report/escape.js';
import { escapeLog, toOneLine } from '../../../lib/text/escape.js';
import { clip, joinWords } from '../../../lib/text/words.js';
import { ReviewError } from '../terms/errors.js';
import type { Advice, Cluster } from './advice.js';

// Turns advice that a person has accepted into the rules that later reviews read.

const MAX_EXAMPLE_CHARACTERS = 300;

const OPENING = `# Review feedback

The maintainers accepted these rules from how earlier reviews were received. Edit or delete any.
`;

const RULES: Record<Advice, string> = {
  suppress: 'Do not report',
  'lower-severity': 'Grade one level lower',
  'propose-rule': 'Always look for and report',
};

const writeTag = ({ id }: Cluster): string => `<!-- pattern ${id} -->`;

function writeRule(cluster: Cluster, advice: Advice): string {
  const example = toCodeSpan(clip(escapeLog(cluster.example), MAX_EXAMPLE_CHARACTERS));
  return `- ${RULES[advice]} findings like this one: ${example} ${writeTag(cluster)}`;
}

/** `ids` may be `all`, for every pattern that has advice. */
export function chooseClusters(clusters: readonly Cluster[], ids: readonly string[]): Cluster[] {
  const advised = clusters.filter(({ advice }) => advice !== null);
  if (ids.includes('all')) return advised;
  const unknown = ids.find((id) => !advised.some((cluster) => cluster.id === id));
  if (unknown === undefined) return advised.filter(({ id }) => ids.includes(id));
  const known = advised.length > 0 ? joinWords(advised.map(({ id }) => id)) : 'none';
  throw new ReviewError(
    `No pattern "${unknown}" has advice, so nothing was written. Those that have: ${known}.`,
  );
}

/** Keeps all that the file holds. A pattern that has a rule keeps it, as a person may have edited it. */
export function addRules(
  existing: string | null,
  clusters: readonly Cluster[],
): { text: string; added: string[] } {
  // An editor may have wrapped a tag, or changed its spaces.
  const written = toOneLine(existing ?? '');
  const rules = [];
  const added = [];
  for (const cluster of clusters) {
    if (!cluster.advice || written.includes(writeTag(cluster))) continue;
    rules.push(writeRule(cluster, cluster.advice));
    added.push(cluster.id);
  }
  const lineEnd = existing?.includes('\r\n') ? '\r\n' : '\n';
  const before = existing?.trim() ? existing.trimEnd() : OPENING;
  return { text: [before, ...rules, ''].join(lineEnd), added };
}
