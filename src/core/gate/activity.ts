// Which reviewers have been at work on a pull request, whatever the settings name.
import type { Settings } from '../config/settings.js';
import type { Post, Snapshot } from '../snapshot/schema.js';
import { Facts } from './facts/facts.js';
import { readReviewer } from './reading/reading.js';
import { isReviewerAccount } from './reading/posts.js';

export interface Activity {
  name: string;
  /** All that it did was to decline. */
  onlyRefused: boolean;
}

// Their accounts do other work too, so a post in their name is not yet a sign of the reviewer.
const SHARED_ACCOUNTS = ['interlock', 'claude', 'bugbot'];

export function findActiveReviewers(snapshot: Snapshot, settings: Settings): Activity[] {
  const facts = new Facts(snapshot, settings);
  return settings.readers.flatMap((reviewer) => {
    const { name } = reviewer;
    const signals = readReviewer(reviewer, [snapshot.pull.head], facts)
      .statements.map(({ signal }) => signal.is)
      .filter((is) => is !== 'nothing');
    const isOwn = ({ author }: Post) => isReviewerAccount(reviewer, author, snapshot);
    const hasPosted =
      (name !== 'interlock' && snapshot.reviews.some(isOwn)) ||
      (!SHARED_ACCOUNTS.includes(name) && snapshot.comments.some(isOwn));
    if (!signals.length && !hasPosted) return [];
    return [{ name, onlyRefused: signals.length > 0 && signals.every((is) => is === 'refused') }];
  });
}
