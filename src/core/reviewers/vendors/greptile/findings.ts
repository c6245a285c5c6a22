// The findings that Greptile writes out in a body, in place of opening a thread.
import { isBold, listTextSpans, opensListItem } from '../../../markup/line.js';
import type { Line, Section } from '../../../markup/nodes.js';
import {
  joinLines,
  listLines,
  outsideFolds,
  splitIntoRuns,
  type Run,
} from '../../../markup/walk.js';
import type { Note } from '../../reviewer.js';
import { worstSeverity } from '../../severity.js';
import { hasSeverityBadge, readBadgeSeverity, readTitle } from '../../toolkit/labels.js';
import { createNote, readPlainFinding } from '../../toolkit/notes.js';
import { findPermalink, parseLineRange } from '../../toolkit/places.js';

/** Each finding of a section opens with its path, or else each opens with its badge. */
export function readFindings(section: Section): Note[] {
  const lines = listLines(section, outsideFolds);
  if (lines.some(opensWithPath)) {
    return splitIntoRuns(lines, opensWithPath).map(readFindingUnderPath);
  }
  return splitIntoRuns(lines, hasSeverityBadge).map(readFindingWithPermalink);
}

/** The path is in code: as a numbered item, or alone in bold. */
function opensWithPath(line: Line): boolean {
  const spans = listTextSpans(line);
  if (line.role === 'code' || !spans[0]?.code) {
    return false;
  }
  return opensListItem(line) || (isBold(line) && spans.length === 1);
}

function readFindingUnderPath(run: Run): Note {
  const [pathLine, titleLine = pathLine] = run;
  const [, first, last] = /, lines? (\d+)(?:-(\d+))?/.exec(pathLine.text) ?? [];
  return createNote('finding', readTitle(titleLine), {
    path: listTextSpans(pathLine)[0]?.text ?? null,
    lines: parseLineRange(first, last),
    severity: worstSeverity([readBadgeSeverity(pathLine), readBadgeSeverity(titleLine)]),
    quote: joinLines(run.slice(1)),
  });
}

function readFindingWithPermalink(run: Run): Note {
  return readPlainFinding(run, findPermalink(run)?.place);
}
