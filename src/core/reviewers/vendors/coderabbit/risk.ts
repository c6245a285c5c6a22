// Merge Risk, which a summary states in a fold's title, in a bold line or in a marker.
import { removeIcon } from '../../../markup/heading.js';
import type { Line, Section } from '../../../markup/nodes.js';
import {
  everywhere,
  joinLines,
  listLines,
  listMarkers,
  listSections,
  topLevel,
} from '../../../markup/walk.js';
import type { Note } from '../../reviewer.js';
import { parseSeverity } from '../../severity.js';
import { createNote } from '../../toolkit/notes.js';
import { looksLikeWork } from '../../toolkit/work.js';

export const RISK_SECTION = /^(?:merge risk\b|final_review_risk$)/;
export const RISK_LABEL = /^Merge Risk\b:?([^·]*)(?:· up to ([0-9a-f]+))?/i;
// The marker holds its name, and then the label in Markdown.
const MARKER_NAME_AND_STYLING = /^final_review_risk_label|[*_`]/g;

interface RiskLabel {
  level: string;
  /** The first digits of the commit that was assessed. */
  upTo: string | undefined;
}

/** The assessment, unless every label says Minimal. */
export function readMergeRisk(root: Section): { note: Note; upTo: RiskLabel['upTo'] } | undefined {
  const sections = listRiskSections(root);
  const lines = sections.flatMap((section) => listLines(section, topLevel));
  const label = chooseLabel(listLabels(root, sections, lines), lines);
  if (!label) {
    return undefined;
  }
  const note = createNote('risk', `Merge Risk: ${label.level}`, {
    severity: parseSeverity(label.level),
    quote: joinLines(lines),
  });
  return { note, upTo: label.upTo };
}

function listRiskSections(root: Section): Section[] {
  // A heading of that name inside the walkthrough is prose about the change.
  const headings = listSections(root, topLevel).filter(({ form }) => form === 'heading');
  const others = listSections(root, everywhere).filter(({ form }) => form !== 'heading');
  return headings.concat(others).filter(({ name }) => RISK_SECTION.test(name));
}

function listLabels(root: Section, sections: Section[], sectionLines: Line[]): RiskLabel[] {
  const titles = sections.map((section) => section.title);
  const shown = titles.concat(listLines(root, topLevel), sectionLines).map((line) => line.text);
  const hidden = sections
    .flatMap((section) => listMarkers(section, topLevel))
    .map((marker) => marker.replace(MARKER_NAME_AND_STYLING, ''));

  const labels: RiskLabel[] = [];
  for (const text of shown.concat(hidden)) {
    const [, level, upTo] = RISK_LABEL.exec(removeIcon(text)) ?? [];
    if (level !== undefined) {
      labels.push({ level: removeIcon(level).trim(), upTo });
    }
  }
  return labels;
}

function chooseLabel(labels: RiskLabel[], sectionLines: Line[]): RiskLabel | undefined {
  // The label may have been reworded, and the section still show a level.
  if (labels.length === 0 && sectionLines.some(looksLikeWork)) {
    return { level: 'not stated', upTo: undefined };
  }
  return labels.find(({ level }) => level.toLowerCase() !== 'minimal');
}
