// `fixed`, `dismiss` and `recheck`, as processes.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { coderabbit } from '../support/bodies.js';
import {
  ACTIONS,
  ADMIN,
  AUTHOR,
  bot,
  CODERABBIT,
  faults,
  MAINTAINER,
  OUTSIDER,
} from '../support/github/index.js';
import {
  git,
  listOpenIds,
  openTerminalForEachTest,
  PERSONAL_TOKEN,
  postCleanReview,
  postReviewWithThread,
} from './support.js';

let terminal, pull;
openTerminalForEachTest((opened) => {
  terminal = opened;
  configure('');
  pull = terminal.repo.openPull();
});

const APP = bot('coding-agent');
const RECHECK = '/interlock recheck';
const isResolve = ({ body }) => body.query?.includes('resolveReviewThread') === true;

function configure(settings) {
  terminal.repo.push({ '.github/interlock.yml': `reviewers: coderabbit\n${settings}` });
}

function installRecipes(...names) {
  for (const name of names) {
    const text = readFileSync(`docs/recipes/${name}.yml`, 'utf8');
    terminal.repo.push({ [`.github/workflows/${name}.yml`]: text });
  }
}

function actAs(viewer, permissions = undefined) {
  terminal.github.tokens.set(PERSONAL_TOKEN, { viewer, permissions });
}

/** A review with a thread and a nitpick. */
async function review() {
  const thread = postReviewWithThread(pull, {}, [{ title: 'Name the constant' }]);
  const [threadId, nitpickId] = await listOpenIds(terminal.github, pull.number);
  return { thread, threadId, nitpickId };
}

const dismiss = (ids, reason = 'The caller rounds it') =>
  terminal.run(['dismiss', ...ids, '--pr', String(pull.number), '-m', reason]);
const fixed = (ids) => terminal.run(['fixed', ...ids, '--pr', '1']);
const listReplies = (thread) => thread.comments.slice(1).map(({ body }) => body);
const listComments = () =>
  pull.comments.filter(({ author }) => author !== CODERABBIT).map(({ body }) => body);
const pushFix = () => pull.push({ 'src/cart.ts': 'export const total = Math.round(0);\n' });

test('a thread gets a reply and is resolved, the rest goes in one last comment, and a second call writes nothing', async () => {
  const { thread, threadId, nitpickId } = await review();

  expect(await dismiss([`${nitpickId},${threadId.toUpperCase()}`])).toMatchObject({ code: 0 });

  expect(listReplies(thread)).toEqual([`/interlock dismiss ${threadId} The caller rounds it`]);
  expect(thread.resolvedBy).toBe(MAINTAINER);
  expect(listComments()).toEqual([`/interlock dismiss ${nitpickId} The caller rounds it`]);
  const writes = terminal.github.sent(({ isWrite }) => isWrite);
  expect(writes.at(-1).label).toBe('POST /issues/1/comments');
  expect(await listOpenIds(terminal.github)).toEqual([]);

  const again = await dismiss([threadId, nitpickId]);
  expect(again).toMatchObject({ code: 0, stdout: expect.stringContaining('nothing written') });
  expect(terminal.github.bill.writes).toBe(writes.length);
});

test.each([
  ['f-00000000', 'Unknown id: f-00000000'],
  ['12', 'Give a pull request as --pr'],
])('with %s among the ids, nothing is written', async (stray, message) => {
  const { threadId } = await review();

  const { code, stderr } = await dismiss([threadId, stray]);

  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(terminal.github.bill.writes).toBe(0);
});

describe('fixed', () => {
  test('refuses until the file has changed, and is then recorded as a fix', async () => {
    const { thread, threadId, nitpickId } = await review();
    pull.push({ 'other.ts': 'x\n' });
    expect(await fixed([threadId, nitpickId])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('has not been pushed'),
    });
    expect(terminal.github.bill.writes).toBe(0);

    pushFix();
    expect(await fixed([threadId, nitpickId])).toMatchObject({ code: 0 });

    expect(listReplies(thread)).toEqual([`/interlock fixed ${threadId}`]);
    const { findings } = JSON.parse((await terminal.run('show --pr 1 --json')).stdout);
    expect(findings.map(({ state }) => state)).toEqual(['fixed', 'fixed']);
  });

  test('refuses while the checkout has a change to the file that GitHub lacks', async () => {
    const { threadId } = await review();
    terminal.write('src/cart.ts', 'export const total = 1;\n');
    git(terminal.folder, 'init', '-b', pull.branch);
    git(terminal.folder, 'add', 'src');
    git(terminal.folder, 'commit', '-m', 'Pushed');
    pushFix();
    pull.headCommit.sha = git(terminal.folder, 'rev-parse', 'HEAD').toString().trim();
    terminal.repo.commits.set(pull.head, pull.headCommit);
    terminal.write('src/cart.ts', 'export const total = 2;\n');

    expect(await terminal.run(`fixed ${threadId}`)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('changes to src/cart.ts that have not been pushed'),
    });

    git(terminal.folder, 'restore', 'src');
    expect(await terminal.run(`fixed ${threadId}`)).toMatchObject({ code: 0 });
  });

  test('writes nothing about a finding that has lapsed', async () => {
    const { nitpickId } = await review();
    pushFix();
    postCleanReview(pull);

    const { code, stdout } = await fixed([nitpickId]);

    expect([code, stdout]).toEqual([0, expect.stringContaining('its lines changed')]);
    expect(terminal.github.bill.writes).toBe(0);
  });
});

