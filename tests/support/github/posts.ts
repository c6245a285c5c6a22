import { MAINTAINER, type Account } from './accounts.js';
import type { Commit } from './git.js';
import type { PullRequest } from './pull-request.js';

export interface Reaction {
  __typename: 'Reaction';
  id: number;
  /** As GraphQL spells it, such as THUMBS_UP or EYES. */
  content: string;
  user: Account | null;
  at: string;
}

export interface Revision {
  __typename: 'UserContentEdit';
  editor: Account | null;
  at: string;
  body: string;
  purged?: { by: Account; at: string };
}

export const without = <T>(list: T[], item: T) => list.filter((other) => other !== item);

/** Text that someone wrote on a pull request. A null author is a deleted account. */
export abstract class Post {
  abstract readonly __typename: string;
  abstract readonly url: string;
  readonly id: number;
  readonly pull: PullRequest;
  author: Account | null;
  body: string;
  at: string;
  /** Newest first. Empty until the first edit, and from then on it ends with the original. */
  revisions: Revision[] = [];
  reactions: Reaction[] = [];

  constructor(pull: PullRequest, author: Account | null, body: string) {
    this.id = pull.repo.register(this);
    this.pull = pull;
    this.author = author;
    this.body = body;
    this.at = pull.touch();
  }

  get updatedAt() {
    return this.revisions[0]?.at ?? this.at;
  }

  edit(body: string, editor = this.author): this {
    const __typename = 'UserContentEdit';
    if (this.revisions.length === 0)
      this.revisions.push({ __typename, editor: this.author, at: this.at, body: this.body });
    this.revisions.unshift({ __typename, editor, at: this.pull.repo.stamp(), body });
    this.body = body;
    return this;
  }

  /** Deletes the text of every earlier revision. Their editors and times remain. */
  purgeHistory(by = MAINTAINER): this {
    const at = this.pull.repo.stamp();
    for (const revision of this.revisions.slice(1)) revision.purged = { by, at };
    return this;
  }

  react(user: Account | null, content: string): this {
    this.reactions.push(this.pull.repo.reaction(user, content));
    return this;
  }
}

export class Comment extends Post {
  readonly __typename = 'IssueComment';

  get url() {
    return `${this.pull.url}#issuecomment-${this.id}`;
  }

  /** Unlike an inline comment's edit, this moves the pull request's update time. */
  override edit(body: string, editor = this.author): this {
    super.edit(body, editor);
    this.pull.updatedAt = this.updatedAt;
    return this;
  }

  delete(by = MAINTAINER) {
    this.pull.comments = without(this.pull.comments, this);
    this.pull.timeline = without(this.pull.timeline, this);
    this.pull.record('CommentDeletedEvent', by, { subject: this.author });
  }
}

export type ReviewState = 'PENDING' | 'COMMENTED' | 'APPROVED' | 'CHANGES_REQUESTED' | 'DISMISSED';

export interface Place {
  path?: string;
  /** Null for a comment on a whole file. */
  line?: number | null;
  startLine?: number | null;
}

export class Review extends Post {
  readonly __typename = 'PullRequestReview';
  state: ReviewState = 'COMMENTED';
  commit: Commit | null = this.pull.headCommit;
  comments: InlineComment[] = [];

  get url() {
    return `${this.pull.url}#pullrequestreview-${this.id}`;
  }

  /** Opens a thread that belongs to this review. */
  thread(body: string, place: Place = {}): Thread {
    const thread = new Thread(this.pull, place, this.commit);
    this.pull.threads.push(thread);
    thread.add(this, body);
    return thread;
  }

  dismiss(by = MAINTAINER): this {
    this.state = 'DISMISSED';
    this.pull.record('ReviewDismissedEvent', by);
    return this;
  }
}

export class InlineComment extends Post {
  readonly __typename = 'PullRequestReviewComment';
  readonly thread: Thread;
  readonly review: Review;

  constructor(thread: Thread, review: Review, body: string) {
    super(thread.pull, review.author, body);
    this.thread = thread;
    this.review = review;
  }

  get url() {
    return `${this.pull.url}#discussion_r${this.id}`;
  }

  /** Unlike a deleted top-level comment, this leaves nothing in the timeline. */
  delete() {
    const { thread, review, pull } = this;
    thread.comments = without(thread.comments, this);
    review.comments = without(review.comments, this);
    if (thread.comments.length === 0) pull.threads = without(pull.threads, thread);
    pull.touch();
  }
}

export class Thread {
  readonly __typename = 'PullRequestReviewThread';
  readonly id: number;
  readonly pull: PullRequest;
  readonly commit: Commit | null;
  path: string;
  line: number | null;
  startLine: number | null;
  comments: InlineComment[] = [];
  isOutdated = false;
  isResolved = false;
  resolvedBy: Account | null = null;

  constructor(
    pull: PullRequest,
    { path, line = 1, startLine = null }: Place,
    commit: Commit | null,
  ) {
    this.id = pull.repo.register(this);
    this.pull = pull;
    this.commit = commit;
    this.path = path ?? pull.files[0]?.path ?? 'README.md';
    this.line = line;
    this.startLine = startLine;
  }

  add(review: Review, body: string): InlineComment {
    const comment = new InlineComment(this, review, body);
    this.comments.push(comment);
    review.comments.push(comment);
    return comment;
  }

  /** As on GitHub, a reply comes wrapped in an empty review of its own. */
  reply(author: Account | null, body: string): this {
    this.add(this.pull.review(author, ''), body);
    return this;
  }

  /** Changes nothing that REST can see, not even the pull request's `updated_at`. */
  resolve(by: Account | null = MAINTAINER): this {
    this.isResolved = true;
    this.resolvedBy = by;
    return this;
  }

  unresolve(): this {
    this.isResolved = false;
    this.resolvedBy = null;
    return this;
  }
}
