// A repository that runs a recipe, and what it spends.
import { readRecipe } from '../../../recipes/workflow.js';
import { events } from '../../../support/events.js';
import { type LoopbackGitHub, type Request, startGitHub } from '../../../support/github/index.js';
import { reviewClean } from '../../../support/scenes.js';
import { Actions } from './actions.js';
import { SharedClock } from './clock.js';

const DAY_MS = 86_400_000;

/** An allowance that is not renewed, so that work which runs on past the hour is charged to it too. */
function setAllowances(github: LoopbackGitHub, limit: number): void {
  const resetsAt = github.repo.clock.now() + DAY_MS;
  for (const quota of Object.values(github.quota)) {
    Object.assign(quota, { limit, remaining: limit, resetsAt });
  }
}

/** Its `passedCount` open pull requests have been reviewed and swept, and nothing is spent yet. */
export async function openRepository(recipe: string, passedCount: number, moreInputs = {}) {
  const clock = new SharedClock();
  const github = await startGitHub({ clock, age: DAY_MS });
  const actions = new Actions(github, clock, readRecipe(`${recipe}.yml`), moreInputs);
  for (let count = 0; count < passedCount; count++) {
    reviewClean(github.repo.openPull());
  }
  setAllowances(github, 1_000_000);
  actions.send(events.schedule(github.repo));
  await clock.run();

  setAllowances(github, 1000);
  github.requests = [];
  actions.jobs = [];
  return actions;
}

const QUERY_PURPOSES = {
  withOthers: 'points: reading a pull request',
  userContentEdits: 'points: edit histories',
  mergeQueue: 'points: the merge queue',
  reviewThreads: 'points: the sweep’s list',
  pullRequests: 'points: listing every head before a new pass',
};

function findPurpose({ label, body, isWrite }: Request): string {
  if (label === 'POST /graphql') {
    const known = Object.entries(QUERY_PURPOSES).find(([word]) => body.query.includes(word));
    return known?.[1] ?? 'points: other';
  }
  if (isWrite) {
    return 'requests: publishing';
  }
  return label.includes('/permission') ? 'requests: permissions' : 'requests: polling and other';
}

export function sumQuotaByPurpose({ github }: Actions): Record<string, number> {
  const spent: Record<string, number> = {};
  for (const request of github.requests) {
    const purpose = findPurpose(request);
    spent[purpose] = (spent[purpose] ?? 0) + request.quota;
  }
  return spent;
}

export function sumSpending({ github, jobs }: Actions) {
  const { rest, graphql } = github.quota;
  return {
    jobs: jobs.length,
    minutes: jobs.reduce((sum, { minutes }) => sum + minutes, 0),
    'REST requests': rest.limit - rest.remaining,
    'GraphQL points': graphql.limit - graphql.remaining,
  };
}
