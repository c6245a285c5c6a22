import { describe, expect, test } from '@jest/globals';
import {
  canChangeWithTime,
  digestEvaluation,
  findUnchangedVerdict,
  toOutline,
} from '../../src/core/report/digest.js';
import { orderSweep } from '../../src/core/report/sweep-order.js';
import { createErrorOutcome } from '../../src/core/gate/outcome.js';
import {
  ACTIONS,
  AUTHOR,
  CODERABBIT,
  coderabbit,
  CODEX,
  codex,
  letTimeRunOut,
  LINTER,
  MAINTAINER,
  OUTSIDER,
  pullRequest,
} from '../gate/support/index.js';
import { evaluate } from '../gate/support/watch.js';
import { publish } from './publish.js';

function readSetup(pr, inputs = {}) {
  const { snapshot, settings } = evaluate(pr, inputs).own;
  return { ...snapshot, settings };
}
const findStanding = (pr, inputs = {}) =>
  findUnchangedVerdict(toOutline(pr.snapshot()), readSetup(pr, inputs));

function publishPass() {
  const pr = pullRequest();
  pr.answer(coderabbit.opensThread(pr));
  coderabbit.completesCheck(pr);
  pr.status(CODERABBIT, 'CodeRabbit', 'success', 'Review completed');
  pr.react(CODEX, 'THUMBS_UP');
  publish(pr);
  return pr;
}

describe('a published pass', () => {
  test.each([
    { change: 'the head', act: ({ state }) => (state.pull.head = 'f'.repeat(40)) },
    { change: 'the base', act: ({ state }) => (state.pull.baseBranch = 'next') },
    { change: 'being a draft', act: ({ state }) => (state.pull.isDraft = true) },
    { change: 'the update time', act: (pr) => (pr.state.pull.updatedAt = pr.now) },
    { change: 'the number of comments', act: (pr) => pr.comment(AUTHOR, 'Ready.') },
    {
      change: 'whether a thread is resolved',
      act: ({ state }) => (state.threads[0].isResolved = false),
    },
    { change: 'who resolved it', act: (pr) => pr.resolve(pr.state.threads[0], OUTSIDER) },
    { change: 'the threads', act: (pr) => pr.deleteThread(pr.state.threads[0]) },
    { change: "a review's state", act: ({ state }) => (state.reviews[0].state = 'DISMISSED') },
    { change: "a review's text", act: (pr) => pr.edit(pr.state.reviews[0], 'Fine.') },
    { change: 'a reaction', act: ({ state }) => (state.reactions[0].content = 'EYES') },
    { change: "a reviewer's check runs", act: coderabbit.startsCheck },
    { change: 'the end of one', act: (pr) => (pr.state.checkRuns[0].completedAt = pr.now) },
    { change: "a reviewer's status", act: (pr) => pr.status(CODERABBIT, 'CodeRabbit', 'pending') },
    { change: 'an input', act: ({ state }) => (state.inputs = { deciders: 'admins' }) },
    { change: 'the settings file', act: ({ state }) => (state.settingsFile = 'deciders: admins') },
    { change: "Interlock's status", act: (pr) => pr.status(ACTIONS, 'Interlock', 'failure') },
    { change: 'who set that status', act: (pr) => pr.status(MAINTAINER, 'Interlock', 'success') },
    { change: 'having a status', act: ({ state }) => state.statuses.pop() },
    { change: 'having a check run', act: ({ state }) => state.checkRuns.pop() },
    {
      change: 'an older run of that name',
      act: (pr) => pr.check(ACTIONS, 'Interlock', { id: 1, conclusion: 'failure' }),
    },
    { change: 'the pull request that it is about', act: ({ state }) => (state.pull.number = 8) },
  ])('is read again after a change to $change', ({ act }) => {
    const pr = publishPass();
    act(pr);
    expect(findStanding(pr)).toBeUndefined();
  });

  test.each([
    { change: 'time', act: (pr) => pr.wait(86_400) },
    {
      change: 'other checks',
      act: (pr) => [pr.check(ACTIONS, 'Test'), pr.status(LINTER, 'Lint', 'failure')],
    },
    {
      change: 'an older run of the reviewer',
      act: (pr) => pr.check(CODERABBIT, 'CodeRabbit', { id: 1 }),
    },
    {
      change: 'a review that is not submitted',
      act: (pr) => pr.review(MAINTAINER, '', { state: 'PENDING' }),
    },
    {
      change: 'an input of this run alone',
      act: ({ state }) => (state.inputs = { 'pull-request': '7' }),
    },
  ])('stands after a change to $change', ({ act }) => {
    const pr = publishPass();
    act(pr);
    expect(findStanding(pr)).toBe('CLEAN');
  });

  test("a look-alike check run does not hide a change to the reviewer's own", () => {
    const pr = publishPass();
    pr.check(LINTER, 'CodeRabbit');
    publish(pr, {}, { renewsDigest: true });
    pr.state.checkRuns[0].conclusion = 'failure';
    expect(findStanding(pr)).toBeUndefined();
  });

  test('the order of the lists does not count', () => {
    const pr = publishPass();
    pr.answer(coderabbit.opensThread(pr));
    publish(pr);
    pr.state.threads.reverse();
    expect(findStanding(pr)).toBe('CLEAN');
  });

  test('is read again where it is too large for the list', () => {
    const pr = publishPass();
    const outline = { ...toOutline(pr.snapshot()), isPartial: true };
    expect(findUnchangedVerdict(outline, readSetup(pr))).toBeUndefined();
  });

  test('is read again where it shares its head', () => {
    const { own } = evaluate(publishPass());
    const worst = { ...own, judgement: { ...own.judgement, shared: 'head' } };
    expect(digestEvaluation({ own, worst, sharers: [7, 3] })).toBe('');
  });
});

