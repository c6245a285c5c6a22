import { describe, expect, test } from '@jest/globals';
import { writeRequestComment } from '../../../src/core/gate/reading/requests.js';
import { planNextStep } from '../../../src/core/gate/waiting/next-step.js';
import {
  listJustAnsweredThreads,
  listReviewersToAsk,
} from '../../../src/core/gate/waiting/reviewers.js';
import {
  ACTIONS,
  AUTHOR,
  bot,
  CODERABBIT,
  coderabbit,
  CODEX,
  codex,
  COPILOT,
  copilot,
  MAINTAINER,
  pullRequest,
  pushFix,
} from '../support/index.js';
import {
  evaluate,
  MINUTE,
  SECOND,
  singleLook,
  START,
  waitingRun,
  waitUntil,
} from '../support/watch.js';

const ASKING = { 'request-review': 'true' };
const requestAsInterlock = (pr, command = '@coderabbitai review') =>
  pr.comment(ACTIONS, writeRequestComment(command, pr.head));

function listAsked(pr, inputs = {}, context = {}) {
  const outcome = pr.judge({ ...ASKING, ...inputs });
  const look = {
    asked: [],
    waits: false,
    isRecheck: false,
    retries: true,
    now: Date.parse(pr.now),
  };
  return listReviewersToAsk(outcome, outcome.settings, { ...look, ...context }).map(
    ({ name }) => name,
  );
}

describe('after a quota refusal', () => {
  test.each([
    { reviewers: 'coderabbit', refuse: coderabbit.refuses, minutes: 12, isStated: true },
    { reviewers: 'codex', refuse: codex.refuses, minutes: 60, isStated: false },
  ])(
    'any run asks $reviewers again after $minutes minutes',
    ({ reviewers, refuse, minutes, isStated }) => {
      const pr = pullRequest();
      refuse(pr);
      const endsAt = Date.parse(pr.now) + minutes * MINUTE;
      expect(pr.judge({ ...ASKING, reviewers }).statuses[0].quotaWait).toMatchObject({
        endsAt,
        isStated,
      });
      expect(listAsked(pr.wait(minutes * 60 - 1), { reviewers })).toEqual([]);
      expect(listAsked(pr.wait(1), { reviewers })).toEqual([reviewers]);
    },
  );

  test('the wait is taken from whichever of its posts states it, since the last request', () => {
    const pr = pullRequest();
    const findWait = () => pr.judge().statuses[0].quotaWait;
    const refuseInStatus = () =>
      pr.status(CODERABBIT, 'CodeRabbit', 'success', 'Review rate limited');
    const { at } = coderabbit.refuses(pr);
    refuseInStatus();
    expect(findWait()).toMatchObject({
      endsAt: Date.parse(at) + 12 * MINUTE,
      isStated: true,
      willRetry: false,
    });
    requestAsInterlock(pr);
    refuseInStatus(pr.inTheSameSecond());
    expect(findWait()).toMatchObject({ endsAt: Date.parse(pr.now) + 60 * MINUTE, isStated: false });
  });

  test('it asks again three times a head, not counting the first request or those of people', () => {
    const pr = pullRequest();
    const asked = [];
    requestAsInterlock(pr, '@codex review');
    pr.inTheSameSecond();
    for (let round = 0; round < 4; round++) {
      codex.refuses(pr);
      pr.comment(MAINTAINER, '@codex review');
      codex.refuses(pr);
      asked.push(listAsked(pr.wait(3600), { reviewers: 'codex' }).length);
      requestAsInterlock(pr, '@codex review');
    }
    expect(asked).toEqual([1, 1, 1, 0]);
    pushFix(pr);
    codex.refuses(pr);
    expect(listAsked(pr.wait(3600), { reviewers: 'codex' })).toEqual(['codex']);
  });

  test("a request under Reviewers counts among the three where it is Interlock's", () => {
    const pr = pullRequest();
    copilot.refuses(pr);
    for (const by of [ACTIONS, AUTHOR]) pr.event('review-request', { by, subject: COPILOT });
    copilot.refuses(pr);
    expect(pr.judge({ reviewers: 'copilot' }).statuses[0].quotaWait.retries).toBe(1);
  });

  test.each([
    { where: 'request-review is off', inputs: { 'request-review': 'false' } },
    { where: 'it is a trial', inputs: { trial: 'true' } },
    { where: 'a maintainer has stood in', inputs: { fallback: 'maintainer' } },
    { where: 'a sweep has chosen another pull request', context: { retries: false } },
  ])('nobody is asked where $where', ({ inputs, context }) => {
    const pr = pullRequest();
    coderabbit.refuses(pr);
    pr.approve();
    expect(listAsked(pr.wait(3600), inputs, context)).toEqual([]);
  });

  test('another kind of refusal is not asked again', () => {
    const pr = pullRequest();
    coderabbit.skips(pr);
    expect(pr.judge(ASKING).statuses[0].quotaWait).toBeUndefined();
    expect(listAsked(pr.wait(3600))).toEqual([]);
  });

  test.each([
    { neverRetries: false, stage: 'waiting' },
    { neverRetries: true, stage: 'final' },
  ])(
    'a single look goes on to $stage (never retries: $neverRetries)',
    ({ neverRetries, stage }) => {
      const pr = pullRequest();
      coderabbit.refuses(pr);
      const event = { type: 'evaluated', evaluation: evaluate(waitUntil(pr, START), ASKING) };
      expect(planNextStep(singleLook({ neverRetries }), event, START).step).toMatchObject({
        stage,
      });
    },
  );
});

