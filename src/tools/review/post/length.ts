// Text is never cut to fit. What is too long is listed, and automatic posting refuses it.
import type { LedgerEntry } from '../ledger/schema.js';

export const MAX_COMMENT_WORDS = 80;
export const MAX_REPLY_WORDS = 60;
const MAX_LINE_CHARACTERS = 300;

/** Words in a code block are not counted. */
function countWords(text: string): number {
  const prose = text.replace(/^(`{3,})\w*\n.*?\n\1$/gms, '');
  return prose.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word)).length;
}

/** How a text is too long, or null. */
export function checkLength(text: string, maxWords: number): string | null {
  const words = countWords(text);
  if (words > maxWords) return `${words} words, where ${maxWords} are allowed`;
  let longest = 0;
  for (const line of text.split('\n')) {
    longest = Math.max(longest, line.length);
  }
  if (longest > MAX_LINE_CHARACTERS) {
    return `a line of ${longest} characters, where ${MAX_LINE_CHARACTERS} are allowed`;
  }
  return null;
}

export function listOverlongTexts({ body, comments, replies }: LedgerEntry): string[] {
  const problems: string[] = [];
  function check(name: string, text: string, maxWords: number): void {
    const excess = checkLength(text, maxWords);
    if (excess) problems.push(`${name} has ${excess}`);
  }
  check('the body', body, Infinity);
  for (const comment of comments) {
    check(`the comment on ${comment.finding}`, comment.body, MAX_COMMENT_WORDS);
  }
  for (const reply of replies) {
    check(`the reply on ${reply.finding}`, reply.body, MAX_REPLY_WORDS);
  }
  return problems;
}
