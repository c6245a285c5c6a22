// CodeRabbit's other comments: answers to commands, and the report of a Verify run.
import { matchText } from '../../../markup/match.js';
import type { Section } from '../../../markup/nodes.js';
import { joinLines, listLines, listMarkers, listSections, topLevel } from '../../../markup/walk.js';
import type { ParsedPost, Statement } from '../../reviewer.js';
import type { Layout } from '../../toolkit/layout.js';
import { createNote } from '../../toolkit/notes.js';
import { parseProseSection, parseUnknownSection } from '../../toolkit/sections.js';
import { NO_VERDICT, refused } from '../../toolkit/signals.js';
import { GAVE_UP_EARLIER_COMMIT, markIfFiltered, mentionsNewHead } from './refusals.js';

const VERIFY_MARKER = 'coderabbit-qa-agent';
const VERIFY_LAYOUT: Layout = { rules: [], parseUnknown: parseUnknownSection };
const ACTION = /^actions? (?:performed|not completed|failed)$/;
const ALREADY_REVIEWED = /\balready reviewed\b/i;
const REVIEW_FINISHED = /^Review finished\b/m;

export function readReply(comment: ParsedPost): Statement {
  const { source, root } = comment;
  if (listMarkers(root, topLevel).includes(VERIFY_MARKER)) {
    return readVerifyReport(comment);
  }
  const actions = listSections(root, topLevel).filter(({ name }) => ACTION.test(name));
  const failure = actions.find(({ name }) => !name.endsWith('performed'));
  const text = readAnswer(failure ?? actions[0]);
  if (!failure) {
    // If the head still lacks a review after this answer, the same command will get the same answer.
    const wantsFullReview = ALREADY_REVIEWED.test(text) || REVIEW_FINISHED.test(text);
    return {
      source,
      commit: null,
      signal: NO_VERDICT,
      ...(wantsFullReview && { wantsFullReview }),
    };
  }
  if (mentionsNewHead(text)) {
    return { source, commit: null, signal: GAVE_UP_EARLIER_COMMIT, refusesEarlierCommit: true };
  }
  if (ALREADY_REVIEWED.test(text)) {
    return { source, commit: null, signal: refused(text, 'skipped'), wantsFullReview: true };
  }
  return { source, commit: null, signal: markIfFiltered(refused(text)) };
}

/** Without the note that it quotes below every answer, which speaks of pauses and reviewed commits. */
function readAnswer(action: Section | undefined): string {
  if (!action) {
    return '';
  }
  const lines = listLines(action).filter((line) => !line.prose.startsWith('Note: CodeRabbit is'));
  return joinLines([action.title, ...lines]);
}

function readVerifyReport({ source, root }: ParsedPost): Statement {
  const lines = listLines(root);
  const commit = matchText(lines, /^Tested commit ([0-9a-f]{7,64})/)?.[1] ?? null;
  const notes = parseProseSection(root, VERIFY_LAYOUT);
  const failedTally = lines.find(
    ({ text }) => text.includes(' complete · ') && /\b[1-9]\d* failed\b/.test(text),
  );
  if (failedTally) {
    notes.unshift(createNote('risk', 'A Verify scenario failed', { quote: failedTally.text }));
  }
  return { source, commit, signal: NO_VERDICT, notes };
}
