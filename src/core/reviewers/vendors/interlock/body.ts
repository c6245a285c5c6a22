// The lists in the body of one of Interlock's own reviews.
import type { Note } from '../../reviewer.js';
import { createNote } from '../../toolkit/notes.js';
import { parsePlace } from '../../toolkit/places.js';
import { fromMarkdown, HEADINGS, readLabel } from './format.js';

export function readListedFindings(body: string): Note[] {
  return listSectionItems(HEADINGS.listed, body).map(readListedFinding);
}

/** The Markdown of each item, without its dash. */
export function listSectionItems(heading: string, body: string): string[] {
  const list = listLinesUnder(heading, body).join('\n');
  return list.split(/^- /m).filter((item) => item !== '');
}

/** Says what was not reviewed, and why. */
export function listLostCoverage(body: string): string[] {
  const items = listLinesUnder(HEADINGS.lost, body);
  return items.map((item) => toPlainText(item.replace(/^\s*- /, '')));
}

/** An item has its label and its place on one line, and the problem on the next. */
function readListedFinding(item: string): Note {
  const [firstLine = '', problem = firstLine] = item.trim().split('\n').map(toPlainText);
  const title = problem.startsWith('Confirmed:')
    ? "Interlock confirmed another reviewer's comment"
    : problem.replace(/^Problem: /, '');
  const quote = toPlainText(item);
  const headings = [HEADINGS.listed.toLowerCase()];

  const label = readLabel(item);
  if (!label) {
    return createNote('finding', title, { quote, headings });
  }
  const { id: key, severity } = label;
  const place = parsePlace(toPlainText(label.rest));
  return createNote('finding', title, { quote, headings, key, severity, ...place });
}

/** Model text never starts a line, so it cannot end the section. */
function listLinesUnder(heading: string, body: string): string[] {
  const [, afterHeading = ''] = body.replaceAll('\r\n', '\n').split(`\n### ${heading}\n`);
  const [section = ''] = afterHeading.split(/\n(?:### |<!-- )/);
  return section.split('\n').filter((line) => line.trim() !== '');
}

function toPlainText(markdown: string): string {
  return fromMarkdown(markdown).replaceAll('`', '').trim();
}
