// What Copilot says of the review as a whole: its heading, and notices that it fell short.
import type { Line, Section } from '../../../markup/nodes.js';
import {
  joinLines,
  listLines,
  listSections,
  outsideFolds,
  topLevel,
  type Run,
} from '../../../markup/walk.js';
import type { Note, Signal } from '../../reviewer.js';
import { createNote, noteUnknownText } from '../../toolkit/notes.js';
import { refused } from '../../toolkit/signals.js';
import { isVerdictHeading, listOwnLines, UNREAD_FILES } from './layout.js';

const INABILITY =
  /^Copilot\b.{0,80}?(?:\bunable\b|n['’]t\b|\bnot\b|\bcannot\b|\berror\b|\brate.limit|\bquota\b)/;
const ABOUT_THE_REVIEW = /\breview|\brate.limit|\bquota\b/;

export function readAssessments(root: Section): Note[] {
  const notes = listNotices(root).flatMap(readNotice);
  for (const section of listSections(root, outsideFolds)) {
    if (isVerdictHeading(section) && !isGreen(section)) {
      const quote = listLines(section, topLevel)[0]?.text ?? '';
      const asksForPerson = section.name === 'needs a closer look';
      notes.push(createNote('risk', section.title.text, { quote, asksForPerson }));
    }
  }
  return notes;
}

/** A refusal is one sentence about the review, followed at most by the files that it passed over. */
export function readRefusal(root: Section): Signal | undefined {
  const opening = listLines(root, topLevel).find((line) => !isAlertTag(line));
  if (!opening || !INABILITY.test(opening.prose) || !ABOUT_THE_REVIEW.test(opening.prose)) {
    return undefined;
  }
  const saysMore = listSections(root, topLevel).some(({ name }) => !UNREAD_FILES.test(name));
  return saysMore ? undefined : refused(opening.text);
}

function isGreen({ title, name }: Section): boolean {
  const hasNoIcon = title.text.toLowerCase() === name;
  return title.text.startsWith('🟢') || (hasNoIcon && /^(?:approv|ready)/.test(name));
}

/** The "[!NOTE]" that opens one of GitHub's alerts. */
function isAlertTag(line: Line): boolean {
  return line.quoted && /^\[!\w+\]$/.test(line.text);
}

/** Alerts other than tips, wherever they stand, and any quote or admission above the first heading. */
function listNotices(root: Section): Run[] {
  const aboveFirstHeading = new Set(listLines(root, topLevel));
  return groupQuotes(listOwnLines(root)).filter(([opening]) => {
    if (isAlertTag(opening)) {
      return opening.text !== '[!TIP]';
    }
    return aboveFirstHeading.has(opening) && (opening.quoted || INABILITY.test(opening.prose));
  });
}

/** Each quote or alert becomes one run, and every other line a run of its own. */
function groupQuotes(lines: readonly Line[]): Run[] {
  const runs: Run[] = [];
  for (const line of lines) {
    const run = runs.at(-1);
    if (run?.[0].quoted && line.quoted && !isAlertTag(line)) {
      run.push(line);
    } else {
      runs.push([line]);
    }
  }
  return runs;
}

function readNotice(notice: Run): Note[] {
  // A tag with nothing after it is all that there is to show.
  const lines = notice.length > 1 && isAlertTag(notice[0]) ? notice.slice(1) : notice;
  if (lines.some((line) => INABILITY.test(line.prose))) {
    return [createNote('risk', 'The review ran degraded', { quote: joinLines(lines) })];
  }
  return noteUnknownText(lines);
}
