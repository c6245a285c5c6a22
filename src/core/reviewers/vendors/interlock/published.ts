// What `publish` writes and the gate reads back. Its marker is its own, so that `review` passes it over.
import { capitalize } from '../../../../lib/text/words.js';
import { joinSpans } from '../../../markup/line.js';
import type { Line } from '../../../markup/nodes.js';
import { parseBody } from '../../../markup/parse.js';
import { joinLines, listLines } from '../../../markup/walk.js';
import type { Note, ParsedReview, Place, Statement } from '../../reviewer.js';
import { parseSeverity, type Severity } from '../../severity.js';
import { type FindingLabel, readTitle } from '../../toolkit/labels.js';
import { createNote, padToCount } from '../../toolkit/notes.js';
import { parseLineRange } from '../../toolkit/places.js';
import { FINISHED, nothing, unreadable } from '../../toolkit/signals.js';
import { listSectionItems } from './body.js';
import { HEADINGS } from './format.js';

export interface PublishMarker {
  head: string;
  /** Of the findings, so that they are published once. */
  digest: string;
  threads: number;
  listed: number;
}

// The gate's workflow wakes for a person's review that has "<!-- interlock-review" in it.
const ANY_MARKER = '<!-- interlock-review-published ';
const MARKER =
  /^<!-- interlock-review-published v=1 head=([0-9a-f]{40}|[0-9a-f]{64}) digest=([0-9a-f]{16}) threads=(\d+) listed=(\d+) -->$/;
const NO_SEVERITY = 'Finding';
const OPENING = /^(\w+) — (.+)/;
const LINES = /, lines? (\d+)(?:-(\d+))?$/;

export function writePublishMarker({ head, digest, threads, listed }: PublishMarker): string {
  return `${ANY_MARKER}v=1 head=${head} digest=${digest} threads=${threads} listed=${listed} -->`;
}

/** A marker counts only as the last line of a body, where no model's text can be. */
function findLastLine(body: string): string {
  const text = body.trimEnd();
  return text.slice(text.lastIndexOf('\n') + 1);
}

export function readPublishMarker(body: string): PublishMarker | undefined {
  const [, head, digest, threads, listed] = MARKER.exec(findLastLine(body)) ?? [];
  if (!head || !digest) {
    return undefined;
  }
  return { head, digest, threads: Number(threads), listed: Number(listed) };
}

/** Opens every finding, in a thread and in the list. `title` is inert Markdown. */
export function writeOpening(severity: Severity | null, title: string): string {
  return `**${severity ? capitalize(severity) : NO_SEVERITY}** — ${title}`;
}

/** `text` is the line as GitHub shows it. */
export function readOpening(text: string): FindingLabel | undefined {
  const [, word, title] = OPENING.exec(text) ?? [];
  return title === undefined ? undefined : { title, severity: parseSeverity(word) };
}

/** The line below a listed finding's opening. `path` is a code span. */
export function writeLocation(path: string, lines: Place['lines']): string {
  if (!lines) {
    return `In ${path}`;
  }
  const [first, last] = lines;
  return first === last ? `In ${path}, line ${last}` : `In ${path}, lines ${first}-${last}`;
}

function readLocation(line: Line | undefined): Place | undefined {
  if (!line || line.quoted) {
    return undefined;
  }
  const [, first, last] = LINES.exec(line.prose) ?? [];
  const path = joinSpans(line.spans.filter((span) => span.code));
  return { path: path || null, lines: parseLineRange(first, last) };
}

/** An opening line, perhaps a location, and the finding's text as a quotation. */
function readListedFinding(item: string): Note {
  const lines = listLines(parseBody(`- ${item}`).root);
  const [opening, location] = lines;
  const label = readOpening(opening?.text ?? '');
  return createNote('finding', label?.title ?? readTitle(opening), {
    ...readLocation(location),
    severity: label?.severity ?? null,
    quote: joinLines(lines),
    headings: [HEADINGS.listed.toLowerCase()],
  });
}

/** Undefined for a review that `publish` did not write. */
export function readPublishedReview({ source, commit, body }: ParsedReview): Statement | undefined {
  if (!findLastLine(body).startsWith(ANY_MARKER)) {
    return undefined;
  }
  const marker = readPublishMarker(body);
  if (!marker) {
    return { source, commit, signal: unreadable('marker', body) };
  }
  if (commit !== null && commit !== marker.head) {
    return { source, commit, signal: nothing('its marker names another commit') };
  }
  const notes = padToCount(listSectionItems(HEADINGS.listed, body).map(readListedFinding), {
    count: marker.listed,
    kind: 'finding',
    heading: HEADINGS.listed,
    quote: body,
  });
  return { source, commit: marker.head, signal: FINISHED, notes, claim: { count: marker.threads } };
}
