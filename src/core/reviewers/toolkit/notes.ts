// Makes notes: the findings, and whatever else a body says besides its verdict.
import { plural } from '../../../lib/text/words.js';
import { joinSpansWithAltText } from '../../markup/line.js';
import type { Document, Line, Section } from '../../markup/nodes.js';
import {
  joinLines,
  listLines,
  outsideFolds,
  splitIntoRuns,
  type Run,
  type Scope,
} from '../../markup/walk.js';
import { LOOSE_TEXT, type Note, type Release1Reading } from '../reviewer.js';
import { readBadgeSeverity, readTitle, type FindingLabel } from './labels.js';
import { findLinkedThread } from './places.js';

export function createNote(kind: Note['kind'], title: string, details: Partial<Note> = {}): Note {
  return {
    kind,
    title,
    severity: null,
    path: null,
    lines: null,
    quote: '',
    headings: [],
    count: 1,
    ...details,
  };
}

/** For a finding whose first line is its title, perhaps beside a badge. */
export function readPlainFinding(run: Run, details: Partial<Note> = {}): Note {
  const [opening] = run;
  return createNote('finding', readTitle(opening), {
    severity: readBadgeSeverity(opening),
    quote: joinLines(run),
    ...details,
  });
}

/** For a thread whose first line is its title, perhaps beside or below a badge. */
export function readPlainThread(firstComment: Document): FindingLabel {
  const [opening] = listLines(firstComment.root, outsideFolds);
  const [titleLine] = listVisibleText(firstComment);
  return { title: readTitle(titleLine), severity: opening ? readBadgeSeverity(opening) : null };
}

/** The lines that show without opening a fold, other than those that are only images. */
export function listVisibleText({ root }: Document): Line[] {
  return listLines(root, outsideFolds).filter((line) => line.text !== '');
}

/** The whole text of each of a section's findings, by its first line. `scope` says which folds belong to it. */
export function readWholeTexts(
  section: Section,
  findings: readonly Run[],
  scope: Scope,
): Map<Line, string> {
  const openings = new Set(findings.map(([opening]) => opening));
  const runs = splitIntoRuns(listLines(section, scope), (line) => openings.has(line));
  return new Map(runs.map((run) => [run[0], joinLines(run)]));
}

/** People have written release 1's ids in their dismissals, so a better reading must not change one. */
export function keepRelease1Id(finding: Note, release1: Release1Reading): Note {
  const isSame = release1.title === finding.title && release1.path === finding.path;
  return isSame && !release1.isShared ? finding : { ...finding, release1 };
}

/** Whether a reader could explain all of the post that `notes` came from. */
export function explainsAllText(notes: readonly Note[]): boolean {
  return notes.every((note) => note.kind !== 'section');
}

/** Says that the reviewer's own count includes this finding, although it has no thread. */
export function markAsClaimed(finding: Note): Note {
  return { ...finding, isClaimed: true };
}

/** In a list of findings that should each link a thread, one that does not exists only here. */
export function readUnlinkedFindings(items: readonly Run[]): Note[] {
  const unlinked = items.filter((item) => findLinkedThread(item) === undefined);
  return unlinked.map((item) => readPlainFinding(item, { isClaimed: true }));
}

/** One note for all the lines that a reader could not explain, or none if there are none. */
export function noteUnknownText(lines: readonly Line[]): Note[] {
  if (lines.length === 0) {
    return [];
  }
  const quote = lines.map((line) => joinSpansWithAltText(line.spans)).join('\n');
  const headings = [LOOSE_TEXT];
  return [createNote('section', 'Text outside any section', { quote, key: quote, headings })];
}

/** How many things of one kind a body says that it has, and where it says so. */
interface StatedCount {
  count: number;
  kind: Note['kind'];
  heading: string;
  quote: string;
}

/** Adds one note for whatever is counted and was not found, so that a failed parse loses nothing. */
export function padToCount(found: Note[], { count, kind, heading, quote }: StatedCount): Note[] {
  const missing = count - found.length;
  if (missing <= 0) {
    return found;
  }
  const title = `${plural(missing, 'unnamed item')} in "${heading}"`;
  return found.concat(createNote(kind, title, { count: missing, quote, key: quote }));
}
