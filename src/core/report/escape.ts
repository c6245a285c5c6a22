// Text written by a reviewer, a model or a contributor passes through here on its way out.
import { removeControls, toOneLine } from '../../lib/text/escape.js';
import { listBuiltInReviewers } from '../reviewers/vendors/table.js';

const ZERO_WIDTH_SPACE = '\u200b';
const MENTION = /@(?=\w)/g;
// A slash and a word that is not part of a path. Our own command is broken up wherever it stands.
const SLASH_COMMAND = /(?<![\w./<:-])\/(?=[a-z][\w-]{0,40}(?![\w/-]|\.\w))|\/(?=interlock\b)/gi;

/** Requests that are plain words, with neither an @ nor a slash to break up. */
const PLAIN_COMMANDS = listBuiltInReviewers({ reviewAccount: '' }).flatMap(({ request }) =>
  request?.by === 'comment' && /^\w/.test(request.command)
    ? [new RegExp(request.recognise, 'gi')]
    : [],
);

/** Breaks up mentions and commands, which some bots obey even inside code. */
export function defuse(text: string): string {
  let defused = removeControls(text)
    .replace(MENTION, `$&${ZERO_WIDTH_SPACE}`)
    .replace(SLASH_COMMAND, `$&${ZERO_WIDTH_SPACE}`);
  for (const command of PLAIN_COMMANDS) {
    defused = defused.replace(command, (words) =>
      words.replace(/(?<=\w) /, `${ZERO_WIDTH_SPACE} `),
    );
  }
  return defused;
}

/** One line of Markdown that renders as exactly this text, also in a table cell or a link. */
export function escapeMarkdown(text: string): string {
  return defuse(toOneLine(text))
    .replace(/[\\`*_[\]|~$#!]/g, '\\$&')
    .replace(/[&<>]/g, (character) => ({ '&': '&amp;', '<': '&lt;' })[character] ?? '&gt;')
    .replace(/:(?=\/\/|:)|\bwww(?=\.)/gi, `$&${ZERO_WIDTH_SPACE}`);
}

function chooseFence(text: string, shortest: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return '`'.repeat(Math.max(shortest, longest + 1));
}

export function toCodeSpan(text: string): string {
  const line = defuse(toOneLine(text));
  const fence = chooseFence(line, 1);
  return fence.length > 1 ? `${fence} ${line} ${fence}` : `${fence}${line}${fence}`;
}

export function toCodeBlock(text: string): string {
  const fence = chooseFence(text, 3);
  return `${fence}text\n${defuse(text)}\n${fence}`;
}
