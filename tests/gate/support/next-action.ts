// Does what a summary says to do next, knowing nothing but its words. It never pushes.
import { renderSummary } from '../../../src/core/report/summary.js';
import { AUTHOR, COPILOT, MAINTAINER, type PullRequest } from '../../support/snapshots.js';
import { coderabbit, codex, copilot } from './reviewers.js';

export function readNextAction(outcome) {
  const [, text, command] = /^\*\*Next:\*\* (.+)(?:\n\n```text\n(.+)\n```)?/m.exec(
    renderSummary(outcome),
  );
  return { text, command };
}

const FINISH_REVIEW = {
  coderabbit(pr: PullRequest) {
    coderabbit.postsReview(pr);
    coderabbit.postsCleanSummary(pr);
  },
  codex: codex.postsCleanComment,
  copilot: copilot.postsCleanReview,
};

function finishFullReview(pr: PullRequest) {
  coderabbit.readsFiles(pr, ...pr.state.files.map(({ path }) => path));
  coderabbit.postsCleanSummary(pr);
}

/** How each reviewer answers the request that a summary spells out. */
const REQUESTS = [
  { wording: /comment `(@coderabbitai review)`/i, answer: FINISH_REVIEW.coderabbit },
  { wording: /comment `(@coderabbitai full review)`/i, answer: finishFullReview },
  { wording: /comment `(@codex review)`/i, answer: FINISH_REVIEW.codex },
  { wording: /request a review from Copilot under Reviewers/i, answer: FINISH_REVIEW.copilot },
];

/** Where the summary offers both a command to paste and a request to make, `prefer` chooses. */
export function takeNextAction(
  pr: PullRequest,
  inputs = {},
  { prefer = 'command' as 'command' | 'sentence' } = {},
) {
  const outcome = pr.judge(inputs);
  const { text, command } = readNextAction(outcome);
  const request = REQUESTS.find(({ wording }) => wording.test(text));
  const threads = pr.state.threads.filter(({ comments }) => comments[0].author.type === 'Bot');

  if (command && (prefer === 'command' || !request)) {
    pr.comment(MAINTAINER, command.replace('REASON', 'I read it, and it is fine.'));
  } else if (request) {
    const [, comment] = request.wording.exec(text);
    if (comment) pr.comment(AUTHOR, comment);
    else pr.event('review-request', { subject: COPILOT });
    request.answer(pr);
  } else if (text.startsWith('Mark the pull request ready')) {
    pr.event('ready');
  } else if (text.startsWith('Wait. The review is running')) {
    pr.state.reactions = [];
    FINISH_REVIEW[outcome.verdict.reviewers[0].name](pr);
  } else if (/^Reply in each thread .* then resolve it/.test(text)) {
    for (const thread of threads) if (!thread.isResolved) pr.answer(thread);
  } else if (text.startsWith('Have a maintainer reply in each thread')) {
    for (const thread of threads) pr.reply(thread, MAINTAINER);
  } else {
    throw new Error(`Nobody could act on this: ${text}`);
  }
}
