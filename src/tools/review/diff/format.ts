import { clip } from '../../../lib/text/words.js';
import type { ChangedFile, DiffLine, Hunk } from './patch.js';

// A diff as the agents read it.

const MAX_FUNCTION_LINE_CHARACTERS = 100;

function formatLine({ kind, line, text }: DiffLine): string {
  const number = kind === '-' ? '' : String(line);
  return `${number.padStart(5)} ${kind} ${text}\n`;
}

export function formatHeading({ path, previousPath, status }: ChangedFile): string {
  const from = previousPath === null ? '' : ` from ${JSON.stringify(previousPath)}`;
  return `FILE ${JSON.stringify(path)} (${status}${from})\n`;
}

/** Each row ends in a line break. */
export function formatHunk({ functionLine, lines }: Hunk): string[] {
  const opening = `  ... ${clip(functionLine, MAX_FUNCTION_LINE_CHARACTERS)}`.trimEnd();
  return [`${opening}\n`, ...lines.map(formatLine)];
}

/** The file's diff, or as much of it as lies in a span of lines. */
export function formatFileDiff(file: ChangedFile, from = 0, to = Infinity): string {
  let text = formatHeading(file);
  for (const { functionLine, lines } of file.hunks ?? []) {
    const shown = lines.filter(({ line }) => line >= from && line <= to);
    if (shown.length > 0) text += formatHunk({ functionLine, lines: shown }).join('');
  }
  return text;
}
