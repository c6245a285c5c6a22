import { splitCount } from '../../../markup/heading.js';
import { textOf, wordSpans, type Line, type Section } from '../../../markup/nodes.js';
import {
  joinLines,
  listLines,
  listSections,
  splitIntoRuns,
  unfolded,
} from '../../../markup/walk.js';
import type { Note } from '../../reviewer.js';
import { parseSeverity, type Severity } from '../../severity.js';
import {
  createNote,
  fieldSeverity,
  NOWHERE,
  permalinkIn,
  placeNamed,
  range,
  titleOf,
} from '../../toolkit/notes.js';

const RANGE = /^(?:Line range hint )?(\d+)(?:-(\d+))?:(?: |$)/;

/** "`12-14`: …" opens a finding. Without the backticks, so does a tool's output, which has no styling. */
const opensFinding = (line: Line): boolean =>
  line.role === 'paragraph' &&
  RANGE.test(line.text) &&
  line.spans.some((span) => span.code || span.bold || span.italic);

/** The line of fields above a title: all in italics, or with the severity among its dots. */
function isHeader(line: Line): boolean {
  const words = wordSpans(line).filter((span) => /\p{L}/u.test(span.text));
  return (
    words.every((span) => span.italic) ||
    (words.every((span) => span.bold) && fieldSeverity(line.text) !== null)
  );
}

export function describe(lines: readonly Line[]): {
  title: string;
  severity: Severity | null;
  quote: string;
} {
  const [first, ...rest] = lines;
  const header = first && isHeader(first) ? first : undefined;
  const [heading, ...explanation] = header ? rest : lines;
  const title = titleOf(heading ?? header);
  const severity = fieldSeverity(header?.text ?? '') ?? parseSeverity(/^(\w+):/.exec(title)?.[1]);
  return {
    title,
    severity,
    quote: joinLines(heading && heading.text !== title ? [heading, ...explanation] : explanation),
  };
}

/** What an opening line says after its range. */
function afterRange(line: Line): Line[] {
  const start = line.spans.findIndex((span) => !span.code && (span.bold || span.italic));
  const spans = line.spans.slice(start);
  if (start >= 0) return [{ ...line, spans, text: textOf(spans) }];
  const text = line.text.replace(RANGE, '');
  return text ? [{ ...line, text }] : [];
}

function rangedFinding([opening, ...rest]: [Line, ...Line[]], file: string | null): Note {
  const [, first, last] = RANGE.exec(opening.text) ?? [];
  const { title, ...details } = describe([...afterRange(opening), ...rest]);
  const path =
    file?.replace(`-${first ?? ''}-${last ?? ''}`, '') ?? permalinkIn(rest)?.path ?? null;
  return createNote('finding', title, { ...details, path, lines: range(first, last) });
}

/** A finding folded on its own, which opens with its `path:line`. */
function foldedFinding(section: Section, lines: Line[]): Note {
  const place = placeNamed(lines[0]?.text ?? '');
  const { title, ...details } = describe(place ? lines.slice(1) : [section.title, ...lines]);
  return createNote('finding', title, { ...details, ...(place ?? NOWHERE) });
}

/** The findings of a bucket such as "Nitpick comments", which may be folded by file or one by one. */
export function findingsIn(section: Section, file: string | null = null): Note[] {
  const lines = listLines(section, unfolded);
  const ranged = splitIntoRuns(lines, opensFinding).map((run) =>
    rangedFinding(run, file ?? placeNamed(lines[0]?.text ?? '')?.path ?? null),
  );
  const folds = listSections(section, unfolded).filter((child) => child.form === 'details');
  return [
    ...ranged,
    ...folds.flatMap((fold) => {
      const { words, count } = splitCount(fold.title.text);
      // A file's count follows its name. A number in front belongs to a finding's title.
      if (count !== null && fold.title.text.startsWith(words)) return findingsIn(fold, words);
      // Below a finding, any other fold is its suggested fix.
      if (ranged.length) return [];
      const inner = listLines(fold, unfolded);
      return inner.some(opensFinding) ? findingsIn(fold, file) : [foldedFinding(fold, inner)];
    }),
  ];
}
