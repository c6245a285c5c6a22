// The "Review info" fold, which says what a review read.
import { matchProse } from '../../../markup/match.js';
import type { Section } from '../../../markup/nodes.js';
import { listLines, listSections, topLevel } from '../../../markup/walk.js';
import { listFilePaths } from '../../toolkit/files.js';

export const REVIEW_INFO = /^(?:recent )?review (?:info|details)$/;
export const FILES_READ = /^files selected for processing$/;
const COMMIT_RANGE = /^Reviewing files .{0,200}between ([0-9a-f]{7,64}) and ([0-9a-f]{7,64})\b/;

interface ReviewInfo {
  /** The commit after which it began to read. */
  rangeStart: string | undefined;
  /** The last commit that was read. */
  rangeEnd: string | undefined;
  filesRead: string[];
}

/** Reads the review info that is among `sections`, if any is. */
export function readReviewInfo(sections: readonly Section[]): ReviewInfo {
  const infos = sections.filter((section) => REVIEW_INFO.test(section.name));
  const parts = infos.flatMap((info) => listSections(info, topLevel));
  const fileLists = parts.filter((part) => FILES_READ.test(part.name));
  const [, rangeStart, rangeEnd] = matchRange(parts) ?? [];
  return { rangeStart, rangeEnd, filesRead: fileLists.flatMap(listFilePaths) };
}

/** The last commit of the range that a "Commits" section among `sections` names. */
export function findRangeEnd(sections: readonly Section[]): string | undefined {
  return matchRange(sections)?.[2];
}

function matchRange(sections: readonly Section[]): RegExpExecArray | undefined {
  const commitSections = sections.filter((section) => section.name === 'commits');
  const lines = commitSections.flatMap((section) => listLines(section));
  return matchProse(lines, COMMIT_RANGE);
}
