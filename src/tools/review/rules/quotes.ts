import type { InstructionFile } from './instructions.js';

/** How many lines on each side of a finding are read with it. */
export const CONTEXT_LINES = 20;

const squeeze = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** Whether `text` holds the quotation word for word, however its lines are wrapped. */
export function quotes(text: string, quotation: string | null): boolean {
  const wanted = squeeze(quotation ?? '');
  return /[\p{L}\p{N}]/u.test(wanted) && squeeze(text).includes(wanted);
}

/** The instruction files that hold a rule. A word or two is in every file, and is no rule. */
export function filesStating(files: readonly InstructionFile[], rule: string | null) {
  return squeeze(rule ?? '').length < 8 ? [] : files.filter(({ text }) => quotes(text, rule));
}

export const around = (lines: readonly string[], from: number, to: number): string[] =>
  lines.slice(Math.max(0, from - 1 - CONTEXT_LINES), to + CONTEXT_LINES);

export const numbered = (lines: readonly string[], first: number): string =>
  lines.map((line, index) => `${String(first + index).padStart(5)}   ${line}`).join('\n');

/** Whether every quoted line is in `code`, with or without the number and mark that the diff gave it. */
export function quotesCode(code: readonly string[], evidence: string): boolean {
  const text = squeeze(code.join('\n'));
  const quoted = evidence
    .split('\n')
    .map(squeeze)
    .filter((line) => !/^(```\w*|\.\.\.|…|)$/.test(line))
    .map((line) =>
      text.includes(line)
        ? line
        : line.replace(/^(\d+[:|]? ?)?(\+ ?)?/, '').replace(/^`(.+)`$/, '$1'),
    );
  return quoted.join('').length >= 3 && quoted.every((line) => text.includes(line));
}
