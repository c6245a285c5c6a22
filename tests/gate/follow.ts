// Does what a summary says to do next, knowing nothing but its words.
import { renderSummary } from '../../src/core/report/summary.js';
import {
  AUTHOR,
  COPILOT,
  dex,
  MAINTAINER,
  part,
  pilot,
  rabbit,
  type PullRequest,
} from './support.js';

export function printedAction(outcome) {
  const [, text, command] = /^\*\*Next:\*\* (.+)(?:\n\n```text\n(.+)\n```)?/m.exec(
    renderSummary(outcome),
  );
  return { text, command };
}

const rabbitReads = (pr: PullRequest, ...parts: string[]) => {
  rabbit.reviews(pr, ...parts);
  rabbit.clean(pr);
};

/** How each reviewer answers the request that a summary spells out. */
const REQUESTS: [RegExp, (pr: PullRequest) => unknown][] = [
  [/comment `(@coderabbitai review)`/i, rabbitReads],
  [
    /comment `(@coderabbitai full review)`/i,
    (pr) => rabbitReads(pr, part.info(part.read(...pr.state.files.map(({ path }) => path)))),
  ],
  [/comment `(@codex review)`/i, dex.clean],
  [/request a review from Copilot under Reviewers/i, pilot.clean],
];

const threadsOf = (pr: PullRequest) =>
  pr.state.threads.filter(({ comments }) => comments[0].author.type === 'Bot');

/** Takes the printed command if there is one and `prefer` allows, else acts on the sentence. */
export function follow(pr: PullRequest, outcome, prefer: 'command' | 'sentence' = 'command') {
  const { text, command } = printedAction(outcome);
  const request = REQUESTS.find(([pattern]) => pattern.test(text));
  if (command && (prefer === 'command' || !request))
    return pr.comment(MAINTAINER, command.replace('REASON', 'I read it, and it is fine.'));
  if (request) {
    const [, comment] = request[0].exec(text);
    if (comment) pr.comment(AUTHOR, comment);
    else pr.event('review-request', { subject: COPILOT });
    return request[1](pr);
  }
  if (text.startsWith('Mark the pull request ready')) return pr.event('ready');
  if (text.startsWith('Wait. The review is running')) {
    pr.state.reactions = [];
    const finish = { coderabbit: rabbitReads, codex: dex.clean, copilot: pilot.clean };
    return finish[outcome.verdict.reviewers[0].name](pr);
  }
  if (/^Reply in each thread .* then resolve it/.test(text))
    return threadsOf(pr)
      .filter(({ isResolved }) => !isResolved)
      .map((thread) => pr.answer(thread));
  if (text.startsWith('Have a maintainer reply in each thread'))
    return threadsOf(pr).map((thread) => pr.reply(thread, MAINTAINER));
  throw new Error(`Nobody could act on this: ${text}`);
}
