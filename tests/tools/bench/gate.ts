// What the gate costs, against the loopback GitHub. Exits 1 if a budget is missed.
// Usage: npm run bench -- [counts] [times]
import { availableParallelism, cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { coderabbit } from '../../support/bodies.js';
import { events } from '../../support/events.js';
import { OUTSIDER, startGitHub, type PullRequest } from '../../support/github/index.js';
import { runAction } from '../../support/runner.js';
import { crowd, reviewClean, summarise } from '../../support/scenes.js';
import { expectResult, within } from './budget.js';
import { printCounts } from './counts.js';
import { printTable } from './table.js';

const PEAK_MEMORY = fileURLToPath(new URL('peak-memory.cjs', import.meta.url));

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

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
    processorMs: Number(/processor-microseconds=(\d+)/.exec(log)?.[1]) / 1000,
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
    processorMs: median(all.map((run) => run.processorMs)),
    megabytes: median(all.map((run) => run.megabytes)),
  };
}

async function cleanRun() {
  const run = await medianOf(11, reviewClean);
  printTable('A clean run as a process, medians of 11 runs', [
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
  printTable('Cleared threads, ten to a review, medians of 3 runs', rows);
}

async function large() {
  const run = await medianOf(3, (pull) =>
    crowd(pull, { threads: 1000, reviews: 300, comments: 300 }),
  );
  printTable('1,000 threads, 300 reviews and 300 comments, medians of 3 runs', [
    {
      requests: within(run.requests, 40),
      quota: within(run.quota, 80),
      ms: within(Math.round(run.milliseconds), 5000),
      'peak MB': within(Math.round(run.megabytes), 300),
    },
  ]);
}

const MAX_COMMENT_LENGTH = 65_536;

const fill = (unit: string) => unit.repeat(Math.floor(MAX_COMMENT_LENGTH / unit.length));

/** Each is the most of its kind that GitHub accepts, or that Interlock reads. */
const LARGE_INPUTS: Record<string, (pull: PullRequest) => unknown> = {
  'a command in nested quotes': (pull) =>
    pull.comment(OUTSIDER, `/interlock\n${fill('> ').slice(12)}`),
  'a command before unclosed links': (pull) =>
    pull.comment(OUTSIDER, `/interlock\n${fill('[a](').slice(12)}`),
  'a file name of 4,000 characters': (pull) => pull.push({ [`${'a/'.repeat(1999)}ts`]: 'text\n' }),
  'a summary of 500 revisions': (pull) => {
    for (let revision = 0; revision < 500; revision++) {
      summarise(pull, `${coderabbit.walkthrough()}\n\n<!-- ${revision} -->`);
    }
  },
};

async function largeInputs() {
  const rows = [];
  for (const [input, arrange] of Object.entries(LARGE_INPUTS)) {
    const run = await medianOf(3, (pull) => {
      arrange(pull);
      reviewClean(pull);
    });
    rows.push({
      input,
      'processor ms': within(Math.round(run.processorMs), 2000),
      'peak MB': within(Math.round(run.megabytes), 300),
    });
  }
  printTable('One large input, medians of 3 runs', rows);
}

const { positionals } = parseArgs({ allowPositionals: true });
const parts = positionals.length > 0 ? positionals : ['counts', 'times'];
if (parts.includes('counts')) {
  await printCounts();
}
if (parts.includes('times')) {
  console.log(`\nNode ${process.version}, ${availableParallelism()} × ${cpus()[0]?.model}`);
  for (const part of [cleanRun, growth, large, largeInputs]) await part();
}
