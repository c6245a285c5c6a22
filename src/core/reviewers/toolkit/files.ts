// Sections that list files, one to an item.
import { clip } from '../../../lib/text/words.js';
import { removeIcon } from '../../markup/heading.js';
import { opensListItem, removeZeroWidthSpaces } from '../../markup/line.js';
import type { Line, Section } from '../../markup/nodes.js';
import { joinLines, listLines } from '../../markup/walk.js';
import type { Note } from '../reviewer.js';
import { createNote, padToCount } from './notes.js';

const MAX_REASON_CHARACTERS = 300;
const REMARK_AFTER_PATH = /(?: \(\d+ hunks?\)| is excluded by |: ).*/;

export function listFilePaths(section: Section): string[] {
  return listLines(section).filter(opensListItem).map(readFilePath);
}

function readFilePath(item: Line): string {
  const opening = item.spans.find((span) => span.text.trim() !== '');
  const path = opening?.code ? opening.text : item.text.replace(REMARK_AFTER_PATH, '');
  return removeZeroWidthSpaces(path).trim();
}

/** For a section of files that the reviewer did not read, whose title says why. */
export function parseUnreadFiles(section: Section): Note[] {
  const reason = removeIcon(section.title.text);
  const details = { quote: clip(reason, MAX_REASON_CHARACTERS), ...readSkipReason(section) };
  const named = listFilePaths(section).map((path) =>
    createNote('unread-file', 'The reviewer did not read this file', { path, ...details }),
  );
  return padToCount(named, {
    count: section.count ?? 1,
    kind: 'unread-file',
    heading: reason,
    quote: joinLines(listLines(section)),
  });
}

function readSkipReason({ name }: Section): Pick<Note, 'skipReason'> {
  if (/\bsize limit\b|\btoo (?:large|big)\b/.test(name)) {
    return { skipReason: 'too-large' };
  }
  if (/\b(?:similar to previous|trivial) changes$/.test(name)) {
    return { skipReason: 'similar-or-trivial' };
  }
  return {};
}
