// CodeRabbit. Its proof is a review, or the summary comment that it keeps rewriting.
import type { Document } from '../../../markup/nodes.js';
import { listLines, listMarkers, outsideFolds, topLevel } from '../../../markup/walk.js';
import type { ParsedPost, Reviewer, ReviewerPosts, Statement } from '../../reviewer.js';
import type { FindingLabel } from '../../toolkit/labels.js';
import { listVisibleText } from '../../toolkit/notes.js';
import { readBanners } from './banners.js';
import { describeFinding } from './findings.js';
import { findRunEnd, listProgressReports, readProgressReport } from './progress.js';
import { readReply } from './replies.js';
import { readReview } from './review.js';
import { isSummary, readSummary } from './summary.js';

const SETTLED_MARKER = /^<review_comment_(?:withdrawn|addressed)>$/;
const ADDRESSED = /^✅ (?:Addressed in commits? [0-9a-f]{7}|Confirmed as addressed\b)/;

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
  readThread,
  settlesThread,
};

function readPosts(posts: ReviewerPosts): Statement[] {
  const { head, commits, comments, reviews } = posts;
  const reports = listProgressReports(posts);
  const runEndedAt = findRunEnd(reports);
  return [
    ...reports.map((report) => readProgressReport(report, head)),
    ...comments.flatMap((comment) => readComment(comment, head, runEndedAt)),
    ...reviews.map((review) => readReview(review, commits)),
  ];
}

function readComment(
  comment: ParsedPost,
  head: string,
  runEndedAt: number | undefined,
): Statement[] {
  const banners = readBanners(comment);
  if (isSummary(comment)) {
    return banners.concat(readSummary(comment, { head, runEndedAt, banners }));
  }
  return banners.concat(readReply(comment));
}

function readThread(firstComment: Document): FindingLabel {
  const { title, severity } = describeFinding(listVisibleText(firstComment));
  return { title, severity };
}

function settlesThread({ root }: Document): boolean {
  if (listMarkers(root, outsideFolds).some((marker) => SETTLED_MARKER.test(marker))) {
    return true;
  }
  return listLines(root, topLevel).some((line) => !line.quoted && ADDRESSED.test(line.prose));
}
