import { isOwnComment } from '../core/gate/commands/decisions.js';
import type { Outcome } from '../core/gate/outcome.js';
import type { CommitEvaluation } from '../core/gate/waiting/state.js';
import {
  listWantedReactions,
  needsPerson,
  renderComment,
  type WantedReaction,
} from '../core/report/comment.js';
import type { Snapshot } from '../core/snapshot/schema.js';
import { sortPosts } from '../core/snapshot/timeline.js';
import type { GitHub } from '../github/client.js';
import { GitHubFailure } from '../github/failure.js';
import {
  createComment,
  deleteComment,
  setReactions,
  updateComment,
} from '../github/write/comments.js';
import type { Log } from './evaluator.js';

// With `comment` on: Interlock's one comment on a pull request, and its reactions to commands.

export class Conversation {
  readonly #warn: Log;
  /** By pull request, what this run has written, which a replica may not show yet. */
  readonly #comments = new Map<number, { id: string; body: string }>();
  readonly #reactions = new Map<string, WantedReaction['content']>();
  readonly #refused = new Set<'comment' | 'react'>();

  constructor(warn: Log) {
    this.#warn = warn;
  }

  /** Returns whether it wrote the comment. A failure is a warning, and changes no verdict. */
  async update(evaluation: CommitEvaluation, github: GitHub): Promise<boolean> {
    const { settings, snapshot, judgement } = evaluation.own;
    if (!settings.comment || settings.trial || snapshot.pull.state !== 'OPEN') return false;
    const { number } = snapshot.pull;
    const before = this.#comments.get(number);
    // The verdict is out already, so this is not worth waiting for.
    const hasty = github.withRetryBudget(0);
    await this.#attempt('comment', () =>
      this.#comment(snapshot, evaluation.worst.judgement, hasty),
    );
    await this.#attempt('react', () => this.#react(judgement, hasty));
    return this.#comments.get(number) !== before;
  }

  async #attempt(action: 'comment' | 'react', perform: () => Promise<void>): Promise<void> {
    if (this.#refused.has(action)) return;
    try {
      await perform();
    } catch (error) {
      if (!(error instanceof GitHubFailure)) throw error;
      if (error.kind === 'permission') this.#refused.add(action);
      this.#warn(`Could not ${action}, which needs \`pull-requests: write\`. ${error.message}`);
    }
  }

  async #comment(snapshot: Snapshot, outcome: Outcome, github: GitHub): Promise<void> {
    const { number, url } = snapshot.pull;
    const body = renderComment(outcome, url);
    const [first, ...doubles] = sortPosts(
      snapshot.comments.filter((comment) => isOwnComment(comment, snapshot)),
    );
    const written = this.#comments.get(number);
    const existing = first ?? written;
    if (!existing) {
      if (!needsPerson(outcome)) return;
      this.#comments.set(number, { id: await createComment(github, snapshot, body), body });
      return;
    }
    const isCurrent =
      existing.body === body || (written?.id === existing.id && written.body === body);
    if (!isCurrent) {
      await updateComment(github, existing.id, body);
      this.#comments.set(number, { id: existing.id, body });
    }
    // Runs overlap and there is no lock, so two can each have made one.
    for (const { id } of doubles) await deleteComment(github, id);
  }

  async #react(outcome: Outcome, github: GitHub): Promise<void> {
    const wanted = listWantedReactions(outcome).filter(
      ({ nodeId, content }) => this.#reactions.get(nodeId) !== content,
    );
    if (wanted.length === 0) return;
    await setReactions(github, wanted);
    for (const { nodeId, content } of wanted) this.#reactions.set(nodeId, content);
  }
}
