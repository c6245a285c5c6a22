// The body of one of cubic's reviews: a result, a prompt that repeats the threads, and a footer.
import { listTextSpans } from '../../../markup/line.js';
import { findMatch } from '../../../markup/match.js';
import type { Line } from '../../../markup/nodes.js';
import { listLines, listMarkers, throughRegions, topLevel } from '../../../markup/walk.js';
import type { Note, ParsedReview, Statement } from '../../reviewer.js';
import { type Layout, parseSections } from '../../toolkit/layout.js';
import { createNote, noteUnknownText } from '../../toolkit/notes.js';
import { parseOpaqueSection, parseUnknownSection } from '../../toolkit/sections.js';
import { FINISHED, nothing, unreadable } from '../../toolkit/signals.js';

const COMMIT_MARKER = /^cubic:review-post:[^:]+:([0-9a-f]{40}|[0-9a-f]{64}):/;
// An issue that "remains" has a thread from an earlier review, which holds by itself.
const COUNT =
  /^(?:\d+ existing issues? remains? and )?(no|\d+) (?:new )?issues? found(?: across \d+ files?)?(?: \(changes from recent commits\))?\.?$/i;
const ALL_ADDRESSED =
  /^All reported issues were addressed(?: across \d+ files?)?(?: \(changes from recent commits\))?\.?$/;
const FOOTER =
  /^(?:Tip: |Reply with feedback\b|Auto-approved\b|You['’]re on the cubic free plan\b|$)/;
const OWN_SITE = /^https:\/\/(?:\w+\.)?cubic\.dev\//;
const ASKS_FOR_PERSON = /^Requires human review\b/;

const LAYOUT: Layout = {
  rules: [{ name: /^(?:prompt for ai agents\b|architecture diagram$)/, parse: parseOpaqueSection }],
  parseUnknown: parseUnknownSection,
};

/** Undefined for a review that states no result. */
export function readReview(review: ParsedReview): Statement | undefined {
  const { source, root, body } = review;
  const [result, ...rest] = listLines(root, throughRegions);
  const count = readCount(result?.prose ?? '');
  if (!result || count === undefined) {
    return undefined;
  }
  // The real marker ends the body, after anything that a model wrote.
  const commit = findMatch(listMarkers(root, topLevel).toReversed(), COMMIT_MARKER)?.[1];
  if (commit === undefined) {
    return { source, commit: review.commit, signal: unreadable('layout', body) };
  }
  const notes = parseSections(root, LAYOUT).concat(readFooter(rest));
  // These words replace the count of an earlier review, which is no review of a later commit.
  if (ALL_ADDRESSED.test(result.prose) && (review.commit ?? commit) !== commit) {
    const signal = nothing('it was rewritten for another commit');
    return { source, commit: review.commit, signal, notes, isKnownLayout: true };
  }
  const statement: Statement = { source, commit, signal: FINISHED, claim: { count }, notes };
  if (result.prose.includes('changes from recent commits')) {
    statement.continuesLastReview = true;
  }
  return statement;
}

function readCount(result: string): number | undefined {
  if (ALL_ADDRESSED.test(result)) {
    return 0;
  }
  const count = COUNT.exec(result)?.[1];
  if (count === undefined) {
    return undefined;
  }
  return count.toLowerCase() === 'no' ? 0 : Number(count);
}

function readFooter(lines: readonly Line[]): Note[] {
  const assessments: Note[] = [];
  const unknown: Line[] = [];
  for (const line of lines) {
    if (ASKS_FOR_PERSON.test(line.prose)) {
      const details = { quote: line.text, asksForPerson: true };
      assessments.push(createNote('risk', 'Requires human review', details));
    } else if (!FOOTER.test(line.prose) && !isRowOfLinks(line)) {
      unknown.push(line);
    }
  }
  return assessments.concat(noteUnknownText(unknown));
}

function isRowOfLinks(line: Line): boolean {
  return listTextSpans(line).every(
    ({ text, href }) => text.trim() === '|' || OWN_SITE.test(href ?? ''),
  );
}
