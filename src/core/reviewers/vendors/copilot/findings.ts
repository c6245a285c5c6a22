// The findings that Copilot writes out in a review's body, in place of opening a thread.
import { isBold } from '../../../markup/line.js';
import type { Line, Section } from '../../../markup/nodes.js';
import {
  joinLines,
  listFolds,
  listLines,
  outsideFolds,
  splitIntoRuns,
} from '../../../markup/walk.js';
import type { Note } from '../../reviewer.js';
import { readBadgeSeverity, takeFirstSentence } from '../../toolkit/labels.js';
import { createNote } from '../../toolkit/notes.js';
import { parsePlace } from '../../toolkit/places.js';

// These lines may follow the last finding, and are no part of it.
const REVIEW_DETAIL = /^(?:Files reviewed|Comments generated|Review effort level):/;

/** Suppressed and previously missed findings, which may each have a fold of their own. */
export function readWithheldFindings(section: Section): Note[] {
  const unfolded = readPlacedFindings(listLines(section, outsideFolds));
  const folded = listFolds(section).flatMap((fold) =>
    fold.name.includes('previously missed') ? readWithheldFindings(fold) : readFoldedFinding(fold),
  );
  return unfolded.concat(folded);
}

/** Findings that are each a bold `path:line` over its text. */
export function readPlacedFindings(lines: readonly Line[]): Note[] {
  const text = lines.filter((line) => !REVIEW_DETAIL.test(line.prose));
  return splitIntoRuns(text, isPlaceLine).map(([placeLine, ...rest]) => {
    const title = takeFirstSentence(rest[0]?.text ?? placeLine.text);
    return createNote('finding', title, { quote: joinLines(rest), ...parsePlace(placeLine.text) });
  });
}

function isPlaceLine(line: Line): boolean {
  return isBold(line) && parsePlace(line.text) !== undefined;
}

function readFoldedFinding(fold: Section): Note {
  const lines = listLines(fold);
  const place = parsePlace(lines[0]?.text);
  return createNote('finding', fold.title.text, {
    severity: readBadgeSeverity(fold.title),
    quote: joinLines(place ? lines.slice(1) : lines),
    ...place,
  });
}
