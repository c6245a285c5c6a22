import { toOneLine } from '../../../lib/text/escape.js';
import { CONTEXT_LINES } from './quotes.js';

// Finds the code that a finding quotes. Models copy code well and count lines badly, so where the
// quotation and the line disagree, the quotation decides.

const MIN_QUOTED_CHARACTERS = 3;
const MAX_QUOTED_LINES = 200;
// A brace is on every other line, and says nothing about the place.
const MAX_MATCHES_PER_LINE = 200;
const FENCE_OR_ELLIPSIS = /^(```\w*|\.\.\.|…|)$/;

/** Lines of the head. Removed code has the number of the line that followed it. */
export interface Span {
  from: number;
  to: number;
}

export interface QuotedCode extends Span {
  /** Some of it is code that the change removed. */
  isRemoved: boolean;
}

interface Row {
  line: number;
  text: string;
}

/** Code as one text without its layout, and the line that each offset came from. */
interface SearchableCode {
  text: string;
  rows: { line: number; end: number }[];
  isRemoved: boolean;
}

function makeSearchable(rows: readonly Row[], isRemoved: boolean): SearchableCode {
  const code: SearchableCode = { text: '', rows: [], isRemoved };
  for (const { line, text } of rows) {
    if (!text.trim()) continue;
    code.text += `${toOneLine(text)} `;
    code.rows.push({ line, end: code.text.length });
  }
  return code;
}

function findMatches({ text, rows, isRemoved }: SearchableCode, quoted: string): QuotedCode[] {
  let index = 0;
  /** Offsets only grow, so the rows are passed once. */
  function findLine(offset: number): number {
    while ((rows[index]?.end ?? Infinity) <= offset) index++;
    return rows[index]?.line ?? 1;
  }
  const matches = [];
  let start = text.indexOf(quoted);
  while (start >= 0) {
    matches.push({ from: findLine(start), to: findLine(start + quoted.length - 1), isRemoved });
    start = text.indexOf(quoted, start + quoted.length);
  }
  return matches;
}

function removeDiffMarks(line: string): string {
  return line.replace(/^(\d+[:|]? ?)?([+-] ?)?/, '').replace(/^`(.+)`$/, '$1');
}

export function measureDistance(a: Span, b: Span): number {
  return Math.max(0, a.from - b.to, b.from - a.to);
}

/** At the same distance, code that is still there comes first. */
function sortByDistance(matches: readonly QuotedCode[], target: Span): QuotedCode[] {
  return matches.toSorted(
    (a, b) =>
      measureDistance(a, target) - measureDistance(b, target) ||
      Number(a.isRemoved) - Number(b.isRemoved),
  );
}

/** The whole quotation around a match of one of its lines. Null if another line is not nearby. */
function extendMatch(anchor: QuotedCode, others: readonly QuotedCode[][]): QuotedCode | null {
  const whole = { ...anchor };
  for (const matches of others) {
    const [nearest] = sortByDistance(matches, anchor);
    if (!nearest || measureDistance(nearest, anchor) > 2 * CONTEXT_LINES + others.length)
      return null;
    whole.from = Math.min(whole.from, nearest.from);
    whole.to = Math.max(whole.to, nearest.to);
    whole.isRemoved ||= nearest.isRemoved;
  }
  return whole;
}

/**
 * Every place that holds all the quoted lines, with or without the numbers and marks that the diff
 * gave them. The nearest to `claimed` is first.
 */
export function findQuotedCode(
  evidence: string,
  claimed: Span,
  file: { lines: readonly string[]; removed: readonly Row[] },
): QuotedCode[] {
  const rows = file.lines.map((text, index) => ({ line: index + 1, text }));
  const sources = [makeSearchable(rows, false), makeSearchable(file.removed, true)];
  const quotedLines = [];
  for (const line of evidence.split('\n', MAX_QUOTED_LINES).map(toOneLine)) {
    if (FENCE_OR_ELLIPSIS.test(line)) continue;
    const quoted = sources.some(({ text }) => text.includes(line)) ? line : removeDiffMarks(line);
    if (quoted !== '') quotedLines.push(quoted);
  }
  if (quotedLines.join('').length < MIN_QUOTED_CHARACTERS) return [];

  const matchesByLine = [];
  // The longest line is the least likely to be there by chance, so it anchors the rest.
  for (const quoted of quotedLines.sort((a, b) => b.length - a.length)) {
    const matches = sources.flatMap((source) => findMatches(source, quoted));
    matchesByLine.push(sortByDistance(matches, claimed).slice(0, MAX_MATCHES_PER_LINE));
  }
  const [anchors = [], ...others] = matchesByLine;
  const places = anchors.flatMap((anchor) => extendMatch(anchor, others) ?? []);
  return sortByDistance(places, claimed);
}
