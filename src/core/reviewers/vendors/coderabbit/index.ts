import { listLines, listMarkers, nowhere, unfolded } from '../../../markup/walk.js';
import type { Reviewer, ReviewerPosts, Signal, Statement } from '../../reviewer.js';
import { openLines } from '../../toolkit/notes.js';
import { NO_VERDICT, nothing, reasonIn, refused, WORKING } from '../../toolkit/signals.js';
import { DRAFT_SKIP, isDraftSkip, readBanners } from './banners.js';
import { describe } from './findings.js';
import { readReply } from './replies.js';
import { readReview } from './review.js';
import { isSummary, readSummary } from './summary.js';

const RAN = nothing('it says that the review ran, and not what it found');

/** The check run and the status are green while rate limited, so only their words count. */
function readProgress(words: string, state: string | null): Signal {
  if (state === 'pending') return WORKING;
  if (state === 'success' && /\bReview completed\b/.test(words)) return RAN;
  if (isDraftSkip(words)) return DRAFT_SKIP;
  const reason = reasonIn(words, state === 'skipped' ? 'skipped' : 'failed');
  if (state !== 'success' || reason !== 'failed') return refused(words, reason);
  return /^Finished\b/.test(words) ? RAN : NO_VERDICT;
}

function read(output: ReviewerPosts): Statement[] {
  const { head } = output;
  const progress = [
    ...output.checks.map(({ source, title, summary, isCompleted, conclusion }) => ({
      source,
      signal: readProgress(
        `${title} ${summary.split('\n', 1).join('')}`,
        isCompleted ? conclusion : 'pending',
      ),
    })),
    ...output.statuses.map(({ source, description, state }) => ({
      source,
      signal: readProgress(description, state),
    })),
  ];
  const finishedAt = progress.findLast(({ signal }) => signal === RAN)?.source.at;
  const comments = output.comments.flatMap((comment) => {
    const banners = readBanners(comment);
    const rest = isSummary(comment)
      ? readSummary(comment, { finishedAt, head, banners })
      : [readReply(comment)];
    return [...banners, ...rest];
  });
  return [
    ...progress.map((statement) => ({ ...statement, commit: head })),
    ...comments,
    ...output.reviews.map((review) => readReview(review, output)),
  ];
}

export const coderabbit: Reviewer = {
  name: 'coderabbit',
  title: 'CodeRabbit',
  account: { id: 136622811, login: 'coderabbitai' },
  check: { appId: 347564, appSlug: 'coderabbitai', name: 'CodeRabbit' },
  statusContext: 'CodeRabbit',
  rewritesSummary: true,
  isIncremental: true,
  configuration: /^\.?coderabbit\.(?:ya?ml|config\.[cm]?[jt]s)$/,
  request: {
    by: 'comment',
    command: '@coderabbitai review',
    fullCommand: '@coderabbitai full review',
    recognise: /(?:^|\s)@coderabbitai (?:full review|review|resume)\b/i,
  },
  read,
  readThread: (first) => describe(openLines(first)),
  settles: ({ root }) =>
    listMarkers(root, unfolded).some((marker) =>
      /^<review_comment_(?:withdrawn|addressed)>$/.test(marker),
    ) ||
    listLines(root, nowhere).some(
      (line) =>
        !line.quoted &&
        /^✅ (?:Addressed in commits? [0-9a-f]{7}|Confirmed as addressed\b)/.test(line.prose),
    ),
};
