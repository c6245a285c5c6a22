import { describe, expect, test } from '@jest/globals';
import { findRecheck, planNextStep } from '../../src/core/gate/waiting/next-step.js';
import { coderabbit, MAINTAINER, OUTSIDER, pullRequest } from './support/index.js';
import {
  evaluate,
  MINUTE,
  SECOND,
  singleLook,
  START,
  waitingRun,
  waitUntil,
} from './support/watch.js';

const ASKING = { 'request-review': 'true' };
const NOW = START + 5 * SECOND;

const evaluated = (evaluation) => ({ type: 'evaluated', evaluation });
const shown = (stage, { wrote }) => ({ type: 'shown', stage, wrote });
const finish = (why, evaluation) => ({ do: 'finish', result: { why, evaluation } });

const unreviewed = () => pullRequest();

function clean() {
  const pr = pullRequest();
  coderabbit.postsCleanSummary(pr);
  return pr;
}

function refused() {
  const pr = pullRequest();
  coderabbit.refuses(pr);
  return pr;
}

describe('a run reads at once', () => {
  test.each([{ type: 'woken' }, { type: 'nothing-changed' }])(
    'while it has read nothing, on $type',
    (event) => {
      expect(planNextStep(waitingRun(), event, NOW).step).toEqual({ do: 'read', at: NOW });
    },
  );

  test('when it is woken later', () => {
    const run = waitingRun({ evaluation: evaluate(unreviewed()) });
    expect(planNextStep(run, { type: 'woken' }, NOW)).toEqual({
      state: run,
      step: { do: 'read', at: NOW },
    });
  });
});

describe('after a read', () => {
  test.each([
    { review: 'missing', pull: unreviewed, waits: true, inputs: {}, stage: 'waiting' },
    { review: 'missing', pull: unreviewed, waits: false, inputs: {}, stage: 'final' },
    { review: 'missing', pull: unreviewed, waits: false, inputs: ASKING, stage: 'final' },
    { review: 'missing', pull: unreviewed, waits: true, inputs: { timeout: '0' }, stage: 'final' },
    {
      review: 'missing',
      pull: unreviewed,
      waits: true,
      inputs: { timeout: '0', ...ASKING },
      stage: 'waiting',
    },
    { review: 'refused', pull: refused, waits: true, inputs: ASKING, stage: 'final' },
    {
      review: 'refused',
      pull: refused,
      waits: true,
      inputs: { fallback: 'codex', ...ASKING },
      stage: 'waiting',
    },
    { review: 'clean', pull: clean, waits: true, inputs: {}, stage: 'final' },
    { review: 'clean', pull: clean, waits: true, inputs: { settle: '10' }, stage: 'settling' },
    { review: 'clean', pull: clean, waits: false, inputs: { settle: '10' }, stage: 'settling' },
  ])(
    'a $review review under $inputs is shown as $stage (waits: $waits)',
    ({ pull, waits, inputs, stage }) => {
      const evaluation = evaluate(pull(), inputs);
      const { step } = planNextStep(
        waits ? waitingRun() : singleLook(),
        evaluated(evaluation),
        NOW,
      );
      expect(step).toEqual({ do: 'show', evaluation, stage });
    },
  );

  test('the run keeps it, and takes its times from the settings that were read', () => {
    const evaluation = evaluate(unreviewed(), { timeout: '30', interval: '2' });
    const { state } = planNextStep(waitingRun(), evaluated(evaluation), NOW);
    expect(state).toMatchObject({ evaluation, timeoutMs: 30 * SECOND, intervalMs: 2 * SECOND });
  });

  test('a new head ends the run, with what it last knew of the old one', () => {
    const pr = unreviewed();
    const old = evaluate(pr);
    const run = waitingRun({ evaluation: old });
    expect(planNextStep(run, evaluated(evaluate(pr)), NOW).step.do).toBe('show');
    pr.push();
    coderabbit.postsCleanSummary(pr);
    expect(planNextStep(run, evaluated(evaluate(pr)), NOW).step).toEqual(finish('moved', old));
  });

  test.each(['CLOSED', 'MERGED'])('a pull request that is %s ends the run', (state) => {
    const pr = clean();
    pr.state.pull.state = state;
    const evaluation = evaluate(pr);
    expect(planNextStep(waitingRun(), evaluated(evaluation), NOW).step).toEqual(
      finish('closed', evaluation),
    );
  });

  test('a closed pull request hands its commit to another that shares it', () => {
    const closed = clean();
    closed.state.pull.state = 'CLOSED';
    const evaluation = { own: evaluate(closed).own, worst: evaluate(unreviewed()).own };
    expect(planNextStep(waitingRun(), evaluated(evaluation), NOW).step).toEqual({
      do: 'show',
      evaluation,
      stage: 'waiting',
    });
  });

  test('an event about a commit concerns the pull request only while that is its head', () => {
    const pr = clean();
    const run = singleLook({ onlyAt: pr.head });
    expect(planNextStep(run, evaluated(evaluate(pr)), NOW).step.do).toBe('show');
    pr.push();
    const evaluation = evaluate(pr);
    expect(planNextStep(run, evaluated(evaluation), NOW).step).toEqual(
      finish('closed', evaluation),
    );
  });
});

