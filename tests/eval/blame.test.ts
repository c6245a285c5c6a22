import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import {
  listEvidence,
  makeFolder,
  makeNumberedLines,
  mine,
  Repository,
  runEval,
} from './support.js';

const cart = (edits = {}) => ({ 'src/cart.js': makeNumberedLines(30, edits) });
const blame = async (repository) => (await mine(repository, '--blame')).positives;

test('suspects the changes whose lines a fix rewrote, ranked, and only when asked', async () => {
  const repository = new Repository(cart());
  const most = repository.commit('Add coupons', cart({ 5: 'a', 6: 'b' }));
  const some = repository.commit('Add tax', cart({ 5: 'a', 6: 'b', 7: 'c' }));
  const bystander = repository.commit('Add tags', cart({ 5: 'a', 6: 'b', 7: 'c', 20: 'd' }));
  const fix = repository.commit('fix: count once', cart({ 4: 'w', 5: 'x', 6: 'y', 20: 'd' }));
  const reverted = repository.commit('Add a footer');
  repository.revert(reverted);

  const { json, clean, stderr } = await mine(repository, '--blame');
  expect(json.positives).toMatchObject([
    { head: reverted },
    { head: most, links: [{ relation: 'fix', commit: fix, evidence: 'blamed', share: 0.5 }] },
    { head: some, source: `lines rewritten by the fix ${fix}`, links: [{ share: 0.25 }] },
  ]);
  expect(clean).toEqual([bystander]);
  expect(stderr).toContain('Tracing lines through 7 commits: 85%');
  expect(await mine(repository)).toMatchObject({
    positives: [reverted],
    stderr: expect.stringContaining('add --blame'),
  });
});

test('follows a line through a rename, a shift and new indentation, for confirm too', async () => {
  const repository = new Repository(cart());
  const change = repository.commit('Add coupons', cart({ 20: 'count(twice)' }));
  repository.git('mv', 'src/cart.js', 'src/my "bäsket".js');
  const basket = (line) => ({
    'src/my "bäsket".js': `one\ntwo\n${makeNumberedLines(30, { 20: line })}`,
  });
  repository.commit('Move', basket('count(twice)'));
  repository.commit('Indent', basket('\tcount( twice )\r'));
  repository.commit('Fix the count', basket('count(once)'));

  const candidates = join(makeFolder(), 'candidates.json');
  await runEval('mine', '--dir', repository.dir, '--blame', '--out', candidates);
  const files = ['--candidates', candidates, '--cases', join(makeFolder(), 'cases.jsonl')];
  const { stdout } = await runEval('confirm', '--dir', repository.dir, ...files, '--list');
  const positives = JSON.parse(stdout).undecided.filter(({ kind }) => kind === 'positive');
  expect(positives).toMatchObject([{ head: change }]);
  expect(positives[0].proposals[0]).toMatchObject({ path: 'src/cart.js', lines: [20, 20] });
});

test.each([
  ['is no fix', 'Add gifts', 'src/cart.js', 'before', 'after'],
  ['fixes a typo', 'Fix a typo', 'src/cart.js', 'before', 'after'],
  ['rewrites a comment', 'Fix it', 'src/cart.js', '// before', '// after'],
  ['rewrites a brace', 'Fix it', 'src/cart.js', '}', '});'],
  ['only indents', 'Fix it', 'src/cart.js', 'before', '  before'],
  ['only adds', 'Fix it', 'src/cart.js', 'before', 'before\nafter'],
  ['edits no code', 'Fix it', 'docs/cart.md', 'before', 'after'],
  ['is a rewrite', 'Fix it', 'src/cart.js', makeNumberedLines(201), 'after'],
])('a commit that %s blames nobody', async (_, message, path, before, after) => {
  const repository = new Repository();
  repository.commit('Add coupons', { [path]: `${before}\n` });
  repository.commit(message, { [path]: `${after}\n` });
  expect(await blame(repository)).toEqual([]);
});

test('blames the pull request, also on a branch that was merged later', async () => {
  const repository = new Repository(cart());
  const merged = repository.merge('Merge pull request #1 from acme/a\n\nAdd coupons', () => {
    repository.commit('wip', cart({ 5: 'slip' }));
    repository.commit('Fix a slip', cart({ 5: 'a' }));
  });
  expect(await blame(repository)).toEqual([]);

  repository.git('switch', '--quiet', '--create', 'develop');
  const nested = repository.commit('Add tax (#2)', cart({ 5: 'a', 25: 'b' }));
  repository.git('switch', '--quiet', 'main');
  const shifted = (edits) => ({ 'src/cart.js': `new\n${makeNumberedLines(30, edits)}` });
  repository.commit('Add a line', shifted({ 5: 'a' }));
  repository.git('merge', '--quiet', '--no-edit', 'develop');
  repository.merge('Merge pull request #3 from acme/b\n\nFix totals', () =>
    repository.commit('wip', shifted({ 5: 'x', 25: 'y' })),
  );
  expect(await blame(repository)).toEqual([nested, merged]);
});

test('blames nobody for a line that is older than --since', async () => {
  const repository = new Repository(cart());
  repository.daysAgo = 400;
  repository.git('commit', '--quiet', '--amend', '--no-edit');
  const old = repository.commit('Add coupons', cart({ 5: 'a' }));
  repository.daysAgo = 100;
  repository.commit('Add tax', cart({ 5: 'a', 6: 'b' }));
  repository.commit('Fix coupons', cart({ 5: 'x', 6: 'b' }));

  expect(await blame(repository)).toEqual([]);
  expect(await listEvidence(repository, '--blame', '--since', '2y')).toEqual([[old, 'blamed']]);
});

test('forgets the lines of a file that was binary in between', async () => {
  const repository = new Repository();
  repository.commit('Add coupons', { 'cart.js': 'a\n' });
  repository.commit('Pack', { 'cart.js': '\0' });
  repository.commit('Unpack', { 'cart.js': 'b\n' });
  repository.commit('Fix it', { 'cart.js': 'c\n' });
  expect(await blame(repository)).toEqual([]);
});

test('agrees with git blame after any edits', async () => {
  const edit = fc.record({ at: fc.nat(30), removed: fc.nat(3), added: fc.nat(5) });
  const commits = fc.array(fc.array(edit, { minLength: 1, maxLength: 3 }), { minLength: 5 });
  const property = fc.asyncProperty(commits, fc.nat(), async (history, choice) => {
    const repository = new Repository();
    const lines = [];
    let serial = 0;
    const save = (message) => repository.commit(message, { 'a.js': lines.join('') });
    for (const edits of history) {
      lines.push(`end ${serial++}\n`);
      for (const { at, removed, added } of edits) {
        const fresh = Array.from({ length: added }, () => `line ${serial++}\n`);
        lines.splice(at % lines.length, Math.min(removed, lines.length - 1), ...fresh);
      }
      lines.push(`last ${serial++}\n`);
      save('Edit');
    }
    const index = choice % lines.length;
    const [author] = repository.git('blame', '--porcelain', `-L${index + 1},+1`, 'a.js').split(' ');
    lines[index] = 'mended\n';
    save('Fix it');
    expect(await blame(repository)).toEqual([author]);
  });
  await fc.assert(property, { seed: 1, numRuns: 8 });
}, 60_000);
