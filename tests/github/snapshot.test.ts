import { describe, expect, test } from '@jest/globals';
import { GitHub } from '../../src/github/client.js';
import { listOpenPulls } from '../../src/github/read/pulls.js';
import { listPullsInGroup } from '../../src/github/read/queue.js';
import { MAX_POSTS, PastLimit, readSnapshot } from '../../src/github/read/snapshot.js';
import { Evaluator } from '../../src/run/evaluator.js';
import { Snapshot } from '../../src/core/snapshot/schema.js';
import {
  ACTIONS,
  CODERABBIT,
  CODEX,
  COPILOT,
  faults,
  MAINTAINER,
} from '../support/github/index.js';
import { reviewClean } from '../support/scenes.js';
import { eachWorld } from '../support/world.js';

let github, repo, pull, client;
eachWorld((world) => {
  ({ github, repo, pull } = world);
  client = new GitHub(github.connection());
});

const read = () => readSnapshot(client, pull.number, { inputs: {}, withOthers: true });
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const filesNumbering = (count) =>
  Object.fromEntries(times(count, (index) => [`f${index}`, `${index}\n`]));
const isLaterPage = ({ body }) => Boolean(body.variables?.reviewThreads);

describe('reads every page of', () => {
  const thread = () => pull.threads[0] ?? pull.thread(CODEX, 'First.');
  test.each([
    ['threads', () => pull.thread(CODEX, 'Text.'), ({ threads }) => threads],
    [
      'replies',
      () => thread().reply(MAINTAINER, 'Text.'),
      ({ threads }) => threads[0].comments.slice(1),
    ],
    ['reviews', () => pull.review(CODEX, 'Text.'), ({ reviews }) => reviews],
    ['comments', () => pull.comment(CODEX, 'Text.'), ({ comments }) => comments],
    ['commits', () => pull.push(), ({ commits }) => commits.slice(1)],
    ['files', (index) => pull.push({ [`f${index}`]: `${index}` }), ({ files }) => files.slice(1)],
    ['reactions', () => pull.react(CODEX, 'EYES'), ({ reactions }) => reactions],
    ['events', () => pull.requestReview(COPILOT), ({ events }) => events],
    ['check runs', () => pull.checkRun(CODERABBIT, {}), ({ checkRuns }) => checkRuns],
    [
      'check suites',
      () => pull.checkRun(ACTIONS, { suite: repo.checks.addSuite(pull.head) }),
      ({ checkRuns }) => checkRuns,
    ],
  ])('%s', async (_, add, listOf) => {
    times(201, add);
    const list = listOf((await read()).snapshot);
    expect(list).toHaveLength(201);
  });

  test('open pull requests', async () => {
    times(200, () => repo.openPull());
    const open = await listOpenPulls(client, (await read()).others);
    expect(new Set(open.map(({ number }) => number)).size).toBe(201);
  });

  test('the merge queue', async () => {
    const last = times(102, () => repo.openPull().enqueue()).at(-1);
    const group = { sha: last.commit.sha, branch: 'main', number: undefined };
    expect(await listPullsInGroup(client, group)).toHaveLength(102);
  });

  test('an edit history', async () => {
    const summary = reviewClean(pull);
    times(120, (index) => summary.edit(`Edit ${index}`, MAINTAINER));
    const { snapshot, judgement } = await new Evaluator(client, {
      reviewers: 'coderabbit',
    }).evaluatePull(1);
    expect([snapshot.comments[0].history.length, judgement.verdict.word]).toEqual([121, 'CLEAN']);
  });
});

test('gives a valid snapshot, with large ids, deleted accounts and bots typed as users', async () => {
  const thread = pull.thread(null, 'Text.', { line: 7 }).resolve(CODERABBIT);
  thread.isOutdated = true;
  const { snapshot } = await read();
  expect(Snapshot.parse(snapshot)).toMatchObject({
    self: [{ type: 'Bot', login: 'github-actions' }],
    threads: [
      {
        line: 7,
        resolvedBy: { type: 'Bot', id: CODERABBIT.id, login: 'coderabbitai' },
        comments: [{ id: String(thread.comments[0].id), author: null, commit: pull.head }],
      },
    ],
  });
});

describe('is a failed read', () => {
  test.each([
    [
      'a later page is partial',
      () => github.fail(isLaterPage, faults.partial('reviewThreads', { silently: true }), Infinity),
    ],
    ['a later page is down', () => github.fail(isLaterPage, faults.status(502), Infinity)],
    ['the head moves between pages', () => github.before(isLaterPage, () => pull.push())],
    [
      'a thread slips between pages',
      () => github.before(isLaterPage, () => pull.threads[0].comments[0].delete()),
    ],
  ])('when %s', async (_, spoil) => {
    times(101, () => pull.thread(CODEX, 'Text.'));
    spoil();
    await expect(read()).rejects.toMatchObject({ kind: 'transient' });
  });
});

test('reads no further page of files when there are more than GitHub lists', async () => {
  pull.push(filesNumbering(3000));
  expect((await read()).snapshot).toMatchObject({ files: [], pull: { hasUnlistedFiles: true } });
  expect(github.requests).toHaveLength(1);
});

test('stops at the first request when there are more comments than Interlock reads', async () => {
  const comment = pull.comment(MAINTAINER, 'Again.');
  pull.comments = times(MAX_POSTS + 1, () => comment);
  await expect(read()).rejects.toThrow(PastLimit);
  expect(github.requests).toHaveLength(1);
});