describe('a look that a recheck started', () => {
  test.each([
    { by: MAINTAINER, review: 'refused', pull: refused, inputs: ASKING, waits: true, next: 'read' },
    { by: MAINTAINER, review: 'clean', pull: clean, inputs: ASKING, waits: true, next: 'show' },
    { by: MAINTAINER, review: 'refused', pull: refused, inputs: {}, waits: false, next: 'show' },
    { by: OUTSIDER, review: 'refused', pull: refused, inputs: ASKING, waits: false, next: 'show' },
  ])(
    'from $by.login, of a $review review under $inputs, goes on to $next',
    ({ by, pull, inputs, waits, next }) => {
      const pr = pull();
      const run = singleLook({ commentId: pr.comment(by, '/interlock recheck').id });
      const { state, step } = planNextStep(run, evaluated(evaluate(pr, inputs)), NOW);
      expect({ waits: state.waits, next: step.do }).toEqual({ waits, next });
    },
  );

  test('asks a reviewer that has refused', () => {
    const pr = refused();
    const { id } = pr.comment(MAINTAINER, '/interlock recheck');
    const run = singleLook({ commentId: id }, { waits: true, evaluation: evaluate(pr, ASKING) });
    const { step } = planNextStep(run, shown('waiting', { wrote: false }), NOW);
    expect(step).toMatchObject({ do: 'ask', reviewers: [{ name: 'coderabbit' }] });
  });

  test('knows its own comment among others', () => {
    const pr = refused();
    const recheck = pr.comment(MAINTAINER, '/interlock recheck');
    expect(findRecheck(singleLook({ commentId: recheck.id }), evaluate(pr, ASKING))).toEqual(
      recheck,
    );
  });

  test('is not a look that something else started', () => {
    const pr = refused();
    pr.comment(MAINTAINER, '/interlock recheck');
    const { state } = planNextStep(singleLook(), evaluated(evaluate(pr, ASKING)), NOW);
    expect(state.waits).toBe(false);
  });
});

test('after showing fresh evidence, a run reads again once it has settled', () => {
  const pr = waitUntil(unreviewed(), START - SECOND);
  coderabbit.postsCleanSummary(pr);
  const { state } = planNextStep(waitingRun(), evaluated(evaluate(pr, { settle: '10' })), START);
  const { step } = planNextStep(state, shown('settling', { wrote: true }), NOW);
  expect(step).toEqual({ do: 'read', at: START + 10 * SECOND });
});

