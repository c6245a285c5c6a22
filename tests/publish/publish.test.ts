import { describe, expect, test } from '@jest/globals';
import { faults, MAINTAINER, ACTIONS } from '../support/github/index.js';
import { FINDING, openPull, PUBLISH_TOKEN } from './support.js';

const SUBMIT = /^POST .*\/reviews$/;
const REFUSED = faults.status(422, 'Line could not be resolved');
const onLines = (...lines) => lines.map((line) => ({ ...FINDING, line, title: `Line ${line}` }));

test('an empty list is a clean review of its commit alone', async () => {
  const { pull, publish, runGate } = await openPull();
  expect(await runGate()).toBe('PENDING');
  await publish({ findings: [] });
  expect(await runGate()).toBe('CLEAN');
  pull.push({ 'src/tax.js': 'new' });
  expect(await runGate()).toBe('PENDING');
});

test('a finding on a changed line is a thread in a comment, which an answer clears', async () => {
  const { pull, publish, runGate } = await openPull();
  expect(await publish([FINDING])).toMatchObject({ isNew: true, threads: 1, listed: 0 });
  expect(pull.reviews.map(({ state }) => state)).toEqual(['COMMENTED']);
  expect(await runGate()).toBe('SUGGESTIONS count=1');
  pull.threads[0].reply(MAINTAINER, 'Refunds are positive.').resolve();
  expect(await runGate()).toBe('CLEAN');
});

test.each([
  ['an unchanged line beside the change', { line: 14 }, 'NITPICKS count=1'],
  ['an unchanged file', { path: 'src/tax.js' }, 'NITPICKS count=1'],
  ['no line', { line: null }, 'NITPICKS count=1'],
  ['no place', { path: null, line: null }, 'NITPICKS count=1'],
  ['no words', { line: 20, title: null, body: null }, 'NITPICKS count=1'],
  ['a range that takes in the change', { start_line: 5, line: 20 }, 'SUGGESTIONS count=1'],
  [
    'a Windows path and a quoted line',
    { path: '.\\src\\cart.js', line: '12' },
    'SUGGESTIONS count=1',
  ],
])('a finding with %s holds', async (_, fields, expected) => {
  const { publish, runGate } = await openPull();
  await publish([{ ...FINDING, ...fields }]);
  expect(await runGate()).toBe(expected);
});

test('an absolute path into the checkout is a path of the repository', async () => {
  const { publish, workspace } = await openPull();
  const { threads } = await publish([{ ...FINDING, path: `${workspace}/src/cart.js` }]);
  expect(threads).toBe(1);
});

test.each([
  ['Minor', 'CLEAN'],
  ['P1', 'SUGGESTIONS count=1'],
  ['meh', 'SUGGESTIONS count=1'],
  [null, 'SUGGESTIONS count=1'],
])('with block-on: high, the severity %s gives %s', async (severity, expected) => {
  const { publish, runGate } = await openPull();
  await publish([{ ...FINDING, severity, title: 'Low — a title is no severity' }]);
  expect(await runGate({ 'block-on': 'high' })).toBe(expected);
});

test('credentials are not published', async () => {
  const { pull, publish } = await openPull();
  await publish([
    { ...FINDING, line: 20, body: `Use ${PUBLISH_TOKEN} or ghp_${'a1'.repeat(18)}.` },
  ]);
  expect(pull.reviews[0].body).toContain('Use REDACTED1 or REDACTED2.');
});

describe('the commit', () => {
  test('may have been replaced as the head, and its findings stand', async () => {
    const { pull, publish, runGate } = await openPull();
    const reviewed = pull.head;
    pull.push({ 'src/tax.js': 'new' });
    expect(await publish([FINDING], reviewed)).toMatchObject({ isHead: false, threads: 1 });
    expect(await runGate()).toBe('PENDING');
    await publish([]);
    expect(await runGate()).toBe('SUGGESTIONS count=1');
  });

  test('must be a full sha, and one of the pull request', async () => {
    const { github, pull, publish } = await openPull();
    await expect(publish([], pull.head.slice(0, 7))).rejects.toThrow('is not a full sha');
    await expect(publish([], 'f'.repeat(40))).rejects.toThrow('is not a commit of pull request');
    await expect(publish([], github.repo.tip().sha)).rejects.toThrow('is not a commit of pull');
    expect(pull.reviews).toEqual([]);
  });
});

