// The sections that only the summary has.
import { opensListItem } from '../../../markup/line.js';
import type { Line, Section } from '../../../markup/nodes.js';
import { listLines, listSections, outsideFolds, topLevel, type Run } from '../../../markup/walk.js';
import type { Note } from '../../reviewer.js';
import { findRule, parseSections, prependRule, type Layout } from '../../toolkit/layout.js';
import { noteUnknownText, readUnlinkedFindings } from '../../toolkit/notes.js';
import { listLinkedThreads } from '../../toolkit/places.js';
import {
  parseDecoration,
  parseHarmlessSection,
  parseOpaqueSection,
  parseProseSection,
  parseUnknownSummarySection,
} from '../../toolkit/sections.js';
import { looksLikeWork } from '../../toolkit/work.js';
import { BANNER } from './banners.js';
import { REVIEW_LAYOUT } from './layout.js';
import { parseKeepingIds } from './release-1.js';
import { RISK_LABEL, RISK_SECTION } from './risk.js';

const OVERVIEW = /^overview_findings$/;
const DECORATION =
  /^(?:tips|finishing_touch_checkbox|autopilot|internal state|announcements|review_stack_entry|change_assessment|verify_invitation|pr_review_plan_action|configuration_strict_warnings|configuration_parsing_error|other_code_reviewer_warning|release notes|poem_footer)$/;

const SUMMARY_LAYOUT: Layout = {
  rules: [
    { name: /^(?:walkthrough|summary)$/, parse: parseProseSection },
    { name: OVERVIEW, parse: parseOverview },
    // risk.ts and banners.ts read these two.
    { name: RISK_SECTION, parse: parseHarmlessSection },
    { name: BANNER, parse: parseOpaqueSection },
    { name: DECORATION, parse: parseDecoration },
    ...REVIEW_LAYOUT.rules,
  ],
  parseUnknown: parseUnknownSummarySection,
};

export function readSummaryNotes(root: Section): Note[] {
  const looseWork = listLines(root, isUnknownRegion).filter(
    (line) => looksLikeWork(line) && !RISK_LABEL.test(line.text),
  );
  return parseKeepingIds(root, SUMMARY_LAYOUT).concat(noteUnknownText(looseWork));
}

/** The threads that the summary's list of findings links. */
export function listOverviewThreads(root: Section): string[] {
  const overviews = listSections(root, topLevel).filter(({ name }) => OVERVIEW.test(name));
  return listLinkedThreads(overviews.flatMap(listOverviewItems));
}

function isUnknownRegion(section: Section): boolean {
  return section.form === 'region' && findRule(section, SUMMARY_LAYOUT) === undefined;
}

function parseOverview(section: Section, layout: Layout): Note[] {
  const inside = prependRule(layout, { name: /^findings$/, parse: parseHarmlessSection });
  return readUnlinkedFindings(listOverviewItems(section)).concat(parseSections(section, inside));
}

function listOverviewItems(section: Section): Run[] {
  const lines = listLines(section, outsideFolds).filter(isOverviewItem);
  return lines.map((line) => [line]);
}

/** Anything but a heading or plain prose. */
function isOverviewItem(line: Line): boolean {
  if (line.role === 'heading' || line.text === '') {
    return false;
  }
  const hasBadgeOrLink = line.spans.some((span) => span.image || span.href);
  return opensListItem(line) || looksLikeWork(line) || hasBadgeOrLink;
}
