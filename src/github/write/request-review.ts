import { z } from 'zod';
import { writeRequestComment } from '../../core/gate/reading/requests.js';
import type { ReviewRequest } from '../../core/reviewers/reviewer.js';
import type { Actor, Snapshot } from '../../core/snapshot/schema.js';
import type { GitHub } from '../client.js';
import { GraphActor } from '../read/shapes/actors.js';
import { Event, EVENT } from '../read/shapes/events.js';
import { createComment } from './comments.js';

const permission = '`pull-requests: write`';
const CONFIRMATION_PAUSES_MS = [0, 500, 1500];

const REQUESTS = `query($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) { timelineItems(last: 100, itemTypes: [REVIEW_REQUESTED_EVENT]) { nodes { ${EVENT} } } } }
}`;
const Requests = z.object({
  repository: z.object({
    pullRequest: z.object({ timelineItems: z.object({ nodes: z.array(Event.nullable()) }) }),
  }),
});

const ViewerAnswer = z.object({ viewer: GraphActor });

export async function readViewer(github: GitHub): Promise<Actor> {
  const { viewer } = await github.query('query { viewer { login } }', {}, ViewerAnswer);
  return viewer;
}

function countRequests(
  events: readonly (Snapshot['events'][number] | null)[],
  login: string,
): number {
  const requests = events.filter((event) => event?.type === 'review-request');
  return requests.filter((event) => `${event?.subject?.login ?? ''}[bot]` === login).length;
}

/** GitHub answers 200 to some requests that it then drops, so only the timeline says that one registered. */
async function addReviewer(
  github: GitHub,
  { pull: { number }, events }: Snapshot,
  login: string,
): Promise<boolean> {
  const { clock, signal } = github.connection;
  async function isRegistered(): Promise<boolean> {
    const { repository } = await github.query(REQUESTS, { number }, Requests);
    const eventsNow = repository.pullRequest.timelineItems.nodes;
    return countRequests(eventsNow, login) > countRequests(events, login);
  }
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
  for (const pause of CONFIRMATION_PAUSES_MS) {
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
  const command = (isFull && request.fullCommand) || request.command;
  await createComment(github, snapshot, writeRequestComment(command, snapshot.pull.head));
  return true;
}