describe('after replies alone', () => {
  test.each([
    ['default.yml, where a reply starts a job', ['default'], false, []],
    ['lean.yml, where a reply with a command does', ['lean'], false, []],
    ['a relay, which hears it on a fork too', ['forks', 'forks-relay'], true, []],
    ['default.yml on a fork, where that job cannot publish', ['default'], true, [RECHECK]],
    ['no workflow that can be read', [], false, [RECHECK]],
  ])('the gate is woken once under %s', async (_, recipes, isFork, comments) => {
    installRecipes(...recipes);
    pull.isFork = isFork;
    const { threadId } = await review();

    await dismiss([threadId]);

    expect(listComments()).toEqual(comments);
  });

  test('no recheck asks for a review that is on its way', async () => {
    configure('request-review: true');
    const { threadId } = await review();
    pushFix();

    expect(await fixed([threadId])).toMatchObject({ code: 0 });

    expect(listComments()).toEqual([]);
  });
});

describe('when GitHub fails', () => {
  test('the next call does what the first left undone, and no more', async () => {
    const { thread, threadId } = await review();
    terminal.github.fail(isResolve, faults.status(422));
    expect(await dismiss([threadId])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Run the same command again'),
    });

    expect(await dismiss([threadId])).toMatchObject({ code: 0 });
    await dismiss([threadId]);

    expect(listReplies(thread)).toHaveLength(1);
    expect(thread.isResolved).toBe(true);
    expect(listComments()).toEqual([RECHECK]);
  });

  test('a reply whose answer was lost is not posted twice', async () => {
    const { thread, threadId } = await review();
    terminal.github.fail(/replies$/, faults.afterLanding(faults.drop));

    expect(await dismiss([threadId])).toMatchObject({ code: 0 });

    expect(listReplies(thread)).toHaveLength(1);
  });
});

describe('a caller who is no decider', () => {
  test.each([
    ['an outsider', OUTSIDER, '', 'outsider is not a decider (deciders: writers)'],
    ['an App', APP, '', 'an App has to be named'],
    ['a barred author', AUTHOR, 'author-may-clear: low', 'author-may-clear: low'],
    [
      'a writer whom a rule leaves out',
      MAINTAINER,
      'rules: [{ name: cart, paths: [src/**], deciders: admins }]',
      'deciders: admins, under the rule "cart"',
    ],
  ])(
    'is told so, and the thread is left for a decider: %s',
    async (_, caller, settings, message) => {
      configure(settings);
      const { thread, threadId } = await review();
      actAs(caller);

      const { code, stderr } = await dismiss([threadId]);
      await dismiss([threadId]);

      expect([code, stderr]).toEqual([1, expect.stringContaining(message)]);
      expect(listReplies(thread)).toHaveLength(1);
      expect(terminal.github.bill.writes).toBe(1);
    },
  );

  test('is told so where GitHub will not show them their own permission', async () => {
    const { nitpickId } = await review();
    actAs(OUTSIDER);
    terminal.github.fail('GET /collaborators', faults.status(403, 'Must have push access'));

    expect(await dismiss([nitpickId])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('is not a decider'),
    });
  });

  test("resolves on their own pull request where a colleague's approval then decides", async () => {
    configure('preset: balanced');
    pull.author = APP;
    const { threadId } = await review();
    actAs(APP);

    expect(await dismiss([threadId])).toMatchObject({ code: 1 });
    expect(await listOpenIds(terminal.github)).toEqual([threadId]);

    // GitHub's times are whole seconds, and the approval has to be the later.
    pull.approve(ADMIN).at = new Date(Date.now() + 1000).toISOString();
    expect(await listOpenIds(terminal.github)).toEqual([]);
  });
});

test('a member of a team is a decider before they have taken part', async () => {
  const { nitpickId } = await review();
  terminal.repo.teams.set('payments', [MAINTAINER]);
  configure("deciders: ['@acme/payments']");

  expect(await dismiss([nitpickId])).toMatchObject({ code: 0 });
});

test('an App that may not resolve still clears the thread, and is told what to grant', async () => {
  configure("deciders: [writers, 'coding-agent[bot]']");
  const { thread, threadId, nitpickId } = await review();
  actAs(APP, { contents: 'read', 'pull-requests': 'write', checks: 'read', statuses: 'read' });

  const { code, stderr } = await dismiss([threadId]);

  expect([code, stderr]).toEqual([0, expect.stringContaining('`contents: write`')]);
  expect(thread.isResolved).toBe(false);
  expect(await listOpenIds(terminal.github)).toEqual([nitpickId]);
});

test('a dismissal that someone else edited is made again', async () => {
  const { threadId, nitpickId } = await review();
  const command = `/interlock dismiss ${nitpickId} Fine`;
  pull.comment(MAINTAINER, command).edit(`${command}!`, AUTHOR);

  await dismiss([nitpickId]);

  expect(await listOpenIds(terminal.github)).toEqual([threadId]);
});

test.each([
  ['a pending review', () => pull.review(MAINTAINER, '', { state: 'PENDING' }), 'pending review'],
  ['a merge', () => pull.merge(), 'is merged'],
  ['broken settings', () => configure('block-on: hihg'), 'Did you mean "high"'],
])('nothing is written after %s', async (_, act, message) => {
  const { threadId } = await review();
  act();

  const { code, stderr } = await dismiss([threadId]);

  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(terminal.github.bill.writes).toBe(0);
});

describe('recheck', () => {
  test('comments, whatever state the settings are in', async () => {
    configure('block-on: [');
    pull.comment(CODERABBIT, coderabbit.clean(pull));

    expect(await terminal.run('recheck --pr 1')).toMatchObject({ code: 0, stderr: '' });

    expect(listComments()).toEqual([RECHECK]);
  });

  test("warns that a workflow's own token wakes nothing", async () => {
    actAs(ACTIONS);

    expect((await terminal.run('recheck --pr 1')).stderr).toContain('starts no workflow');
  });
});
