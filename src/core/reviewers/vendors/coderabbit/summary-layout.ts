// The sections that only the summary has.
import type { Line, Section } from '../../../markup/nodes.js';
import { listLines, listSections, opensItem, unfolded } from '../../../markup/walk.js';
import type { Note } from '../../reviewer.js';
import {
  foldedWork,
  foldsOnly,
  harmless,
  opaque,
  parseSections,
  threadsAmong,
  unknownInSummary,
  unknownText,
  unlinkedAmong,
  type Layout,
  type SectionParser,
} from '../../toolkit/sections.js';
import { looksLikeWork } from '../../toolkit/work.js';
import { BANNER } from './banners.js';
import { RULES } from './layout.js';
import { RISK, RISK_LABEL } from './risk.js';

const OVERVIEW = /^overview_findings$/;
const DECORATION =
  /^(?:tips|finishing_touch_checkbox|autopilot|internal state|announcements|review_stack_entry|change_assessment|verify_invitation|pr_review_plan_action|configuration_strict_warnings|other_code_reviewer_warning|release notes|poem_footer)$/;

const isListed = (line: Line): boolean =>
  opensItem(line) || looksLikeWork(line) || line.spans.some((span) => span.image || span.href);

const overviewItems = (section: Section): [Line][] =>
  listLines(section, unfolded)
    .filter((line) => line.role !== 'heading' && line.text && isListed(line))
    .map((line) => [line]);

const overview: SectionParser = (section, layout) => [
  ...unlinkedAmong(overviewItems(section)),
  ...parseSections(section, { ...layout, rules: [[/^findings$/, harmless], ...layout.rules] }),
];

const LAYOUT: Layout = {
  rules: [
    [/^(?:walkthrough|summary)$/, foldedWork],
    [OVERVIEW, overview],
    [RISK, harmless],
    [BANNER, opaque],
    [DECORATION, foldsOnly(() => [])],
    ...RULES,
  ],
  unknown: unknownInSummary,
};

const isUnclassified = (section: Section): boolean =>
  section.form === 'region' && !LAYOUT.rules.some(([pattern]) => pattern.test(section.name));

export const notesInSummary = (root: Section): Note[] => [
  ...parseSections(root, LAYOUT),
  ...unknownText(
    listLines(root, isUnclassified).filter(
      (line) => looksLikeWork(line) && !RISK_LABEL.test(line.text),
    ),
  ),
];

export const threadsInSummary = (root: Section): string[] =>
  threadsAmong(
    listSections(root)
      .filter(({ name }) => OVERVIEW.test(name))
      .flatMap(overviewItems),
  );
