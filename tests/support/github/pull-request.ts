import { AUTHOR, MAINTAINER, WEB_FLOW, type Account } from './accounts.js';
import type { CheckRunOptions } from './checks.js';
import { listChanges, listNewCommits } from './git.js';
import type { Commit, CommitOptions, Edits, FileChange } from './git.js';
import { Comment, Review } from './posts.js';
import type { Place, Post, Reaction, ReviewState, Thread } from './posts.js';
import type { Repository } from './repository.js';

export interface PullRequestOptions {
  number?: number;
  title?: string;
  body?: string;
  author?: Account | null;
  isDraft?: boolean;
  isFork?: boolean;
  branch?: string;
  baseBranch?: string;
  /** What the first commit changes. */
  files?: Edits;
  commit?: CommitOptions;
  /** An existing commit in place of a new one, to share a head with another pull request. */
  head?: string;
}

export interface TimelineEvent {
  __typename: string;
  id: number;
  at: string;
  actor: Account | null;
  [detail: string]: unknown;
}

export class PullRequest {
  readonly __typename = 'PullRequest';
  readonly repo: Repository;
  readonly id: number;
  readonly number: number;
  title: string;
  body: string;
  author: Account | null;
  state: 'OPEN' | 'CLOSED' | 'MERGED' = 'OPEN';
  isDraft: boolean;
  isFork: boolean;
  branch: string;
  baseBranch: string;
  baseCommit: Commit;
  headCommit: Commit;
  createdAt: string;
  updatedAt: string;
  closedAt: string | null = null;
  merged: { by: Account; commit: Commit } | null = null;
  reviews: Review[] = [];
  comments: Comment[] = [];
  threads: Thread[] = [];
  reactions: Reaction[] = [];
  requestedReviewers: Account[] = [];
  timeline: (TimelineEvent | Post)[] = [];
  #files?: { range: string; changes: FileChange[] };

  constructor(repo: Repository, number: number, options: PullRequestOptions) {
    this.repo = repo;
    this.id = repo.register(this);
    this.number = number;
    this.title = options.title ?? 'Add up the cart';
    this.body = options.body ?? '';
    this.author = options.author === undefined ? AUTHOR : options.author;
    this.isDraft = options.isDraft ?? false;
    this.isFork = options.isFork ?? false;
    this.branch = options.branch ?? `topic-${number}`;
    this.baseBranch = options.baseBranch ?? repo.defaultBranch;
    this.baseCommit = repo.tip(this.baseBranch);
    const files = options.files ?? { 'src/cart.ts': 'export const total = 0;\n' };
    this.headCommit = options.head
      ? repo.commitAt(options.head)
      : repo.commit([this.baseCommit], files, { author: this.author, ...options.commit });
    repo.checks.suite(this.head);
    this.createdAt = this.updatedAt = repo.stamp();
  }

  get url() {
    return `${this.repo.url}/pull/${this.number}`;
  }
  get head() {
    return this.headCommit.sha;
  }
  get base() {
    return this.baseCommit.sha;
  }
  get commits() {
    return listNewCommits(this.baseCommit, this.headCommit);
  }

