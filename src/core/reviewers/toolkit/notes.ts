import { plural } from '../../../lib/text/words.js';
import { withoutIcon } from '../../markup/heading.js';
import { boldLead, type Document, type Line } from '../../markup/nodes.js';
import { firstMatch, joinLines, listLines, listLinks, unfolded } from '../../markup/walk.js';
import type { Note, Place } from '../reviewer.js';
import { parseSeverity, worstSeverity, type Severity } from '../severity.js';

export const NOWHERE: Place = { path: null, lines: null };

export function createNote(kind: Note['kind'], title: string, details: Partial<Note> = {}): Note {
  return { kind, title, severity: null, ...NOWHERE, quote: '', headings: [], count: 1, ...details };
}

export const firstSentence = (text: string): string =>
  /^.{12,}?[.!?。](?=\s|$)/u.exec(text.slice(0, 400))?.[0] ?? text;

export function range(first: string | undefined, last: string | undefined): Place['lines'] {
  return first === undefined
    ? null
    : [Number(first), Math.max(Number(first), Number(last ?? first))];
}

/** Reads a text that is wholly `path:12` or `path:12-14`. */
export function placeNamed(text: string): Place | undefined {
  const match = /^([^\s:][^:]{0,400}):(\d+)(?:[-–](\d+))?$/.exec(text.trim());
  return match?.[1] ? { path: match[1], lines: range(match[2], match[3]) } : undefined;
}

/** Reads a link to lines of a file at a commit. */
export function permalinkIn(lines: readonly Line[]): (Place & { commit: string }) | undefined {
  const candidates = [...listLinks(lines), ...lines.map((line) => line.prose)];
  const match = firstMatch(
    candidates,
    /^https?:\/\/\S{1,300}?\/blob\/([0-9a-f]{7,64})\/([^#?\s]+)(?:\?[^#\s]*)?(?:#L(\d+)(?:-L(\d+))?)?$/,
  );
  if (!match?.[1] || !match[2]) return undefined;
  return { commit: match[1], path: decoded(match[2]), lines: range(match[3], match[4]) };
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

export const threadLinkedIn = (lines: readonly Line[]): string | undefined =>
  firstMatch(listLinks(lines), /#(?:discussion_)?r(\d+)$/)?.[1];

/** The severity on a badge, whose alternative text is "P1", "P1 Badge" or "High severity". */
export function badgeSeverity(line: Line): Severity | null {
  return worstSeverity(
    line.spans.filter((span) => span.image).map((span) => parseSeverity(span.text.split(' ')[0])),
  );
}

/** The severity among fields such as "🎯 Correctness | 🟡 Minor" or "High · Title". */
export function fieldSeverity(text: string): Severity | null {
  return worstSeverity(text.split(/[|·]/).map((field) => parseSeverity(withoutIcon(field))));
}

export const hasBadge = (line: Line): boolean => badgeSeverity(line) !== null;

export const titleOf = (line: Line | undefined): string =>
  line ? boldLead(line) || firstSentence(line.text) : 'A comment with no text';

export const openLines = ({ root }: Document): Line[] =>
  listLines(root, unfolded).filter((line) => line.text);

/** For a comment whose first line is its title, perhaps beside a badge. */
export function readPlainThread(first: Document): { title: string; severity: Severity | null } {
  const [opening] = listLines(first.root, unfolded);
  return { title: titleOf(openLines(first)[0]), severity: opening ? badgeSeverity(opening) : null };
}

/** A finding whose first line is its title. */
export function findingIn(lines: readonly [Line, ...Line[]], details: Partial<Note> = {}): Note {
  return createNote('finding', titleOf(lines[0]), {
    severity: badgeSeverity(lines[0]),
    quote: joinLines(lines),
    ...details,
  });
}

/** Adds one note for whatever a section counts and `found` lacks, so that a failed parse loses nothing. */
export function padToCount(
  count: number,
  found: Note[],
  kind: Note['kind'],
  where: string,
  quote: string,
): Note[] {
  const missing = count - found.length;
  if (missing <= 0) return found;
  return [
    ...found,
    createNote(kind, `${plural(missing, 'unnamed item')} in "${where}"`, {
      count: missing,
      quote,
      key: quote,
    }),
  ];
}
