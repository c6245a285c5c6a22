import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, jest, test } from '@jest/globals';
import { classifyReply } from '../../src/tools/eval/hosted/answers.js';
import { coderabbit, codex, copilot } from '../support/bodies.js';
import {
  AUTHOR,
  CODERABBIT,
  CODEX,
  COPILOT,
  MAINTAINER,
  startGitHub,
} from '../support/github/index.js';
import {
  cleanCase,
  writeJsonLines,
  runEval,
  makeNumberedLines,
  readJsonLines,
  Repository,
  makeFolder,
} from './support.js';

let github, repoFlag;

beforeEach(async () => {
  github = await startGitHub();
  const { token, apiUrl, graphqlUrl, owner, repo: name } = github.connection();
  const env = { GH_TOKEN: token, GITHUB_API_URL: apiUrl, GITHUB_GRAPHQL_URL: graphqlUrl };
  jest.replaceProperty(process, 'env', { PATH: process.env.PATH, ...env });
  repoFlag = ['--repo', `${owner}/${name}`];
});

afterEach(async () => {
  jest.restoreAllMocks();
  await github.close();
});

let edition = 0;
const editCart = () => ({ 'src/cart.ts': makeNumberedLines(60, { 45: `edition ${++edition}` }) });
const openPull = () => github.repo.openPull({ files: editCart() });
const codexRaises = (pull, title, line = 45, priority = 'P1') =>
  pull.review(CODEX, codex.findings(pull)).thread(codex.inline({ title, priority }), { line });
const codexPasses = (pull) => pull.comment(CODEX, codex.clean(pull));

describe('eval run --from-github', () => {
  async function run(reviewer, cases, ...flags) {
    const results = join(makeFolder(), 'results.jsonl');
    const files = ['--cases', writeJsonLines('cases.jsonl', cases), '--results', results];
    const outcome = await runEval(
      'run',
      '--from-github',
      reviewer,
      ...repoFlag,
      ...files,
      ...flags,
    );
    return { ...outcome, rows: outcome.code === 2 ? [] : readJsonLines(results) };
  }

  test('takes what stood at the merge, or at the commit that a case names', async () => {
    const pull = openPull();
    const first = pull.head;
    codexRaises(pull, 'Mended', 10).reply(AUTHOR, 'Fixed, thanks.');
    codexRaises(pull, 'Ignored', 20, 'P2');
    pull.push(editCart());
    codexRaises(pull, 'Coupon counted twice');
    pull.merge();
    const { code, rows } = await run('Codex', [
      cleanCase('merged', { head: pull.merged.commit.sha }),
      cleanCase('first', { head: first, pull: pull.number }),
    ]);
    expect(code).toBe(0);
    expect(rows[0]).toMatchObject({
      findings: [
        { path: 'src/cart.ts', line: 45, severity: 'high', title: 'Coupon counted twice' },
        { line: 20, severity: 'medium' },
      ],
      rounds: 2,
    });
    expect(rows[1].findings.map(({ title }) => title)).toEqual(['Mended', 'Ignored']);
  });

  test('a review that is absent, refused or short of its count is a failure, not silence', async () => {
    const [quiet, stale, refused, short] = [openPull(), openPull(), openPull(), openPull()];
    quiet.comment(CODERABBIT, coderabbit.clean(quiet));
    stale.comment(CODERABBIT, coderabbit.clean(stale));
    stale.push(editCart());
    refused.comment(CODERABBIT, coderabbit.rateLimited(refused));
    short.review(CODERABBIT, coderabbit.review(short, { actionable: 2 }));
    const cases = [quiet, stale, refused, short, { number: 99 }].map(({ number }) =>
      cleanCase(`c${number}`, { pull: number }),
    );
    const { code, rows } = await run('coderabbit', [...cases, cleanCase('pushed-directly')]);
    expect(code).toBe(1);
    expect(rows.map((row) => row.findings ?? row.error)).toEqual([
      [],
      expect.stringContaining('did not finish a review'),
      expect.stringContaining('(quota)'),
      expect.stringContaining('claims 2 findings'),
      expect.stringContaining('99'),
      expect.stringContaining('knows no pull request'),
    ]);
  });

  test('reads findings that exist only in a body, and rates the unrated on request', async () => {
    const pull = openPull();
    pull.review(CODERABBIT, coderabbit.review(pull, { nitpicks: [{ line: 7 }] }));
    pull.review(COPILOT, copilot.findings()).thread(copilot.inline(), { startLine: 30, line: 45 });
    const cases = [cleanCase('c', { intent: `Add up the cart (#${pull.number})` })];
    expect((await run('coderabbit', cases)).rows[0].findings).toMatchObject([
      { line: 7, severity: 'nit' },
    ]);
    expect((await run('copilot', cases, '--unrated', 'high')).rows[0].findings).toMatchObject([
      { start_line: 30, line: 45, severity: 'high' },
    ]);
  });

  test("moves lines to where they stand in the case's head", async () => {
    const repository = new Repository({ 'src/cart.ts': makeNumberedLines(60) });
    const head = repository.commit('Merged', {
      'src/cart.ts': 'new\n'.repeat(20) + makeNumberedLines(60),
    });
    const pull = openPull();
    codexRaises(pull, 'Coupon counted twice');
    // The pull request's head stands for the clone's first commit.
    repository.git('update-ref', `refs/replace/${pull.head}`, repository.root);
    const { rows } = await run(
      'codex',
      [cleanCase('c', { head, pull: pull.number })],
      '--dir',
      repository.dir,
    );
    expect(rows[0].findings).toMatchObject([{ line: 65 }]);
  });

  test('a misspelt reviewer or a bad token stops the run', async () => {
    const cases = [cleanCase('c', { pull: openPull().number })];
    expect(await run('codx', cases)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('codex'),
    });
    process.env.GH_TOKEN = 'expired';
    expect(await run('codex', cases)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('token'),
    });
  });
});

