// One of Qodo's findings: a fold with a number, a title and tags, below a badge that gives its level.
import { joinSpans } from '../../../markup/line.js';
import { matchText } from '../../../markup/match.js';
import type { Line, Section } from '../../../markup/nodes.js';
import { joinLines, listFolds, listLines } from '../../../markup/walk.js';
import type { Note, Place } from '../../reviewer.js';
import type { Severity } from '../../severity.js';
import { createNote } from '../../toolkit/notes.js';
import { parseLineRange } from '../../toolkit/places.js';

const NUMBER = /^\d+\. /;
const LEVELS = new Map<string, Severity>([
  ['action required', 'high'],
  ['remediation recommended', 'medium'],
  ['review recommended', 'medium'],
  ['informational', 'low'],
]);
// src/cart.ts[R12-14]
const PLACE = /^(?:- )?([^\n]{1,400}?)\[R?(\d+)(?:-R?(\d+))?\]$/m;

export function readLevel(line: Line): Severity | null {
  const badge = line.spans.find((span) => span.image);
  return LEVELS.get(badge?.text.toLowerCase() ?? '') ?? null;
}

export function isFinding({ form, title }: Section): boolean {
  return form === 'details' && NUMBER.test(title.text);
}

/** The number changes from one review to the next, and so do the tags. */
export function readFindingTitle(line: Line): string {
  const lastWord = line.spans.findLastIndex((span) => !span.code && span.text.trim() !== '');
  return joinSpans(line.spans.slice(0, lastWord + 1)).replace(NUMBER, '') || line.text;
}

function hasTag({ title }: Section, tag: string): boolean {
  return title.spans.some((span) => span.code && span.text.trim() === tag);
}

/** None for one that Qodo has found fixed. One that was dismissed on its site is no decider's decision. */
export function readFinding(fold: Section, severity: Severity | null): Note[] {
  if (hasTag(fold, '✓ Resolved')) {
    return [];
  }
  const description = findPart(fold, 'description');
  return [
    createNote('finding', readFindingTitle(fold.title), {
      ...findLocation(fold),
      severity,
      quote: joinLines(listLines(description ?? fold)).trim(),
      body: joinLines(listLines(fold)),
      isClaimed: !hasTag(fold, '✗ Dismissed'),
      mayHaveThread: true,
    }),
  ];
}

function findPart(fold: Section, name: string): Section | undefined {
  return listFolds(fold).find((part) => part.name === name);
}

/** The newer layout has no part for the code, and names a place only in its prompt. */
function findLocation(fold: Section): Place {
  const part = findPart(fold, 'code') ?? findPart(fold, 'agent prompt');
  const [, path, first, last] = matchText(part ? listLines(part) : [], PLACE) ?? [];
  return { path: path ?? null, lines: parseLineRange(first, last) };
}
