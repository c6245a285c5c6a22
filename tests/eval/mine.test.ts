import { describe, expect, test } from '@jest/globals';
import { parseMessage } from '../../src/tools/eval/git/message.js';
import { parseSince } from '../../src/lib/terminal/since.js';
import { listEvidence, mine, runEval, Repository, makeFolder } from './support.js';

describe('eval mine', () => {
  test('finds what was reverted or fixed, and samples the settled rest', async () => {
    const repository = new Repository();
    repository.daysAgo = 400;
    repository.revert(repository.commit('Too old'));
    repository.daysAgo = 100;
    const quiet = repository.commit('Add a footer');
    const reverted = repository.commit('Add coupons\n\nOne per order.');
    const revert = repository.revert(reverted);
    const [trailed, named] = [repository.commit('Add tax'), repository.commit('Add refunds')];
    const fix = repository.commit(`Round once\n\nFixes: ${trailed.slice(0, 12)} ("Add tax")`);
    repository.commit(`Fix a crash introduced in ${named.slice(0, 7).toUpperCase()}`);
    const mentioned = repository.commit('Add search');
    const followUp = repository.commit(`Extend ${mentioned} to orders`);
    repository.daysAgo = 3;
    const recent = repository.commit('Not settled yet');

    const { json, positives, clean } = await mine(repository);
    expect(positives).toEqual([trailed, reverted, named]);
    expect(clean).toEqual([followUp, quiet]);
    expect(json.positives[0].source).toBe(`fixed by ${fix}`);
    expect(json.positives[1]).toMatchObject({
      base: quiet,
      intent: 'Add coupons\n\nOne per order.',
      source: `reverted by ${revert}`,
    });

    expect((await mine(repository, '--settle-days', '0')).clean).toContain(recent);
    expect((await mine(repository, '--since', '100 years ago')).positives).toHaveLength(4);
    expect((await mine(repository, '--ref', reverted)).positives).toEqual([]);
    expect((await mine(repository, '--clean', '1')).clean).toEqual([[quiet, followUp].sort()[0]]);
  });

  test('follows pull requests through squashes and merges', async () => {
    const repository = new Repository();
    repository.git('remote', 'add', 'origin', 'git@git.example.com:Acme/shop.git');
    const squashed = repository.commit('Add coupons (#1)');
    const bystander = repository.commit('Add a footer (#2)');
    const merged = repository.merge('Merge pull request #3 from acme/tax\n\nAdd tax', () =>
      repository.commit('wip'),
    );
    repository.revert(merged, '--mainline', '1');
    repository.commit('Take coupons out (#4)\n\nReverts acme/shop#1');
    repository.commit('Follow upstream (#5)\n\nReverts other/library#2');
    let inner;
    const carrier = repository.merge(
      'Merge pull request #6 from acme/refunds\n\nAdd refunds',
      () => {
        inner = repository.commit('Refund');
        repository.commit('Test refunds');
      },
    );
    repository.merge('Merge pull request #7 from acme/mend\n\nMend refunds', () =>
      repository.commit(`Refund once\n\nFixes: ${inner}`),
    );
    repository.merge('Merge pull request #8 from acme/search\n\nAdd search', () =>
      repository.revert(repository.commit('A slip that never landed')),
    );
    let nested;
    repository.merge("Merge branch 'develop'", () => (nested = repository.commit('Add tags (#9)')));
    const retitled = repository.commit('Add gifts (#10)');
    repository.commit('Revert "Add gifts" (#11)');

    const { json, positives, clean } = await mine(repository);
    expect(positives).toEqual([retitled, carrier, merged, squashed]);
    expect(json.positives[2]).toMatchObject({ base: bystander, intent: 'Add tax', pull: 3 });
    expect(clean).toEqual([nested, expect.any(String), bystander]);
  });

  test('a change that was reverted and landed again is a candidate, and its reverts are none', async () => {
    const repository = new Repository();
    const change = repository.commit('Add coupons');
    const restored = repository.revert(repository.revert(change));
    expect(await listEvidence(repository)).toEqual([[change, 'relanded']]);
    expect((await mine(repository)).clean).toEqual([]);
    repository.revert(restored);
    expect(await listEvidence(repository)).toEqual([[change, 'reverted']]);
  });

  test('a revert of a revert is understood in merged pull requests too', async () => {
    const repository = new Repository();
    const land = (number, title, work) =>
      repository.merge(`Merge pull request #${number} from acme/topic\n\n${title}`, work);
    const change = land(1, 'Add coupons', () => repository.commit('Coupons'));
    const undo = land(2, 'Back out coupons', () => repository.revert(change, '-m', '1'));
    expect((await mine(repository)).positives).toEqual([change]);
    land(3, 'Bring coupons back', () => repository.revert(undo, '-m', '1'));
    expect(await listEvidence(repository)).toEqual([[change, 'relanded']]);
    expect((await mine(repository)).clean).toEqual([]);
  });

  test.each([
    ['chore: revert #12', 'reverted'],
    ['fix: revert "Add coupons"', 'reverted'],
    ['fix(cart): Revert "Add coupons (#12)" (#13)', 'reverted'],
    ['Roll back PR #12', 'reverted'],
    ['Hotfix for #12', 'named'],
    ['Count once\n\nA regression from https://github.com/acme/shop/pull/12', 'named'],
    ['Follow-up to #12', null],
    ['Count once\n\nRefs: https://github.com/acme/shop/pull/12', null],
  ])('after %j, the pull request is not clean', async (message, evidence) => {
    const repository = new Repository();
    const change = repository.commit('Add coupons (#12)', { 'cart.js': 'twice' });
    const later = repository.commit(message, { 'cart.js': 'once' });

    const { json, clean } = await mine(repository);
    expect(json.positives).toMatchObject(evidence ? [{ head: change, links: [{ evidence }] }] : []);
    expect(clean).toEqual(evidence ? [] : [later]);
  });

  test('a revert is never clean, even if what it reverts cannot be found', async () => {
    const repository = new Repository();
    repository.commit('win: revert the new timer');
    repository.commit('Temporarily revert to the old parser');
    expect(await mine(repository)).toMatchObject({ positives: [], clean: [] });
  });

  test('knows a pull request by its trailer, and a merge request from an issue', async () => {
    const repository = new Repository();
    const trailer = 'PR-URL: https://github.com/acme/shop/pull/1';
    const first = repository.commit(`Add tax\n\n${trailer}`);
    const second = repository.commit(`Fix the tax of ${first}\n\n${trailer}`);
    const closing = repository.commit('Add tags\n\nCloses #2');
    const merge = (number) =>
      repository.merge(`Merge branch 'x'\n\nAdd gifts\n\nSee merge request a/b!${number}`, () =>
        repository.commit('wip'),
      );
    const [third, fourth] = [merge(3), merge(4)];
    expect((await mine(repository)).positives).toEqual([]);

    repository.commit('Fix what #1, #2, #3 and !4 broke');
    expect(await mine(repository)).toMatchObject({
      positives: [fourth, closing, second, first],
      clean: [third],
    });
  });

  test('ranks a change that a fix only names by the code that they share', async () => {
    const repository = new Repository();
    const all = repository.commit('Add carts', { 'cart.js': '1' });
    const half = repository.commit('Add tax', { 'tax.js': '1' });
    const none = repository.commit('Add tags', { 'tags.js': '1', 'CHANGELOG.md': '1' });
    repository.commit(`Fix the cart of ${all}, in the style of ${none}`, {
      'cart.js': '2',
      'CHANGELOG.md': '2',
    });
    repository.commit(`Fix ${half}`, { 'tax.js': '2', 'total.js': '2' });

    expect((await mine(repository)).json.positives).toMatchObject([
      { head: all, links: [{ evidence: 'named', share: 1 }] },
      { head: half, links: [{ evidence: 'named', share: 0.5 }] },
      { head: none, links: [{ evidence: 'named-only', share: 0 }] },
    ]);
  });

  test('the clean sample prefers changes like the positives', async () => {
    const repository = new Repository();
    repository.revert(repository.commit('Add tax', { 'src/tax.c': '1' }));
    const alike = repository.commit('Add tags', { 'src/tags.c': '1', 'test/tags.c': '1' });
    const larger = repository.commit('Add gifts', { 'src/gift.c': '1', 'src/wrap.c': '1' });
    const script = repository.commit('Add a script', { 'release.sh': '1' });
    for (const path of ['README.md', 'package.json', '.github/ci.yml', 'test/a.c', 'AUTHORS']) {
      repository.commit(`Edit ${path}`, { [path]: '1' });
    }
    const sample = async (count) => (await mine(repository, '--clean', count)).clean;

    expect(await sample('1')).toEqual([alike]);
    expect(await sample('2')).toEqual([larger, alike]);
    expect(await sample('3')).toEqual([script, larger, alike]);
    expect(await sample('20')).toHaveLength(8);
  });

  test('warns of a shallow clone, and never offers a commit that has no base', async () => {
    const repository = new Repository();
    repository.revert(repository.commit('Add coupons'));
    const dir = makeFolder();
    repository.git('clone', '--quiet', '--depth=2', `file://${repository.dir}`, dir);
    expect(await mine({ dir })).toMatchObject({
      positives: [],
      clean: [],
      stderr: expect.stringContaining('shallow clone'),
    });
  });

  test('names the cause of bad input', async () => {
    const { dir } = new Repository();
    for (const [flags, cause] of [
      [['--ref', 'trunk'], 'has no commit trunk'],
      [['--ref', '--output=x'], 'has no commit --output=x'],
      [['--since', 'banana'], '"banana" is not a time'],
      [['--since', '2025-02-31'], 'is not a time'],
      [['--since', ''], 'needs a value'],
      [['--ref', '--clean'], 'needs a value'],
      [['--clean', '-1'], 'whole number'],
      [['--dir', makeFolder()], 'as the git repository'],
    ]) {
      expect(await runEval('mine', '--dir', dir, ...flags)).toMatchObject({
        code: 2,
        stderr: expect.stringContaining(cause),
      });
    }
  });
});

