// What the summary comment proves, and about which commit.
import { z } from 'zod';
import { parseJson } from '../../../../lib/text/json.js';
import { findMatch } from '../../../markup/match.js';
import type { Document, Section } from '../../../markup/nodes.js';
import {
  everywhere,
  listLines,
  listMarkers,
  listSections,
  topLevel,
} from '../../../markup/walk.js';
import type { ParsedPost, Statement } from '../../reviewer.js';
import { FINISHED, nothing, refusedBecause } from '../../toolkit/signals.js';
import { readReviewInfo } from './review-info.js';
import { readMergeRisk, RISK_SECTION } from './risk.js';
import { listOverviewThreads, readSummaryNotes } from './summary-layout.js';

const SUMMARY_MARKER = 'This is an auto-generated comment: summarize by coderabbit.ai';
const REPLY_MARKER = 'This is an auto-generated reply by CodeRabbit';
const COVERAGE_MARKER = /^final_review_risk_coverage:(.*)/s;
const RECENT_REVIEW = /^(?:recent_review|recent_review_status|review_details)$/;
const CLEAN_SENTENCE = 'No actionable comments were generated in the recent review.';

const UNPROVEN = nothing(
  'a summary without the clean sentence needs a review or the finished check run beside it',
);
const FREE_PLAN = refusedBecause('skipped', 'The free plan writes a summary and does not review.');

const Coverage = z.object({ coveredCommitId: z.string(), kind: z.string() });
type Coverage = z.infer<typeof Coverage>;

/** What is known besides the summary's own text. */
export interface SummaryContext {
  head: string;
  /** When the check run or the status said that the review of the head had run. */
  runEndedAt: number | undefined;
  banners: readonly Statement[];
}

export function isReply({ root }: Pick<Document, 'root'>): boolean {
  return listMarkers(root, topLevel).includes(REPLY_MARKER);
}

/** A chat reply says what it is asked to say, so it is no summary whatever it contains. */
export function isSummary({ root }: ParsedPost): boolean {
  const markers = listMarkers(root, topLevel);
  const hasWalkthrough = listSections(root, topLevel).some(({ name }) => name === 'walkthrough');
  return !isReply({ root }) && (markers.includes(SUMMARY_MARKER) || hasWalkthrough);
}

export function readSummary(summary: ParsedPost, context: SummaryContext): Statement[] {
  const { source, root } = summary;
  const coverage = readCoverage(root);
  const { rangeStart, rangeEnd, filesRead } = readReviewInfo(listSections(root, isRecentReview));
  const commit = chooseCommit(coverage, rangeEnd, context.head);
  // The sentence speaks of the recent review's range, and outlives it.
  const saysClean = hasCleanSentence(root) && (rangeEnd === undefined || rangeEnd === commit);
  const threads = listOverviewThreads(root);

  const result: Statement = {
    source,
    commit,
    ...readProof(summary, { commit, saysClean }, context),
    notes: readSummaryNotes(root),
    filesRead,
    claim: { count: threads.length, carried: threads.length, threads },
  };
  if (rangeStart !== undefined && rangeEnd !== undefined && commit?.startsWith(rangeEnd)) {
    result.rangeStart = rangeStart;
  }
  const risk = readMergeRisk(root);
  if (!risk) {
    return [result];
  }
  // The risk has a statement of its own, since it may be about another commit.
  const assessesHead = risk.upTo !== undefined && context.head.startsWith(risk.upTo);
  const assessment: Statement = {
    source,
    commit: coverage?.coveredCommitId ?? (assessesHead ? context.head : commit),
    signal: nothing('it assesses the risk'),
    notes: [risk.note],
  };
  return [result, assessment];
}

function isRecentReview({ form, name }: Section): boolean {
  return form === 'region' && RECENT_REVIEW.test(name);
}

/** Where CodeRabbit speaks for itself, as opposed to describing the change. */
function isOwnVoice(section: Section): boolean {
  return RISK_SECTION.test(section.name) || isRecentReview(section);
}

function readCoverage(root: Section): Coverage | undefined {
  const marker = findMatch(listMarkers(root, isOwnVoice), COVERAGE_MARKER);
  return parseJson(marker?.[1], Coverage);
}

/** Either the coverage marker or the recent review's range may lag, so one that names the head wins. */
function chooseCommit(
  coverage: Coverage | undefined,
  rangeEnd: string | undefined,
  head: string,
): string | null {
  const covered = coverage?.kind === 'reviewed' ? coverage.coveredCommitId : undefined;
  const named = [covered, rangeEnd].filter((sha) => sha !== undefined);
  return named.find((sha) => head.startsWith(sha)) ?? named[0] ?? null;
}

function hasCleanSentence(root: Section): boolean {
  const lines = listLines(root, isRecentReview);
  return lines.some((line) => !line.quoted && line.prose.startsWith(CLEAN_SENTENCE));
}

function isFreePlan(root: Section): boolean {
  return listSections(root, everywhere).some(
    ({ form, name }) => form === 'details' && name === 'summarized by coderabbit free',
  );
}

/** The proof is the clean sentence or the finished check run, and dates from the later of them. */
function readProof(
  { source, root, createdAt }: ParsedPost,
  { commit, saysClean }: { commit: string | null; saysClean: boolean },
  { head, runEndedAt, banners }: SummaryContext,
): Pick<Statement, 'signal' | 'at'> {
  const hasBanner = banners.length > 0;
  if (isFreePlan(root)) {
    return { signal: hasBanner ? UNPROVEN : FREE_PLAN };
  }
  if (commit === null || !listMarkers(root, topLevel).includes(SUMMARY_MARKER)) {
    return { signal: UNPROVEN };
  }

  const proofTimes: number[] = [];
  if (saysClean) {
    // Adding a banner rewrites the comment, and must not make an old completion look new.
    proofTimes.push(hasBanner ? createdAt : source.at);
  }
  // The check run also finishes when posting the review failed, or the head was passed over.
  const isContradicted = banners.some((banner) => saysHeadWasNotReviewed(banner, head));
  if (runEndedAt !== undefined && head.startsWith(commit) && !isContradicted) {
    proofTimes.push(runEndedAt);
  }
  if (proofTimes.length === 0) {
    return { signal: UNPROVEN };
  }
  return { signal: FINISHED, at: Math.max(...proofTimes) };
}

/** A pause is about later commits. A banner that names no commit may be about the head. */
function saysHeadWasNotReviewed({ signal, commit }: Statement, head: string): boolean {
  const mayBeAboutHead = commit === null || head.startsWith(commit);
  return signal.is === 'refused' && signal.reason !== 'paused' && mayBeAboutHead;
}
