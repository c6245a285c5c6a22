// Shows a candidate to the person who is to decide on it.
import { escapeLog } from '../../../lib/text/escape.js';
import type { Paint } from '../../../lib/text/paint.js';
import { shortSha } from '../../../lib/text/words.js';
import type { Candidate, Link } from '../files/candidates.js';
import { readDiff } from '../git/patch.js';
import { readCommitMessage } from '../git/repository.js';
import { formatPercent } from '../statistics.js';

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

/** Says how much to trust a link that is less than its author's own word. */
function describeLink({ relation, commit, evidence, share }: Link): string {
  const name = `The ${relation}: ${shortSha(commit)}`;
  const percent = formatPercent(share ?? null);
  if (evidence === 'relanded') return `${name}, which was itself reverted`;
  if (evidence === 'named') return `${name}; the change touched ${percent} of its files`;
  if (evidence === 'named-only') return `${name}; the change touched none of its files`;
  if (evidence === 'blamed') return `${name}; the change wrote ${percent} of the lines it rewrote`;
  return name;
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
  for (const link of candidate.links) {
    const { relation, commit } = link;
    const message = await readCommitMessage(directory, commit);
    parts.push('', view.paint('bold', describeLink(link)));
    parts.push(quoteMessage(message));
    // A revert's diff is the change's own, upside down.
    if (relation === 'fix' || view.isFull) {
      parts.push(await renderDiff(directory, [`${commit}^`, commit], view));
    }
  }
  return parts.join('\n');
}
