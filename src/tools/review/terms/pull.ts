// A pull request as the reviewer needs it: with its own pending review, and knowing which posts are its own.

export interface Review {
  id: string;
  nodeId: string;
  url: string;
  state: string;
  body: string;
  at: string;
  isMine: boolean;
  isEditedByOther: boolean;
}

export interface ThreadComment {
  id: string;
  url: string;
  author: string;
  body: string;
  reviewId: string | null;
  isMine: boolean;
  isBot: boolean;
  isPending: boolean;
}

export interface Thread {
  id: string;
  path: string;
  /** Where it is now, or where it was made if it is outdated. */
  line: number | null;
  isOutdated: boolean;
  isResolved: boolean;
  comments: ThreadComment[];
}

export interface Pull {
  number: number;
  title: string;
  body: string;
  state: 'OPEN' | 'CLOSED' | 'MERGED';
  isDraft: boolean;
  /** Logins carry `[bot]` where the account is one. */
  author: string;
  /** The account that reviews: the token's owner. */
  account: string;
  head: string;
  base: string;
  baseBranch: string;
  reviews: Review[];
  threads: Thread[];
}
