// Devin Review. It counts its threads, and may keep further findings on its own site.
import { plural, shortSha } from '../../../lib/text/words.js';
import { matchProse } from '../../markup/match.js';
import type { Document, Line } from '../../markup/nodes.js';
import { listLines, outsideFolds } from '../../markup/walk.js';
import type { Note, OtherBotReader, ParsedReview, Statement } from '../reviewer.js';
import type { Severity } from '../severity.js';
import { type FindingLabel, takeFirstSentence } from '../toolkit/labels.js';
import { type Layout, parseSections } from '../toolkit/layout.js';
import { createNote, listVisibleText, noteUnknownText, readPlainThread } from '../toolkit/notes.js';
import { parseHarmlessSection, parseUnknownSection } from '../toolkit/sections.js';
import { NO_VERDICT, readOpeningRefusal, readUnknownReview } from '../toolkit/signals.js';
import { looksLikeWork } from '../toolkit/work.js';

const RESULT =
  /^\W{0,4}Devin Review(?:: No Issues Found| found (\d+) (?:new )?potential (?:issue|bug))/;
const WITHHELD = /\b(\d{1,6}) additional (?:finding|flag)s?\b/;
const REFUSAL = /^Full review skipped\b/;
const LEVELS = new Map<string | undefined, Severity>([
  ['🔴', 'high'],
  ['🟡', 'medium'],
  ['🚩', 'low'],
  ['📝', 'nit'],
]);

const LAYOUT: Layout = {
  rules: [{ name: /^devin review\b/, parse: parseHarmlessSection }],
  parseUnknown: parseUnknownSection,
};

export const devin: OtherBotReader = {
  name: 'devin',
  title: 'Devin',
  account: { id: 158243242, login: 'devin-ai-integration' },
  whyNotRequired:
    'it gives no verdict for each push, since a clean review may post nothing and its status is green when it skips one',
  read: ({ reviews }) => reviews.map(readReview),
  readThread,
};

function readReview(review: ParsedReview): Statement {
  const { source, commit, root } = review;
  const lines = listLines(root, outsideFolds);
  const result = matchProse(lines.slice(0, 1), RESULT);
  if (!result) {
    const signal = readOpeningRefusal(review, REFUSAL) ?? readUnknownReview(review);
    return { source, commit, signal };
  }
  const unknown = lines
    .slice(1)
    .filter((line) => line.role !== 'heading' && !WITHHELD.test(line.prose) && looksLikeWork(line));
  const notes = [
    ...noteWithheld(lines, commit ?? source.id),
    ...parseSections(root, LAYOUT),
    ...noteUnknownText(unknown),
  ];
  return { source, commit, signal: NO_VERDICT, claim: { count: Number(result[1] ?? 0) }, notes };
}

function noteWithheld(lines: readonly Line[], commit: string): Note[] {
  const [quote = '', digits = 0] = matchProse(lines, WITHHELD) ?? [];
  const count = Number(digits);
  if (count === 0) {
    return [];
  }
  // Those on another commit may be others, so a dismissal must not take them for repeats.
  const title = `${plural(count, 'finding')} on ${shortSha(commit)} that only Devin's site shows`;
  return [createNote('finding', title, { count, quote })];
}

/** A finding opens with an emoji for its level, and then its title. */
function readThread(firstComment: Document): FindingLabel {
  const [emoji, ...words] = listVisibleText(firstComment)[0]?.text.split(' ') ?? [];
  const severity = LEVELS.get(emoji);
  if (severity === undefined) {
    return readPlainThread(firstComment);
  }
  return { title: takeFirstSentence(words.join(' ')), severity };
}
