// The ids of findings, as they are typed on a command line.
import { FINDING_ID } from '../../core/gate/facts/ids.js';
import type { Finding } from '../../core/gate/findings/finding.js';
import { UsageError } from '../../lib/terminal/exit.js';
import { clip, joinWords, plural } from '../../lib/text/words.js';

const MAX_IDS_NAMED = 10;
const MAX_SHOWN_LENGTH = 40;

/** The summary's line joins ids with commas, and it gets pasted. */
export function parseIds(typed: readonly string[]): string[] {
  const words = typed.flatMap((text) => text.split(/[\s,]+/)).filter((word) => word !== '');
  if (typed.length > 0 && words.length === 0) throw new UsageError('An id cannot be empty.');
  const ids = words.map((word) => word.replaceAll('`', '').toLowerCase());
  const stray = ids.find((id) => !FINDING_ID.test(id));
  if (stray === undefined) return [...new Set(ids)];

  let advice = 'An id looks like f-1a2b3c4d, and `interlock show` lists them.';
  if (/^#?\d+$|\/pull\/\d|#\d+$/.test(stray)) advice = 'Give a pull request as --pr.';
  throw new UsageError(`Unknown id "${clip(stray, MAX_SHOWN_LENGTH)}". ${advice}`);
}

export function nameIds(ids: readonly string[]): string {
  const rest = ids.length - MAX_IDS_NAMED;
  return joinWords(rest > 0 ? [...ids.slice(0, MAX_IDS_NAMED), plural(rest, 'other')] : ids);
}

/** In the order of `ids`. An id that a finding went by earlier names it too. */
export function selectFindings(ids: readonly string[], findings: readonly Finding[]): Finding[] {
  const selected = new Set<Finding>();
  const unknown: string[] = [];
  for (const id of ids) {
    const current = findings.find((finding) => finding.id === id);
    const named = current ? [current] : findings.filter(({ formerIds }) => formerIds.includes(id));
    if (named.length === 0) unknown.push(id);
    for (const finding of named) selected.add(finding);
  }
  if (unknown.length === 0) return [...selected];
  throw new UsageError(
    `Unknown id: ${nameIds(unknown)}. \`interlock show\` lists this pull request's findings.`,
  );
}
