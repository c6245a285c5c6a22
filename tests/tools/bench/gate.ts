// What the gate costs, against the loopback GitHub. Exits 1 if a budget is missed.
import { availableParallelism, cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { SimulatedClock } from '../../support/clock.js';
import { events } from '../../support/events.js';
import { startGitHub, type PullRequest } from '../../support/github/index.js';
import { runInProcess } from '../../support/in-process.js';
import { runAction } from '../../support/runner.js';
import { crowd, reviewClean } from '../../support/scenes.js';

const PEAK_MEMORY = fileURLToPath(new URL('peak-memory.cjs', import.meta.url));

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

function within(value: number, budget: number): string {
  if (value > budget) process.exitCode = 1;
  return `${Number(value.toFixed(2))} (${value > budget ? 'OVER' : 'at most'} ${budget})`;
}

function table(title: string, rows: Record<string, string | number>[]) {
  const lines = [Object.keys(rows[0]), ...rows.map((row) => Object.values(row).map(String))];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  console.log(`\n${title}`);
  for (const line of lines)
    console.log(
      `  ${line.map((cell, column) => cell.padEnd(widths[column])).join('   ')}`.trimEnd(),
    );
}

function expectResult(actual: string | undefined, expected: string) {
  if (actual !== expected) throw new Error(`Expected ${expected}, and got ${actual}.`);
}

async function bills() {
  const github = await startGitHub({ clock: new SimulatedClock() });
  const pull = github.repo.openPull();
  const billOf = async (event, verdict: string) => {
    github.requests = [];
    expectResult((await runInProcess(github, { event })).result, verdict);
    return github.bill;
  };
  reviewClean(pull);
  const clean = await billOf(events.pullRequest(pull), 'CLEAN');
  const same = await billOf(events.checkSuite(pull), 'CLEAN');
  const idle = await billOf(events.pullRequest(github.repo.openPull()), 'TIMEOUT');
  await github.close();
  table('Requests and quota, on a simulated clock', [
    {
      work: 'a clean run',
      ...clean,
      requests: within(clean.requests, 6),
      quota: within(clean.quota, 8),
    },
    {
      work: 'a look that changes nothing',
      ...same,
      requests: within(same.requests, 3),
      writes: within(same.writes, 0),
    },
    { work: 'a 15-minute idle wait', ...idle, quota: within(idle.quota, 20) },
  ]);
}

/** One run of dist/action to a published pass. Its time includes the server's. */
async function measure(arrange: (pull: PullRequest) => unknown, nodeArguments: string[] = []) {
  const github = await startGitHub();
  const pull = github.repo.openPull();
  arrange(pull);
  let serving = 0;
  github.before(/./, () => (serving -= performance.now()), Infinity);
  github.after(/./, () => (serving += performance.now()), Infinity);
  const { outputs, milliseconds, log } = await runAction(github, {
    event: events.pullRequest(pull),
    inputs: { reviewers: 'coderabbit' },
    nodeArguments,
  });
  await github.close();
  expectResult(outputs.verdict, 'CLEAN');
  return {
    milliseconds,
    serving,
    megabytes: Number(/peak-kilobytes=(\d+)/.exec(log)?.[1]) / 1024,
    ...github.bill,
  };
}

async function medianOf(runs: number, arrange: (pull: PullRequest) => unknown) {
  const all = [];
  while (all.length < runs) all.push(await measure(arrange, ['--require', PEAK_MEMORY]));
  return {
    ...all[0],
    milliseconds: median(all.map((run) => run.milliseconds)),
    serving: median(all.map((run) => run.serving)),
    megabytes: median(all.map((run) => run.megabytes)),
  };
}

async function cleanRun() {
  const run = await medianOf(11, reviewClean);
  table('A clean run as a process, medians of 11 runs', [
    { ms: within(Math.round(run.milliseconds), 3000), 'peak MB': Math.round(run.megabytes) },
  ]);
}

async function growth() {
  const rows = [];
  let previous;
  for (const threads of [10, 100, 1000, 10_000]) {
    const run = await medianOf(3, (pull) => crowd(pull, { threads, reviews: threads / 10 }));
    const growthOf = (key: 'milliseconds' | 'megabytes') =>
      previous ? within(run[key] / previous[key], 10) : '';
    rows.push({
      threads,
      requests: run.requests,
      quota: run.quota,
      ms: Math.round(run.milliseconds),
      'of it in the server': Math.round(run.serving),
      'time grew by': growthOf('milliseconds'),
      'peak MB': Math.round(run.megabytes),
      'memory grew by': growthOf('megabytes'),
    });
    previous = run;
  }
  table('Cleared threads, ten to a review, medians of 3 runs', rows);
}

async function large() {
  const run = await medianOf(3, (pull) =>
    crowd(pull, { threads: 1000, reviews: 300, comments: 300 }),
  );
  table('1,000 threads, 300 reviews and 300 comments, medians of 3 runs', [
    {
      requests: within(run.requests, 40),
      quota: within(run.quota, 80),
      ms: within(Math.round(run.milliseconds), 5000),
      'peak MB': within(Math.round(run.megabytes), 300),
    },
  ]);
}

console.log(`Node ${process.version}, ${availableParallelism()} × ${cpus()[0]?.model}`);
for (const part of [bills, cleanRun, growth, large]) await part();
