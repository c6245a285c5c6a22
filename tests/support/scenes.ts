// What CodeRabbit does to a pull request, in the order in which it does it.
import { coderabbit } from './bodies.js';
import { CODERABBIT, MAINTAINER, type PullRequest, type Thread } from './github/index.js';

/** It keeps one summary comment, and edits that in place. */
export function summarise(pull: PullRequest, body: string) {
  const summary = pull.comments.find(({ author }) => author === CODERABBIT);
  return summary?.edit(body) ?? pull.comment(CODERABBIT, body);
}

export const reviewClean = (pull: PullRequest) => summarise(pull, coderabbit.clean(pull));
export const startReview = (pull: PullRequest) => summarise(pull, coderabbit.inProgress(pull));
export const refuseReview = (pull: PullRequest) => summarise(pull, coderabbit.rateLimited(pull));

export function reviewWithFindings(pull: PullRequest, count = 1): Thread[] {
  const review = pull.review(CODERABBIT, coderabbit.review(pull, { actionable: count }));
  return Array.from({ length: count }, (_, index) =>
    review.thread(coderabbit.inline({ title: `Check item ${index + 1}` }), { line: index + 1 }),
  );
}

export const clear = (thread: Thread) => thread.reply(MAINTAINER, 'Intended.').resolve();

/** Fills a pull request with cleared findings, spread over `reviews` reviews, and with chat. */
export function crowd(pull: PullRequest, { threads = 0, reviews = 1, comments = 0 }) {
  // One review can hold many replies, as when a person answers them all at once.
  const answers = pull.review(MAINTAINER, '');
  for (let index = 0; index < reviews; index++) {
    const share = Math.floor((threads + index) / reviews);
    for (const thread of reviewWithFindings(pull, share))
      thread.resolve().add(answers, 'Intended.');
  }
  for (let index = 0; index < comments; index++) pull.comment(MAINTAINER, `Remark ${index + 1}.`);
}
