// CodeRabbit. Its proof is a review, or the summary comment that it keeps rewriting.
import type { ParsedPost, Reviewer, ReviewerPosts, Statement } from '../../reviewer.js';
import { findFinishedRun } from './approval.js';
import { readBanners } from './banners.js';
import { findRunEnd, listProgressReports, readProgressReport } from './progress.js';
import { readReply } from './replies.js';
import { readReview } from './review.js';
import { isReply, isSummary, readSummary, type SummaryContext } from './summary.js';
import { readThread, settlesThread } from './threads.js';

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
  read: readPosts,
  isReply,
  readThread,
  settlesThread,
};

function readPosts(posts: ReviewerPosts): Statement[] {
  const { head, commits, comments, reviews } = posts;
  const reports = listProgressReports(posts);
  const runEndedAt = findRunEnd(reports);
  const progress = reports.map((report) => readProgressReport(report, head));
  const banners = comments.map(readBanners);
  const inComments = comments.flatMap((comment, index) =>
    readComment(comment, { head, runEndedAt, banners: banners[index] ?? [] }),
  );
  const run = findFinishedRun(posts, {
    runEndedAt,
    banners: banners.flat(),
    statements: progress.concat(inComments),
  });
  return progress.concat(
    inComments,
    reviews.map((review) => readReview(review, commits, run)),
  );
}

function readComment(comment: ParsedPost, context: SummaryContext): Statement[] {
  const said = isSummary(comment) ? readSummary(comment, context) : [readReply(comment)];
  return context.banners.concat(said);
}
