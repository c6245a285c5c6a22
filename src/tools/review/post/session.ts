import type { GitHub } from '../../../github/client.js';
import { GitHubFailure } from '../../../github/failure.js';
import { readPull } from '../github/pull.js';
import { replaceEntry } from '../ledger/entries.js';
import { getEntry } from '../ledger/history.js';
import type { Ledger, LedgerEntry, Reply } from '../ledger/schema.js';
import type { LedgerStore } from '../ledger/store.js';
import { syncLedger } from '../ledger/sync.js';
import type { Pull } from '../terms/pull.js';

/** A pull request and its ledger, kept in step: every reading of the one is recorded in the other. */
export class PullSession {
  readonly github: GitHub;
  /** It runs in a workflow, where no person can see or submit a pending review. */
  readonly isUnattended: boolean;
  pull: Pull;
  readonly #store: LedgerStore;

  private constructor(github: GitHub, store: LedgerStore, pull: Pull, isUnattended: boolean) {
    this.github = github;
    this.#store = store;
    this.pull = pull;
    this.isUnattended = isUnattended;
  }

  static async open(
    github: GitHub,
    store: LedgerStore,
    { isUnattended = false } = {},
  ): Promise<PullSession> {
    const pull = await readPull(github, store.ledger.pr);
    await store.save(syncLedger(store.ledger, pull));
    return new PullSession(github, store, pull, isUnattended);
  }

  get ledger(): Ledger {
    return this.#store.ledger;
  }

  save(ledger: Ledger): Promise<void> {
    return this.#store.save(ledger);
  }

  async refresh(): Promise<void> {
    this.pull = await readPull(this.github, this.pull.number);
    await this.save(syncLedger(this.ledger, this.pull));
  }

  /** Looks at what a write did. A failed read leaves the write unconfirmed. */
  async readBack(): Promise<'read' | 'failed'> {
    try {
      await this.refresh();
      return 'read';
    } catch (error) {
      if (error instanceof GitHubFailure) return 'failed';
      throw error;
    }
  }

  getEntry(digest: string): LedgerEntry {
    return getEntry(this.ledger, digest);
  }

  updateEntry(digest: string, change: Partial<LedgerEntry>): Promise<void> {
    return this.save(replaceEntry(this.ledger, { ...this.getEntry(digest), ...change }));
  }

  updateReply(digest: string, thread: string, change: Partial<Reply>): Promise<void> {
    const replies = this.getEntry(digest).replies.map((reply) =>
      reply.thread === thread ? { ...reply, ...change } : reply,
    );
    return this.updateEntry(digest, { replies });
  }
}
