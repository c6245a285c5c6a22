// Checks that what a model quotes is really there.
import type { InstructionFile } from './instructions.js';

/** How many lines on each side of a finding are read with it. */
export const CONTEXT_LINES = 20;

// A word or two is in every file, and is no rule.
const MIN_RULE_CHARACTERS = 8;
const MIN_QUOTED_CODE_CHARACTERS = 3;
const FENCE_OR_ELLIPSIS = /^(```\w*|\.\.\.|…|)$/;

function collapseSpace(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Whether `text` holds the quotation word for word, however its lines are wrapped. */
export function containsQuotation(text: string, quotation: string | null): boolean {
  const wanted = collapseSpace(quotation ?? '');
  return /[\p{L}\p{N}]/u.test(wanted) && collapseSpace(text).includes(wanted);
}

export function findFilesWithRule(
  files: readonly InstructionFile[],
  rule: string | null,
): InstructionFile[] {
  if (collapseSpace(rule ?? '').length < MIN_RULE_CHARACTERS) return [];
  return files.filter(({ text }) => containsQuotation(text, rule));
}

export function sliceWithContext(lines: readonly string[], from: number, to: number): string[] {
  return lines.slice(Math.max(0, from - 1 - CONTEXT_LINES), to + CONTEXT_LINES);
}

export function numberLines(lines: readonly string[], first: number): string {
  return lines.map((line, index) => `${String(first + index).padStart(5)}   ${line}`).join('\n');
}

function removeDiffMarks(line: string): string {
  return line.replace(/^(\d+[:|]? ?)?(\+ ?)?/, '').replace(/^`(.+)`$/, '$1');
}

/** Whether every quoted line is in `code`, with or without the number and mark that the diff gave it. */
export function containsQuotedCode(code: readonly string[], evidence: string): boolean {
  const text = collapseSpace(code.join('\n'));
  let quotedCharacters = 0;
  for (const line of evidence.split('\n').map(collapseSpace)) {
    if (FENCE_OR_ELLIPSIS.test(line)) continue;
    const quoted = text.includes(line) ? line : removeDiffMarks(line);
    if (!text.includes(quoted)) return false;
    quotedCharacters += quoted.length;
  }
  return quotedCharacters >= MIN_QUOTED_CODE_CHARACTERS;
}