describe('after showing that it waits', () => {
  const UNCHANGED = shown('waiting', { wrote: false });

  test('a run asks whoever it has not asked, and remembers them', () => {
    const evaluation = evaluate(unreviewed(), { reviewers: 'coderabbit, codex', ...ASKING });
    const { state, step } = planNextStep(
      waitingRun({ evaluation, asked: ['codex'] }),
      UNCHANGED,
      NOW,
    );
    expect(step).toMatchObject({ do: 'ask', evaluation, reviewers: [{ name: 'coderabbit' }] });
    expect(state.asked).toEqual(['codex', 'coderabbit']);
  });

  test('a run takes a baseline once, and then polls', () => {
    const evaluation = evaluate(unreviewed());
    const { state, step } = planNextStep(waitingRun({ evaluation }), UNCHANGED, NOW);
    expect(step).toEqual({ do: 'take-baseline', evaluation });
    expect(planNextStep(state, UNCHANGED, NOW).step).toMatchObject({ do: 'poll', evaluation });
  });

  test.each([
    { minute: 0, until: 5, reason: 'a full read is due' },
    { minute: 9, until: 14, reason: 'a full read is due' },
    { minute: 13, until: 15, reason: "the reviewer's time is up" },
  ])('a poll from minute $minute ends at minute $until, when $reason', ({ minute, until }) => {
    const run = waitingRun({ evaluation: evaluate(unreviewed()), hasBaseline: true });
    const { step } = planNextStep(run, UNCHANGED, START + minute * MINUTE);
    expect(step).toMatchObject({ do: 'poll', until: START + until * MINUTE });
  });

  test("a reviewer's time runs from the start of the run", () => {
    const { state } = planNextStep(
      waitingRun({ evaluation: evaluate(unreviewed()) }),
      UNCHANGED,
      NOW,
    );
    expect(state.deadlines).toEqual({ coderabbit: START + 15 * MINUTE });
  });

  test("a fallback's time runs from when it is first awaited", () => {
    const evaluation = evaluate(unreviewed(), { fallback: 'codex', ...ASKING }, ['coderabbit']);
    const run = waitingRun({
      evaluation,
      asked: ['codex'],
      deadlines: { coderabbit: START + 15 * MINUTE },
    });
    const first = planNextStep(run, UNCHANGED, START + 15 * MINUTE);
    const second = planNextStep(first.state, UNCHANGED, START + 20 * MINUTE);
    expect(second.state.deadlines).toEqual({
      coderabbit: START + 15 * MINUTE,
      codex: START + 30 * MINUTE,
    });
  });

  test.each([true, false])('a run goes on to poll (wrote: %s)', (wrote) => {
    const run = waitingRun({ evaluation: evaluate(unreviewed()), hasBaseline: true });
    expect(planNextStep(run, shown('waiting', { wrote }), NOW).step.do).toBe('poll');
  });
});

describe('after showing the verdict', () => {
  test('a run that had nothing to write ends', () => {
    const evaluation = evaluate(clean());
    const { step } = planNextStep(
      waitingRun({ evaluation }),
      shown('final', { wrote: false }),
      NOW,
    );
    expect(step).toEqual(finish('final', evaluation));
  });

  test.each([0, 7])('a run that wrote, after %i earlier writes, reads once more', (finalWrites) => {
    const run = waitingRun({ evaluation: evaluate(clean()), finalWrites });
    expect(planNextStep(run, shown('final', { wrote: true }), NOW)).toEqual({
      state: { ...run, finalWrites: finalWrites + 1 },
      step: { do: 'read', at: NOW },
    });
  });

  test('a ninth write ends the run', () => {
    const evaluation = evaluate(refused());
    const run = waitingRun({ evaluation, finalWrites: 8 });
    expect(planNextStep(run, shown('final', { wrote: true }), NOW).step).toEqual(
      finish('final', evaluation),
    );
  });

  test.each([
    { finalWrites: 7, review: 'clean', pull: clean, settle: '0', next: { do: 'show' } },
    {
      finalWrites: 8,
      review: 'clean',
      pull: clean,
      settle: '0',
      next: { do: 'finish', result: { why: 'final' } },
    },
    { finalWrites: 8, review: 'fresh and clean', pull: clean, settle: '10', next: { do: 'show' } },
    { finalWrites: 8, review: 'refused', pull: refused, settle: '0', next: { do: 'show' } },
  ])(
    'after $finalWrites writes, reading a $review review leads to $next.do',
    ({ finalWrites, pull, settle, next }) => {
      const evaluation = evaluate(pull(), { settle });
      expect(
        planNextStep(waitingRun({ finalWrites }), evaluated(evaluation), NOW).step,
      ).toMatchObject(next);
    },
  );
});

