// Requests, quota and jobs, which do not depend on the machine. The source runs in this process, on a simulated clock.
import { SimulatedClock } from '../../support/clock.js';
import { events, type WorkflowEvent } from '../../support/events.js';
import { type LoopbackGitHub, startGitHub } from '../../support/github/index.js';
import { runInProcess } from '../../support/in-process.js';
import { crowd, reviewClean } from '../../support/scenes.js';
import { expectResult, within } from './budget.js';
import { openRepository, sumSpending } from './simulation/repository.js';
import { Story } from './simulation/stories.js';
import { printTable } from './table.js';

type Bill = LoopbackGitHub['bill'];

// The defaults of `interval` and `settle`, and a second.
const VERDICT_BUDGET_SECONDS = 21;

async function startWithPulls(count: number) {
  const clock = new SimulatedClock();
  const github = await startGitHub({ clock });
  const pulls = Array.from({ length: count }, () => github.repo.openPull());
  return { github, clock, pulls };
}

async function findBill(github: LoopbackGitHub, event: WorkflowEvent, result = 'CLEAN') {
  github.requests = [];
  expectResult((await runInProcess(github, { event })).result, result);
  return github.bill;
}

function toRow(work: string, bill: Bill, budgets: Partial<Bill>) {
  const row: Record<string, string | number> = { work, ...bill };
  for (const [key, budget] of Object.entries(budgets)) {
    row[key] = within(bill[key as keyof Bill], budget);
  }
  return row;
}

async function countOnePull(openCount: number) {
  const { github, pulls } = await startWithPulls(openCount);
  const pull = pulls.at(-1)!;
  reviewClean(pull);
  const pass = await findBill(github, events.pullRequest(pull));
  const look = await findBill(github, events.checkSuite(pull));
  const wait = await findBill(github, events.pullRequest(github.repo.openPull()), 'TIMEOUT');
  await github.close();
  const furtherPages = Math.ceil(openCount / 100) - 1;
  const among = `, ${openCount} open`;
  return [
    toRow(`a pass${among}`, pass, { requests: 6 + furtherPages, quota: 8 + furtherPages }),
    toRow(`a look that changes nothing${among}`, look, { requests: 3, writes: 0 }),
    toRow(`a 15-minute wait${among}`, wait, { quota: 20 }),
  ];
}

async function countSweep(openCount: number) {
  const { github, pulls } = await startWithPulls(openCount);
  pulls.forEach(reviewClean);
  await findBill(github, events.schedule(github.repo));
  const bill = await findBill(github, events.schedule(github.repo));
  await github.close();
  const budgets = { writes: 0, quota: 50 + (5 * openCount) / 100 };
  return toRow(`a sweep that changes nothing, ${openCount} open`, bill, budgets);
}

async function countQueueEntry(position: number) {
  const { github, pulls } = await startWithPulls(position);
  pulls.forEach(reviewClean);
  await findBill(github, events.schedule(github.repo));
  for (const pull of pulls) {
    await findBill(github, events.mergeGroup(pull.enqueue()));
  }
  await github.close();
  const quota = 10 + 2 * Math.ceil((position - 1) / 25);
  return toRow(`entry ${position} of a merge queue`, github.bill, { quota });
}

async function countLargePull() {
  const { github, pulls } = await startWithPulls(1);
  crowd(pulls[0], { threads: 1000, reviews: 300, comments: 300 });
  const bill = await findBill(github, events.pullRequest(pulls[0]));
  await github.close();
  return toRow('1,000 threads, 300 reviews, 300 comments', bill, { requests: 40, quota: 80 });
}

/** Simulated seconds from the reviewer's last write, made just after a poll, to the published pass. */
async function timeVerdict() {
  const { github, clock, pulls } = await startWithPulls(1);
  const reviewEndsMs = 61_000;
  clock.after(reviewEndsMs, () => reviewClean(pulls[0]));
  await findBill(github, events.pullRequest(pulls[0]));
  await github.close();
  const publishedAt = github.sent('POST /statuses').at(-1)!.at;
  return (publishedAt - clock.start - reviewEndsMs) / 1000;
}

async function countTwoPushes(
  recipe: string,
  inputs: object,
  budgets?: { jobs: number; quota: number },
) {
  const actions = await openRepository(recipe, 0, inputs);
  const story = new Story(actions, actions.github.repo.openPull());
  actions.clock.start(() => story.twoPushes());
  await actions.clock.run();
  await actions.github.close();
  expectResult(story.wrongResults.join('; '), '');
  const { jobs, minutes } = sumSpending(actions);
  const { quota } = actions.github.bill;
  return {
    recipe: `${recipe}.yml${'timeout' in inputs ? ', timeout: 0' : ''}`,
    jobs: budgets ? within(jobs, budgets.jobs) : jobs,
    minutes,
    quota: budgets ? within(quota, budgets.quota) : quota,
  };
}

export async function printCounts(): Promise<void> {
  printTable('Requests and quota', [
    ...(await countOnePull(1)),
    ...(await countOnePull(2000)),
    await countSweep(200),
    await countQueueEntry(30),
    await countLargePull(),
  ]);
  printTable('From the reviewer’s last write to the verdict', [
    { seconds: within(await timeVerdict(), VERDICT_BUDGET_SECONDS) },
  ]);
  // The budgets leave waiting aside.
  printTable('A pull request of two pushes and two findings', [
    await countTwoPushes('default', {}),
    await countTwoPushes('default', { timeout: 0 }, { jobs: 10, quota: 50 }),
    await countTwoPushes('lean', {}, { jobs: 5, quota: 25 }),
  ]);
}
