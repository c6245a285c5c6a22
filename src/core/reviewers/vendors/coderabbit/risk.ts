// Merge Risk, which a summary states in a fold's title, in a bold line or in a marker.
import { withoutIcon } from '../../../markup/heading.js';
import type { Section } from '../../../markup/nodes.js';
import {
  everywhere,
  joinLines,
  listLines,
  listMarkers,
  listSections,
  nowhere,
} from '../../../markup/walk.js';
import type { Note } from '../../reviewer.js';
import { parseSeverity } from '../../severity.js';
import { createNote } from '../../toolkit/notes.js';
import { looksLikeWork } from '../../toolkit/work.js';

export const RISK = /^(?:merge risk\b|final_review_risk$)/;
export const RISK_LABEL = /^Merge Risk\b:?([^·]*)(?:· up to ([0-9a-f]+))?/i;

export interface Risk {
  note: Note;
  /** The first digits of the commit that was assessed. */
  upTo: string | undefined;
}

/** The assessment, unless every label says Minimal. */
export function riskIn(root: Section): Risk | undefined {
  // A heading of that name inside the walkthrough is prose about the change.
  const blocks = [
    ...listSections(root).filter(({ form }) => form === 'heading'),
    ...listSections(root, everywhere).filter(({ form }) => form !== 'heading'),
  ].filter(({ name }) => RISK.test(name));
  const lines = blocks.flatMap((block) => listLines(block, nowhere));
  const labels = [
    ...[...blocks.map(({ title }) => title), ...listLines(root, nowhere), ...lines].map(
      ({ text }) => text,
    ),
    ...blocks
      .flatMap((block) => listMarkers(block, nowhere))
      .map((marker) => marker.replace(/^final_review_risk_label|[*_`]/g, '')),
  ].flatMap((text) => {
    const match = RISK_LABEL.exec(withoutIcon(text));
    return match ? [{ level: withoutIcon(match[1] ?? '').trim(), upTo: match[2] }] : [];
  });
  const label = labels.length
    ? labels.find(({ level }) => level.toLowerCase() !== 'minimal')
    : lines.find(looksLikeWork) && { level: 'not stated', upTo: undefined };
  if (!label) return undefined;
  const details = { severity: parseSeverity(label.level), quote: joinLines(lines) };
  return { note: createNote('risk', `Merge Risk: ${label.level}`, details), upTo: label.upTo };
}
