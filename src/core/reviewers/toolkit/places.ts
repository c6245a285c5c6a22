// Where a body points: at lines of a file, or at a review thread.
import { findMatch } from '../../markup/match.js';
import type { Line, Span } from '../../markup/nodes.js';
import { listLinks, type Run } from '../../markup/walk.js';
import type { Place } from '../reviewer.js';

/** Each finding under a file repeats its path. */
export const MAX_PATH_LENGTH = 1000;

const PATH_AND_LINES = /^([^\s:][^:]{0,400}):(\d+)(?:[-–](\d+))?$/;
const PERMALINK =
  /^https?:\/\/\S{1,300}?\/blob\/([0-9a-f]{7,64})\/([^#?\s]+)(?:\?[^#\s]*)?(?:#L(\d+)(?:-L(\d+))?)?$/;
const THREAD_LINK = /#(?:discussion_)?r(\d+)$/;

/** A link to lines of a file at a commit. */
export interface Permalink {
  commit: string;
  place: Place;
}

export function parseLineRange(first: string | undefined, last = first): Place['lines'] {
  if (first === undefined) {
    return null;
  }
  // Reviewers sometimes name the last line first.
  return [Math.min(Number(first), Number(last)), Math.max(Number(first), Number(last))];
}

/** Reads a text that is wholly `path:12` or `path:12-14`. */
export function parsePlace(text: string | undefined): Place | undefined {
  const [, path, first, last] = PATH_AND_LINES.exec(text?.trim() ?? '') ?? [];
  if (path === undefined) {
    return undefined;
  }
  return { path, lines: parseLineRange(first, last) };
}

/** The first of `spans` that is wholly a place. */
export function findPlace(spans: readonly Span[]): Place | undefined {
  return spans.map(({ text }) => parsePlace(text)).find((place) => place !== undefined);
}

export function findPermalink(lines: readonly Line[]): Permalink | undefined {
  const candidates = listLinks(lines).concat(lines.map((line) => line.prose));
  const [, commit, path, first, last] = findMatch(candidates, PERMALINK) ?? [];
  if (commit === undefined || path === undefined) {
    return undefined;
  }
  return { commit, place: { path: decodePath(path), lines: parseLineRange(first, last) } };
}

function decodePath(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    // A percent sign that starts no escape is part of the file's name.
    return path;
  }
}

/** The thread that `lines` link, by the id of its first comment. */
export function findLinkedThread(lines: readonly Line[]): string | undefined {
  return findMatch(listLinks(lines), THREAD_LINK)?.[1];
}

/** At most one for each item. */
export function listLinkedThreads(items: readonly Run[]): string[] {
  return items.flatMap((item) => findLinkedThread(item) ?? []);
}
