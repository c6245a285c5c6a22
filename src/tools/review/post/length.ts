import type { Entry } from '../ledger/schema.js';

export const COMMENT_WORDS = 80;
export const REPLY_WORDS = 60;
const LINE_CHARACTERS = 300;

/** How a text is too long, or null. Words in a code block are not counted. */
export function excess(text: string, maxWords: number): string | null {
  const prose = text.replace(/^(`{3,})\w*\n.*?\n\1$/gms, '');
  const words = prose.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word)).length;
  const longest = text.split('\n').reduce((most, line) => Math.max(most, line.length), 0);
  if (words > maxWords) return `${words} words, where ${maxWords} are allowed`;
  return longest > LINE_CHARACTERS
    ? `a line of ${longest} characters, where ${LINE_CHARACTERS} are allowed`
    : null;
}

/** Text is never cut to fit. What is too long is listed, and automatic posting refuses it. */
export function overLength({ body, comments, replies }: Entry): string[] {
  return [
    ['the body', excess(body, Infinity)],
    ...comments.map((comment) => [
      `the comment on ${comment.finding}`,
      excess(comment.body, COMMENT_WORDS),
    ]),
    ...replies.map((reply) => [`the reply on ${reply.finding}`, excess(reply.body, REPLY_WORDS)]),
  ].flatMap(([what, problem]) => (what && problem ? `${what} has ${problem}` : []));
}
