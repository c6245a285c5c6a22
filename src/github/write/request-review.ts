import { z } from 'zod';
import { writeRequestComment } from '../../core/gate/completion/requests.js';
import type { ReviewRequest } from '../../core/reviewers/reviewer.js';
import type { Actor, Snapshot } from '../../core/snapshot/schema.js';
import type { GitHub } from '../client.js';
import { EVENT, Event, GraphActor } from '../read/shapes.js';

const permission = '`pull-requests: write`';
const CONFIRMATION_PAUSES = [0, 500, 1500];

const REQUESTS = `query($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) { timelineItems(last: 100, itemTypes: [REVIEW_REQUESTED_EVENT]) { nodes { ${EVENT} } } } }
}`;
const Requests = z.object({
  repository: z.object({
    pullRequest: z.object({ timelineItems: z.object({ nodes: z.array(Event) }) }),
  }),
});

export async function readViewer(github: GitHub): Promise<Actor> {
  return (await github.query('query { viewer { login } }', {}, z.object({ viewer: GraphActor })))
    .viewer;
}

async function comment(
  github: GitHub,
  { pull, comments, takenAt }: Snapshot,
  command: string,
): Promise<void> {
  const issue = { ...github.repository, issue_number: pull.number };
  const body = writeRequestComment(command, pull.head);
  const Comment = z.object({ id: z.number(), body: z.string() });
  const readBack = async () => {
    const since = new Date(Date.parse(takenAt) - 60_000).toISOString();
    const recent = await github.readAll(
      (octokit) =>
        octokit.paginate(octokit.rest.issues.listComments, { ...issue, since, per_page: 100 }),
      Comment,
    );
    return recent.find(
      (found) => found.body === body && !comments.some(({ id }) => id === String(found.id)),
    );
  };
  await github.write((rest) => rest.issues.createComment({ ...issue, body }), Comment, {
    permission,
    readBack,
  });
}

/** GitHub answers 200 to some requests that it then drops, so only the timeline says that one registered. */
async function addReviewer(
  github: GitHub,
  { pull: { number }, events }: Snapshot,
  login: string,
): Promise<boolean> {
  const { clock, signal } = github.connection;
  const naming = (list: Snapshot['events']) =>
    list.filter(
      ({ type, subject }) => type === 'review-request' && `${subject?.login ?? ''}[bot]` === login,
    ).length;
  const isRegistered = async () =>
    naming(
      (await github.query(REQUESTS, { number }, Requests)).repository.pullRequest.timelineItems
        .nodes,
    ) > naming(events);
  const readBack = async () => ((await isRegistered()) ? {} : undefined);
  await github.write(
    (rest) =>
      rest.pulls.requestReviewers({
        ...github.repository,
        pull_number: number,
        reviewers: [login],
      }),
    z.object({}),
    { permission, readBack },
  );
  for (const pause of CONFIRMATION_PAUSES) {
    await clock.sleep(pause, signal);
    if (await isRegistered()) return true;
  }
  return false;
}

/** Returns whether the request registered. */
export async function requestReview(
  github: GitHub,
  snapshot: Snapshot,
  request: ReviewRequest,
  isFull: boolean,
): Promise<boolean> {
  if (request.by === 'reviewer') return addReviewer(github, snapshot, request.login);
  await comment(github, snapshot, (isFull && request.fullCommand) || request.command);
  return true;
}
