// The sections that CodeRabbit writes, in reviews and in its summary.
import type { Section } from '../../../markup/nodes.js';
import { firstMatch, listLines, listSections } from '../../../markup/walk.js';
import { parseSeverity } from '../../severity.js';
import { createNote } from '../../toolkit/notes.js';
import {
  filesListedIn,
  findings,
  harmless,
  opaque,
  parseSections,
  unreadFiles,
  type Layout,
  type SectionParser,
} from '../../toolkit/sections.js';
import { concernsIn } from './concerns.js';
import { findingsIn } from './findings.js';
import { failedChecksIn } from './premerge.js';

const REVIEW_INFO = /^(?:recent )?review (?:info|details)$/;
const PREMERGE = /^(?:pre-merge checks|failed checks|pre_merge_checks_walkthrough$)/;
const FILES_READ = /^files selected for processing$/;

const bucket = findings((section) => {
  const level = parseSeverity(section.name.replace(/^recent /, '').split(' ')[0]);
  return findingsIn(section).map((found) => ({ ...found, severity: found.severity ?? level }));
});

const meantAsThreads: SectionParser = (section, layout) =>
  bucket(section, layout).map((found) => ({ ...found, isClaimed: true }));

/** Here, and only here, "Additional comments" are remarks such as LGTM. */
const reviewInfo: SectionParser = (section, layout) =>
  harmless(section, {
    ...layout,
    rules: [[/^additional comments(?: not posted)?$/, opaque], ...layout.rules],
  });

const premerge: SectionParser = (section, layout) => [
  ...failedChecksIn(section),
  ...parseSections(section, { ...layout, rules: [[PREMERGE, harmless], ...layout.rules] }),
];

const filtered: SectionParser = (section) =>
  filesListedIn(section).map((path) =>
    createNote('filtered', "Excluded by the reviewer's path filters", { path }),
  );

export const RULES: Layout['rules'] = [
  [
    /^(?:recent )?(?:nitpick|outside diff range|duplicate|trivial|minor|major|critical|other|follow-up|additional) comments$/,
    bucket,
  ],
  [/^comments failed to post$/, meantAsThreads],
  [PREMERGE, premerge],
  [/^(?:security )?architecture (?:risk|review|summary)|^architecture_review$/, concernsIn],
  [/^files ignored due to (?:path )?filters$/, filtered],
  [FILES_READ, harmless],
  [/^files with no reviewable changes$/, harmless],
  [/^files? (?:skipped|not |that |too |ignored|with )/, unreadFiles],
  [REVIEW_INFO, reviewInfo],
  [
    /^(?:run configuration|commits|linked repositories identified|coderabbit configuration)$/,
    harmless,
  ],
  [/^(?:passed checks|context from checks skipped|autofix(?: \(beta\))?$)/, harmless],
  [
    /^(?:additional context used|context used|tools|learnings)$|^(?:full details:|prompt for|prompt to fix|fix all issues with) /,
    opaque,
  ],
  [/^(?:finishing touches|generate (?:unit tests|docstrings)|coding plan$|share$|tips$)/, opaque],
];

const reviewInfoIn = (sections: readonly Section[]): Section[] =>
  sections
    .filter((section) => REVIEW_INFO.test(section.name))
    .flatMap((info) => listSections(info));

export function rangeEndIn(sections: readonly Section[]): string | undefined {
  const lines = sections
    .filter((section) => section.name === 'commits')
    .flatMap((section) => listLines(section));
  return firstMatch(
    lines.map((line) => line.prose),
    /^Reviewing files .*between [0-9a-f]{7,64} and ([0-9a-f]{7,64})\b/,
  )?.[1];
}

/** What the review info among `sections` says was read. */
export function scopeOf(sections: readonly Section[]): {
  rangeEnd: string | undefined;
  filesRead: string[];
} {
  const parts = reviewInfoIn(sections);
  return {
    rangeEnd: rangeEndIn(parts),
    filesRead: parts.filter((part) => FILES_READ.test(part.name)).flatMap(filesListedIn),
  };
}
