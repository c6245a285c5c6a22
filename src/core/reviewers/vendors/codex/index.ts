import { listLines, listMarkers, nowhere, unfolded } from '../../../markup/walk.js';
import type {
  ParsedPost,
  ParsedReview,
  Reviewer,
  ReviewerPosts,
  Statement,
} from '../../reviewer.js';
import { badgeSeverity, hasBadge, readPlainThread, titleOf } from '../../toolkit/notes.js';
import { NO_VERDICT, nothing, unknownReview, unreadable, WORKING } from '../../toolkit/signals.js';
import { readResult } from './results.js';
import { readSummary } from './summary.js';

function readComment(comment: ParsedPost, output: ReviewerPosts): Statement[] {
  const { source, root, body } = comment;
  const markers = listMarkers(root, nowhere);
  const lines = listLines(root, unfolded);
  // Replies to tasks come from the same account, and say whatever the task asked for.
  const isTaskReply = lines.at(-1)?.text.startsWith('View task');
  if (markers.includes('codex-pull-request-review-summary') && !isTaskReply)
    return readSummary(comment, output);
  const isResult =
    markers.some((marker) => marker.startsWith('codex-review-receipt:')) ||
    lines[0]?.prose.startsWith('Codex Review:');
  const signal = isResult ? unreadable('layout', body) : NO_VERDICT;
  return [{ source, signal, ...readResult(comment, null) }];
}

const readReview = (review: ParsedReview): Statement => ({
  source: review.source,
  signal: unknownReview(review),
  ...readResult(review, review.commit),
});

export const codex: Reviewer = {
  name: 'codex',
  title: 'Codex',
  account: { id: 199175422, login: 'chatgpt-codex-connector' },
  reacts: true,
  request: { by: 'comment', command: '@codex review', recognise: /(?:^|\s)@codex review\b/i },
  read: (output) => [
    ...output.reviews.map(readReview),
    ...output.comments.flatMap((comment) => readComment(comment, output)),
    ...output.reactions.map(({ source, content }) => ({
      source,
      commit: null,
      signal: content === 'EYES' ? WORKING : nothing('a reaction names no commit'),
    })),
  ],
  // A security finding has a heading above its badge.
  readThread: (first) => {
    const line = listLines(first.root, unfolded).find(
      (candidate) => candidate.text && hasBadge(candidate),
    );
    return line ? { title: titleOf(line), severity: badgeSeverity(line) } : readPlainThread(first);
  },
};
