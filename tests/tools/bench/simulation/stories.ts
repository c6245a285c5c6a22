// What an author and CodeRabbit do to a pull request, with every event that GitHub sends for it.
import { coderabbit } from '../../../support/bodies.js';
import { events } from '../../../support/events.js';
import {
  type Account,
  AUTHOR,
  CODERABBIT,
  type PullRequest,
  type Thread,
} from '../../../support/github/index.js';
import { reviewWithFindings, summarise } from '../../../support/scenes.js';
import type { Actions } from './actions.js';

const REVIEW_SECONDS = 240;
const FINISHED = {
  conclusion: 'success',
  title: 'Finished',
  summary: 'Result: Success - Review completed',
};

export class Story {
  /** Each time that the commit showed something other than it should. */
  readonly wrongResults: string[] = [];
  readonly #actions: Actions;
  readonly #pull: PullRequest;

  constructor(actions: Actions, pull: PullRequest) {
    this.#actions = actions;
    this.#pull = pull;
  }

  /** A push draws two findings, and the author declines both. */
  async pushWithFindings(): Promise<void> {
    const threads = await this.#pushAndReview(2);
    await this.#expectHold();
    for (const thread of threads) {
      await this.#answer(thread);
    }
    if (!this.#actions.wouldStartJob(events.reviewComment(threads[0], 'edited'))) {
      this.#actions.send(events.comment(this.#pull.comment(AUTHOR, '/interlock recheck')));
    }
    await this.#expectPass();
  }

  /** A push draws two findings, a second one fixes them, and the pull request is merged. */
  async twoPushes(): Promise<void> {
    const threads = await this.#pushAndReview(2);
    await this.#expectHold();
    await this.#pushAndReview(0, async () => {
      for (const thread of threads) {
        await this.#answer(thread);
      }
    });
    for (const thread of threads) {
      this.#markAddressed(thread);
    }
    await this.#expectPass();
    this.#actions.send(events.pullRequest(this.#pull.merge(), 'closed'));
  }

  /** A pull request that has passed goes through the merge queue, whose other checks take ten minutes. */
  async mergeByQueue(): Promise<void> {
    const entry = this.#pull.enqueue();
    this.#actions.send(events.mergeGroup(entry));
    await this.#expectPass(entry.commit.sha);
    await this.#pause(480);
    this.#actions.send(events.pullRequest(this.#pull.merge(), 'closed'));
  }

  async #pushAndReview(findingCount: number, meanwhile?: () => Promise<void>): Promise<Thread[]> {
    const pull = this.#pull;
    const { clock } = this.#actions;
    const endsAt = clock.now() + REVIEW_SECONDS * 1000;
    pull.push({ 'src/cart.ts': `export const total = ${pull.commits.length};\n` });
    this.#actions.send(events.pullRequest(pull));
    await this.#pause(15);
    const run = pull.checkRun(CODERABBIT, { name: 'CodeRabbit', title: 'Reviewing' });
    this.#summarise(coderabbit.inProgress(pull));
    await meanwhile?.();
    await clock.sleep(endsAt - clock.now());

    // It writes the summary, the threads, the review and the check run within seven seconds.
    this.#summarise(findingCount > 0 ? coderabbit.walkthrough() : coderabbit.clean(pull));
    await this.#pause(3);
    const threads = findingCount > 0 ? this.#postFindings(findingCount) : [];
    await this.#pause(3);
    pull.repo.checks.updateRun(run, FINISHED);
    this.#actions.send(events.checkSuite(pull));
    return threads;
  }

  #summarise(body: string): void {
    const summary = summarise(this.#pull, body);
    const isNew = summary.revisions.length === 0;
    this.#actions.send(events.comment(summary, isNew ? 'created' : 'edited'));
  }

  #postFindings(count: number): Thread[] {
    const threads = reviewWithFindings(this.#pull, count);
    for (const thread of threads) {
      this.#actions.send(events.reviewComment(thread));
    }
    this.#actions.send(events.review(this.#pull.reviews.at(-1)!));
    return threads;
  }

  async #answer(thread: Thread): Promise<void> {
    this.#reply(thread, AUTHOR, 'That is dealt with.');
    await this.#pause(5);
    thread.resolve(AUTHOR);
    await this.#pause(20);
    this.#reply(thread, CODERABBIT, '`@author`, thanks for confirming.');
    await this.#pause(35);
  }

  /** A reply is two events: an empty review, and itself. */
  #reply(thread: Thread, author: Account, body: string): void {
    thread.reply(author, body);
    this.#actions.send(events.review(this.#pull.reviews.at(-1)!));
    this.#actions.send(events.reviewComment(thread));
  }

  #markAddressed(thread: Thread): void {
    const [finding] = thread.comments;
    finding.edit(`${finding.body}\n\n✅ Addressed in commit ${this.#pull.head.slice(0, 7)}`);
    const aboutFinding = { ...thread, comments: [finding] } as Thread;
    this.#actions.send(events.reviewComment(aboutFinding, 'edited'));
  }

  async #expectHold(): Promise<void> {
    await this.#pause(120);
    const { head, number, repo } = this.#pull;
    const statuses = repo.checks.statuses(head, 'Interlock');
    const shown = statuses.at(-1)?.description;
    if (statuses.some(({ state }) => state === 'success')) {
      this.wrongResults.push(`#${number} passed before its findings were answered`);
    } else if (!shown?.startsWith('SUGGESTIONS')) {
      this.wrongResults.push(`#${number} has findings, and shows ${shown}`);
    }
  }

  async #expectPass(sha = this.#pull.head): Promise<void> {
    await this.#pause(120);
    const { state, status } = this.#pull.repo.checks.required(sha);
    if (state !== 'pass') {
      this.wrongResults.push(`#${this.#pull.number} should pass, and shows ${status?.description}`);
    }
  }

  #pause(seconds: number): Promise<void> {
    return this.#actions.clock.sleep(seconds * 1000);
  }
}
