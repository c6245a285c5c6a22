// The sections that Copilot writes, in all of its layouts.
import type { Line, Section } from '../../../markup/nodes.js';
import { listItems, listLines, nowhere } from '../../../markup/walk.js';
import type { Note } from '../../reviewer.js';
import {
  findings,
  harmless,
  parseSections,
  unknownSection,
  unlinkedAmong,
  unreadFiles,
  type Layout,
  type SectionParser,
} from '../../toolkit/sections.js';
import { findingsInDescription, findingsInTables, placedAmong, withheldIn } from './findings.js';

export const OPEN = /^open(?: (?:issue|finding)s?)?$/;
export const RESOLVED = /^resolved since last review$/;
export const UNREAD = /^files not reviewed$/;
const VERDICT =
  /^(?:approval recommended|approved|ready to approve|changes recommended|needs a closer look|not ready to approve)$/;
const DESCRIPTION =
  /^(?:pull request overview|reviewed changes|what changed in this pr|file summaries|show a summary per file|(?:key )?changes(?: made)?)$/;

export const isVerdict = ({ form, count, name, title }: Section): boolean =>
  form === 'heading' && count === null && (VERDICT.test(name) || /^[🟢🟡🟠🔵🔴]/u.test(title.text));

/** What Copilot says in its own voice: all that shows unfolded, and "Review details". */
export const ownLines = (root: Section): Line[] =>
  listLines(root, ({ form, name }) => form !== 'details' || name === 'review details');

function findingsInProse(section: Section): Note[] {
  const lines = listLines(section, nowhere);
  return [...findingsInDescription(lines), ...findingsInTables(lines), ...placedAmong(lines)];
}

/** Harmless, but for the findings that Copilot leaves among its bullets. */
const prose: SectionParser = (section, layout) => [
  ...findingsInProse(section),
  ...harmless(section, layout),
];

/** Inside the folded description, a heading is part of the prose. */
const inDescription: SectionParser = (section, layout) =>
  (section.form === 'heading' && !section.count ? prose : unknownSection)(section, layout);

const description: SectionParser = (section, layout) =>
  prose(section, section.form === 'details' ? { ...layout, unknown: inDescription } : layout);

const LAYOUT: Layout = {
  rules: [
    [
      /^(?:comments suppressed due to low confidence|suppressed comments?|previously missed(?: (?:issue|finding)s?)?)$/,
      findings(withheldIn),
    ],
    [OPEN, (section) => unlinkedAmong(listItems(section))],
    [RESOLVED, harmless],
    [UNREAD, unreadFiles],
    [DESCRIPTION, description],
    [/^(?:copilot review overview|review details)$/, prose],
  ],
  unknown: (section, layout) => (isVerdict(section) ? prose : unknownSection)(section, layout),
};

/** "Previously missed" inside "Suppressed comments" is part of it, and counts once. */
function withoutInnerLabels(section: Section): Section {
  const isSuppressed = /suppressed/.test(section.name);
  const children = section.children.flatMap((child) => {
    if (child.kind !== 'section') return [child];
    return isSuppressed && child.form === 'heading' && /^previously missed/.test(child.name)
      ? child.children
      : [withoutInnerLabels(child)];
  });
  return { ...section, children };
}

export const notesIn = (root: Section): Note[] => [
  ...parseSections(withoutInnerLabels(root), LAYOUT),
  ...findingsInProse(root),
];
