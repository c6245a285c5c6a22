// Decides which findings become threads.
import { parseChangedLines } from '../../core/snapshot/patch.js';
import type { ChangedLine } from '../../core/snapshot/schema.js';
import type { Anchor } from './draft.js';
import type { Change } from './github.js';
import type { Remark } from './remarks.js';

const MAX_GROUPS = 10;

/** A remark is anchored on the last of its lines that the change adds. */
export function findAnchors(remarks: readonly Remark[], change: Change): Map<Remark, Anchor> {
  const anchors = new Map<Remark, Anchor>();
  const changedLines = new Map<string, ChangedLine[]>();
  for (const remark of remarks) {
    const file = change.files.get(remark.path ?? '');
    if (!file?.patch || !remark.lines) continue;
    const lines = changedLines.get(file.filename) ?? parseChangedLines(file.patch) ?? [];
    changedLines.set(file.filename, lines);
    const [first, last] = remark.lines;
    const hit = lines.findLast(({ added, line }) => added && line >= first && line <= last);
    if (hit) anchors.set(remark, { path: file.filename, line: hit.line });
  }
  return anchors;
}

/**
 * GitHub refuses a whole review for one comment, and does not say which. These are the sets of threads
 * to try in turn: all, all but one (or, of many, all but one group), and none.
 */
export function listAttempts(anchors: Map<Remark, Anchor>): Map<Remark, Anchor>[] {
  const entries = [...anchors];
  const attempts = [anchors];
  const groupSize = Math.ceil(entries.length / MAX_GROUPS);
  for (let start = 0; start < entries.length; start += groupSize) {
    attempts.push(new Map(entries.toSpliced(start, groupSize)));
  }
  if (entries.length > 1) attempts.push(new Map());
  return attempts;
}
