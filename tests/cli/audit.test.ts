import { expect, test } from '@jest/globals';
import { GitHub } from '../../src/github/client.js';
import { mergedPulls } from '../../src/github/read/listing.js';
import { coderabbit } from '../support/bodies.js';
import { AUTHOR, CODERABBIT, faults, MAINTAINER } from '../support/github/index.js';
import { eachTerminal, reviewClean, reviewWithThread } from './support.js';

let t;
eachTerminal((terminal) => (t = terminal));

function merged(before, after = (pull, made) => made) {
  const pull = t.repo.openPull({ files: { [`${t.repo.pulls.length}.ts`]: 'x\n' } });
  const made = before(pull);
  after(pull.merge(), made);
  return pull;
}
const reading = (number) => (request) => request.body.variables?.number === number;

test('it counts what stood at the merge, and says what has changed since', async () => {
  merged(reviewClean);
  const stale = merged((pull) => reviewClean(pull).push());
  const hidden = merged((pull) =>
    pull.review(CODERABBIT, coderabbit.review(pull, { nitpicks: [{}] })),
  );
  const silent = merged((pull) => reviewWithThread(pull).resolve(AUTHOR));
  const late = merged(
    (pull) => pull.comment(CODERABBIT, coderabbit.inProgress(pull)),
    (pull, summary) => summary.edit(coderabbit.clean(pull)),
  );
  merged(reviewWithThread, (_, thread) => thread.reply(MAINTAINER, 'Fixed since').resolve());
  t.repo.openPull().close();

  const [table, json] = await Promise.all([
    t.run('audit --since 30d'),
    t.run('audit --json --reviewers coderabbit'),
  ]);
  expect(JSON.parse(json.stdout)).toMatchObject({
    complete: true,
    totals: {
      ...{
        judged: 6,
        clean: 1,
        unreviewed: 2,
        withHiddenFindings: 1,
        withSilentThreads: 1,
        withOpenThreads: 1,
      },
      heldWithBlockOn: { nit: 5, low: 4, high: 4, critical: 2 },
    },
  });
  expect(table).toMatchObject({ code: 0, stderr: expect.stringContaining('(6 of 6)') });
  expect(table.stdout).toMatch(/2 of 6 +33% +merged with no review/);
  for (const { url } of [stale, hidden, silent]) expect(table.stdout).toContain(url);
  expect(table.stdout).toContain(`${late.url}: 1 post edited after the merge; today it is CLEAN`);
  expect(t.github.bill.writes).toBe(0);
});

test('it keeps what it has when interrupted, and goes past a pull request that cannot be read', async () => {
  for (let count = 0; count < 3; count++) merged(reviewClean);
  t.github.fail(reading(3), faults.status(422)).fail(reading(1), faults.hang);
  const { child, ended } = t.start('audit --json');
  t.github.before(reading(1), () => child.kill('SIGINT'));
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
  for (let count = 0; count < 12; count++) merged(reviewClean);
  t.github.quota.graphql.remaining = 10;
  const { code, stdout } = await t.run('audit --reviewers coderabbit');
  expect([code, stdout]).toEqual([
    2,
    expect.stringMatching(/[1-9] of 12 merged.*\n.*incomplete: GitHub's rate limit/),
  ]);
  expect(t.github.quota.graphql.remaining).toBeGreaterThan(0);
});

test('the latest merges are found behind a page of older ones that were commented on', async () => {
  const pulls = Array.from({ length: 103 }, () => t.repo.openPull({ head: t.repo.tip().sha }));
  for (const [index, pull] of pulls.entries()) {
    const at = new Date(index * 1000).toISOString();
    Object.assign(
      pull,
      { state: 'MERGED', merged: {}, closedAt: at },
      index > 100 && { updatedAt: at },
    );
  }
  const numbers = async (window) =>
    (await mergedPulls(new GitHub(t.github.connection()), window)).map(({ number }) => number);
  expect(await numbers({ limit: 3 })).toEqual([103, 102, 101]);
  expect(await numbers({ limit: 30, since: 101_000 })).toEqual([103, 102]);
});
