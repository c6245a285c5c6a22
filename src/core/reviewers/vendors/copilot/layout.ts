// The sections that Copilot writes, in all of its layouts.
import type { Line, Node, Section } from '../../../markup/nodes.js';
import { everywhere, listItems, listLines } from '../../../markup/walk.js';
import type { Note } from '../../reviewer.js';
import { parseUnreadFiles } from '../../toolkit/files.js';
import { parseSections, type Layout } from '../../toolkit/layout.js';
import { readUnlinkedFindings } from '../../toolkit/notes.js';
import {
  padToSectionCount,
  parseHarmlessSection,
  parseUnknownSection,
} from '../../toolkit/sections.js';
import { readDescriptionFindings } from './description.js';
import { readWithheldFindings } from './findings.js';

export const OPEN_FINDINGS = /^open(?: (?:issue|finding)s?)?$/;
export const RESOLVED_FINDINGS = /^resolved since last review$/;
export const UNREAD_FILES = /^files not reviewed$/;
const WITHHELD_FINDINGS =
  /^(?:comments suppressed due to low confidence|suppressed comments?|previously missed(?: (?:issue|finding)s?)?)$/;
const DESCRIPTION =
  /^(?:pull request overview|reviewed changes|what changed in this pr|file summaries|show a summary per file|(?:key )?changes(?: made)?)$/;
const VERDICT =
  /^(?:approval recommended|approved|ready to approve|changes recommended|needs a closer look|not ready to approve)$/;
const VERDICT_ICON = /^[🟢🟡🟠🔵🔴]/u;

const LAYOUT: Layout = {
  rules: [
    { name: WITHHELD_FINDINGS, parse: parseWithheldFindings },
    { name: OPEN_FINDINGS, parse: parseOpenFindings },
    { name: RESOLVED_FINDINGS, parse: parseHarmlessSection },
    { name: UNREAD_FILES, parse: parseUnreadFiles },
    { name: DESCRIPTION, parse: parseDescription },
    { name: /^(?:copilot review overview|review details)$/, parse: parseProse },
  ],
  parseUnknown: parseVerdictOrUnknown,
};

export function readNotes(root: Section): Note[] {
  return parseSections(removeInnerHeadings(root), LAYOUT).concat(readDescriptionFindings(root));
}

export function isVerdictHeading({ form, count, name, title }: Section): boolean {
  const isVerdict = VERDICT.test(name) || VERDICT_ICON.test(title.text);
  return form === 'heading' && count === null && isVerdict;
}

/** What Copilot says in its own voice: all that shows outside folds, and "Review details". */
export function listOwnLines(root: Section): Line[] {
  return listLines(root, ({ form, name }) => form !== 'details' || name === 'review details');
}

function parseWithheldFindings(section: Section): Note[] {
  return padToSectionCount(readWithheldFindings(section), section);
}

function parseOpenFindings(section: Section): Note[] {
  return readUnlinkedFindings(listItems(section, everywhere));
}

/** Harmless, but for the findings that Copilot leaves among its bullets. */
function parseProse(section: Section, layout: Layout): Note[] {
  return readDescriptionFindings(section).concat(parseHarmlessSection(section, layout));
}

function parseDescription(section: Section, layout: Layout): Note[] {
  if (section.form === 'details') {
    return parseProse(section, { rules: layout.rules, parseUnknown: parseInsideFoldedDescription });
  }
  return parseProse(section, layout);
}

/** A fold shows where the description ends, so a heading inside it is prose, unless it counts something. */
function parseInsideFoldedDescription(section: Section, layout: Layout): Note[] {
  if (section.form === 'heading' && !section.count) {
    return parseProse(section, layout);
  }
  return parseUnknownSection(section);
}

/** A verdict is known by its icon too, so no rule for a name can match it. */
function parseVerdictOrUnknown(section: Section, layout: Layout): Note[] {
  if (isVerdictHeading(section)) {
    return parseProse(section, layout);
  }
  return parseUnknownSection(section);
}

/** "Previously missed" inside "Suppressed comments" is part of it, and counts once. */
function removeInnerHeadings(section: Section): Section {
  const isSuppressed = section.name.includes('suppressed');
  const children = section.children.flatMap((child): Node[] => {
    if (child.kind !== 'section') {
      return [child];
    }
    if (isSuppressed && child.form === 'heading' && child.name.startsWith('previously missed')) {
      return child.children;
    }
    return [removeInnerHeadings(child)];
  });
  return { ...section, children };
}
