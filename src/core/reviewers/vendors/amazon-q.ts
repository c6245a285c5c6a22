// Amazon Q Developer. Its findings are threads, and its review sums them up in prose.
import { matchProse } from '../../markup/match.js';
import type { Document } from '../../markup/nodes.js';
import { listLines } from '../../markup/walk.js';
import type { OtherBotReader, ParsedReview, Statement } from '../reviewer.js';
import type { Severity } from '../severity.js';
import { type FindingLabel, takeFirstSentence } from '../toolkit/labels.js';
import { listVisibleText, readPlainThread } from '../toolkit/notes.js';
import { readProseReview } from '../toolkit/prose.js';
import { looksLikeWork } from '../toolkit/work.js';

const NO_DEFECTS = /^No (?:blocking )?(?:defects|issues) (?:were )?(?:found|identified)\./;
const EMOJI_CODE = /^:(\w+): /;
const LEVELS = new Map<string | undefined, Severity>([['stop_sign', 'high']]);

export const amazonQ: OtherBotReader = {
  name: 'amazon-q',
  title: 'Amazon Q',
  account: { id: 208079219, login: 'amazon-q-developer' },
  whyNotRequired: 'it never reviews a push, and its reviews give no verdict',
  read: ({ reviews }) => reviews.map(readReview),
  readThread,
};

function readReview(review: ParsedReview): Statement {
  const lines = listLines(review.root);
  const saysClean = matchProse(lines, NO_DEFECTS) !== undefined && !lines.some(looksLikeWork);
  return readProseReview(review, saysClean);
}

/** A finding opens as ":stop_sign: **Logic Error**: It leaks." */
function readThread(firstComment: Document): FindingLabel {
  const text = listVisibleText(firstComment)[0]?.text;
  if (text === undefined) {
    return readPlainThread(firstComment);
  }
  return {
    title: takeFirstSentence(text.replace(EMOJI_CODE, '')),
    severity: LEVELS.get(EMOJI_CODE.exec(text)?.[1]) ?? null,
  };
}
