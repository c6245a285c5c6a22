// What the summary comment proves, and about which commit.
import { z } from 'zod';
import { parseJson } from '../../../../lib/text/json.js';
import type { Section } from '../../../markup/nodes.js';
import {
  everywhere,
  firstMatch,
  listLines,
  listMarkers,
  listSections,
  nowhere,
} from '../../../markup/walk.js';
import type { ParsedPost, Signal, Statement } from '../../reviewer.js';
import { FINISHED, nothing, refused } from '../../toolkit/signals.js';
import { scopeOf } from './layout.js';
import { RISK, riskIn } from './risk.js';
import { notesInSummary, threadsInSummary } from './summary-layout.js';

const SUMMARY = 'This is an auto-generated comment: summarize by coderabbit.ai';
const REPLY = 'This is an auto-generated reply by CodeRabbit';
const CLEAN_SENTENCE = 'No actionable comments were generated in the recent review.';
const UNPROVEN = nothing(
  'a summary without the clean sentence needs a review or the finished check run beside it',
);
const FREE_PLAN = refused('The free plan writes a summary and does not review.', 'skipped');

const Coverage = z.object({ coveredCommitId: z.string(), kind: z.string() });

const isRecentReview = ({ form, name }: Section): boolean =>
  form === 'region' && /^(?:recent_review|recent_review_status|review_details)$/.test(name);

/** Where CodeRabbit speaks for itself, as opposed to describing the change. */
const isOwnVoice = (section: Section): boolean =>
  RISK.test(section.name) || isRecentReview(section);

/** A chat reply says what it is asked to say, so it is no summary whatever it contains. */
export function isSummary({ root }: ParsedPost): boolean {
  const markers = listMarkers(root, nowhere);
  const hasWalkthrough = listSections(root).some(({ name }) => name === 'walkthrough');
  return !markers.includes(REPLY) && (markers.includes(SUMMARY) || hasWalkthrough);
}

const isFreePlan = (root: Section): boolean =>
  listSections(root, everywhere).some(
    ({ form, name }) => form === 'details' && name === 'summarized by coderabbit free',
  );

interface Beside {
  /** When its check run or status said that the review of the head had finished. */
  finishedAt: number | undefined;
  head: string;
  banners: readonly Statement[];
}

/** The check run also finishes when posting the review failed, or the head was passed over. */
const contradicts = ({ signal, commit }: Statement, head: string): boolean =>
  signal.is === 'refused' && signal.reason !== 'paused' && head.startsWith(commit ?? '');

function proofIn(
  { source, root, createdAt }: ParsedPost,
  commit: string | null,
  hasCleanSentence: boolean,
  { finishedAt, head, banners }: Beside,
): { signal: Signal; at?: number } {
  if (isFreePlan(root)) return { signal: banners.length ? UNPROVEN : FREE_PLAN };
  if (commit === null || !listMarkers(root, nowhere).includes(SUMMARY)) return { signal: UNPROVEN };
  const hasRun = head.startsWith(commit) && !banners.some((banner) => contradicts(banner, head));
  const times = [
    // Adding a banner rewrites the comment, and must not make an old completion look new.
    ...(hasCleanSentence ? [banners.length ? createdAt : source.at] : []),
    ...(hasRun && finishedAt !== undefined ? [finishedAt] : []),
  ];
  return times.length ? { signal: FINISHED, at: Math.max(...times) } : { signal: UNPROVEN };
}

export function readSummary(summary: ParsedPost, beside: Beside): Statement[] {
  const { source, root } = summary;
  const isHead = (sha: string | undefined) => sha !== undefined && beside.head.startsWith(sha);
  const coverage = parseJson(
    firstMatch(listMarkers(root, isOwnVoice), /^final_review_risk_coverage:(.*)/s)?.[1],
    Coverage,
  );
  const { rangeEnd, filesRead } = scopeOf(listSections(root, isRecentReview));
  const covered = coverage?.kind === 'reviewed' ? coverage.coveredCommitId : undefined;
  const commit = [covered, rangeEnd].find(isHead) ?? covered ?? rangeEnd ?? null;
  // The sentence speaks of the recent review's range, and outlives it.
  const hasCleanSentence =
    (rangeEnd ?? commit) === commit &&
    listLines(root, isRecentReview).some(
      (line) => !line.quoted && line.prose.startsWith(CLEAN_SENTENCE),
    );
  const threads = threadsInSummary(root);
  const said: Statement = {
    source,
    commit,
    ...proofIn(summary, commit, hasCleanSentence, beside),
    notes: notesInSummary(root),
    filesRead,
    claim: { count: threads.length, carried: threads.length, threads },
  };
  const risk = riskIn(root);
  if (!risk) return [said];
  const assessed = coverage?.coveredCommitId ?? (isHead(risk.upTo) ? beside.head : commit);
  const signal = nothing('it assesses the risk');
  return [said, { source, commit: assessed, signal, notes: [risk.note] }];
}
