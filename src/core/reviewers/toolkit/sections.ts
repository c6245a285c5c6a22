// Accounting for sections: each is known to be harmless, known to hold work, or unknown.
import { clip } from '../../../lib/text/words.js';
import { withoutIcon } from '../../markup/heading.js';
import { labelledText, type Line, type Section } from '../../markup/nodes.js';
import { joinLines, listLines, listSections, nowhere, opensItem } from '../../markup/walk.js';
import type { Note } from '../reviewer.js';
import { createNote, findingIn, padToCount, threadLinkedIn } from './notes.js';
import { looksLikeWork, titleLooksLikeWork } from './work.js';

export type SectionParser = (section: Section, layout: Layout) => Note[];

export interface Layout {
  /** Matched against a section's name; the first rule that matches reads it. */
  rules: readonly (readonly [RegExp, SectionParser])[];
  unknown: SectionParser;
}

const ruleFor = (section: Section, layout: Layout): SectionParser | undefined =>
  layout.rules.find(([pattern]) => pattern.test(section.name))?.[1];

function account(section: Section, layout: Layout): Note[] {
  const read =
    ruleFor(section, layout) ?? (section.form === 'region' ? parseSections : layout.unknown);
  // A heading has no end, so it takes in the sections that follow it. Those we know speak for themselves.
  const known =
    section.form === 'heading'
      ? listSections(section).filter((child) => ruleFor(child, layout))
      : [];
  const apart = new Set<unknown>(known);
  const own = { ...section, children: section.children.filter((child) => !apart.has(child)) };
  const named = (found: Note): Note => ({ ...found, headings: [section.name, ...found.headings] });
  return [...read(own, layout).map(named), ...known.flatMap((child) => account(child, layout))];
}

/** The notes of every section directly below `section`. */
export const parseSections: SectionParser = (section, layout) =>
  listSections(section).flatMap((child) => account(child, layout));

/**
 * For prose, whose headings are free text: only folds and regions are held against the rules.
 * `unknown` reads a fold that no rule knows.
 */
export const foldsOnly =
  (unknown: (fold: Section) => Note[]): SectionParser =>
  (section, layout) =>
    listSections(section).flatMap((child) => {
      if (child.form !== 'heading' && ruleFor(child, layout)) return account(child, layout);
      const notes = child.form === 'details' ? unknown(child) : [];
      return notes.length ? notes : foldsOnly(unknown)(child, layout);
    });

/** Prose, in which only a fold whose title announces work can hold. */
export const foldedWork = foldsOnly((fold) =>
  titleLooksLikeWork(fold) ? unknownSection(fold) : [],
);

const passed = (kind: 'harmless' | 'drift', section: Section): Note[] =>
  section.form === 'region'
    ? []
    : [
        createNote(kind, section.title.text, {
          quote: clip(joinLines(listLines(section, nowhere)), 400),
        }),
      ];

/** Harmless itself; the sections inside it are accounted for. */
export const harmless: SectionParser = (section, layout) => [
  ...passed('harmless', section),
  ...parseSections(section, layout),
];

/** Harmless with all that it holds, because its inner titles are free text. */
export const opaque: SectionParser = (section, layout) =>
  section.form === 'heading' ? harmless(section, layout) : passed('harmless', section);

export const unknownSection = (section: Section): Note[] => [
  createNote('section', section.title.text || 'A section with no title', {
    quote: joinLines(listLines(section)),
    key: joinLines(listLines(section)),
  }),
];

export function unknownText(lines: readonly Line[]): Note[] {
  const quote = lines.map((line) => labelledText(line.spans)).join('\n');
  return lines.length
    ? [
        createNote('section', 'Text outside any section', {
          quote,
          key: quote,
          headings: ['text outside any section'],
        }),
      ]
    : [];
}

/** In a standing summary, which is mostly decoration, an unknown section holds only if it looks like work. */
export const unknownInSummary: SectionParser = (section, layout) =>
  titleLooksLikeWork(section) || listLines(section, nowhere).some(looksLikeWork)
    ? unknownSection(section)
    : [...passed('drift', section), ...parseSections(section, layout)];

/** A section that holds findings. What it counts, or else one, holds even if `read` finds none. */
export const findings =
  (read: (section: Section) => Note[]): SectionParser =>
  (section) => {
    const lines = listLines(section);
    // A region may stand ready and empty. A title promises something, unless it counts none.
    const isEmpty = !lines.length && (section.count === 0 || section.form === 'region');
    return padToCount(
      section.count || Number(!isEmpty),
      read(section),
      'finding',
      section.title.text || section.name,
      joinLines(lines),
    );
  };

/** In a list of findings that should each link a thread, one that does not exists only here. */
export const unlinkedAmong = (items: readonly [Line, ...Line[]][]): Note[] =>
  items.filter((item) => !threadLinkedIn(item)).map((item) => findingIn(item, { isClaimed: true }));

export const threadsAmong = (items: readonly Line[][]): string[] =>
  items.flatMap((item) => threadLinkedIn(item) ?? []);

export const filesListedIn = (section: Section): string[] =>
  listLines(section)
    .filter(opensItem)
    .map((line) => {
      const lead = line.spans.find((span) => span.text.trim());
      return (
        lead?.code ? lead.text : line.text.replace(/(?: \(\d+ hunks?\)| is excluded by |: ).*/, '')
      )
        .replace(/\u200b/g, '')
        .trim();
    });

export const unreadFiles: SectionParser = (section) => {
  const reason = withoutIcon(section.title.text);
  const named = filesListedIn(section).map((path) =>
    createNote('unread-file', 'The reviewer did not read this file', { path, quote: reason }),
  );
  return padToCount(
    section.count ?? 1,
    named,
    'unread-file',
    reason,
    joinLines(listLines(section)),
  );
};