  get files(): FileChange[] {
    const range = `${this.base}...${this.head}`;
    if (this.#files?.range !== range)
      this.#files = { range, changes: listChanges(this.baseCommit, this.headCommit) };
    return this.#files.changes;
  }

  /** Marks the pull request as updated, and gives the time. */
  touch(): string {
    return (this.updatedAt = this.repo.stamp());
  }

  record(__typename: string, actor: Account | null, details: object = {}): this {
    const event = { __typename, id: 0, actor, at: this.touch(), ...details };
    event.id = this.repo.register(event);
    this.timeline.push(event);
    return this;
  }

  /** Adds a commit, an empty one by default, and gives its sha. */
  push(edits: Edits = {}, options: CommitOptions = {}): string {
    return this.#advance([this.headCommit], edits, options);
  }

  /** Replaces every commit with one on the base branch's tip. By default the change is the same. */
  forcePush(edits: Edits = this.#ownEdits(), options: CommitOptions = {}): string {
    const before = this.headCommit;
    this.baseCommit = this.repo.tip(this.baseBranch);
    this.#advance([this.baseCommit], edits, options);
    this.record('HeadRefForcePushedEvent', this.author, { before, after: this.headCommit });
    return this.head;
  }

  /** Merges the base branch in, as the "Update branch" button does. */
  mergeBaseIn(edits: Edits = this.#ownEdits()): string {
    this.baseCommit = this.repo.tip(this.baseBranch);
    return this.#advance([this.baseCommit, this.headCommit], edits, { message: 'Merge the base' });
  }

  changeBase(branch: string, by = this.author): this {
    const from = this.baseBranch;
    this.baseBranch = branch;
    this.baseCommit = this.repo.tip(branch);
    return this.record('BaseRefChangedEvent', by, { from, to: branch });
  }

  comment(author: Account | null, body: string): Comment {
    const comment = new Comment(this, author, body);
    this.comments.push(comment);
    this.timeline.push(comment);
    return comment;
  }

  /** `commit` defaults to the head. */
  review(
    author: Account | null,
    body: string,
    { state = 'COMMENTED', commit }: { state?: ReviewState; commit?: string | null } = {},
  ): Review {
    const review = new Review(this, author, body);
    review.state = state;
    if (commit !== undefined) review.commit = commit === null ? null : this.repo.commitAt(commit);
    this.reviews.push(review);
    this.timeline.push(review);
    this.requestedReviewers = this.requestedReviewers.filter(({ id }) => id !== author?.id);
    return review;
  }

  approve(author = MAINTAINER): Review {
    return this.review(author, '', { state: 'APPROVED' });
  }

  /** A thread in an empty review of its own. `review.thread` adds one to an existing review. */
  thread(author: Account | null, body: string, place?: Place): Thread {
    return this.review(author, '').thread(body, place);
  }

  react(user: Account | null, content: string): this {
    this.reactions.push(this.repo.reaction(user, content));
    return this;
  }

  /** A check run on the head, made by the bot's app. */
  checkRun(owner: Account, options: CheckRunOptions) {
    return this.repo.checks.addRun(this.head, owner, options);
  }

  status(creator: Account | null, context: string, state: string, description = '') {
    return this.repo.checks.addStatus(this.head, { creator, context, state, description });
  }

  requestReview(reviewer: Account, by = this.author): this {
    if (!this.requestedReviewers.includes(reviewer)) this.requestedReviewers.push(reviewer);
    return this.record('ReviewRequestedEvent', by, { subject: reviewer });
  }

  markReady(by = this.author): this {
    this.isDraft = false;
    return this.record('ReadyForReviewEvent', by);
  }

  convertToDraft(by = this.author): this {
    this.isDraft = true;
    return this.record('ConvertToDraftEvent', by);
  }

  close(by = this.author): this {
    this.state = 'CLOSED';
    this.closedAt = this.repo.stamp();
    return this.record('ClosedEvent', by);
  }

  reopen(by = this.author): this {
    this.state = 'OPEN';
    this.closedAt = null;
    return this.record('ReopenedEvent', by);
  }

  /** Squashes the change onto the base branch. */
  merge(by = MAINTAINER): this {
    const commit = this.#squashOnto(this.repo.tip(this.baseBranch));
    this.repo.branches.set(this.baseBranch, commit);
    this.repo.queue = this.repo.queue.filter((entry) => entry.pull !== this);
    this.merged = { by, commit };
    this.state = 'MERGED';
    this.closedAt = this.repo.stamp();
    return this.record('MergedEvent', by);
  }

  /** Joins the merge queue, on a commit that also holds every entry ahead. */
  enqueue() {
    const base = this.repo.queue.at(-1)?.commit ?? this.repo.tip(this.baseBranch);
    const ref = `refs/heads/gh-readonly-queue/${this.baseBranch}/pr-${this.number}-${base.sha}`;
    const entry = { pull: this, base, commit: this.#squashOnto(base), ref, at: this.touch() };
    this.repo.queue.push(entry);
    return entry;
  }

  #squashOnto(parent: Commit): Commit {
    return this.repo.commit([parent], this.#ownEdits(), {
      message: `${this.title} (#${this.number})`,
      author: this.author,
      committer: WEB_FLOW,
    });
  }

  #advance(parents: Commit[], edits: Edits, options: CommitOptions): string {
    this.headCommit = this.repo.commit(parents, edits, { author: this.author, ...options });
    this.repo.checks.suite(this.head);
    this.touch();
    return this.head;
  }

  #ownEdits(): Edits {
    const paths = this.files.flatMap(({ path, previousPath }) => [path, previousPath ?? path]);
    return Object.fromEntries(paths.map((path) => [path, this.headCommit.tree.get(path) ?? null]));
  }
}
