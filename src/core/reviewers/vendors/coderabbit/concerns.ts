// The architecture block. Its concerns are findings, and the rest of it is commentary.
import { boldLead, type Line, type Section } from '../../../markup/nodes.js';
import {
  joinLines,
  listItems,
  listLines,
  opensItem,
  splitIntoRuns,
  unfolded,
} from '../../../markup/walk.js';
import type { Note } from '../../reviewer.js';
import { createNote, fieldSeverity, firstSentence, placeNamed } from '../../toolkit/notes.js';

const isLabel = (line: Line): boolean =>
  line.role !== 'item' && (line.role !== 'paragraph' || boldLead(line) !== '');

/** A concern opens with its fields, as in "**Low · reliability · inferred:**". */
const levelOf = (line: Line) => fieldSeverity(boldLead(line).replace(/:$/, ''));

function concern(item: [Line, ...Line[]]): Note {
  const [line] = item;
  const text = line.text.slice(boldLead(line).length).trim() || line.text;
  const place = line.spans.map((span) => span.code && placeNamed(span.text)).find(Boolean);
  return createNote('finding', firstSentence(text), {
    severity: levelOf(line),
    quote: joinLines(item),
    ...place,
  });
}

/** The bullets under "Retained concerns", and those that state a severity under whatever label. */
export function concernsIn(block: Section): Note[] {
  const labelled = splitIntoRuns(listLines(block), isLabel)
    .filter(([label]) => /^(?:retained|architecture) concerns\b/i.test(label.prose))
    .flatMap((run) => splitIntoRuns(run, opensItem));
  const known = new Set(labelled.map(([line]) => line));
  const rated = listItems(block, unfolded).filter(([line]) => !known.has(line) && levelOf(line));
  return [...labelled, ...rated].map(concern);
}
