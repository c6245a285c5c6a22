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
import {
  createNote,
  keepRelease1Id,
  readPlainFinding,
  readWholeTexts,
} from '../../toolkit/notes.js';
import { findPermalink, parseLineRange } from '../../toolkit/places.js';

const LINES_AFTER_PATH = /, lines? (\d+)(?:-(\d+))?/;

/** Each finding of a section opens with its path, or else each opens with its badge. */
export function readFindings(section: Section): Note[] {
  const lines = listLines(section, outsideFolds);
  const paths = new Set(listPathLines(lines));
  const runs = splitIntoRuns(lines, paths.size > 0 ? (line) => paths.has(line) : hasSeverityBadge);
  const readFinding = paths.size > 0 ? readFindingUnderPath : readFindingWithPermalink;
  // Its prompt for agents only repeats the finding.
  const wholeTexts = readWholeTexts(section, runs, ({ name }) => !name.startsWith('prompt to fix'));
  return runs.map((run) => ({
    ...readFinding(run),
    body: wholeTexts.get(run[0]) ?? joinLines(run),
  }));
}

/** The path is in code: alone in bold, or as an item. The items of a finding's own list open with code too. */
function listPathLines(lines: readonly Line[]): Line[] {
  const candidates = lines.filter(mayBePath);
  const [first] = candidates;
  if (!first) {
    return [];
  }
  return candidates.filter((line) => {
    const namesLines = opensListItem(line) && /^\S+, lines? \d/.test(line.prose);
    return line.listDepth <= first.listDepth || (namesLines && line.listDepth === 1);
  });
}

function mayBePath(line: Line): boolean {
  const spans = listTextSpans(line);
  if (line.role === 'code' || !spans[0]?.code) {
    return false;
  }
  return opensListItem(line) || (isBold(line) && spans.length === 1);
}

function readFindingUnderPath(run: Run): Note {
  const [pathLine, titleLine = pathLine] = run;
  const [, first, last] = LINES_AFTER_PATH.exec(pathLine.text) ?? [];
  const path = listTextSpans(pathLine)[0]?.text ?? null;
  const finding = createNote('finding', readTitle(titleLine), {
    path,
    lines: parseLineRange(first, last),
    severity: worstSeverity([readBadgeSeverity(pathLine), readBadgeSeverity(titleLine)]),
    quote: joinLines(run.slice(1)),
  });
  // Release 1 began another finding at such a line, which left this one only its path.
  return mayBePath(titleLine)
    ? keepRelease1Id(finding, { title: readTitle(pathLine), path })
    : finding;
}

function readFindingWithPermalink(run: Run): Note {
  return readPlainFinding(run, findPermalink(run)?.place);
}