test.each([
  { verdict: 'SUGGESTIONS', inputs: {}, act: coderabbit.opensThread },
  { verdict: 'SUGGESTIONS', inputs: { trial: 'true' }, act: coderabbit.opensThread },
  { verdict: 'ERROR', inputs: {}, act: ({ state }) => (state.pull.isDraft = true) },
  { verdict: undefined, inputs: {}, act: coderabbit.startsReview },
])('what stands of a hold under $inputs is $verdict', ({ verdict, inputs, act }) => {
  const pr = pullRequest();
  act(pr);
  publish(pr, inputs);
  expect(findStanding(pr, inputs)).toBe(verdict);
});

describe('whether time alone can change a verdict', () => {
  const ASKING = { 'request-review': 'true' };

  test.each([
    { verdict: 'a timeout', act: letTimeRunOut, inputs: {}, can: false },
    {
      verdict: 'a refusal',
      act: coderabbit.refuses,
      inputs: { fallback: 'maintainer' },
      can: false,
    },
    {
      verdict: 'a refusal that is to be retried',
      act: coderabbit.refuses,
      inputs: ASKING,
      can: true,
    },
    { verdict: 'a skip that is yet to be asked', act: coderabbit.skips, inputs: ASKING, can: true },
    {
      verdict: 'a refusal with a fallback to come',
      act: coderabbit.refuses,
      inputs: { fallback: 'maintainer, codex' },
      can: true,
    },
    {
      verdict: "a failure, beside a second reviewer's spent quota",
      act: (pr) => [coderabbit.skips(pr, 'Review failed'), codex.refuses(pr)],
      inputs: { ...ASKING, reviewers: 'coderabbit, codex' },
      can: true,
    },
  ])('$verdict: $can', ({ act, inputs, can }) => {
    const pr = pullRequest();
    act(pr);
    expect(canChangeWithTime(pr.judge(inputs))).toBe(can);
  });

  test.each(['api', 'rate-limit', 'config'])('the error %s can', (reason) => {
    expect(canChangeWithTime(createErrorOutcome(reason, ''))).toBe(true);
  });
});

describe('what a sweep reads', () => {
  function outlinePull(number, story, { isChanged = false, ...fields } = {}) {
    const pr = pullRequest();
    Object.assign(pr.state.pull, { number, head: String(number).padStart(40, 'a') }, fields);
    story(pr);
    publish(pr);
    if (isChanged) pr.comment(AUTHOR, 'Ready.');
    return toOutline(pr.snapshot());
  }
  const [clean, held] = [coderabbit.postsCleanSummary, coderabbit.opensThread];
  const SETUP = { checkName: 'Interlock', setup: readSetup(pullRequest()) };

  function sweep(outlines, { setup = SETUP, random = () => 0.999 } = {}) {
    const { toRead, skippedCount } = orderSweep(outlines, setup, random);
    return { read: toRead.map(({ pull }) => pull.number), skippedCount };
  }

  test('changed passes and queued holds come first, and a sample of the unchanged last', () => {
    const { read } = sweep([
      outlinePull(1, clean, { isQueued: true }),
      outlinePull(2, held),
      outlinePull(3, held, { isChanged: true }),
      outlinePull(4, clean, { isChanged: true }),
      outlinePull(5, held, { isQueued: true }),
    ]);
    expect([read.slice(0, 2).sort(), read[2], read.slice(3).sort()]).toEqual([[4, 5], 3, [1, 2]]);
  });

  test('pull requests that share a head are read once, and never skipped', () => {
    const shared = outlinePull(2, clean);
    const twin = { ...shared, pull: { ...shared.pull, number: 3 } };
    expect(sweep([outlinePull(1, held, { isChanged: true }), shared, twin]).read).toEqual([2, 1]);
  });

  test('twenty of the unchanged are drawn at random, and all of them where there is no digest to go by', () => {
    const outlines = Array.from({ length: 23 }, (_, index) => outlinePull(index + 1, clean));
    let draw = 1;
    const [one, other] = [sweep(outlines), sweep(outlines, { random: () => (draw /= 2) })];
    expect([one.read.length, one.skippedCount]).toEqual([20, 3]);
    expect(one.read.toSorted()).not.toEqual(other.read.toSorted());
    const setup = { ...SETUP, setup: undefined };
    expect(sweep(outlines, { setup })).toMatchObject({ read: { length: 23 }, skippedCount: 0 });
  });
});
