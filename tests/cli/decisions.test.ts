// `audit --decisions`.
import { expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { sumWeeks } from '../../src/tools/audit/decision-log/log.js';
import { coderabbit, copilot } from '../support/bodies.js';
import {
  ADMIN,
  AUTHOR,
  CODERABBIT,
  COPILOT,
  faults,
  MAINTAINER,
  OUTSIDER,
} from '../support/github/index.js';
import { openTerminalForEachTest, postCleanReview, postReviewWithThread } from './support.js';

const SETTINGS = `reviewers: coderabbit
fallback: [copilot, maintainer]
overriders: admins
exempt-paths: docs/**
approval-decides: true`;

let terminal;
openTerminalForEachTest((opened) => {
  terminal = opened;
  terminal.repo.push({ '.github/interlock.yml': SETTINGS });
});

function openPull(options = {}, repo = terminal.repo) {
  return repo.openPull({ files: { 'src/cart.ts': `${repo.pulls.length}\n` }, ...options });
}

function mergeAnswered(reason, options = {}, repo = terminal.repo) {
  const pull = openPull(options, repo);
  postReviewWithThread(pull).reply(AUTHOR, reason).resolve(AUTHOR);
  return pull.merge();
}

async function listDecisions(flags = '') {
  const { stdout } = await terminal.run(`audit --decisions --json ${flags}`.trim());
  return JSON.parse(stdout).decisions;
}

test('it lists answers, approvals, stand-ins, exemptions and overrides, the latest merge first', async () => {
  const answered = mergeAnswered('Intended.');

  const approved = openPull({ author: OUTSIDER });
  postReviewWithThread(approved).reply(OUTSIDER, 'Done.').resolve(OUTSIDER);
  approved.approve(ADMIN);
  approved.merge();

  const vouched = openPull();
  vouched.comment(CODERABBIT, coderabbit.rateLimited(vouched));
  vouched.comment(MAINTAINER, `/interlock reviewed ${vouched.head} Read it all`);
  vouched.merge();

  const replaced = openPull();
  replaced.comment(CODERABBIT, coderabbit.rateLimited(replaced));
  replaced.review(COPILOT, copilot.clean());
  replaced.merge();

  openPull({ files: { 'docs/a.md': 'a\n' } }).merge();

  const overridden = openPull();
  postReviewWithThread(overridden, { severity: 'Critical' });
  overridden.comment(OUTSIDER, `/interlock override ${overridden.head} Let me in`);
  const override = overridden.comment(
    ADMIN,
    `/interlock override ${overridden.head} Checkout is down`,
  );
  overridden.merge();

  const reviewed = openPull();
  postCleanReview(reviewed);
  reviewed.approve();
  reviewed.merge();

  expect(await listDecisions()).toMatchObject([
    {
      kind: 'override',
      by: 'admin',
      severity: 'critical',
      reason: 'Checkout is down',
      url: override.url,
      at: override.at,
    },
    { kind: 'exemption', by: null, reason: 'exempt-paths' },
    { kind: 'stand-in', by: 'copilot' },
    { kind: 'stand-in', by: 'maintainer', byAuthor: false, reason: 'Read it all' },
    { kind: 'approval', by: 'admin', severity: 'high' },
    {
      kind: 'answer',
      by: 'author',
      byAuthor: true,
      reason: 'Intended.',
      pullRequest: answered.number,
    },
  ]);
  expect(terminal.github.bill.writes).toBe(0);
});

test('it lists a dismissal as it read at the merge, a fix that then lapsed, and what was decided later', async () => {
  const pull = openPull();
  const nitpicks = [{ title: 'Name it' }, { title: 'Sort it', path: 'README.md' }];
  const thread = postReviewWithThread(pull, {}, nitpicks);
  const { findings } = JSON.parse((await terminal.run('show --pr 1 --json --settle 0')).stdout);
  const findId = (title) => findings.find((finding) => finding.title === title).id;
  const later = (seconds) => new Date(Date.now() + seconds * 1000).toISOString();

  const dismissal = pull.comment(AUTHOR, `/interlock dismiss ${findId('Sort it')} No time`);
  pull.push({ 'src/cart.ts': 'named\n' });
  pull.comment(AUTHOR, `/interlock fixed ${findId('Name it')}`);
  postCleanReview(pull);
  pull.merge().closedAt = later(5);
  dismissal.edit(`/interlock dismiss ${findId('Sort it')} It is sorted`).revisions[0].at =
    later(10);
  thread.reply(MAINTAINER, 'Fixed since.').resolve().comments[1].at = later(10);

  const decisions = await listDecisions();
  expect(decisions.sort((a, b) => a.kind.localeCompare(b.kind))).toMatchObject([
    { kind: 'answer', reason: 'Fixed since.', afterMerge: true },
    { kind: 'dismissal', reason: 'No time', byAuthor: true, subject: 'Sort it', afterMerge: false },
    { kind: 'fix', finding: findId('Name it'), severity: 'nit' },
  ]);
});

test('--since and --until go by the merge, and a day counts to its end', async () => {
  for (const at of ['2020-01-30T12:00:00Z', '2020-01-31T23:59:00Z', '2020-02-01T00:00:00Z']) {
    mergeAnswered(at).closedAt = at;
  }

  const decisions = await listDecisions('--since 2020-01-31 --until 2020-01-31');

  expect(decisions.map(({ pullRequest }) => pullRequest)).toEqual([2]);
});

test('a list that the limit cut short says so', async () => {
  mergeAnswered('First.');
  mergeAnswered('Second.');

  const { stdout } = await terminal.run('audit --decisions --limit 1');

  expect(stdout).toMatch(/Second\.[^]*Raise --limit/);
  expect(stdout).not.toContain('First.');
});

test('no cell of the CSV is a formula, and the page and the table keep text as text', async () => {
  const reason = '=HYPERLINK("x"), Größe;+1 \\<script>alert(1)\\</script>';
  mergeAnswered(reason, { title: '\t@SUM(A1) <img src=x> \u001b[2J' });

  const table = await terminal.run('audit --decisions --csv out.csv --html out.html');
  const piped = await terminal.run('audit --decisions --csv');

  expect(piped.stdout).toBe(terminal.read('out.csv'));
  expect(piped.stdout).toMatch(/^\ufeffat,repository,.*\r\n/);
  expect(parse(piped.stdout, { bom: true, columns: true })).toMatchObject([
    {
      kind: 'answer',
      byAuthor: 'true',
      reason: `'=HYPERLINK("x"), Größe; +1 <script>alert(1)</script>`,
      pullRequestTitle: "'@SUM(A1) <img src=x> [2J",
    },
  ]);
  expect(terminal.read('out.html')).toMatch(/Week by week[^]*&#60;script&#62;/);
  expect(terminal.read('out.html')).not.toMatch(/<script|<img/);
  expect(table.stdout).toContain('answer by author (the author): [high] Round the total');
  expect(table.stdout).not.toContain('\u001b');
});

test('with nothing decided, the CSV is its header', async () => {
  const { code, stdout } = await terminal.run('audit --csv');

  expect([code, parse(stdout).length]).toEqual([0, 1]);
});

test('an organization has one list, which says what it lacks in every form', async () => {
  mergeAnswered('In the shop.');
  mergeAnswered('In the blog.', {}, terminal.github.addRepository({ name: 'blog' }));
  terminal.github.addRepository({ name: 'vault' });
  const asksForVault = ({ body }) => body.variables?.repo === 'vault';
  terminal.github.fail(asksForVault, faults.status(403, 'SAML enforcement'));

  const { code, stdout, stderr } = await terminal.run('audit --org acme --csv --html out.html');

  const rows = parse(stdout, { bom: true, columns: true });
  expect(rows.map(({ repository }) => repository).sort()).toEqual(['acme/blog', 'acme/shop']);
  expect([code, stderr]).toEqual([2, expect.stringMatching(/incomplete: acme\/vault.*SAML/)]);
  expect(terminal.read('out.html')).toMatch(/This page is incomplete[^]*acme\/vault/);
});

test('weeks start on Monday, and a quiet one is not left out', () => {
  const decisions = [{ kind: 'fix', byAuthor: true }];
  const merges = ['2026-01-12T00:00:00Z', '2026-01-04T23:59:59Z', '2025-12-29T00:00:00Z'];

  expect(sumWeeks(merges.map((mergedAt) => ({ mergedAt, decisions })))).toMatchObject([
    { week: '2025-12-29', judged: 2, byAuthor: 2, byKind: { fix: 2 } },
    { week: '2026-01-05', judged: 0, decisions: 0 },
    { week: '2026-01-12', judged: 1 },
  ]);
});