describe('eval noise', () => {
  const readNoise = async (...flags) =>
    JSON.parse((await runEval('noise', ...repoFlag, '--json', ...flags)).stdout);

  function buildHistory() {
    const [first, third, never, busy] = [openPull(), openPull(), openPull(), openPull()];
    openPull(); // Nobody reviews this one.
    codexPasses(first);
    first.review(COPILOT, copilot.clean());
    codexRaises(third, 'Rounds twice').reply(AUTHOR, 'Good catch, fixed.').resolve();
    codexRaises(third, 'Odd default').reply(MAINTAINER, '> Is this wrong?\n\nThat is by design.');
    third.push(editCart());
    codexRaises(third, 'Guard against <script>').reply(MAINTAINER, 'False positive.');
    third.push(editCart());
    codexPasses(third);
    codexRaises(never, 'Long name', 45, 'P3').reply(MAINTAINER, "Won't fix.");
    codexRaises(busy, 'Unanswered');
    for (const pull of [first, third, never]) pull.merge();
  }

  test("gives each active reviewer's answers and rounds", async () => {
    buildHistory();
    expect(await readNoise()).toMatchObject({
      read: 5,
      reviewers: [
        { reviewer: 'copilot', findings: 0, rounds: { first_round_share: 1 } },
        {
          reviewer: 'codex',
          reviewed: 4,
          answers: { fixed: 1, wrong: 1, intentional: 1, not_important: 1, unclear: 1 },
          rounds: {
            spread: { 1: 1, 3: 1 },
            first_round_share: 1 / 3,
            never_share: 1 / 3,
            max: 3,
            still_open: 1,
          },
        },
      ],
    });
    expect((await readNoise('--reviewers', 'codex', '--block-on', 'high')).reviewers).toMatchObject(
      [{ rounds: { spread: { 1: 2, 3: 1 }, never_share: 0 } }],
    );
  });

  test('keeps what it has read when the rate limit is reached', async () => {
    for (const pull of [openPull(), openPull()]) codexPasses(pull);
    github.quota.graphql.remaining = 2;
    const { code, stdout } = await runEval('noise', ...repoFlag, '--json');
    expect(code).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      read: 1,
      stopped: expect.stringContaining('limit'),
      reviewers: [{ reviewed: 1 }],
    });
  });

  test('prints text and writes a page', async () => {
    buildHistory();
    const page = join(makeFolder(), 'noise.html');
    const { code, stdout } = await runEval('noise', ...repoFlag, '--html', page);
    expect(code).toBe(0);
    expect(stdout).toMatch(
      /codex: 5 findings on 4 pull requests[^]*not important +1 +20%[^]*Passed in round 1: 33.3%/,
    );
    expect(readFileSync(page, 'utf8')).toContain('Guard against');
    expect(readFileSync(page, 'utf8')).not.toContain('<script');
  });
});

test.each([
  ['Fixed in abc1234.', 'fixed'],
  ['The check was wrong, fixed now.', 'fixed'],
  ['Good catch! Added a test.', 'fixed'],
  ["That's incorrect: the list is never empty.", 'wrong'],
  ['This isn’t a bug.', 'wrong'],
  ["Can't happen, already validated above.", 'wrong'],
  ['Intentional, we changed this last year.', 'intentional'],
  ['That was not intentional. Done.', 'fixed'],
  ['Good catch, but out of scope here.', 'not_important'],
  ['Not worth the churn', 'not_important'],
  ["This hasn't been fixed", 'unclear'],
  ['Is this fixed?', 'unclear'],
  ['Needs to be addressed', 'unclear'],
  ['👍', 'unclear'],
])('the reply %j is %s', (reply, kind) => expect(classifyReply(reply)).toBe(kind));
