// Gemini Code Assist. Its findings are threads, and its review sums them up in prose.
import type { Document } from '../../markup/nodes.js';
import { listFolds, listLines, outsideFolds } from '../../markup/walk.js';
import type { OtherBotReader, ParsedReview, Statement } from '../reviewer.js';
import { parseSeverity, worstSeverity } from '../severity.js';
import type { FindingLabel } from '../toolkit/labels.js';
import { readPlainThread } from '../toolkit/notes.js';
import { readProseReview } from '../toolkit/prose.js';
import { refused } from '../toolkit/signals.js';
import { looksLikeWork } from '../toolkit/work.js';

const NO_FEEDBACK =
  /\b(?:There are no review comments|I have no (?:further |additional )?feedback)\b[^.]{0,60}\.$/;
const REFUSAL =
  /^(?:The consumer version of Gemini Code Assist\b|You have reached your daily quota|Gemini (?:encountered an error|is unable to))/;
const ALERT = /^\[!\w+\]$/;

export const gemini: OtherBotReader = {
  name: 'gemini',
  title: 'Gemini',
  account: { id: 176961590, login: 'gemini-code-assist' },
  whyNotRequired: 'it does not review each push, and its reviews give no verdict',
  read: ({ reviews }) => reviews.map(readReview),
  readThread,
};

function readReview(review: ParsedReview): Statement {
  const { source, commit, root } = review;
  const lines = listLines(root, outsideFolds).filter((line) => !ALERT.test(line.prose));
  const [opening] = lines;
  // The same words can be a banner above a review.
  if (
    opening &&
    REFUSAL.test(opening.prose) &&
    lines.length === 1 &&
    listFolds(root).length === 0
  ) {
    return { source, commit, signal: refused(opening.text) };
  }
  const lastWords = lines.findLast((line) => !line.quoted)?.prose ?? '';
  return readProseReview(review, NO_FEEDBACK.test(lastWords) && !lines.some(looksLikeWork));
}

/** A security finding has a badge such as "security-high", mostly beside the plain one. */
function readThread(firstComment: Document): FindingLabel {
  const [opening] = listLines(firstComment.root, outsideFolds);
  const badges = opening?.spans.filter((span) => span.image) ?? [];
  const levels = badges.map(({ text }) => parseSeverity(text.replace(/^security-/, '')));
  return { title: readPlainThread(firstComment).title, severity: worstSeverity(levels) };
}
