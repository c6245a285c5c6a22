// Writes the review. A model's words never open a line, so they can start no command, list item or marker.
import { formatProse } from '../../core/posting/prose.js';
import { toCodeBlock, toCodeSpan } from '../../core/report/escape.js';
import { HEADINGS } from '../../core/reviewers/vendors/interlock/format.js';
import {
  type PublishMarker,
  writeLocation,
  writeOpening,
  writePublishMarker,
} from '../../core/reviewers/vendors/interlock/published.js';
import { clip, plural, shortSha } from '../../lib/text/words.js';
import type { Remark } from './remarks.js';

const MAX_BODY_CHARACTERS = 65_000;
const MAX_TEXT_CHARACTERS = 10_000;
/** The texts in the body are cut to the first of these lengths at which they all fit. */
const LISTED_TEXT_LENGTHS = [MAX_TEXT_CHARACTERS, 4000, 2000, 1000, 500, 250, 100, 0];
const FENCE = /^\s*(`{3,})([^`]*)$/;

export interface Anchor {
  path: string;
  line: number;
}

export interface Draft {
  commit: string;
  body: string;
  comments: (Anchor & { body: string })[];
}

/** The model's paragraphs and code blocks keep their shape, and all its other Markdown is shown as text. */
function quoteText(text: string): string[] {
  const blocks: string[] = [];
  let code: { fence: string; lines: string[] } | undefined;
  for (const line of text.split('\n')) {
    const [, fence, language] = FENCE.exec(line) ?? [];
    if (!code) {
      if (fence) code = { fence, lines: [] };
      else blocks.push(formatProse(line));
    } else if (fence?.startsWith(code.fence) && language?.trim() === '') {
      blocks.push(toCodeBlock(code.lines.join('\n')));
      code = undefined;
    } else {
      code.lines.push(line);
    }
  }
  if (code) blocks.push(toCodeBlock(code.lines.join('\n')));
  return blocks.flatMap((block) => block.split('\n')).map((line) => `> ${line}`.trimEnd());
}

function formatOpening({ severity, title }: Remark): string {
  return writeOpening(severity, formatProse(title));
}

function formatComment(remark: Remark): string {
  if (remark.text === '') return formatOpening(remark);
  const text = quoteText(clip(remark.text, MAX_TEXT_CHARACTERS));
  return [formatOpening(remark), '', ...text].join('\n');
}

function formatListItem(remark: Remark, textLength: number): string {
  const lines = [`- ${formatOpening(remark)}`];
  if (remark.path) lines.push(writeLocation(toCodeSpan(remark.path), remark.lines));
  if (remark.text !== '' && textLength > 0) {
    lines.push(quoteText(clip(remark.text, textLength)).join('\n  '));
  }
  return lines.join('\n  ');
}

function formatBody(marker: PublishMarker, listed: readonly Remark[], textLength: number): string {
  const count = marker.threads + marker.listed;
  const result = count === 0 ? 'no findings' : plural(count, 'finding');
  const blocks = [`## ${HEADINGS.title}`, `Reviewed ${shortSha(marker.head)}: ${result}.`];
  if (listed.length > 0) {
    const items = listed.map((remark) => formatListItem(remark, textLength));
    blocks.push(`### ${HEADINGS.listed}`, items.join('\n'));
  }
  return [...blocks, writePublishMarker(marker)].join('\n\n');
}

/** Each remark with an anchor becomes a thread. Undefined if the others do not fit the body even as titles. */
export function draftReview(
  { head, digest }: Pick<PublishMarker, 'head' | 'digest'>,
  remarks: readonly Remark[],
  anchors: ReadonlyMap<Remark, Anchor>,
): Draft | undefined {
  const listed = remarks.filter((remark) => !anchors.has(remark));
  const marker = { head, digest, threads: anchors.size, listed: listed.length };
  const comments = [...anchors].map(([remark, anchor]) => ({
    ...anchor,
    body: formatComment(remark),
  }));
  for (const textLength of LISTED_TEXT_LENGTHS) {
    const body = formatBody(marker, listed, textLength);
    if (body.length <= MAX_BODY_CHARACTERS) return { commit: head, body, comments };
  }
  return undefined;
}
