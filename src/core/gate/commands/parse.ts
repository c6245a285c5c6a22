// Reads `/interlock` commands as people type them.
import type { Document, Line } from '../../markup/nodes.js';
import { parseBody } from '../../markup/parse.js';
import { listLines, splitIntoRuns } from '../../markup/walk.js';
import { FINDING_ID } from '../facts/ids.js';

export type Command =
  | { verb: 'dismiss'; ids: string[]; reason: string }
  | { verb: 'reviewed'; sha: string; reason: string }
  | { verb: 'recheck' }
  | { verb: 'unknown'; word: string };

const COMMAND = /^\/interlock:?(?:\s|$)/i;
// Mail programs append a signature and the earlier message, not always as a quote.
const SIGNATURE = /^(?:--$|_{5,}|Sent from |Get Outlook for )/i;
const ATTRIBUTION = /^On .{5,200}(?:wrote:|@\S{1,200})$|^wrote:$/;
const EARLIER_MESSAGE = /^(?:-{2,} ?(?:Original|Forwarded) Message|(?:From|Von|De) ?: \S)/i;
// The summary's line, pasted as it is.
const PLACEHOLDER = /^\W*REASON\W*$/;

function takeUntil<T>(items: readonly T[], isEnd: (item: T, index: number) => boolean): T[] {
  const end = items.findIndex(isEnd);
  return items.slice(0, end < 0 ? undefined : end);
}

/** A person's own words: nothing quoted, fenced, or appended by a mail program. */
export function listOwnLines({ root }: Document): Line[] {
  const lines = listLines(root).filter((line) => line.role !== 'code');
  // Below a quoted message they may write on. Where nothing marks it as quoted, the rest is not theirs.
  const opensEarlierMessage = (line: Line, index: number) =>
    !line.quoted &&
    (EARLIER_MESSAGE.test(line.prose) ||
      (ATTRIBUTION.test(line.prose) && line.prose.endsWith('wrote:') && !lines[index + 1]?.quoted));
  return takeUntil(lines, opensEarlierMessage).filter((line) => !line.quoted);
}

const stripPunctuation = (word: string): string =>
  word.replace(/^[`'"“‘[(]+|[`'"”’\]).:;]+$/g, '').toLowerCase();

function readReason(text: string): string {
  const reason = text.replace(/^[\s,:;–—-]+/, '');
  return /[\p{L}\p{N}]/u.test(reason) && !PLACEHOLDER.test(reason) ? reason : '';
}

/** Right or mistyped, and not a word such as "f-string". */
const looksLikeId = (word: string): boolean =>
  FINDING_ID.test(word) || /^f-[a-z]*\d\w*$/.test(word);

function readDismissal(text: string): Command {
  const words = [...text.matchAll(/[^\s,;:&]+/g)].map(({ 0: word, index }) => ({
    word: stripPunctuation(word),
    index,
  }));
  // The first word is an id whatever it looks like, so that the mistake can be reported.
  const list = takeUntil(
    words,
    ({ word }, index) =>
      index > 0 && !looksLikeId(word === 'and' ? (words[index + 1]?.word ?? word) : word),
  );
  return {
    verb: 'dismiss',
    ids: list.map(({ word }) => word).filter((word) => word !== 'and'),
    reason: readReason(text.slice(words[list.length]?.index ?? text.length)),
  };
}

function readCommand(lines: readonly Line[]): Command {
  const text = takeUntil(lines, ({ prose }) => SIGNATURE.test(prose) || ATTRIBUTION.test(prose))
    .map((line) => line.text)
    .join(' ');
  const [, word = '', rest = ''] = /^\S+\s*(\S*)\s*(.*)$/s.exec(text) ?? [];
  const verb = stripPunctuation(word);
  if (verb === 'dismiss') return readDismissal(rest);
  if (verb === 'recheck') return { verb };
  if (verb !== 'reviewed') return { verb: 'unknown', word: verb };
  const [sha = ''] = rest.split(/[\s,;:]/, 1);
  return { verb, sha: stripPunctuation(sha), reason: readReason(rest.slice(sha.length)) };
}

/** Markdown would take a signature's rule for a heading's or drop it, and would keep what was struck out. */
const prepareBody = (body: string): string =>
  body.replace(/^(?=(?:--|_{5,})[ \t]*$)/gm, '\\').replace(/(?<!~)~~[^~\n]+~~(?!~)/g, '');

/** A command opens a line, and runs to the next one, so its reason may follow on later lines. */
export const parseCommands = (body: string): Command[] =>
  /\/interlock/i.test(body)
    ? splitIntoRuns(listOwnLines(parseBody(prepareBody(body))), (line) =>
        COMMAND.test(line.prose),
      ).map(readCommand)
    : [];
