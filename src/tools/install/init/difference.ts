// Shows what writing a file would change.
import { structuredPatch } from 'diff';
import { removeControls } from '../../../lib/text/escape.js';
import type { Paint } from '../../../lib/text/paint.js';

export interface Change {
  path: string;
  before: string;
  after: string;
}

function paintLine(line: string, paint: Paint): string {
  if (line.startsWith('+')) return paint('green', line);
  return line.startsWith('-') ? paint('red', line) : line;
}

/** A unified diff. */
export function renderDifference({ path, before, after }: Change, paint: Paint): string[] {
  const lines = [paint('bold', `--- a/${path}`), paint('bold', `+++ b/${path}`)];
  for (const hunk of structuredPatch(path, path, before, after, '', '', { context: 2 }).hunks) {
    lines.push(
      paint('cyan', `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`),
    );
    lines.push(...hunk.lines.map((line) => paintLine(removeControls(line), paint)));
  }
  return lines;
}
