// Which reviewers have been at work on a pull request, whatever the settings name.
import type { Settings } from '../config/settings.js';
import type { Post, Snapshot } from '../snapshot/schema.js';
import { Facts } from './facts/facts.js';
import { isReviewerAccount } from './reading/posts.js';
import { readReviewer } from './reading/reading.js';

export interface Activity {
  name: string;
  /** All that it did was to decline. */
  onlyRefused: boolean;
}

export function findActiveReviewers(snapshot: Snapshot, settings: Settings): Activity[] {
  const facts = new Facts(snapshot, { ...settings, 'carry-over': false });
  return settings.readers.flatMap((reviewer) => {
    const { name, sharesAccount } = reviewer;
    const signals = readReviewer(reviewer, facts)
      .statements.map(({ signal }) => signal.is)
      .filter((is) => is !== 'nothing');
    const isOwn = ({ author }: Post) => isReviewerAccount(reviewer, author, snapshot);
    const hasPosted =
      (sharesAccount !== 'wholly' && snapshot.reviews.some(isOwn)) ||
      (!sharesAccount && snapshot.comments.some(isOwn));
    if (!signals.length && !hasPosted) return [];
    return [{ name, onlyRefused: signals.length > 0 && signals.every((is) => is === 'refused') }];
  });
}
