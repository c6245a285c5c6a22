// Reads `/interlock` commands as people type them.
import type { Document, Line } from '../markup/nodes.js';
import { linesIn, runsOf } from '../markup/walk.js';
import { FINDING_ID } from './finding.js';

export type Command =
  | { verb: 'dismiss'; ids: string[]; reason: string }
  | { verb: 'reviewed'; sha: string; reason: string }
  | { verb: 'recheck' }
  | { verb: 'unknown'; word: string };

const COMMAND = /^\/interlock(?:\s|$)/i;
// Mail programs append a signature and the earlier message, not always as a quote.
const MAIL_TRAILER =
  /^(?:On .{5,200}(?:wrote:|<?\S+@\S+>?)$|-{2,} ?Original Message|--$|_{5,}|From: \S|Sent from |Get Outlook for )/i;
// The summary's line, pasted as it is.
const PLACEHOLDER = /^(?:REASON|<reason>)$/;

export const mentionsCommand = (body: string): boolean => /\/interlock/i.test(body);

/** A person's own words: nothing quoted, fenced, or appended by a mail program. */
export function ownLines({ root }: Document): Line[] {
  const lines = linesIn(root).filter((line) => !line.quoted && line.role !== 'code');
  const trailer = lines.findIndex((line) =>
    /^(?:-{2,} ?Original Message|From: \S)/i.test(line.prose),
  );
  return trailer < 0 ? lines : lines.slice(0, trailer);
}

const bare = (word: string): string =>
  word.replace(/^[`'"“‘[(]+|[`'"”’\]).:;]+$/g, '').toLowerCase();

function reasonFrom(text: string): string {
  const reason = text.replace(/^[\s,:;–—-]+/, '').trim();
  return /[\p{L}\p{N}]/u.test(reason) && !PLACEHOLDER.test(reason) ? reason : '';
}

function readDismissal(text: string): Command {
  const words = [...text.matchAll(/[^\s,]+/g)];
  const isId = (index: number) => FINDING_ID.test(bare(words[index]?.[0] ?? ''));
  // The first word is an id even if mistyped, so that the mistake can be reported.
  const end = words.findIndex(
    ([word], index) =>
      index > 0 && !/^f-\w+$/.test(bare(word)) && !(/^(?:and|&)$/i.test(word) && isId(index + 1)),
  );
  const ids = words
    .slice(0, end < 0 ? undefined : end)
    .map(([word]) => bare(word))
    .filter((word) => word !== 'and' && word !== '&');
  return { verb: 'dismiss', ids, reason: reasonFrom(text.slice(words[end]?.index ?? text.length)) };
}

function readCommand(lines: readonly Line[]): Command {
  const trailer = lines.findIndex((line) => MAIL_TRAILER.test(line.text));
  const text = lines
    .slice(0, trailer < 0 ? undefined : trailer)
    .map((line) => line.text)
    .join(' ');
  const [, word = '', rest = ''] = /^\S+\s*(\S*)\s*(.*)$/s.exec(text) ?? [];
  const verb = bare(word);
  if (verb === 'dismiss') return readDismissal(rest);
  if (verb === 'recheck') return { verb };
  if (verb !== 'reviewed') return { verb: 'unknown', word: verb };
  const [sha = ''] = rest.split(/[\s,]/, 1);
  return { verb, sha: bare(sha), reason: reasonFrom(rest.slice(sha.length)) };
}

/** A command opens a line, and runs to the next one, so its reason may follow on later lines. */
export const commandsIn = (document: Document): Command[] =>
  runsOf(ownLines(document), (line) => COMMAND.test(line.prose)).map(readCommand);
