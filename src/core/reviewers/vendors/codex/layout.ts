// The sections that Codex writes, in a run's result and in its summary.
import type { Section } from '../../../markup/nodes.js';
import { joinLines, listItems, listLines, topLevel } from '../../../markup/walk.js';
import type { Note } from '../../reviewer.js';
import { parseSections, type Layout } from '../../toolkit/layout.js';
import { padToCount, readUnlinkedFindings } from '../../toolkit/notes.js';
import { listLinkedThreads } from '../../toolkit/places.js';
import {
  parseHarmlessSection,
  parseOpaqueSection,
  parseUnknownSection,
  parseUnknownSummarySection,
} from '../../toolkit/sections.js';

export const RESULT_LAYOUT: Layout = {
  rules: [
    { name: /^about codex\b/, parse: parseOpaqueSection },
    { name: /^codex (?:review$|security review\b)/, parse: parseHarmlessSection },
  ],
  parseUnknown: parseUnknownSection,
};

export const SUMMARY_LAYOUT: Layout = {
  rules: [
    { name: /^codex review summary\b/, parse: parseHarmlessSection },
    { name: /^(?:security|advisory|blocking) findings$/, parse: parseListedFindings },
    ...RESULT_LAYOUT.rules,
  ],
  parseUnknown: parseUnknownSummarySection,
};

/** The summary lists a security review's findings, each with a link to its thread. */
function parseListedFindings(section: Section, layout: Layout): Note[] {
  const items = listItems(section, topLevel);
  const withoutThread = padToCount(readUnlinkedFindings(items), {
    count: (section.count ?? 0) - listLinkedThreads(items).length,
    kind: 'finding',
    heading: section.title.text,
    quote: joinLines(listLines(section)),
  });
  return withoutThread.concat(parseSections(section, layout));
}
