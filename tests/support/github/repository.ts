import { systemClock, type Clock } from '../../../src/lib/system/clock.js';
import { ADMIN, AUTHOR, MAINTAINER, type Account } from './accounts.js';
import { Checks } from './checks.js';
import { edited, sha1, type Commit, type CommitOptions, type Edits } from './git.js';
import type { Reaction } from './posts.js';
import { PullRequest, type PullRequestOptions } from './pull-request.js';

export type Role = 'admin' | 'maintain' | 'write' | 'triage' | 'read' | 'none';

export interface RepositoryOptions {
  owner?: string;
  name?: string;
  clock?: Clock;
  /** The first commit of the default branch. */
  files?: Edits;
  /** How long ago set-up began, in milliseconds. See `stamp`. */
  age?: number;
}

export interface QueueEntry {
  pull: PullRequest;
  base: Commit;
  commit: Commit;
  ref: string;
  at: string;
}

// Ids on github.com have outgrown 32 bits.
const FIRST_ID = 2 ** 32;

export const nodeId = ({ __typename, id }: { __typename: string; id: number }) =>
  `${__typename}_${id}`;

export class Repository {
  readonly __typename = 'Repository';
  readonly id: number;
  readonly owner: string;
  readonly name: string;
  readonly clock: Clock;
  readonly defaultBranch = 'main';
  readonly checks = new Checks(this);
  readonly branches = new Map<string, Commit>();
  /** Delete an entry to have GitHub forget a commit. */
  readonly commits = new Map<string, Commit>();
  readonly pulls: PullRequest[] = [];
  /** By lower-case login. Anyone else can read. */
  readonly roles = new Map<string, Role>();
  /** The owner's teams, by slug. Reading them takes the permission `members`. */
  readonly teams = new Map<string, Account[]>();
  isPrivate = true;
  isArchived = false;
  queue: QueueEntry[] = [];
  readonly #objects: object[] = [];
  #setUpTime: number | undefined;
  #commitsMade = 0;

  constructor(options: RepositoryOptions = {}) {
    this.id = this.register(this);
    this.owner = options.owner ?? 'acme';
    this.name = options.name ?? 'shop';
    this.clock = options.clock ?? systemClock;
    this.#setUpTime = this.clock.now() - (options.age ?? 300_000);
    this.grant(AUTHOR, 'write').grant(MAINTAINER, 'write').grant(ADMIN, 'admin');
    const files = { 'README.md': '# Shop\n', ...options.files };
    this.branches.set(this.defaultBranch, this.commit([], files));
  }

  get fullName() {
    return `${this.owner}/${this.name}`;
  }
  get url() {
    return `https://github.com/${this.fullName}`;
  }

  /**
   * The time of a change, in whole seconds as on GitHub. Set-up happens in the past, a second a step
   * and at least a minute ago, so that it is ordered and settled when the first request arrives.
   */
  stamp(): string {
    const now = this.clock.now();
    if (this.#setUpTime !== undefined && this.#setUpTime < now - 61_000) this.#setUpTime += 1000;
    return `${new Date(this.#setUpTime ?? now).toISOString().slice(0, 19)}Z`;
  }

  /** Ends set-up: from here on changes carry the clock's time. The first request does this too. */
  catchUp(): this {
    this.#setUpTime = undefined;
    return this;
  }

  /** Gives the object an id under which `find` returns it. */
  register(object: object): number {
    return FIRST_ID + this.#objects.push(object) - 1;
  }

  find(id: number): object | undefined {
    return this.#objects[id - FIRST_ID];
  }

  grant({ login }: Account, role: Role): this {
    this.roles.set(login.toLowerCase(), role);
    return this;
  }

  roleOf(login: string): Role {
    return this.roles.get(login.toLowerCase()) ?? 'read';
  }

  canPush(account: Account | null): boolean {
    return account !== null && ['admin', 'maintain', 'write'].includes(this.roleOf(account.login));
  }

  openPull(options: PullRequestOptions = {}): PullRequest {
    const number = options.number ?? (this.pulls.at(-1)?.number ?? 0) + 1;
    const pull = new PullRequest(this, number, options);
    this.pulls.push(pull);
    return pull;
  }

  pull(number: number): PullRequest | undefined {
    return this.pulls.find((pull) => pull.number === number);
  }

  /** Commits straight to a branch, such as a settings file to the default one. Gives the sha. */
  push(edits: Edits, branch: string = this.defaultBranch, options?: CommitOptions): string {
    const commit = this.commit([this.tip(branch)], edits, options);
    this.branches.set(branch, commit);
    return commit.sha;
  }

  /** A branch that does not exist yet starts at the default branch. */
  tip(branch: string = this.defaultBranch): Commit {
    const tip = this.branches.get(branch) ?? this.tip();
    this.branches.set(branch, tip);
    return tip;
  }

  /** A commit on no branch, whose files are those of its first parent with `edits` applied. */
  commit(parents: Commit[], edits: Edits, options: CommitOptions = {}): Commit {
    const author = options.author === undefined ? MAINTAINER : options.author;
    const commit: Commit = {
      __typename: 'Commit',
      sha: sha1(`${this.fullName} ${this.#commitsMade++}`),
      parents,
      tree: edited(parents[0]?.tree ?? new Map(), edits),
      message: 'Change the code',
      at: this.stamp(),
      committer: author,
      signature: null,
      ...options,
      author,
    };
    this.commits.set(commit.sha, commit);
    return commit;
  }

  /** Resolves a sha, `HEAD`, a branch or a pull request's head ref. */
  resolve(ref: string): Commit | undefined {
    const name = ref === 'HEAD' ? this.defaultBranch : ref.replace(/^(refs\/)?heads\//, '');
    return (
      this.commits.get(ref) ??
      this.branches.get(name) ??
      this.pulls.find(
        (pull) => (pull.branch === name && !pull.isFork) || ref === `refs/pull/${pull.number}/head`,
      )?.headCommit
    );
  }

  commitAt(ref: string): Commit {
    const commit = this.resolve(ref);
    if (!commit) throw new Error(`The repository has no commit ${ref}.`);
    return commit;
  }

  reaction(user: Account | null, content: string): Reaction {
    const reaction: Reaction = { __typename: 'Reaction', id: 0, user, content, at: this.stamp() };
    reaction.id = this.register(reaction);
    return reaction;
  }
}
