// Carries out the steps, and says what it did as it goes.
import type { Finding } from '../../core/gate/findings/finding.js';
import { describeDisposition } from '../../core/report/phrases.js';
import { escapeTerminal } from '../../core/report/terminal.js';
import type { Snapshot, Thread } from '../../core/snapshot/schema.js';
import type { GitHub } from '../../github/client.js';
import { isFailure } from '../../github/failure.js';
import { createComment } from '../../github/write/comments.js';
import { replyInThread, resolveThread } from '../../github/write/threads.js';
import { clip } from '../../lib/text/words.js';
import { printLines, printWarning } from '../shared/output.js';
import { isUndecided, type Step } from './plan.js';
import { type Answer, writeCommand } from './text.js';

const MAX_TITLE_LENGTH = 80;

function printDone({ id, title }: Finding, done: string): void {
  printLines([escapeTerminal(`${id} (${clip(title, MAX_TITLE_LENGTH)}): ${done}`)]);
}

function describeNothingDone(finding: Finding): string {
  if (isUndecided(finding)) return 'nothing written. You have said so already.';
  return `nothing written. ${describeDisposition(finding.disposition)}`;
}

export class AnswerWriter {
  readonly #github: GitHub;
  readonly #snapshot: Snapshot;
  readonly #answer: Answer;
  #mayResolve = true;

  constructor(github: GitHub, snapshot: Snapshot, answer: Answer) {
    this.#github = github;
    this.#snapshot = snapshot;
    this.#answer = answer;
  }

  /** The comment goes last, so that the job which it starts sees every reply. */
  async write(steps: readonly Step[]): Promise<void> {
    const inComment: Finding[] = [];
    for (const step of steps) {
      const { finding, posts } = step;
      if (finding.thread) await this.#answerThread(finding.thread, step);
      else if (posts) inComment.push(finding);
      else printDone(finding, describeNothingDone(finding));
    }
    if (inComment.length === 0) return;

    const ids = inComment.map(({ id }) => id);
    await createComment(this.#github, this.#snapshot, writeCommand(this.#answer, ids));
    for (const finding of inComment) printDone(finding, 'commented.');
  }

  /** The reply goes first: it clears the finding by itself, and a thread resolved in silence would hold. */
  async #answerThread(thread: Thread, { finding, posts, resolves }: Step): Promise<void> {
    const done: string[] = [];
    if (posts) {
      const body = writeCommand(this.#answer, [finding.id]);
      await replyInThread(this.#github, this.#snapshot, thread, body);
      done.push('replied');
    }
    if (resolves && (await this.#tryToResolve(thread))) done.push('resolved');
    printDone(finding, done.length > 0 ? `${done.join(' and ')}.` : describeNothingDone(finding));
  }

  async #tryToResolve(thread: Thread): Promise<boolean> {
    if (!this.#mayResolve) return false;
    try {
      await resolveThread(this.#github, thread);
      return true;
    } catch (error) {
      if (!isFailure(error, 'permission')) throw error;
      this.#mayResolve = false;
      printWarning(
        `this token may not resolve threads, so they stay open. A decider's reply clears one all the same, but a rule that conversations be resolved still holds the merge. ${error.message}`,
      );
      return false;
    }
  }
}
