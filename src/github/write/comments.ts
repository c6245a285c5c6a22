// Comments and reactions on a pull request.
import { z } from 'zod';
import type { WantedReaction } from '../../core/report/comment.js';
import type { Snapshot } from '../../core/snapshot/schema.js';
import type { GitHub, RestCall } from '../client.js';
import { isFailure } from '../failure.js';
import { findReadBackStart } from './read-back.js';

const permission = '`pull-requests: write`';

const Comment = z.object({ id: z.number(), body: z.string() });

/** Returns its id. */
export async function createComment(
  github: GitHub,
  { pull, comments, takenAt }: Snapshot,
  body: string,
): Promise<string> {
  const issue = { ...github.repository, issue_number: pull.number };
  const readBack = async () => {
    const since = findReadBackStart(takenAt);
    const recent = await github.readAll(
      (octokit) =>
        octokit.paginate(octokit.rest.issues.listComments, { ...issue, since, per_page: 100 }),
      Comment,
    );
    return recent.find(
      (found) => found.body === body && !comments.some(({ id }) => id === String(found.id)),
    );
  };
  const call: RestCall = (rest) => rest.issues.createComment({ ...issue, body });
  const created = await github.write(call, Comment, { permission, readBack });
  return String(created.id);
}

/** These writes do the same however often they are sent, so one whose answer was lost is sent again. */
const REPEATABLE = { permission, readBack: () => Promise.resolve(undefined) };

export async function updateComment(github: GitHub, id: string, body: string): Promise<void> {
  const parameters = { ...github.repository, comment_id: Number(id), body };
  await github.write((rest) => rest.issues.updateComment(parameters), Comment, REPEATABLE);
}

export async function deleteComment(github: GitHub, id: string): Promise<void> {
  const parameters = { ...github.repository, comment_id: Number(id) };
  try {
    await github.write((rest) => rest.issues.deleteComment(parameters), z.unknown(), REPEATABLE);
  } catch (error) {
    // Another run got there first.
    if (!isFailure(error, 'not-found')) throw error;
  }
}

const OWN_REACTIONS =
  'query($ids: [ID!]!) { nodes(ids: $ids) { ... on Reactable { reactionGroups { content viewerHasReacted } } } }';
const ReactionGroup = z.object({ content: z.string(), viewerHasReacted: z.boolean() });
const OwnReactions = z.object({
  nodes: z.array(z.object({ reactionGroups: z.array(ReactionGroup).nullable() }).nullable()),
});

/** Gives each post its reaction, and takes back the opposite one. */
export async function setReactions(
  github: GitHub,
  wanted: readonly WantedReaction[],
): Promise<void> {
  const ids = wanted.map(({ nodeId }) => nodeId);
  const { nodes } = await github.query(OWN_REACTIONS, { ids }, OwnReactions);
  const mutate = (name: 'addReaction' | 'removeReaction', subjectId: string, content: string) =>
    github.mutate(
      `mutation($subjectId: ID!, $content: ReactionContent!) { ${name}(input: { subjectId: $subjectId, content: $content }) { clientMutationId } }`,
      { subjectId, content },
      z.unknown(),
      REPEATABLE,
    );
  for (const [index, { nodeId, content }] of wanted.entries()) {
    const groups = nodes[index]?.reactionGroups ?? [];
    const hasReacted = (given: string) =>
      groups.some((group) => group.content === given && group.viewerHasReacted);
    const opposite = content === 'THUMBS_UP' ? 'CONFUSED' : 'THUMBS_UP';
    if (!hasReacted(content)) await mutate('addReaction', nodeId, content);
    if (hasReacted(opposite)) await mutate('removeReaction', nodeId, opposite);
  }
}
