// How often findings would catch a bug if they were put on changed lines at random.
import type { Finding } from '../../../core/findings-file/finding.js';
import type { Bug, LineRange } from '../files/cases.js';
import { computeShare } from '../statistics.js';
import type { ChangedLines } from './changes.js';
import { MAX_DISTANCE_LINES } from './match.js';

function countLinesWithin(ranges: readonly LineRange[], [from, to]: LineRange): number {
  let count = 0;
  for (const [first, last] of ranges) {
    count += Math.max(0, Math.min(last, to) - Math.max(first, from) + 1);
  }
  return count;
}

/** The probability that at least one lands near the bug. Each keeps its length and is placed alone. */
export function computeChanceOfCatch(
  bug: Bug,
  findings: readonly Finding[],
  changed: ChangedLines,
): number {
  const total = countLinesWithin([...changed.values()].flat(), [1, Infinity]);
  const rangesInFile = changed.get(bug.path) ?? [];
  const [first, last] = bug.lines;
  let chanceOfMiss = 1;
  for (const { path, line, start_line } of findings) {
    if (path === null || line === null) continue;
    const reach = Math.max(0, line - (start_line ?? line));
    const target: LineRange = [first - MAX_DISTANCE_LINES, last + MAX_DISTANCE_LINES + reach];
    chanceOfMiss *= 1 - (computeShare(countLinesWithin(rangesInFile, target), total) ?? 0);
  }
  return 1 - chanceOfMiss;
}
