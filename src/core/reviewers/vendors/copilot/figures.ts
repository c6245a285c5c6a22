// The numbers that Copilot states: how many findings, and how many files it read.
import { plural } from '../../../../lib/text/words.js';
import { readBoldOpening } from '../../../markup/line.js';
import { matchProse } from '../../../markup/match.js';
import type { Line, Section } from '../../../markup/nodes.js';
import {
  everywhere,
  listItems,
  listMarkers,
  listSections,
  outsideFolds,
} from '../../../markup/walk.js';
import type { Claim, Note } from '../../reviewer.js';
import { createNote } from '../../toolkit/notes.js';
import { listLinkedThreads } from '../../toolkit/places.js';
import { listOwnLines, OPEN_FINDINGS } from './layout.js';

const CLASSIC_COUNTS = [
  /^Copilot reviewed \d+ out of \d+ changed files? in this pull request and generated (no|\d+) (?:new )?comments?\b/,
  /^Comments generated: (\d+)(?: new)?$/,
];
const V2_COUNTS = [
  // "Findings: 2 [high] · 1 [medium]" counts by severity.
  /^Findings: (None|\d[\d ·]*)$/,
  /^(No|\d+) open (?:issue|finding)s?\W*$/,
  ...CLASSIC_COUNTS,
];
const FILES_READ = /^(?:Copilot reviewed|Files reviewed:) (\d+)(?: out of |\/)(\d+) changed file/;

/** Undefined where the layout is unknown or states no count. A missing count is not zero. */
export function readClaim(root: Section): Claim | undefined {
  const layoutMarkers = listMarkers(root, outsideFolds).filter((marker) =>
    marker.startsWith('ccr-overview-'),
  );
  if (layoutMarkers.length === 0) {
    return readClassicClaim(root);
  }
  if (layoutMarkers.every((marker) => marker === 'ccr-overview-v2')) {
    return readV2Claim(root);
  }
  return undefined;
}

/** The files that its tally leaves out, beyond those that are already among `notes`. */
export function noteUnnamedUnreadFiles(root: Section, notes: readonly Note[]): Note[] {
  const tally = matchProse(listFigureLines(root), FILES_READ);
  if (!tally) {
    return [];
  }
  const [, filesRead, filesChanged] = tally;
  let count = Number(filesChanged) - Number(filesRead);
  for (const note of notes) {
    if (note.kind === 'unread-file') {
      count -= note.count;
    }
  }
  if (count > 0) {
    const title = `Copilot did not read ${plural(count, 'changed file')}`;
    return [createNote('unread-file', title, { count, quote: tally.input })];
  }
  return [];
}

function readClassicClaim(root: Section): Claim | undefined {
  const counts = listCounts(root, CLASSIC_COUNTS);
  return counts.length > 0 ? { count: Math.max(...counts) } : undefined;
}

/** This layout counts every open finding, and marks those that are not from an earlier review. */
function readV2Claim(root: Section): Claim | undefined {
  const lists = listSections(root, outsideFolds).filter(({ name }) => OPEN_FINDINGS.test(name));
  const counts = listCounts(root, V2_COUNTS).concat(lists.flatMap((list) => list.count ?? []));
  if (counts.length === 0) {
    return undefined;
  }
  const items = lists.flatMap((list) => listItems(list, everywhere));
  const threads = listLinkedThreads(items);
  const count = Math.max(...counts, threads.length);
  const newItems = items.filter(([opening]) => opening.prose.endsWith('· New'));
  return { count, carried: Math.max(0, count - newItems.length), threads };
}

function listCounts(root: Section, patterns: readonly RegExp[]): number[] {
  const counts: number[] = [];
  for (const line of listFigureLines(root)) {
    for (const pattern of patterns) {
      const figure = pattern.exec(line.prose)?.[1];
      if (figure !== undefined) {
        counts.push(sumNumbers(figure));
      }
    }
  }
  return counts;
}

/** "2 · 1" is 3, and "None" is 0. */
function sumNumbers(figure: string): number {
  let sum = 0;
  for (const digits of figure.match(/\d+/g) ?? []) {
    sum += Number(digits);
  }
  return sum;
}

/** A figure has a bold label or a paragraph of its own. Anywhere else, the words are the pull request's. */
function listFigureLines(root: Section): Line[] {
  return listOwnLines(root).filter((line) => {
    const isTally = line.role === 'paragraph' && line.prose.startsWith('Copilot reviewed');
    return !line.quoted && (isTally || readBoldOpening(line) !== '');
  });
}