describe('publishing again', () => {
  test('writes nothing for the same findings, in any order, and adds others', async () => {
    const { pull, publish } = await openPull();
    await publish(onLines(11, 20));
    await publish(onLines(12));
    expect(await publish(onLines(20, 11))).toMatchObject({ isNew: false, threads: 1, listed: 1 });
    expect(pull.reviews).toHaveLength(2);
  });

  test('cannot take findings back', async () => {
    const { publish, runGate } = await openPull();
    await publish(onLines(20));
    await publish([]);
    expect(await runGate()).toBe('NITPICKS count=1');
  });

  test.each([
    ['a dismissal', (pull) => pull.reviews[0].dismiss()],
    [
      'a change of base',
      (pull) => {
        pull.repo.push({}, 'release');
        pull.changeBase('release');
      },
    ],
  ])('replaces a review that %s has voided', async (_, voidReview) => {
    const { pull, publish, runGate } = await openPull();
    await publish([]);
    voidReview(pull);
    await pull.repo.clock.sleep(5000);
    expect(await runGate()).toBe('PENDING');
    await publish([]);
    expect(await runGate()).toBe('CLEAN');
  });

  test("is not stopped by someone else's copy of the marker", async () => {
    const { pull, publish } = await openPull();
    await publish([]);
    pull.review(MAINTAINER, pull.reviews.pop().body);
    expect(await publish([])).toMatchObject({ isNew: true });
  });
});

describe('when GitHub', () => {
  test.each([
    [[12], { threads: 2, listed: 1 }],
    [[11, 13], { threads: 0, listed: 3 }],
  ])('refuses comments on the lines %j, nothing is lost', async (lines, expected) => {
    const { github, pull, publish } = await openPull();
    const hasBadLine = ({ body }) => body?.comments?.some(({ line }) => lines.includes(line));
    github.fail(hasBadLine, REFUSED, Infinity);
    expect(await publish(onLines(11, 12, 13))).toMatchObject(expected);
    expect(pull.reviews).toHaveLength(1);
    expect(pull.reviews[0].body).toContain(`Line ${lines[0]}`);
  });

  test('refuses even the body, that is the error', async () => {
    const { github, publish } = await openPull();
    github.fail(SUBMIT, faults.status(422, 'The issue is locked'), Infinity);
    await expect(publish([FINDING])).rejects.toThrow('The issue is locked');
  });

  test('loses its answer, the review is not sent twice', async () => {
    const { github, pull, publish } = await openPull();
    github.fail(SUBMIT, faults.afterLanding(faults.status(502)));
    expect(await publish([FINDING])).toMatchObject({ isNew: true, threads: 1 });
    expect(pull.reviews).toHaveLength(1);
  });

  test('will not list the files, every finding goes in the body', async () => {
    const { github, publish } = await openPull();
    github.fail(/\/files$/, faults.status(422, 'The diff is too large'));
    expect(await publish([FINDING])).toMatchObject({ threads: 0, listed: 1 });
  });

  test('holds a pending review of the same account, the error says so', async () => {
    const { pull, publish } = await openPull();
    pull.review(ACTIONS, 'Draft.', { state: 'PENDING' });
    await expect(publish([])).rejects.toThrow('has a pending review');
  });
});

test('200 long findings in the body all hold, and 200 that cannot fit are refused', async () => {
  const { publish, runGate } = await openPull();
  const listMany = (title) =>
    Array.from({ length: 200 }, (_, index) => ({
      title: `${index} ${title}`,
      body: 'word '.repeat(400),
    }));
  await expect(publish(listMany('&'.repeat(190)))).rejects.toThrow('do not fit in one review');
  await publish(listMany('It leaks'));
  expect(await runGate()).toBe('NITPICKS count=200');
});