test.each([
  ['This reverts commit abc1234, reversing\nchanges made to def5678.', ['revert abc1234']],
  [
    'This reverts commits abc1234, bcd2345 and def5678.',
    ['revert abc1234', 'revert bcd2345', 'revert def5678'],
  ],
  ['Reverts https://github.com/acme/shop/pull/12', ['revert 12']],
  ['Merge pull request #13 from acme/revert-12-coupons', ['revert 12']],
  ['Fix totals\n\nBroken by https://github.com/acme/shop/commit/abc1234.', ['fix abc1234']],
  ['Fix totals\n\nAs in def5678.\n\nFixes: abc1234 ("Add tax")', ['trailer abc1234']],
  ['Fix totals\n\n(cherry picked from commit abc1234)', []],
  ['Fix totals\n\nFixes #1234567', ['fix 1234567']],
  ['chore: revert #12 and #13, which broke #14 (#15)', ['revert 12', 'revert 13']],
  ['[cart] Revert "Mend #5" (#15)', ['revert Mend #5']],
  ['Revert the new rounding (#15)', []],
  ['Release 2.0\n\n* revert the new rounding (#15)', []],
  ['Add a footer\n\nWe may have to revert #12 later.', []],
  ['Fix totals (#15)\n\nCloses #16', []],
  ['Release 2.0\n\nFix #1, #2, #3, #4, #5 and #6.', []],
  ['Fix #1, #2, #3, #4 and #5\n\nAll were introduced in #6.', ['fix 6']],
  ['Fix request 123e4567-e89b-12d3-a456-426614174000', []],
  ['Add a prefix, as abc1234 did', []],
])('%j accuses %j', (message, expected) => {
  const accused = parseMessage(message)
    .references.filter(({ relation }) => relation !== 'mention')
    .map(({ relation, name }) => `${relation} ${name.sha ?? name.pull ?? name.title}`);
  expect(accused).toEqual(expected);
});

test.each([
  ['2 days ago', '2025-05-30'],
  ['1.week.ago', '2025-05-25'],
  ['31d', '2025-05-01'],
  ['2025-01-31', '2025-01-31'],
])('--since %s', (text, day) => {
  expect(parseSince(text, Date.parse('2025-06-01'))).toBe(Date.parse(day));
});
