import { describe, expect, test } from '@jest/globals';
import { GitHub } from '../../src/github/client.js';
import { listMergedPulls } from '../../src/github/read/listing.js';
import { section } from '../gate/support/sections.js';
import { coderabbit } from '../support/bodies.js';
import { AUTHOR, CODERABBIT, faults, MAINTAINER } from '../support/github/index.js';
import { openTerminalForEachTest, postCleanReview, postReviewWithThread } from './support.js';

let terminal;
openTerminalForEachTest((opened) => (terminal = opened));

function openPull() {
  return terminal.repo.openPull({ files: { [`${terminal.repo.pulls.length}.ts`]: 'x\n' } });
}

function mergeCleanPulls(count) {
  for (let merged = 0; merged < count; merged++) {
    const pull = openPull();
    postCleanReview(pull);
    pull.merge();
  }
}

const readsPull = (number) => (request) => request.body.variables?.number === number;

test('it counts what stood at the merge, and says what has changed since', async () => {
  mergeCleanPulls(1);

  const stale = openPull();
  postCleanReview(stale);
  stale.push();
  stale.merge();

  const hidden = openPull();
  hidden.review(CODERABBIT, coderabbit.review(hidden, { nitpicks: [{}] }));
  hidden.merge();

  const silent = openPull();
  postReviewWithThread(silent).resolve(AUTHOR);
  silent.merge();

  const late = openPull();
  const summary = late.comment(CODERABBIT, coderabbit.inProgress(late));
  late.merge();
  summary.edit(coderabbit.clean(late));

  const answeredLate = openPull();
  const thread = postReviewWithThread(answeredLate);
  answeredLate.merge();
  thread.reply(MAINTAINER, 'Fixed since').resolve();

  terminal.repo.openPull().close();

  const [table, json] = await Promise.all([
    terminal.run('audit --since 30d'),
    terminal.run('audit --json --reviewers coderabbit'),
  ]);
  expect(JSON.parse(json.stdout)).toMatchObject({
    complete: true,
    totals: {
      judged: 6,
      clean: 1,
      unreviewed: 2,
      withHiddenFindings: 1,
      withSilentThreads: 1,
      withOpenThreads: 1,
      heldWithBlockOn: { nit: 5, low: 4, high: 4, critical: 2 },
    },
  });
  expect(table).toMatchObject({ code: 0, stderr: expect.stringContaining('(6 of 6)') });
  expect(table.stdout).toMatch(/2 of 6 +33% +merged with no review/);
  for (const { url } of [stale, hidden, silent]) expect(table.stdout).toContain(url);
  expect(table.stdout).toContain(`${late.url}: 1 post edited after the merge; today it is CLEAN`);
  expect(terminal.github.bill.writes).toBe(0);
});

test('it keeps what it has when interrupted, and goes past a pull request that cannot be read', async () => {
  mergeCleanPulls(3);
  terminal.github.fail(readsPull(3), faults.status(422)).fail(readsPull(1), faults.hang);
  const { child, ended } = terminal.start('audit --json');
  terminal.github.before(readsPull(1), () => child.kill('SIGINT'));
  const { code, stdout } = await ended;
  expect([code, JSON.parse(stdout)]).toMatchObject([
    130,
    {
      stopped: 'interrupted',
      listed: 3,
      pullRequests: [{ number: 2 }],
      notJudged: [{ number: 3 }],
    },
  ]);
});

