// CodeRabbit's other comments: answers to commands, and the report of a Verify run.
import { matchText } from '../../../markup/match.js';
import { joinLines, listLines, listMarkers, listSections, topLevel } from '../../../markup/walk.js';
import type { ParsedPost, Statement } from '../../reviewer.js';
import type { Layout } from '../../toolkit/layout.js';
import { createNote } from '../../toolkit/notes.js';
import { parseProseSection, parseUnknownSection } from '../../toolkit/sections.js';
import { NO_VERDICT, nothing, refused } from '../../toolkit/signals.js';

const VERIFY_MARKER = 'coderabbit-qa-agent';
const VERIFY_LAYOUT: Layout = { rules: [], parseUnknown: parseUnknownSection };
const FAILED_ACTION = /^actions? (?:not completed|failed)$/;

export function readReply(comment: ParsedPost): Statement {
  const { source, root } = comment;
  if (listMarkers(root, topLevel).includes(VERIFY_MARKER)) {
    return readVerifyReport(comment);
  }
  const failure = listSections(root, topLevel).find(({ name }) => FAILED_ACTION.test(name));
  if (!failure) {
    return { source, commit: null, signal: NO_VERDICT };
  }
  const text = joinLines([failure.title, ...listLines(failure)]);
  if (/\bhead commit changed\b/i.test(text)) {
    return { source, commit: null, signal: nothing('it gave up an earlier commit') };
  }
  return { source, commit: null, signal: refused(text) };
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