describe('where the ordinary command is answered with "already reviewed"', () => {
  test.each([
    { command: '@coderabbitai review', asks: ['coderabbit'] },
    { command: '@CodeRabbitAI Full review', asks: [] },
  ])('after $command, a waiting run asks $asks for a full review', ({ command, asks }) => {
    const pr = pullRequest();
    requestAsInterlock(pr, command);
    coderabbit.answersAlreadyReviewed(pr);
    expect(pr.judge().statuses[0].fullReviewCause).toBe('already-reviewed');
    expect(listAsked(pr, {}, { waits: true })).toEqual(asks);
  });

  test('the answer belongs to its commit', () => {
    const pr = pullRequest();
    coderabbit.answersAlreadyReviewed(pr);
    pushFix(pr);
    expect(pr.judge().statuses[0].fullReviewCause).toBeUndefined();
  });
});

describe('a request for a second review of the same head', () => {
  const SHOWN = { type: 'shown', stage: 'final', wrote: false };
  const ask = (pr) => pr.event('review-request', { subject: COPILOT });

  test.each([
    { age: 1, steps: [copilot.postsCleanReview, ask], next: 'poll' },
    { age: 119, steps: [copilot.postsCleanReview, ask], next: 'poll' },
    { age: 120, steps: [copilot.postsCleanReview, ask], next: 'finish' },
    { age: 1, steps: [ask, copilot.postsCleanReview], next: 'finish' },
    { age: 1, steps: [copilot.refuses, ask], next: 'finish' },
  ])(
    'a run does not end on the old review while a second one may begin: $age s, $next',
    ({ age, steps, next }) => {
      const pr = waitUntil(pullRequest(), START - (age + 2) * SECOND);
      for (const step of steps) step(pr);
      const evaluation = evaluate(pr, { reviewers: 'copilot, codex', require: 'any' });
      const { step } = planNextStep(singleLook({}, { evaluation }), SHOWN, START);
      expect(step).toMatchObject(
        next === 'poll' ? { do: next, until: START + MINUTE } : { do: next },
      );
    },
  );
});

describe('a reviewer that begins afresh while a stand-in is ready', () => {
  test.each([
    { minute: 10, next: 'poll', deadline: 25, waits: true },
    { minute: 15, next: 'poll', deadline: 30, waits: true },
    { minute: 16, next: 'read', deadline: 15, waits: false },
  ])(
    'at minute $minute has until minute $deadline (the run waits: $waits)',
    ({ minute, next, deadline, waits }) => {
      const pr = pullRequest();
      pr.approve();
      coderabbit.startsReview(waitUntil(pr, START + minute * MINUTE).inTheSameSecond());
      const now = START + Math.max(15, minute) * MINUTE;
      const evaluation = evaluate(waitUntil(pr, now), { fallback: 'maintainer' }, ['coderabbit']);
      const run = waitingRun({
        evaluation,
        hasBaseline: true,
        deadlines: { coderabbit: START + 15 * MINUTE },
      });
      const { state, step } = planNextStep(
        run,
        { type: 'shown', stage: 'waiting', wrote: false },
        now,
      );
      expect([step.do, state.deadlines.coderabbit, state.waits]).toEqual([
        next,
        START + deadline * MINUTE,
        waits,
      ]);
    },
  );

  test('before its deadline, a start does not move it', () => {
    const pr = waitUntil(pullRequest(), START + MINUTE);
    coderabbit.startsReview(pr);
    const run = waitingRun({ evaluation: evaluate(pr) });
    const { state } = planNextStep(
      run,
      { type: 'shown', stage: 'waiting', wrote: false },
      START + MINUTE,
    );
    expect(state.deadlines).toEqual({ coderabbit: START + 15 * MINUTE });
  });
});

test('a reply by a bot that any rule names as a decider starts a watch', () => {
  const pr = pullRequest();
  const thread = coderabbit.opensThread(pr);
  pr.reply(thread, bot('agent'));
  pr.state.settingsFile = 'rules: [{ paths: [src/**], deciders: ["agent[bot]"] }]';
  expect(listJustAnsweredThreads(pr.judge(), () => true)).toEqual([thread.id]);
});

test("a summary that waits for Codex's thumbs-up is read again after settle", () => {
  const pr = pullRequest();
  const table = `| Review | Status | Commit |\n| --- | --- | --- |\n| Code Review | Completed | ${pr.head} |`;
  pr.comment(CODEX, 'Hello.');
  pr.comment(CODEX, `<!-- codex-pull-request-review-summary -->\n\n${table}`);
  const evaluation = evaluate(pr, { reviewers: 'codex', settle: '10' });
  const { step } = planNextStep(singleLook(), { type: 'evaluated', evaluation }, START);
  expect([evaluation.own.judgement.result, step.stage]).toEqual(['PENDING', 'settling']);
});
