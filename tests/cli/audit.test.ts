import { expect, test } from '@jest/globals';
import { GitHub } from '../../src/github/client.js';
import { mergedPulls } from '../../src/github/read/listing.js';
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
    (await mergedPulls(new GitHub(terminal.github.connection()), window)).map(
      ({ number }) => number,
    );
  expect(await numbers({ limit: 3 })).toEqual([103, 102, 101]);
  expect(await numbers({ limit: 30, since: 101_000 })).toEqual([103, 102]);
});
