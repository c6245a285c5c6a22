// A model's words, as they stand in a review. They must follow a label of ours on their line.
import { defuse, escapeMarkdown, toCodeSpan } from '../report/escape.js';

const CODE_SPAN = /(`(?!\s+`)[^`\n]+`(?!`))/;

/** Escaping trims the text, and the spaces beside a code span must stay. */
function escapeKeepingEdges(text: string): string {
  const before = /^\s/.test(text) ? ' ' : '';
  if (!text.trim()) return before;
  const after = /\s$/.test(text) ? ' ' : '';
  return before + escapeMarkdown(text) + after;
}

/** One line of inert Markdown, in which the model's `code spans` are still code. */
export function formatProse(text: string): string {
  let line = '';
  // Splitting on a group puts the code spans at the odd places.
  for (const [index, piece] of defuse(text).split(CODE_SPAN).entries()) {
    line += index % 2 === 1 ? toCodeSpan(piece.slice(1, -1)) : escapeKeepingEdges(piece);
  }
  return line.trim();
}
