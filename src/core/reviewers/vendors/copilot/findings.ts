import { cellText, isBold, type Line, type Section } from '../../../markup/nodes.js';
import {
  joinLines,
  listLines,
  listSections,
  opensItem,
  splitIntoRuns,
  unfolded,
} from '../../../markup/walk.js';
import type { Note } from '../../reviewer.js';
import { parseSeverity } from '../../severity.js';
import {
  badgeSeverity,
  createNote,
  firstSentence,
  NOWHERE,
  placeNamed,
} from '../../toolkit/notes.js';

const DETAIL = /^(?:Files reviewed|Comments generated|Review effort level):/;
const LEVEL = 'critical|high|moderate|medium|minor|low|nit';
const OPENS_WITH_SEVERITY = /^(critical|moderate|minor|nit)(?: issues?)?: */i;
const VOTES = new RegExp(
  `\\((${LEVEL})[,;] \\d+ votes?\\)|\\b(${LEVEL})(?: issue)? \\(\\d+ votes?\\):?`,
  'i',
);

const isPlace = (line: Line): boolean => isBold(line) && placeNamed(line.text) !== undefined;

/** Findings that are each a bold `path:line` over its text. */
export const placedAmong = (lines: readonly Line[]): Note[] =>
  splitIntoRuns(
    lines.filter((line) => !DETAIL.test(line.prose)),
    isPlace,
  ).map(([place, ...rest]) =>
    createNote('finding', firstSentence(rest[0]?.text ?? place.text), {
      ...placeNamed(place.text),
      quote: joinLines(rest),
    }),
  );

/** Suppressed and previously missed findings, which may each have a fold of their own. */
export function withheldIn(section: Section): Note[] {
  const folds = listSections(section, unfolded).filter((inner) => inner.form === 'details');
  return [
    ...placedAmong(listLines(section, unfolded)),
    ...folds.flatMap((fold) =>
      /previously missed/.test(fold.name) ? withheldIn(fold) : [foldedFinding(fold)],
    ),
  ];
}

function foldedFinding(fold: Section): Note {
  const lines = listLines(fold);
  const place = placeNamed(lines[0]?.text ?? '');
  return createNote('finding', fold.title.text, {
    severity: badgeSeverity(fold.title),
    quote: joinLines(lines.slice(place ? 1 : 0)),
    ...(place ?? NOWHERE),
  });
}

/** The findings that Copilot leaves among the bullets and table cells that describe the change. */
export function findingsInDescription(lines: readonly Line[]): Note[] {
  return lines.flatMap((line) => {
    const votes = line.role === 'item' || line.role === 'row' ? VOTES.exec(line.prose) : null;
    const opening = opensItem(line) ? OPENS_WITH_SEVERITY.exec(line.prose) : null;
    if (!votes && !opening) return [];
    const isRow = line.role === 'row';
    const path = isRow ? cellText(line, 0) : null;
    const text = line.text
      .slice(path?.length)
      .replace(OPENS_WITH_SEVERITY, '')
      .replace(VOTES, '')
      .trim();
    const severity = parseSeverity(opening?.[1] ?? votes?.[1] ?? votes?.[2]);
    return [
      createNote('finding', isRow ? text : firstSentence(text), {
        severity,
        path,
        quote: line.text,
      }),
    ];
  });
}

const FINDINGS_COLUMN = /^(?:review )?(?:findings?|issues?)$/i;
const EMPTY_CELL = /^\W*(?:(?:none|n\/a|0|no (?:\w+ )?(?:findings?|issues?)(?: \w+)?)\W*)?$/i;

/** A table's "Findings" column does not describe the change. Rows that carry votes are read as such. */
export function findingsInTables(lines: readonly Line[]): Note[] {
  const isHeader = (line: Line) => line.role !== 'row' || /^files?$/i.test(cellText(line, 0));
  return splitIntoRuns(lines, isHeader).flatMap(([header, ...rows]) => {
    const column = header.spans.find(
      ({ cell }) => cell > 0 && FINDINGS_COLUMN.test(cellText(header, cell)),
    )?.cell;
    if (column === undefined) return [];
    return rows
      .filter((row) => !EMPTY_CELL.test(cellText(row, column)) && !VOTES.test(row.prose))
      .map((row) =>
        createNote('finding', cellText(row, column), { path: cellText(row, 0), quote: row.text }),
      );
  });
}
