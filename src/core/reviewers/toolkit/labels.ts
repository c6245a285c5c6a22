// How a finding is labelled: its title and its severity.
import { removeIcon } from '../../markup/heading.js';
import { readBoldOpening } from '../../markup/line.js';
import type { Line } from '../../markup/nodes.js';
import { parseSeverity, type Severity, worstSeverity } from '../severity.js';

const MAX_SENTENCE_CHARACTERS = 400;
// A full stop among the first twelve characters, as in "No.", ends nothing.
const SENTENCE = /^.{12,}?[.!?。](?=\s|$)/u;
// "Nitpick (assertive)"
const REMARK = / \(\w{1,20}\) ?$/;

export interface FindingLabel {
  title: string;
  severity: Severity | null;
}

/** The whole text, if no sentence ends in it. */
export function takeFirstSentence(text: string): string {
  return SENTENCE.exec(text.slice(0, MAX_SENTENCE_CHARACTERS))?.[0] ?? text;
}

export const NO_TITLE = 'A comment with no text';

/** The bold words that `line` opens with, or else its first sentence. */
export function readTitle(line: Line | undefined): string {
  if (!line) {
    return NO_TITLE;
  }
  return readBoldOpening(line) || takeFirstSentence(line.text);
}

/** The severity on a badge, whose alternative text is "P1", "P1 Badge" or "High severity". */
export function readBadgeSeverity(line: Line): Severity | null {
  const images = line.spans.filter((span) => span.image);
  return worstSeverity(images.map((image) => parseSeverity(image.text.split(' ')[0])));
}

export function hasSeverityBadge(line: Line): boolean {
  return readBadgeSeverity(line) !== null;
}

/** The severity among fields such as "🎯 Correctness | 🟡 Minor" or "High · Title". */
export function readFieldSeverity(text: string): Severity | null {
  const fields = text.split(/[|·]/);
  return worstSeverity(fields.map((field) => parseSeverity(removeIcon(field).replace(REMARK, ''))));
}
