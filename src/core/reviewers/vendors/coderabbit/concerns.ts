// The architecture section. Its concerns are findings, and the rest of it is commentary.
import { opensListItem, readBoldOpening } from '../../../markup/line.js';
import type { Line, Section } from '../../../markup/nodes.js';
import {
  joinLines,
  listItems,
  listLines,
  outsideFolds,
  splitIntoRuns,
  type Run,
} from '../../../markup/walk.js';
import type { Note } from '../../reviewer.js';
import type { Severity } from '../../severity.js';
import { readFieldSeverity, takeFirstSentence } from '../../toolkit/labels.js';
import { createNote } from '../../toolkit/notes.js';
import { findPlace } from '../../toolkit/places.js';

const CONCERNS_LABEL = /^(?:retained|architecture) concerns\b/i;

/** The bullets under "Retained concerns", and those that state a severity under whatever label. */
export function readConcerns(section: Section): Note[] {
  const labelledItems = splitIntoRuns(listLines(section), isLabel)
    .filter(([label]) => CONCERNS_LABEL.test(label.prose))
    .flatMap((run) => splitIntoRuns(run, opensListItem));
  const alreadyFound = new Set(labelledItems.map(([opening]) => opening));
  const ratedItems = listItems(section, outsideFolds).filter(
    ([opening]) => !alreadyFound.has(opening) && readConcernSeverity(opening) !== null,
  );
  return labelledItems.concat(ratedItems).map(readConcern);
}

/** Anything but a bullet or a plain paragraph starts another part of the section. */
function isLabel(line: Line): boolean {
  if (line.role === 'paragraph') {
    return readBoldOpening(line) !== '';
  }
  return line.role !== 'item';
}

/** A concern opens with its fields, as in "**Low · reliability · inferred:**". */
function readConcernSeverity(line: Line): Severity | null {
  return readFieldSeverity(readBoldOpening(line).replace(/:$/, ''));
}

function readConcern(item: Run): Note {
  const [opening] = item;
  const afterFields = opening.text.slice(readBoldOpening(opening).length).trim();
  const place = findPlace(opening.spans.filter((span) => span.code));
  return createNote('finding', takeFirstSentence(afterFields || opening.text), {
    severity: readConcernSeverity(opening),
    quote: joinLines(item),
    ...place,
  });
}
