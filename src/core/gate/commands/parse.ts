// Reads `/interlock` commands as people type them.
import type { Document, Line } from '../../markup/nodes.js';
import { parseBody } from '../../markup/parse.js';
import { listLines, splitIntoRuns } from '../../markup/walk.js';
import { FINDING_ID } from '../facts/ids.js';

export const VERBS = ['dismiss', 'fixed', 'reviewed', 'override', 'recheck'] as const;

export type Command =
  | { verb: 'dismiss' | 'fixed'; ids: string[]; reason: string }
  | { verb: 'reviewed' | 'override'; sha: string; reason: string }
  | { verb: 'recheck' }
  | { verb: 'unknown'; word: string };

const COMMAND = /^\/interlock:?(?:\s|$)/i;
// Mail programs append a signature and the earlier message, not always as a quote.
const SIGNATURE = /^(?:--$|_{5,}|Sent from |Get Outlook for )/i;
const ATTRIBUTION = /^On .{5,200}(?:wrote:|@\S{1,200})$|^wrote:$/;
const EARLIER_MESSAGE = /^(?:-{2,} ?(?:Original|Forwarded) Message|(?:From|Von|De) ?: \S)/i;
// The summary's line, pasted as it is.
const PLACEHOLDER = /^\W*REASON\W*$/;
// No verb, id or sha is longer.
const MAX_WORD_LENGTH = 100;

function takeUntil<T>(items: readonly T[], isEnd: (item: T, index: number) => boolean): T[] {
  const end = items.findIndex(isEnd);
  return end < 0 ? [...items] : items.slice(0, end);
}

/** A person's own words: nothing quoted, fenced, or appended by a mail program. */
export function listOwnLines({ root }: Document): Line[] {
  const lines = listLines(root).filter((line) => line.role !== 'code');
  // Below a quoted message they may write on. Where nothing marks it as quoted, the rest is not theirs.
  const opensEarlierMessage = ({ quoted, prose }: Line, index: number) => {
    if (quoted) return false;
    if (EARLIER_MESSAGE.test(prose)) return true;
    return ATTRIBUTION.test(prose) && prose.endsWith('wrote:') && !lines[index + 1]?.quoted;
  };
  return takeUntil(lines, opensEarlierMessage).filter((line) => !line.quoted);
}

function stripPunctuation(word: string): string {
  return word
    .slice(0, MAX_WORD_LENGTH)
    .replace(/^[`'"“‘[(]+|[`'"”’\]).:;]+$/g, '')
    .toLowerCase();
}

function readReason(text: string): string {
  const reason = text.replace(/^[\s,:;–—-]+/, '');
  return /[\p{L}\p{N}]/u.test(reason) && !PLACEHOLDER.test(reason) ? reason : '';
}

/** Right or mistyped, and not a word such as "f-string". */
const looksLikeId = (word: string): boolean =>
  FINDING_ID.test(word) || /^f-[a-z]*\d\w*$/.test(word);

function readIdsAndReason(text: string): { ids: string[]; reason: string } {
  const words = [...text.matchAll(/[^\s,;:&]+/g)];
  const ids: string[] = [];
  for (const [position, { 0: typed, index }] of words.entries()) {
    const word = stripPunctuation(typed);
    if (word === 'and' && looksLikeId(stripPunctuation(words[position + 1]?.[0] ?? ''))) continue;
    // The first word is an id whatever it looks like, so that the mistake can be reported.
    if (position > 0 && !looksLikeId(word)) return { ids, reason: readReason(text.slice(index)) };
    ids.push(word);
  }
  return { ids, reason: '' };
}

function readCommand(text: string): Command {
  const [, word = '', rest = ''] = /^\S+\s*(\S*)\s*(.*)$/s.exec(text) ?? [];
  const verb = stripPunctuation(word);
  switch (verb) {
    case 'dismiss':
    case 'fixed':
      return { verb, ...readIdsAndReason(rest) };
    case 'reviewed':
    case 'override': {
      const [sha = ''] = rest.split(/[\s,;:]/, 1);
      return { verb, sha: stripPunctuation(sha), reason: readReason(rest.slice(sha.length)) };
    }
    case 'recheck':
      return { verb };
    default:
      return { verb: 'unknown', word: verb };
  }
}

/** Markdown would take a signature's rule for a heading's or drop it, and would keep what was struck out. */
const prepareBody = (body: string): string =>
  body.replace(/^(?=(?:--|_{5,})[ \t]*$)/gm, '\\').replace(/(?<!~)~~[^~\n]+~~(?!~)/g, '');

/** Where a command may stand: not in a path or an address, nor in the middle of a sentence. */
export function countMentions(body: string): number {
  return body.match(/(?<!\p{L} ?)\/interlock/giu)?.length ?? 0;
}

/** A command opens a line, and runs to the next one, so its reason may follow on later lines. */
export function parseCommands(body: string): Command[] {
  if (countMentions(body) === 0) return [];
  const lines = listOwnLines(parseBody(prepareBody(body)));
  return splitIntoRuns(lines, (line) => COMMAND.test(line.prose)).map((run) => {
    const own = takeUntil(run, ({ prose }) => SIGNATURE.test(prose) || ATTRIBUTION.test(prose));
    return readCommand(own.map((line) => line.text).join(' '));
  });
}

/**
 * The first line that looks like a command, found without parsing the body. It is for text that
 * anybody could have written, and can decide nothing.
 */
export function skimCommand(body: string): Command | undefined {
  let isInFence = false;
  for (const line of body.split('\n')) {
    const text = line.trim();
    if (text.startsWith('```') || text.startsWith('~~~')) isInFence = !isInFence;
    else if (!isInFence && COMMAND.test(text)) return readCommand(text);
  }
  return undefined;
}
