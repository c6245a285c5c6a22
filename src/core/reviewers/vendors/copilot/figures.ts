// The numbers that Copilot states: how many findings, and how many files it read.
import { plural } from '../../../../lib/text/words.js';
import { boldLead, type Section } from '../../../markup/nodes.js';
import {
  firstMatch,
  listItems,
  listMarkers,
  listSections,
  unfolded,
} from '../../../markup/walk.js';
import type { Claim, Note } from '../../reviewer.js';
import { createNote } from '../../toolkit/notes.js';
import { threadsAmong } from '../../toolkit/sections.js';
import { OPEN, ownLines } from './layout.js';

const COUNTS = [
  /^Copilot reviewed \d+ out of \d+ changed files? in this pull request and generated (no|\d+) (?:new )?comments?\b/,
  /^Comments generated: (\d+)(?: new)?$/,
];
// "Findings: 2 [high] · 1 [medium]" counts by severity.
const V2_COUNTS = [/^Findings: (None|\d[\d ·]*)$/, /^(No|\d+) open (?:issue|finding)s?\W*$/];

/** A figure has a bold label or a paragraph of its own. Anywhere else, the words are the pull request's. */
const figuresIn = (root: Section): string[] =>
  ownLines(root)
    .filter(
      (line) =>
        !line.quoted &&
        (boldLead(line) !== '' ||
          (line.role === 'paragraph' && line.prose.startsWith('Copilot reviewed'))),
    )
    .map((line) => line.prose);

const sumOf = (figure: string): number =>
  figure.split(/\D/).reduce((sum, digits) => sum + Number(digits), 0);

const countsIn = (root: Section, patterns: readonly RegExp[]): number[] =>
  figuresIn(root)
    .flatMap((figure) => patterns.flatMap((pattern) => pattern.exec(figure)?.[1] ?? []))
    .map(sumOf);

/** Undefined where the layout is unknown or states no count. A missing count is not zero. */
export function claimIn(root: Section): Claim | undefined {
  const markers = listMarkers(root, unfolded).filter((marker) =>
    marker.startsWith('ccr-overview-'),
  );
  if (markers.some((marker) => marker !== 'ccr-overview-v2')) return undefined;
  if (!markers.length) {
    const counts = countsIn(root, COUNTS);
    return counts.length ? { count: Math.max(...counts) } : undefined;
  }
  const open = listSections(root, unfolded).filter(({ name }) => OPEN.test(name));
  const counts = [
    ...countsIn(root, [...V2_COUNTS, ...COUNTS]),
    ...open.flatMap(({ count }) => count ?? []),
  ];
  if (!counts.length) return undefined;
  const items = open.flatMap((section) => listItems(section));
  const threads = threadsAmong(items);
  const count = Math.max(...counts, threads.length);
  const fresh = items.filter(([line]) => line.prose.endsWith('· New'));
  return { count, carried: Math.max(0, count - fresh.length), threads };
}

/** The files that its tally leaves out, beyond the `named` ones. */
export function unnamedUnreadFiles(root: Section, named: number): Note[] {
  const match = firstMatch(
    figuresIn(root),
    /^(?:Copilot reviewed|Files reviewed:) (\d+)(?: out of |\/)(\d+) changed file/,
  );
  if (!match) return [];
  const count = Number(match[2]) - Number(match[1]) - named;
  const title = `Copilot did not read ${plural(count, 'changed file')}`;
  return count > 0 ? [createNote('unread-file', title, { count, quote: match.input })] : [];
}
