// The visible text of a review.
import { formatProse } from '../../../core/posting/prose.js';
import { escapeMarkdown, toCodeSpan } from '../../../core/report/escape.js';
import { HEADINGS, writeLabel } from '../../../core/reviewers/vendors/interlock/format.js';
import { clip, plural, shortSha } from '../../../lib/text/words.js';
import type { HardwareRow } from '../evidence/hardware-rows.js';
import type { ReviewMode } from '../ledger/schema.js';
import type { ReviewVerdict } from '../rules/verdict.js';
import type { CoverageLoss, SkippedFile } from '../terms/coverage.js';
import type { Candidate } from '../terms/finding.js';
import type { TrackedFinding } from '../terms/tracked.js';
import { formatPlace, formatPlaces } from './comment.js';

const MAX_LIST_LINES = 40;
const MAX_PATH_CHARACTERS = 200;
const MAX_ITEM_CHARACTERS = 290;
const MAX_DISCARDED_CHARACTERS = 270;
// The gate reads neither of these sections.
const UNVERIFIED_HEADING = 'Unverified claims';
const LIMITATIONS_HEADING = "The model's server";

export interface BodyContent {
  head: string;
  mode: ReviewMode;
  verdict: ReviewVerdict;
  lost: readonly CoverageLoss[];
  skipped: readonly SkippedFile[];
  rows: readonly HardwareRow[];
  /** Findings that have no thread to stand in. */
  listed: readonly TrackedFinding[];
  standing: readonly TrackedFinding[];
  disputed: readonly TrackedFinding[];
  unverified: readonly Candidate[];
  limitations: readonly string[];
  cutCount: number;
}

function shortenList(lines: string[]): string[] {
  if (lines.length <= MAX_LIST_LINES) return lines;
  const rest = `- and ${lines.length - MAX_LIST_LINES} more, which the run's report names`;
  return [...lines.slice(0, MAX_LIST_LINES), rest];
}

const formatPath = (path: string): string => toCodeSpan(clip(path, MAX_PATH_CHARACTERS));

const formatItem = (text: string): string => `- ${clip(escapeMarkdown(text), MAX_ITEM_CHARACTERS)}`;

function formatLoss({ what, why, files }: CoverageLoss): string[] {
  const otherFiles = files.filter((file) => file !== what);
  return [formatItem(`${what} ${why}`), ...otherFiles.map((file) => `  - ${formatPath(file)}`)];
}

function formatListedFinding(finding: TrackedFinding): string {
  const { description, fix, alsoAffects, raisedIn, discardedBecause } = finding;
  const lines = [`- ${writeLabel(finding)} ${formatPlace(finding)}`];
  if (raisedIn) {
    lines.push(`Confirmed: [the comment already there](${raisedIn})`);
  } else if (discardedBecause) {
    // No agent shortens it, and its length must not keep the review from being posted.
    lines.push(
      `Problem: ${clip(escapeMarkdown(`[discarded] ${description}`), MAX_DISCARDED_CHARACTERS)}`,
      `Not verified, because ${escapeMarkdown(discardedBecause)}. Check it, and fix or dismiss it.`,
    );
  } else {
    lines.push(`Problem: ${formatProse(description)}`);
    if (fix) lines.push(`Fix: ${formatProse(fix)}`);
  }
  if (alsoAffects.length > 0) lines.push(`Also at ${formatPlaces(alsoAffects)}.`);
  return lines.join('\n  ');
}

function formatMention(finding: TrackedFinding): string {
  const progress = finding.recheck === 'partially_fixed' ? ': partly fixed' : '';
  return `- ${finding.id}, ${finding.severity}, at ${formatPlace(finding)}${progress}`;
}

function formatUnverified({ file, line, description }: Candidate): string {
  return formatItem(`${description} (${file}:${line})`);
}

function formatHardwareRow({ board, verdict, regression }: HardwareRow): string {
  return `- ${formatPath(board)}: ${verdict}, regression ${regression}`;
}

function formatSkipped({ path, why }: SkippedFile): string {
  return `- ${formatPath(path)}: ${why}`;
}

function formatResult({ head, mode, verdict, lost }: BodyContent): string {
  const extent = mode === 'incremental' ? 'the changes up to' : 'the pull request at';
  const reviewed = `Reviewed ${extent} ${shortSha(head)}.`;
  if (lost.length > 0) return `${reviewed} **Coverage was lost, so this is not a clean result.**`;
  return `${reviewed} Result: ${verdict.class}.`;
}

/** It names no event, because a person may choose another. */
export function formatReviewBody(content: BodyContent): string {
  const blocks = [
    `## ${HEADINGS.title}`,
    formatResult(content),
    content.verdict.reasons.map(formatItem).join('\n'),
  ];
  if (content.cutCount > 0) {
    blocks.push(
      `${plural(content.cutCount, 'lesser finding')} did not fit the budget of comments.`,
    );
  }
  const sections: [heading: string, lines: string[]][] = [
    [HEADINGS.lost, shortenList(content.lost.flatMap(formatLoss))],
    // The gate reads its findings from this list, so it is never shortened.
    [HEADINGS.listed, content.listed.map(formatListedFinding)],
    [HEADINGS.standing, shortenList(content.standing.map(formatMention))],
    [HEADINGS.disputed, shortenList(content.disputed.map(formatMention))],
    [UNVERIFIED_HEADING, shortenList(content.unverified.map(formatUnverified))],
    [HEADINGS.hardware, shortenList(content.rows.map(formatHardwareRow))],
    [HEADINGS.skipped, shortenList(content.skipped.map(formatSkipped))],
    [LIMITATIONS_HEADING, content.limitations.map(formatItem)],
  ];
  for (const [heading, lines] of sections) {
    if (lines.length > 0) blocks.push(`### ${heading}`, lines.join('\n'));
  }
  return blocks.join('\n\n');
}

export function formatAnswersBody(head: string): string {
  return `## ${HEADINGS.title}\n\nAnswers to the replies on earlier findings, as of ${shortSha(head)}.`;
}
