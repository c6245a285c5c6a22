import { severityNamed } from '../../gate/severity.js';
import { isBold, textOf, type Line, type Section } from '../../markup/nodes.js';
import { linesIn, opensItem, runsOf, sectionsIn, textIn, unfolded } from '../../markup/walk.js';
import type { Note } from '../reviewer.js';
import {
  badgeSeverity,
  findingIn,
  firstSentence,
  note,
  NOWHERE,
  placeNamed,
  threadLinkedIn,
} from '../toolkit/notes.js';

export const DETAIL = /^(?:Files reviewed|Comments generated|Review effort level):/;
const LEVEL = 'critical|high|moderate|medium|minor|low|nit';
const OPENS_WITH_SEVERITY = /^(critical|moderate|minor|nit)(?: issues?)?: */i;
const VOTES = new RegExp(
  `\\((${LEVEL})[,;] \\d+ votes?\\)|\\b(${LEVEL})(?: issue)? \\(\\d+ votes?\\):?`,
  'i',
);

const isPlace = (line: Line): boolean =>
  line.role !== 'code' && isBold(line) && placeNamed(line.text) !== undefined;

/** Suppressed and previously missed findings: each a bold `path:line` over its text, or a fold of its own. */
export function withheldIn(section: Section): Note[] {
  const lines = linesIn(section, unfolded).filter((line) => !DETAIL.test(line.prose));
  const plain = runsOf(lines, isPlace).map(([place, ...rest]) =>
    note('finding', firstSentence(rest[0]?.text ?? place.text), {
      ...placeNamed(place.text),
      quote: textIn(rest),
    }),
  );
  const folds = sectionsIn(section, unfolded).filter((inner) => inner.form === 'details');
  return [
    ...plain,
    ...folds.flatMap((fold) =>
      /previously missed/.test(fold.name) ? withheldIn(fold) : [foldedFinding(fold)],
    ),
  ];
}

function foldedFinding(fold: Section): Note {
  const lines = linesIn(fold);
  const place = placeNamed(lines[0]?.text ?? '');
  return note('finding', fold.title.text, {
    severity: badgeSeverity(fold.title),
    quote: textIn(lines.slice(place ? 1 : 0)),
    ...(place ?? NOWHERE),
  });
}

export const itemsIn = (section: Section): [Line, ...Line[]][] =>
  runsOf(linesIn(section), opensItem);

/** Open issues normally link their threads. One that does not exists only here. */
export const unlinkedIn = (section: Section): Note[] =>
  itemsIn(section)
    .filter((item) => !threadLinkedIn(item))
    .map((item) => findingIn(item, { isClaimed: true }));

/** The findings that Copilot leaves among the bullets and table cells that describe the change. */
export function findingsInDescription(lines: readonly Line[]): Note[] {
  return lines.flatMap((line) => {
    const votes = line.role === 'item' || line.role === 'row' ? VOTES.exec(line.prose) : null;
    const opening = opensItem(line) ? OPENS_WITH_SEVERITY.exec(line.prose) : null;
    if (!votes && !opening) return [];
    const isRow = line.role === 'row';
    const path = isRow ? textOf(line.spans.filter((span) => span.cell === 0)) : null;
    const text = line.text
      .slice(path?.length)
      .replace(OPENS_WITH_SEVERITY, '')
      .replace(VOTES, '')
      .trim();
    const severity = severityNamed(opening?.[1] ?? votes?.[1] ?? votes?.[2]);
    return [
      note('finding', isRow ? text : firstSentence(text), { severity, path, quote: line.text }),
    ];
  });
}
