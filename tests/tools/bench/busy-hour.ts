// The most pushes with findings that one hour's quota covers, with no ERROR and no wrong result.
// Usage: npm run bench:busy -- [--recipe default|lean] [--timeout SECONDS] [--pushes N]…
import { parseArgs } from 'node:util';
import { events } from '../../support/events.js';
import type { PullRequest } from '../../support/github/index.js';
import type { Actions } from './simulation/actions.js';
import { openRepository, sumQuotaByPurpose, sumSpending } from './simulation/repository.js';
import { Story } from './simulation/stories.js';
import { printTable } from './table.js';

const OPEN_PULLS = 300;
const QUEUE_LENGTH = 10;
const MINUTE_MS = 60_000;
// The recipes' cron.
const SWEEP_MINUTE = 17;
const QUEUE_MINUTE = 30;
// The search goes in steps of five pushes, up to this many.
const STEP = 5;
const MAX_PUSHES = 160;

const { values } = parseArgs({
  options: {
    recipe: { type: 'string', multiple: true, default: ['default', 'lean'] },
    pushes: { type: 'string', multiple: true },
    timeout: { type: 'string' },
  },
});
const moreInputs = values.timeout === undefined ? {} : { timeout: values.timeout };

/** Spreads the pushes evenly over the hour, each to a pull request of its own. */
function scheduleHour(actions: Actions, pushCount: number): Story[] {
  const { clock, github } = actions;
  const toStory = (pull: PullRequest) => new Story(actions, pull);
  const pushed = github.repo.pulls.slice(0, pushCount).map(toStory);
  for (const [index, story] of pushed.entries()) {
    clock.start(() => story.pushWithFindings(), Math.round((index * 60 * MINUTE_MS) / pushCount));
  }
  const queued = github.repo.pulls.slice(-QUEUE_LENGTH).map(toStory);
  for (const [index, story] of queued.entries()) {
    clock.start(() => story.mergeByQueue(), (QUEUE_MINUTE + index / 2) * MINUTE_MS);
  }
  clock.start(() => actions.send(events.schedule(github.repo)), SWEEP_MINUTE * MINUTE_MS);
  return [...pushed, ...queued];
}

async function runHour(recipe: string, pushCount: number) {
  const actions = await openRepository(recipe, OPEN_PULLS, moreInputs);
  const stories = scheduleHour(actions, pushCount);
  await actions.clock.run();
  await actions.github.close();

  const { pulls, checks } = actions.github.repo;
  const wrongResults = stories.flatMap((story) => story.wrongResults);
  for (const { number, head } of pulls) {
    if (checks.required(head).state !== 'pass') {
      wrongResults.push(`#${number} does not pass at the end`);
    }
  }
  const errors = actions.jobs.filter(({ hasFailed }) => hasFailed).length;
  printTable(`${recipe}.yml, ${pushCount} pushes`, [
    { ...sumSpending(actions), errors, 'wrong results': wrongResults.length },
  ]);
  for (const [purpose, quota] of Object.entries(sumQuotaByPurpose(actions)).sort()) {
    console.log(`  ${String(quota).padStart(6)} ${purpose}`);
  }
  if (wrongResults.length > 0) {
    console.log(`  The first wrong result: ${wrongResults[0]}`);
  }
  return { isSound: errors === 0 && wrongResults.length === 0 };
}

async function findMostPushes(recipe: string): Promise<number> {
  let sound = 0;
  let unsound = MAX_PUSHES;
  while (unsound - sound > STEP) {
    const middle = Math.round((sound + unsound) / 2 / STEP) * STEP;
    if ((await runHour(recipe, middle)).isSound) {
      sound = middle;
    } else {
      unsound = middle;
    }
  }
  return sound;
}

for (const recipe of values.recipe) {
  if (values.pushes) {
    for (const pushCount of values.pushes) {
      await runHour(recipe, Number(pushCount));
    }
  } else {
    console.log(`\n${recipe}.yml manages ${await findMostPushes(recipe)} pushes an hour.`);
  }
}
