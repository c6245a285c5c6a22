// CodeRabbit's other comments: answers to commands, and the report of a Verify run.
import {
  firstMatch,
  joinLines,
  listLines,
  listMarkers,
  listSections,
  nowhere,
} from '../../../markup/walk.js';
import type { ParsedPost, Statement } from '../../reviewer.js';
import { createNote } from '../../toolkit/notes.js';
import { foldedWork, unknownSection, type Layout } from '../../toolkit/sections.js';
import { NO_VERDICT, nothing, refused } from '../../toolkit/signals.js';

const NO_RULES: Layout = { rules: [], unknown: unknownSection };

function readVerification({ source, root }: ParsedPost): Statement {
  const texts = listLines(root).map(({ text }) => text);
  const commit = firstMatch(texts, /^Tested commit ([0-9a-f]{7,64})/)?.[1] ?? null;
  const tally = texts.find(
    (text) => text.includes(' complete · ') && /\b[1-9]\d* failed\b/.test(text),
  );
  const notes = tally ? [createNote('risk', 'A Verify scenario failed', { quote: tally })] : [];
  return { source, commit, signal: NO_VERDICT, notes: [...notes, ...foldedWork(root, NO_RULES)] };
}

export function readReply(comment: ParsedPost): Statement {
  const { source, root } = comment;
  if (listMarkers(root, nowhere).includes('coderabbit-qa-agent')) return readVerification(comment);
  const failure = listSections(root).find(({ name }) =>
    /^actions? (?:not completed|failed)$/.test(name),
  );
  if (!failure) return { source, commit: null, signal: NO_VERDICT };
  const text = joinLines([failure.title, ...listLines(failure)]);
  const signal = /\bhead commit changed\b/i.test(text)
    ? nothing('it gave up an earlier commit')
    : refused(text);
  return { source, commit: null, signal };
}
