// One finding as CodeRabbit writes it, in a thread or in a section such as "Nitpick comments".
import { splitOffCount } from '../../../markup/heading.js';
import { joinSpans, listTextSpans } from '../../../markup/line.js';
import type { Line, Section } from '../../../markup/nodes.js';
import {
  joinLines,
  listFolds,
  listLines,
  outsideFolds,
  splitIntoRuns,
  type Run,
} from '../../../markup/walk.js';
import type { Note } from '../../reviewer.js';
import { parseSeverity } from '../../severity.js';
import { readFieldSeverity, readTitle, type FindingLabel } from '../../toolkit/labels.js';
import { createNote } from '../../toolkit/notes.js';
import { findPermalink, parseLineRange, parsePlace } from '../../toolkit/places.js';

const LINE_RANGE = /^(?:Line range hint )?(\d+)(?:-(\d+))?:(?: |$)/;
// "Nitpick: Rename it."
const SEVERITY_PREFIX = /^(\w+):/;

/** A section's findings, which may be folded by file or one by one. `file` is an outer fold's. */
export function readFindings(section: Section, file: string | null = null): Note[] {
  const lines = listLines(section, outsideFolds);
  const path = file ?? parsePlace(lines[0]?.text)?.path ?? null;
  const runs = splitIntoRuns(lines, opensFinding);
  const findings = runs.map((run) => readRangedFinding(run, path));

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

/** A finding is an optional line of fields, a title and an explanation. */
export function describeFinding(lines: readonly Line[]): FindingLabel & { quote: string } {
  const [first] = lines;
  const fields = first && isLineOfFields(first) ? first : undefined;
  const text = fields ? lines.slice(1) : lines;

  const title = readTitle(text[0] ?? fields);
  const severity =
    readFieldSeverity(fields?.text ?? '') ?? parseSeverity(SEVERITY_PREFIX.exec(title)?.[1]);
  const explanation = text[0]?.text === title ? text.slice(1) : text;
  return { title, severity, quote: joinLines(explanation) };
}

/** "`12-14`: …" opens a finding. Without the backticks, so does a tool's output, which has no styling. */
function opensFinding(line: Line): boolean {
  const isStyled = line.spans.some((span) => span.code || span.bold || span.italic);
  return line.role === 'paragraph' && LINE_RANGE.test(line.text) && isStyled;
}

/** All in italics, or in bold with a severity among its fields. */
function isLineOfFields(line: Line): boolean {
  const words = listTextSpans(line).filter((span) => /\p{L}/u.test(span.text));
  if (words.every((span) => span.italic)) {
    return true;
  }
  return words.every((span) => span.bold) && readFieldSeverity(line.text) !== null;
}

/** The file in a title such as "src/cart.ts (2)". */
function readFileTitle(fold: Section): string | undefined {
  const { words, count } = splitOffCount(fold.title.text);
  // A file's count follows its name. A number in front belongs to a finding's title.
  return count !== null && fold.title.text.startsWith(words) ? words : undefined;
}

function readRangedFinding([opening, ...rest]: Run, file: string | null): Note {
  const [, first, last] = LINE_RANGE.exec(opening.text) ?? [];
  const afterRange = removeLineRange(opening);
  const { title, severity, quote } = describeFinding(afterRange ? [afterRange, ...rest] : rest);
  // A file's fold may repeat the range, as in "src/cart.ts-12-14".
  const namedPath = file?.replace(`-${first ?? ''}-${last ?? ''}`, '');
  const path = namedPath ?? findPermalink(rest)?.place.path ?? null;
  const lines = parseLineRange(first, last);
  return createNote('finding', title, { severity, quote, path, lines });
}

/** Undefined where the range is all that the line says. */
function removeLineRange(line: Line): Line | undefined {
  const firstStyled = line.spans.findIndex((span) => !span.code && (span.bold || span.italic));
  if (firstStyled !== -1) {
    const spans = line.spans.slice(firstStyled);
    return { ...line, spans, text: joinSpans(spans) };
  }
  const text = line.text.replace(LINE_RANGE, '');
  return text === '' ? undefined : { ...line, text };
}

/** A finding in a fold of its own, which usually opens with its `path:line`. */
function readFoldedFinding(fold: Section): Note {
  const lines = listLines(fold, outsideFolds);
  const place = parsePlace(lines[0]?.text);
  const text = place ? lines.slice(1) : [fold.title, ...lines];
  const { title, severity, quote } = describeFinding(text);
  return createNote('finding', title, { severity, quote, ...place });
}
