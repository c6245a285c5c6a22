// What Copilot says of the review as a whole: its heading, and notices that it fell short.
import type { Line, Section } from '../../../markup/nodes.js';
import {
  joinLines,
  listLines,
  listSections,
  nowhere,
  splitIntoRuns,
  unfolded,
} from '../../../markup/walk.js';
import type { Note } from '../../reviewer.js';
import { createNote } from '../../toolkit/notes.js';
import { unknownText } from '../../toolkit/sections.js';
import { isVerdict, ownLines, UNREAD } from './layout.js';

const INABILITY =
  /^Copilot\b.{0,80}?(?:\bunable\b|n['’]t\b|\bnot\b|\bcannot\b|\berror\b|\brate.limit|\bquota\b)/;

const isAlertTag = (line: Line): boolean => line.quoted && /^\[!\w+\]$/.test(line.text);

const isGreen = ({ title, name }: Section): boolean =>
  title.text.startsWith('🟢') ||
  (title.text.toLowerCase() === name && /^(?:approv|ready)/.test(name));

/** Alerts other than tips, wherever they stand, and any quote or admission above the first heading. */
function noticesIn(root: Section): Line[][] {
  const preamble = new Set(listLines(root, nowhere));
  const lines = ownLines(root);
  const continuing = new Set(
    lines.filter((line, index) => line.quoted && lines[index - 1]?.quoted),
  );
  const isNotice = (first: Line) =>
    isAlertTag(first)
      ? first.text !== '[!TIP]'
      : preamble.has(first) && (first.quoted || INABILITY.test(first.prose));
  return splitIntoRuns(lines, (line) => isAlertTag(line) || !continuing.has(line))
    .filter(([first]) => isNotice(first))
    .map((run) => run.filter((line) => run.length === 1 || !isAlertTag(line)));
}

function readNotice(lines: Line[]): Note[] {
  return lines.some((line) => INABILITY.test(line.prose))
    ? [createNote('risk', 'The review ran degraded', { quote: joinLines(lines) })]
    : unknownText(lines);
}

export const assessmentsIn = (root: Section): Note[] => [
  ...noticesIn(root).flatMap(readNotice),
  ...listSections(root, unfolded)
    .filter((section) => isVerdict(section) && !isGreen(section))
    .map((section) =>
      createNote('risk', section.title.text, {
        quote: joinLines(listLines(section, nowhere).slice(0, 1)),
      }),
    ),
];

/** A refusal is one sentence about the review, followed at most by the files that it passed over. */
export function refusalIn(root: Section): string | undefined {
  const opening = listLines(root, nowhere).find((line) => !isAlertTag(line));
  const isRefusal =
    opening !== undefined &&
    INABILITY.test(opening.prose) &&
    /\breview|\brate.limit|\bquota\b/.test(opening.prose) &&
    listSections(root).every(({ name }) => UNREAD.test(name));
  return isRefusal ? opening.text : undefined;
}
