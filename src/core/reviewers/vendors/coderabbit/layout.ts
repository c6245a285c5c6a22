// The sections that CodeRabbit writes in a review. Its summary may have any of them too.
import type { Section } from '../../../markup/nodes.js';
import type { Note } from '../../reviewer.js';
import { parseSeverity } from '../../severity.js';
import { listFilePaths, parseUnreadFiles } from '../../toolkit/files.js';
import { parseSections, prependRule, type Layout } from '../../toolkit/layout.js';
import { createNote, markAsClaimed } from '../../toolkit/notes.js';
import {
  padToSectionCount,
  parseHarmlessSection,
  parseOpaqueSection,
  parseUnknownSection,
} from '../../toolkit/sections.js';
import { readConcerns } from './concerns.js';
import { readFindings } from './findings.js';
import { readFailedChecks } from './premerge.js';
import { FILES_READ, REVIEW_INFO } from './review-info.js';

const COMMENTS =
  /^(?:recent )?(?:nitpick|outside diff range|duplicate|trivial|minor|major|critical|other|follow-up|additional) comments$/;
const PREMERGE = /^(?:pre-merge checks|failed checks|pre_merge_checks_walkthrough$)/;
const ARCHITECTURE = /^(?:security )?architecture (?:risk|review|summary)|^architecture_review$/;

export const REVIEW_LAYOUT: Layout = {
  rules: [
    { name: COMMENTS, parse: parseComments },
    { name: /^comments failed to post$/, parse: parseUnpostedComments },
    { name: PREMERGE, parse: parsePremergeChecks },
    { name: ARCHITECTURE, parse: readConcerns },

    { name: /^files ignored due to (?:path )?filters$/, parse: parseFilteredFiles },
    { name: FILES_READ, parse: parseHarmlessSection },
    { name: /^files with no reviewable changes$/, parse: parseHarmlessSection },
    { name: /^files? (?:skipped|not |that |too |ignored|with )/, parse: parseUnreadFiles },

    { name: REVIEW_INFO, parse: parseReviewInfo },
    { name: /^(?:run|coderabbit) configuration$/, parse: parseHarmlessSection },
    { name: /^(?:commits|linked repositories identified)$/, parse: parseHarmlessSection },
    { name: /^(?:passed checks|context from checks skipped)/, parse: parseHarmlessSection },
    { name: /^autofix(?: \(beta\))?$/, parse: parseHarmlessSection },

    { name: /^(?:(?:additional )?context used|tools|learnings)$/, parse: parseOpaqueSection },
    { name: /^full details: /, parse: parseOpaqueSection },
    { name: /^(?:prompt for|prompt to fix|fix all issues with) /, parse: parseOpaqueSection },
    { name: /^finishing touches/, parse: parseOpaqueSection },
    { name: /^generate (?:unit tests|docstrings)/, parse: parseOpaqueSection },
    { name: /^(?:coding plan|share|tips)$/, parse: parseOpaqueSection },
  ],
  parseUnknown: parseUnknownSection,
};

/** A finding that states no severity takes the one in the title, as in "Nitpick comments". */
function parseComments(section: Section): Note[] {
  const [firstWord] = section.name.replace(/^recent /, '').split(' ');
  const findings = readFindings(section);
  for (const finding of findings) {
    finding.severity ??= parseSeverity(firstWord);
  }
  return padToSectionCount(findings, section);
}

/** These were meant as threads, so the review's count includes them. */
function parseUnpostedComments(section: Section): Note[] {
  return parseComments(section).map(markAsClaimed);
}

function parsePremergeChecks(section: Section, layout: Layout): Note[] {
  // The outermost section reads every table, so one inside it must not count them again.
  const inside = prependRule(layout, { name: PREMERGE, parse: parseHarmlessSection });
  return readFailedChecks(section).concat(parseSections(section, inside));
}

function parseFilteredFiles(section: Section): Note[] {
  return listFilePaths(section).map((path) =>
    createNote('filtered', "Excluded by the reviewer's path filters", { path }),
  );
}

/** Here, and only here, "Additional comments" are remarks such as LGTM. */
function parseReviewInfo(section: Section, layout: Layout): Note[] {
  const remarks = { name: /^additional comments(?: not posted)?$/, parse: parseOpaqueSection };
  return parseHarmlessSection(section, prependRule(layout, remarks));
}
