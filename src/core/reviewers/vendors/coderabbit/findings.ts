// The findings in a section such as "Nitpick comments".
import { splitOffCount } from '../../../markup/heading.js';
import { joinSpans } from '../../../markup/line.js';
import type { Line, Section, Span } from '../../../markup/nodes.js';
import {
  joinLines,
  listFolds,
  listLines,
  outsideFolds,
  splitIntoRuns,
  type Run,
} from '../../../markup/walk.js';
import type { Note } from '../../reviewer.js';
import { createNote, keepRelease1Id, readWholeTexts } from '../../toolkit/notes.js';
import {
  findPermalink,
  findPlace,
  MAX_PATH_LENGTH,
  parseLineRange,
  parsePlace,
} from '../../toolkit/places.js';
import { describeFinding } from './label.js';
import { readRelease1Title } from './release-1.js';

const LINE_RANGE = /^(?:Line range hint )?(\d+)(?:-(\d+))?:(?: |$)/;

/** A section's findings, which may be folded by file or one by one. `file` is an outer fold's. */
export function readFindings(section: Section, file: string | null = null): Note[] {
  const lines = listLines(section, outsideFolds);
  const path = file ?? parsePlace(lines[0]?.text)?.path ?? null;
  const runs = splitIntoRuns(lines, opensFinding);
  const wholeTexts = readWholeTexts(section, runs, belongsToFinding);
  const titlePath =
    findPlace(section.title.spans.filter((span) => span.code).slice(-1))?.path ?? null;
  const findings = runs.map((run): Note => {
    const finding = readRangedFinding(run, path);
    return { ...placeByTitle(finding, titlePath), body: wholeTexts.get(run[0]) ?? finding.quote };
  });

  for (const fold of listFolds(section)) {
    const foldedFile = readFileTitle(fold);
    if (foldedFile !== undefined) {
      findings.push(...readFindings(fold, foldedFile));
    } else if (runs.length > 0) {
      // Below a finding, any other fold is its suggested fix.
      continue;
    } else if (listLines(fold, outsideFolds).some(opensFinding)) {
      findings.push(...readFindings(fold, file));
    } else {
      findings.push(readFoldedFinding(fold));
    }
  }
  return findings;
}

/** "`12-14`: …" opens a finding. Without the backticks, so does a tool's output, which has no styling. */
function opensFinding(line: Line): boolean {
  const isStyled = line.spans.some((span) => span.code || span.bold || span.italic);
  return line.role === 'paragraph' && LINE_RANGE.test(line.text) && isStyled;
}

/** A prompt for agents only repeats the finding. */
function belongsToFinding(inner: Section): boolean {
  if (inner.form !== 'details') {
    return true;
  }
  return readFileTitle(inner) === undefined && !inner.name.startsWith('prompt for');
}

/** The file in a title such as "src/cart.ts (2)". */
function readFileTitle(fold: Section): string | undefined {
  const { words, count } = splitOffCount(fold.title.text);
  // A file's count follows its name. A number in front belongs to a finding's title.
  return count !== null && fold.title.text.startsWith(words)
    ? words.slice(0, MAX_PATH_LENGTH)
    : undefined;
}

function readRangedFinding([opening, ...rest]: Run, file: string | null): Note {
  const [, first, last] = LINE_RANGE.exec(opening.text) ?? [];
  const firstStyled = opening.spans.findIndex(isStyledProse);
  const textStart = findCodeAfterRange(opening.spans) ?? firstStyled;
  const { title, severity, quote } = describeFinding(
    removeLineRange(opening, textStart).concat(rest),
  );
  // A file's fold may repeat the range, as in "src/cart.ts-12-14".
  const namedPath = file?.replace(`-${first ?? ''}-${last ?? ''}`, '');
  const path = namedPath ?? findPermalink(rest)?.place.path ?? null;
  const lines = parseLineRange(first, last);
  const finding = createNote('finding', title, { severity, quote, path, lines });
  const formerTitle = readRelease1Title(removeLineRange(opening, firstStyled).concat(rest));
  return keepRelease1Id(finding, { title: formerTitle, path });
}

function isStyledProse(span: Span): boolean {
  return !span.code && (span.bold || span.italic);
}

/** The index of the span that follows the range's colon, if that is code. */
function findCodeAfterRange(spans: readonly Span[]): number | undefined {
  const colon = spans.findIndex((span) => span.text.includes(':'));
  const next = spans.findIndex((span, index) => index > colon && span.text.trim() !== '');
  return spans[colon]?.text.trimEnd().endsWith(':') && spans[next]?.code ? next : undefined;
}

/** The line from the span at `start`, or with -1 from the end of its range. None if that leaves nothing. */
function removeLineRange(line: Line, start: number): Line[] {
  if (start !== -1) {
    const spans = line.spans.slice(start);
    return [{ ...line, spans, text: joinSpans(spans) }];
  }
  const text = line.text.replace(LINE_RANGE, '');
  return text === '' ? [] : [{ ...line, text }];
}

/** A finding's own fold may name its file only at the end of its title. */
function placeByTitle(finding: Note, path: string | null): Note {
  if (finding.path !== null || path === null) {
    return finding;
  }
  return keepRelease1Id(
    { ...finding, path },
    finding.release1 ?? { title: finding.title, path: null },
  );
}

/** A finding in a fold of its own, which usually opens with its `path:line`. */
function readFoldedFinding(fold: Section): Note {
  const lines = listLines(fold, outsideFolds);
  const place = parsePlace(lines[0]?.text);
  const text = place ? lines.slice(1) : [fold.title, ...lines];
  const { title, severity, quote } = describeFinding(text);
  const body = joinLines(listLines(fold, belongsToFinding));
  const finding = createNote('finding', title, { severity, quote, body, ...place });
  return keepRelease1Id(finding, { title: readRelease1Title(text), path: finding.path });
}
