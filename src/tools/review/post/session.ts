import type { GitHub } from '../../../github/client.js';
import { GitHubFailure } from '../../../github/failure.js';
import { readPull, type Pull } from '../github/pull.js';
import { entryIn, withEntry } from '../ledger/history.js';
import type { Entry, Ledger, Reply } from '../ledger/schema.js';
import type { LedgerStore } from '../ledger/store.js';
import { sync } from '../ledger/sync.js';

/** A pull request and its ledger, kept in step: every reading of the one is recorded in the other. */
export class Session {
  readonly github: GitHub;
  /** It runs in a workflow, where no person can see or submit a pending review. */
  readonly isUnattended: boolean;
  pull: Pull;
  readonly #store: LedgerStore;

  private constructor(github: GitHub, store: LedgerStore, pull: Pull, isUnattended: boolean) {
    this.isUnattended = isUnattended;
    this.github = github;
    this.#store = store;
    this.pull = pull;
  }

  static async open(
    github: GitHub,
    store: LedgerStore,
    { isUnattended = false } = {},
  ): Promise<Session> {
    const session = new Session(
      github,
      store,
      await readPull(github, store.ledger.pr),
      isUnattended,
    );
    await session.save(sync(store.ledger, session.pull));
    return session;
  }

  get ledger(): Ledger {
    return this.#store.ledger;
  }

  save(ledger: Ledger): Promise<void> {
    return this.#store.save(ledger);
  }

  async refresh(): Promise<void> {
    this.pull = await readPull(this.github, this.pull.number);
    await this.save(sync(this.ledger, this.pull));
  }

  /** Looks at what a write did. False if GitHub cannot be read, which leaves the write unconfirmed. */
  async readBack(): Promise<boolean> {
    try {
      await this.refresh();
      return true;
    } catch (error) {
      if (error instanceof GitHubFailure) return false;
      throw error;
    }
  }

  entry(digest: string): Entry {
    return entryIn(this.ledger, digest);
  }

  record(digest: string, change: Partial<Entry>): Promise<void> {
    return this.save(withEntry(this.ledger, { ...this.entry(digest), ...change }));
  }

  recordReply(digest: string, thread: string, change: Partial<Reply>): Promise<void> {
    const replies = this.entry(digest).replies.map((reply) =>
      reply.thread === thread ? { ...reply, ...change } : reply,
    );
    return this.record(digest, { replies });
  }
}
