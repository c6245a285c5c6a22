// GitHub's replicas lag, so the first read after an event may not show it.
import type { Snapshot } from '../../snapshot/schema.js';
import { lastWriteTime, listKnownCommits, listPosts, parseTime } from '../../snapshot/timeline.js';
import type { Expectation } from './state.js';

/** The pauses before each further read. After the last, the event is taken to have been undone. */
export const LAG_PAUSES_MS = [500, 1000, 1500, 2000];

export function lacksEvent(snapshot: Snapshot, expects: Expectation | undefined): boolean {
  if (!expects) return false;
  if (expects.kind === 'push') {
    const { head } = snapshot.pull;
    if (head === expects.sha) return false;
    // A commit that is known, and is not the head, has been overtaken by a later push.
    return head === expects.before || !listKnownCommits(snapshot).includes(expects.sha);
  }
  if (expects.kind === 'pull') {
    const { pull } = snapshot;
    const {
      state = pull.state,
      isDraft = pull.isDraft,
      baseBranch = pull.baseBranch,
    } = expects.fields;
    return state !== pull.state || isDraft !== pull.isDraft || baseBranch !== pull.baseBranch;
  }
  if (expects.kind === 'dismissed-review') {
    return snapshot.reviews.some(({ id, state }) => id === expects.id && state !== 'DISMISSED');
  }
  const post = listPosts(snapshot).find(({ id }) => id === expects.id);
  if (!post) return true;
  return expects.editedAt !== undefined && lastWriteTime(post) < parseTime(expects.editedAt);
}
