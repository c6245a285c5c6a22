// Replying in a review thread, and resolving it.
import { z } from 'zod';
import type { Snapshot, Thread } from '../../core/snapshot/schema.js';
import type { GitHub, RestCall } from '../client.js';
import { findReadBackStart } from './read-back.js';

export const RESOLVE_THREAD = `mutation($thread: ID!) {
  resolveReviewThread(input: { threadId: $thread }) { thread { isResolved } }
}`;

const Reply = z.object({ id: z.number(), body: z.string(), in_reply_to_id: z.number().nullish() });

export async function replyInThread(
  github: GitHub,
  { pull, takenAt }: Snapshot,
  { comments }: Thread,
  body: string,
): Promise<void> {
  const address = { ...github.repository, pull_number: pull.number };
  const firstId = Number(comments[0]?.id);
  const readBack = async () => {
    const since = findReadBackStart(takenAt);
    const recent = await github.readAll(
      (octokit) =>
        octokit.paginate(octokit.rest.pulls.listReviewComments, {
          ...address,
          since,
          per_page: 100,
        }),
      Reply,
    );
    const added = recent.filter((reply) => !comments.some(({ id }) => id === String(reply.id)));
    return added.find((reply) => reply.in_reply_to_id === firstId && reply.body === body);
  };
  const call: RestCall = (rest) =>
    rest.pulls.createReplyForReviewComment({ ...address, comment_id: firstId, body });
  await github.write(call, Reply, { permission: '`pull-requests: write`', readBack });
}

export async function resolveThread(github: GitHub, { id }: Thread): Promise<void> {
  await github.mutate(RESOLVE_THREAD, { thread: id }, z.unknown(), {
    // GitHub ties this mutation to the contents, and not to the pull request.
    permission: '`contents: write`',
    // Resolving twice does no harm, so one whose answer was lost is sent again.
    readBack: () => Promise.resolve(undefined),
  });
}