test('it stops before the quota is spent', async () => {
  mergeCleanPulls(12);
  terminal.github.quota.graphql.remaining = 10;
  const { code, stdout } = await terminal.run('audit --reviewers coderabbit');
  expect([code, stdout]).toEqual([
    2,
    expect.stringMatching(/[1-9] of 12 merged.*\n.*incomplete: GitHub's rate limit/),
  ]);
  expect(terminal.github.quota.graphql.remaining).toBeGreaterThan(0);
});

test('the latest merges are found behind a page of older ones that were commented on', async () => {
  const pulls = Array.from({ length: 103 }, () =>
    terminal.repo.openPull({ head: terminal.repo.tip().sha }),
  );
  for (const [index, pull] of pulls.entries()) {
    const at = new Date(index * 1000).toISOString();
    Object.assign(pull, { state: 'MERGED', merged: {}, closedAt: at });
    if (index > 100) pull.updatedAt = at;
  }
  const numbers = async (window) =>
    (await listMergedPulls(new GitHub(terminal.github.connection()), window)).map(
      ({ number }) => number,
    );
  expect(await numbers({ limit: 3 })).toEqual([103, 102, 101]);
  expect(await numbers({ limit: 30, since: 101_000 })).toEqual([103, 102]);
});

test('it compares the presets, and counts pre-merge holds', async () => {
  const warned = openPull();
  const checks = section.failedChecks(['Docstring Coverage', '⚠️ Warning']);
  warned.comment(CODERABBIT, `${coderabbit.clean(warned)}\n\n${checks}`);
  warned.merge();

  // Only `balanced` keeps the review, and it takes patches that `strict` never asks for.
  const rebased = openPull();
  postCleanReview(rebased);
  terminal.repo.push({ 'other.ts': 'x\n' });
  rebased.forcePush();
  rebased.merge();

  const open = openPull();
  postReviewWithThread(open, {}, [{}]);
  open.merge();

  const json = await terminal.run('audit --json --reviewers coderabbit');
  const table = await terminal.run('audit --reviewers coderabbit');

  expect(JSON.parse(json.stdout).totals).toMatchObject({
    withPremergeChecks: 1,
    heldWithPreset: { strict: 3, balanced: 1 },
    toClearWithPreset: { strict: 3, balanced: 1 },
  });
  expect(table.stdout).toMatch(/1 of 3 +33% +merged with failed pre-merge checks/);
  expect(table.stdout).toMatch(/1 of 3 +33% +with preset: balanced \(1 item to clear\)/);
});

test('a flag, and each value that is compared, wins over a rule of the shared file', async () => {
  const shared = 'reviewers: coderabbit\nrules: [{ base: main, block-on: critical }]';
  terminal.github.addRepository({ name: 'policy', files: { '.github/interlock.yml': shared } });
  terminal.repo.push({ '.github/interlock.yml': 'extends: acme/policy' });
  const pull = openPull();
  postReviewWithThread(pull);
  pull.merge();

  const underRule = JSON.parse((await terminal.run('audit --json')).stdout);
  const underFlag = JSON.parse((await terminal.run('audit --json --block-on high')).stdout);

  expect(underRule.totals).toMatchObject({ clean: 1, heldWithBlockOn: { high: 1, critical: 0 } });
  expect(underFlag.totals.clean).toBe(0);
});

test.each([
  ['--until soon', '--until "soon" is not a time'],
  ['--since 2026-02-01 --until 2026-01-31', 'earlier than --since'],
  ['--json --csv', 'Only one of'],
  ['--csv a --html ./a', 'the same file'],
  ['--org acme --repo acme/shop', 'cannot be used with'],
])('%s is refused before any request', async (flags, message) => {
  const { code, stderr } = await terminal.run(`audit ${flags}`);

  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(terminal.github.requests).toEqual([]);
});

describe('--org', () => {
  function addRepository(name, settings) {
    const files = { '.github/interlock.yml': settings };
    const pull = terminal.github.addRepository({ name, files }).openPull();
    postReviewWithThread(pull);
    pull.merge();
  }

  test("each repository is judged under its own settings, and one's failure is its row", async () => {
    addRepository('api', 'reviewers: coderabbit');
    addRepository('blog', 'block-on: hihg');
    addRepository('cart', 'reviewers: coderabbit\nblock-on: critical');

    const json = await terminal.run('audit --org acme --json');
    const table = await terminal.run('audit --org acme');

    expect(json.code).toBe(2);
    expect(JSON.parse(json.stdout)).toMatchObject({
      complete: false,
      totals: { judged: 2, clean: 1 },
      repositories: [
        { repository: 'acme/api', state: 'read', totals: { withOpenThreads: 1 } },
        { repository: 'acme/blog', state: 'failed', error: expect.stringContaining('block-on') },
        { repository: 'acme/cart', state: 'read', totals: { clean: 1 } },
        { repository: 'acme/shop', state: 'read', listed: 0 },
      ],
    });
    expect(table.stdout).toMatch(/^acme\/api +1 +- +- +- +1 +- +1 +1$/m);
    expect(table.stdout).toMatch(/^acme\/blog +\? .* failed: /m);
    expect(table.stderr).toContain('acme/cart (3 of 4)');
  });

  test('it leaves a tenth of the quota, and says what it did not reach', async () => {
    for (const name of ['a', 'b', 'c']) addRepository(name, 'reviewers: coderabbit');
    terminal.github.quota.graphql.remaining = 107;

    const { code, stdout } = await terminal.run('audit --org acme');

    expect(code).toBe(2);
    expect(stdout).toMatch(/^acme\/a +1 [^]*^acme\/c .* not reached[^]*--wait-for-quota/m);
    expect(terminal.github.quota.graphql.remaining).toBeGreaterThan(90);
  });
});