describe('after a reply in an open thread', () => {
  const UNCHANGED = shown('final', { wrote: false });

  function answerThread(secondsBeforeStart) {
    const pr = pullRequest();
    const thread = coderabbit.opensThread(pr);
    waitUntil(pr, START - secondsBeforeStart * SECOND);
    const reply = pr.inTheSameSecond().reply(thread, MAINTAINER);
    return { thread, reply, evaluation: evaluate(pr) };
  }

  test.each([
    { timeout: 900, seconds: 60 },
    { timeout: 20, seconds: 20 },
  ])(
    'under a timeout of $timeout, a run watches the thread for $seconds s',
    ({ timeout, seconds }) => {
      const { thread, evaluation } = answerThread(1);
      const run = singleLook({ followsReply: true }, { evaluation, timeoutMs: timeout * SECOND });
      const until = START + seconds * SECOND;
      expect(planNextStep(run, UNCHANGED, until - 1).step).toEqual({
        do: 'watch-threads',
        threadIds: [thread.id],
        until,
      });
      expect(planNextStep(run, UNCHANGED, until).step).toEqual(finish('final', evaluation));
    },
  );

  test.each([
    { age: 119, startedTheRun: false, next: 'watch-threads' },
    { age: 120, startedTheRun: false, next: 'finish' },
    { age: 120, startedTheRun: true, next: 'watch-threads' },
  ])(
    'a reply that is $age s old leads to $next (started the run: $startedTheRun)',
    ({ age, startedTheRun, next }) => {
      const { reply, evaluation } = answerThread(age);
      const commentId = startedTheRun ? reply.id : undefined;
      const run = singleLook({ followsReply: true, commentId }, { evaluation });
      expect(planNextStep(run, UNCHANGED, NOW).step.do).toBe(next);
    },
  );

  test('a run that no reply can have started watches nothing', () => {
    const { evaluation } = answerThread(1);
    expect(planNextStep(singleLook({}, { evaluation }), UNCHANGED, NOW).step.do).toBe('finish');
  });

  test('a watch that sees no resolve ends the run', () => {
    const { evaluation } = answerThread(1);
    const run = singleLook({ followsReply: true }, { evaluation });
    expect(planNextStep(run, { type: 'nothing-changed' }, NOW).step).toEqual(
      finish('final', evaluation),
    );
  });
});

describe('after a failure', () => {
  test.each([
    { second: 0, retryAfter: 0, deadlines: {}, retriesAt: 10 },
    { second: 0, retryAfter: 60, deadlines: {}, retriesAt: 60 },
    { second: 889, retryAfter: 0, deadlines: {}, retriesAt: 899 },
    { second: 900, retryAfter: 0, deadlines: { codex: START + 30 * MINUTE }, retriesAt: 910 },
  ])(
    'at $second s, told to wait $retryAfter s, a waiting run tries again at $retriesAt s',
    ({ second, retryAfter, deadlines, retriesAt }) => {
      const failure = { type: 'failed', retryAfterMs: retryAfter * SECOND };
      const { step } = planNextStep(waitingRun({ deadlines }), failure, START + second * SECOND);
      expect(step).toEqual({ do: 'retry-after-outage', at: START + retriesAt * SECOND });
    },
  );

  test.each([
    { who: 'a single look', run: singleLook(), second: 0, retryAfter: 0 },
    { who: 'a waiting run', run: waitingRun(), second: 890, retryAfter: 0 },
    { who: 'a waiting run', run: waitingRun(), second: 0, retryAfter: 900 },
  ])('at $second s, told to wait $retryAfter s, $who gives up', ({ run, second, retryAfter }) => {
    const failure = { type: 'failed', retryAfterMs: retryAfter * SECOND };
    expect(planNextStep(run, failure, START + second * SECOND).step).toEqual({ do: 'give-up' });
  });
});
