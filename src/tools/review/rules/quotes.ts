// Checks that what a model quotes is really there.
import { toOneLine } from '../../../lib/text/escape.js';
import type { InstructionFile } from './instructions.js';

/** How many lines on each side of a finding are read with it. */
export const CONTEXT_LINES = 20;

// A word or two is in every file, and is no rule.
const MIN_RULE_CHARACTERS = 8;

/** Whether `text` holds the quotation word for word, however its lines are wrapped. */
export function containsQuotation(text: string, quotation: string | null): boolean {
  const wanted = toOneLine(quotation ?? '');
  return /[\p{L}\p{N}]/u.test(wanted) && toOneLine(text).includes(wanted);
}

export function findFilesWithRule(
  files: readonly InstructionFile[],
  rule: string | null,
): InstructionFile[] {
  if (toOneLine(rule ?? '').length < MIN_RULE_CHARACTERS) return [];
  return files.filter(({ text }) => containsQuotation(text, rule));
}

export function sliceWithContext(lines: readonly string[], from: number, to: number): string[] {
  return lines.slice(Math.max(0, from - 1 - CONTEXT_LINES), to + CONTEXT_LINES);
}

export function numberLines(lines: readonly string[], first: number): string {
  return lines.map((line, index) => `${String(first + index).padStart(5)}   ${line}`).join('\n');
}
