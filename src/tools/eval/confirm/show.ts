import { git } from '../../../lib/system/git.js';
import { escapeLog } from '../../../lib/text/escape.js';
import { shortSha } from '../../../lib/text/words.js';
import type { Candidate } from '../files/candidates.js';
import { diffText } from './patch.js';

const PREVIEW_LINES = 40;
const STYLES = { bold: 1, dim: 2, red: 31, green: 32, cyan: 36 } as const;

export type Paint = (style: keyof typeof STYLES, text: string) => string;

export const painter =
  (isColoured: boolean): Paint =>
  (style, text) =>
    isColoured ? `\u001b[${STYLES[style]}m${text}\u001b[0m` : text;

/** The repository's text must not drive the terminal. Indentation is kept. */
const inert = (line: string): string => line.replace(/\S+/g, escapeLog).replace(/[^\S\t]/g, ' ');

const linesOf = (text: string): string[] => text.trimEnd().split(/\r?\n/).map(inert);

function paintDiff(line: string, paint: Paint): string {
  if (/^(\+\+\+|---) /.test(line)) return paint('bold', line);
  if (line.startsWith('@@')) return paint('cyan', line);
  if (line.startsWith('+')) return paint('green', line);
  return line.startsWith('-') ? paint('red', line) : line;
}

export interface View {
  paint: Paint;
  /** Whole diffs instead of their beginnings. */
  isFull: boolean;
}

async function diffLines(
  directory: string,
  range: [string, string],
  view: View,
): Promise<string[]> {
  const lines = linesOf(await diffText(directory, range, ['--stat', '--patch']))
    .filter((line) => !/^(diff --git|index) /.test(line))
    .map((line) => paintDiff(line, view.paint));
  if (view.isFull || lines.length <= PREVIEW_LINES) return lines;
  const rest = `… ${lines.length - PREVIEW_LINES} more lines; answer "v" to view all`;
  return [...lines.slice(0, PREVIEW_LINES), view.paint('dim', rest)];
}

const quoted = (text: string): string[] => ['', ...linesOf(text).map((line) => `    ${line}`), ''];

/** The change, then each revert or fix that names it. */
export async function describe(
  directory: string,
  candidate: Candidate,
  view: View,
): Promise<string> {
  const { base, head, intent, pull, date, links } = candidate;
  const facts = [`${shortSha(base)}..${shortSha(head)}`, pull && `#${pull}`, date?.slice(0, 10)];
  const lines = [
    view.paint('bold', inert(`The change: ${facts.filter(Boolean).join(', ')}`)),
    ...quoted(intent),
    ...(await diffLines(directory, [base, head], view)),
  ];
  for (const { relation, commit } of links) {
    const message = await git(directory, [
      'log',
      '-1',
      '--no-show-signature',
      '--format=%B',
      commit,
      '--',
    ]);
    lines.push('', view.paint('bold', `The ${relation}: ${shortSha(commit)}`), ...quoted(message));
    // A revert's diff is the change's own, upside down.
    if (relation === 'fix' || view.isFull) {
      lines.push(...(await diffLines(directory, [`${commit}^`, commit], view)));
    }
  }
  return lines.join('\n');
}
