// Shows a candidate to the person who is to decide on it.
import { escapeLog } from '../../../lib/text/escape.js';
import type { Paint } from '../../../lib/text/paint.js';
import { shortSha } from '../../../lib/text/words.js';
import type { Candidate } from '../files/candidates.js';
import { readDiff } from '../git/patch.js';
import { readCommitMessage } from '../git/repository.js';

const MAX_PREVIEW_LINES = 40;

export interface View {
  paint: Paint;
  /** Whole diffs instead of their beginnings. */
  isFull: boolean;
}

/** The repository's text must not drive the terminal. Indentation is kept. */
function escapeLine(line: string): string {
  return line.replace(/\S+/g, escapeLog).replace(/[^\S\t]/g, ' ');
}

function splitIntoSafeLines(text: string): string[] {
  return text.trimEnd().split(/\r?\n/).map(escapeLine);
}

function paintDiffLine(line: string, paint: Paint): string {
  if (/^(\+\+\+|---) /.test(line)) return paint('bold', line);
  if (line.startsWith('@@')) return paint('cyan', line);
  if (line.startsWith('+')) return paint('green', line);
  if (line.startsWith('-')) return paint('red', line);
  return line;
}

async function renderDiff(directory: string, range: [string, string], view: View): Promise<string> {
  const diff = await readDiff(directory, range, ['--stat', '--patch']);
  const lines = splitIntoSafeLines(diff)
    .filter((line) => !/^(diff --git|index) /.test(line))
    .map((line) => paintDiffLine(line, view.paint));
  if (view.isFull || lines.length <= MAX_PREVIEW_LINES) return lines.join('\n');
  const preview = lines.slice(0, MAX_PREVIEW_LINES).join('\n');
  const rest = `… ${lines.length - MAX_PREVIEW_LINES} more lines; answer "v" to view all`;
  return `${preview}\n${view.paint('dim', rest)}`;
}

function quoteMessage(message: string): string {
  const lines = splitIntoSafeLines(message).map((line) => `    ${line}`);
  return `\n${lines.join('\n')}\n`;
}

function describeChange({ base, head, pull, date }: Candidate): string {
  const facts = [`${shortSha(base)}..${shortSha(head)}`];
  if (pull) facts.push(`#${pull}`);
  if (date) facts.push(date.slice(0, 10));
  return escapeLine(`The change: ${facts.join(', ')}`);
}

/** The change, then each revert or fix that names it. */
export async function renderCandidate(
  directory: string,
  candidate: Candidate,
  view: View,
): Promise<string> {
  const parts = [
    view.paint('bold', describeChange(candidate)),
    quoteMessage(candidate.intent),
    await renderDiff(directory, [candidate.base, candidate.head], view),
  ];
  for (const { relation, commit } of candidate.links) {
    const message = await readCommitMessage(directory, commit);
    parts.push('', view.paint('bold', `The ${relation}: ${shortSha(commit)}`));
    parts.push(quoteMessage(message));
    // A revert's diff is the change's own, upside down.
    if (relation === 'fix' || view.isFull) {
      parts.push(await renderDiff(directory, [`${commit}^`, commit], view));
    }
  }
  return parts.join('\n');
}
