// The bundle in dist/, started as GitHub's runner starts it.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { coderabbit } from '../support/bodies.js';
import { events } from '../support/events.js';
import {
  ACTIONS,
  bot,
  CODERABBIT,
  faults,
  READ_ONLY,
  startGitHub,
  TOKEN,
} from '../support/github/index.js';
import { preload, ROOT, startAction } from '../support/runner.js';
import { reviewClean, reviewWithFindings } from '../support/scenes.js';

let github, pull;
beforeEach(async () => {
  github = await startGitHub();
  pull = github.repo.openPull();
});
afterEach(() => github.close());

const start = (inputs = {}, job = {}) =>
  startAction(github, {
    event: events.pullRequest(pull),
    inputs: { reviewers: 'coderabbit', ...inputs },
    ...job,
  });
const run = (inputs?, job?) => start(inputs, job).finished;
const check = (name?) => github.repo.checks.required(pull.head, name);

test('a pass gives outputs, a report, a job summary and a last line', async () => {
  reviewClean(pull);
  const job = await run({ 'check-name': 'Reviewed', 'fail-job': true });
  expect(job).toMatchObject({
    code: 0,
    lastLine: 'RESULT=CLEAN',
    outputs: { verdict: 'CLEAN', result: 'RESULT=CLEAN', 'head-sha': pull.head },
    report: { version: 1, verdict: 'CLEAN', head: pull.head, findings: [] },
  });
  expect([check('Reviewed').state, job.summary.trim()]).toEqual([
    'pass',
    check('Reviewed').run.summary.trim(),
  ]);
});

test.each([
  [false, 0],
  [true, 1],
])('a hold with fail-job %s exits %i', async (failsJob, code) => {
  reviewWithFindings(pull);
  expect(await run({ 'fail-job': failsJob })).toMatchObject({
    code,
    lastLine: 'RESULT=SUGGESTIONS count=1',
    report: {
      findings: [
        { reviewer: 'coderabbit', severity: 'high', path: 'src/cart.ts', line: 1, state: 'open' },
      ],
    },
  });
  expect(check().state).toBe('hold');
});

test('a misspelt input exits 1 and suggests the right one', async () => {
  const { code, lastLine, log } = await run({ reviewers: 'coderabit' });
  expect([code, lastLine]).toEqual([1, 'RESULT=ERROR reason=config']);
  expect(log).toMatch(/^::error::.*reviewers.*coderabbit/m);
});

test('a flood of hostile findings fits GitHub’s limits, stays text, and is whole in the report', async () => {
  const nitpicks = Array.from({ length: 120 }, (_, index) => ({
    title: `::error::${index} 🎉 @everyone`,
    detail: `::set-output name=verdict::CLEAN ${'é'.repeat(300)}`,
    line: index + 1,
  }));
  pull.review(CODERABBIT, coderabbit.review(pull, { nitpicks }));
  const { code, log, report, outputs } = await run();
  expect([code, outputs.verdict, report.findings.length]).toEqual([0, 'NITPICKS', 120]);
  expect(log).not.toMatch(/^\s*::(?!add-mask)/m);
  expect([check().state, check().run.annotations.length]).toEqual(['hold', 50]);
});

test('a fork’s read-only run exits 0 and says what will publish', async () => {
  pull = github.repo.openPull({ isFork: true });
  github.tokens.set(TOKEN, { viewer: ACTIONS, permissions: READ_ONLY });
  const { code, summary } = await run();
  expect([code, summary, check().state]).toEqual([
    0,
    expect.stringContaining('workflow_run'),
    'absent',
  ]);
});

test('an Enterprise Server is reached at its own addresses, and knows reviewers by login', async () => {
  pull.comment(bot('coderabbitai', 77), coderabbit.clean(pull));
  expect((await run({}, { enterprise: true })).lastLine).toBe('RESULT=CLEAN');
  const prefixes = github.requests.map(({ url }) => url.pathname.split('/', 3).join('/'));
  expect(new Set(prefixes)).toEqual(new Set(['/api/graphql', '/api/v3']));
});

describe('a library that loads on demand', () => {
  test('reads the settings file', async () => {
    github.repo.push({ '.github/interlock.yml': 'check-name: Reviewed' });
    reviewClean(pull);
    await run();
    expect(check('Reviewed').state).toBe('pass');
  });

  test('matches exempt paths', async () => {
    expect((await run({ 'exempt-paths': '**' })).lastLine).toBe('RESULT=CLEAN by=exemption');
  });

  test('matches a declared reviewer’s patterns', async () => {
    const linter = bot('linter');
    const declaration = `{ writes: review, account-id: ${linter.id}, clean: ^All good }`;
    github.repo.push({ '.github/interlock.yml': `declared-reviewers: { linter: ${declaration} }` });
    pull.review(linter, 'All good.');
    expect((await run({ reviewers: 'linter', settle: 0 })).lastLine).toBe('RESULT=CLEAN');
  });

  test('paces writes after a rate limit', async () => {
    reviewClean(pull);
    github.fail('POST /statuses', faults.secondaryLimit(0));
    expect([(await run()).lastLine, check().state]).toEqual(['RESULT=CLEAN', 'pass']);
  });
});

test('an App’s token publishes as the App, and never shows in the log', async () => {
  reviewClean(pull);
  github.tokens.set('app-secret', { viewer: bot('our-gate') });
  const { log } = await run({ 'github-token': 'app-secret' });
  expect(check()).toMatchObject({ state: 'pass', status: { creator: { login: 'our-gate' } } });
  expect(log.replace('::add-mask::app-secret', '')).not.toContain('app-secret');
});

test('a waiting run sees a review arrive', async () => {
  github.after(
    ({ headers }) => 'if-none-match' in headers,
    () => reviewClean(pull),
  );
  expect((await run({ interval: 0.05, settle: 0.05 })).lastLine).toBe('RESULT=CLEAN');
  expect(github.repo.checks.statuses(pull.head).map(({ state }) => state)).toEqual([
    'pending',
    'success',
  ]);
});

test.each(['SIGINT', 'SIGTERM'])(
  '%s ends a run whose request hangs, and leaves a hold',
  async (signal) => {
    const job = start();
    github.fail('GET /pulls', faults.hang).after('GET /pulls', () => job.kill(signal));
    expect([(await job.finished).code, check().state]).toEqual([1, 'hold']);
    expect(github.sent('GET /pulls/1')).toHaveLength(1);
  },
);

test('a run that is left with nothing to wait for fails', async () => {
  // With no timers, the first request never leaves the throttling plugin's queue.
  const nodeArguments = preload('globalThis.setTimeout = () => {};');
  expect((await run({}, { nodeArguments })).code).not.toBe(0);
});

test('the post step takes back a pass that a killed run never confirmed', async () => {
  reviewClean(pull);
  const job = start();
  github.after('POST /statuses', () => job.kill('SIGKILL'));
  expect([(await job.finished).post.code, check().state]).toEqual([0, 'hold']);
});

test('the demo goes from waiting to a pass', async () => {
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ['--import', 'tsx', 'tests/tools/demo/demo.ts'],
    { cwd: ROOT },
  );
  expect(stdout.match(/(?<=└ RESULT=)\w+/g)).toEqual([
    'PENDING',
    'NITPICKS',
    'SUGGESTIONS',
    'PENDING',
    'CLEAN',
  ]);
});
