import { describe, expect, test } from '@jest/globals';
import { writeRequestComment } from '../../../src/core/gate/reading/requests.js';
import {
  ACTIONS,
  AUTHOR,
  bodies,
  bot,
  CODERABBIT,
  coderabbit,
  CODEX,
  codex,
  codexSummary,
  copilot,
  DEPENDABOT,
  dismissAll,
  judgeSnapshot,
  letTimeRunOut,
  listRejections,
  LINTER,
  MAINTAINER,
  numbered,
  OUTSIDER,
  pullRequest,
  pushFix,
  pushLines,
  section,
  user,
} from '../support/index.js';

const MAINTAINER_FALLBACK = { fallback: 'maintainer' };
const AGENT = bot('agent');
const requestAsInterlock = (pr, command = '@coderabbitai review') =>
  pr.comment(ACTIONS, writeRequestComment(command, pr.head));

describe("CodeRabbit's approval", () => {
  test('an approval that the author ordered is no review', () => {
    const pr = pullRequest();
    pr.comment(AUTHOR, '@coderabbitai approve');
    pr.approve(CODERABBIT);
    expect(pr.result()).toBe('PENDING');
  });

  test('counts beside its finished check run, unless a refusal stands', () => {
    const pr = pullRequest();
    coderabbit.completesCheck(pr);
    pr.approve(CODERABBIT);
    expect(pr.result()).toBe('CLEAN');
    coderabbit.refuses(pr);
    expect(pr.result()).toBe('NOT_REVIEWED reason=quota');
  });
});

describe('a skip, with request-review on', () => {
  const ASKING = { ...MAINTAINER_FALLBACK, 'request-review': 'true' };
  const HELD = 'NOT_REVIEWED reason=skipped fallback=maintainer';

  test('a skip lets no fallback in until the reviewer has been asked', () => {
    const pr = pullRequest();
    coderabbit.skips(pr);
    pr.approve();
    expect([pr.result(ASKING), pr.result(MAINTAINER_FALLBACK)]).toEqual([
      HELD,
      'CLEAN by=maintainer',
    ]);
    requestAsInterlock(pr);
    expect(pr.result(ASKING)).toBe('PENDING');
    coderabbit.skips(pr.inTheSameSecond());
    expect(pr.result(ASKING)).toBe('CLEAN by=maintainer');
  });

  test('lets it in once the time is up', () => {
    const pr = pullRequest();
    coderabbit.skips(pr);
    pr.approve();
    letTimeRunOut(pr);
    expect(pr.result(ASKING)).toBe('CLEAN by=maintainer');
  });

  test('any other refusal lets it in at once', () => {
    const pr = pullRequest();
    coderabbit.refuses(pr);
    pr.approve();
    expect(pr.result(ASKING)).toBe('CLEAN by=maintainer');
  });
});

describe('a notice that names no commit', () => {
  const INPUTS = { ...MAINTAINER_FALLBACK, reviewers: 'codex' };
  const ask =
    (by, body = '@codex review') =>
    (pr) =>
      pr.comment(by, body);

  test.each([
    { after: 'no request', steps: [], counts: true },
    { after: "a decider's request", steps: [ask(MAINTAINER)], counts: true },
    {
      after: "Interlock's request",
      steps: [(pr) => requestAsInterlock(pr, '@codex review')],
      counts: true,
    },
    { after: "the outside author's request", steps: [ask(OUTSIDER)], counts: false },
    {
      after: "an outsider's mention",
      steps: [ask(user('visitor'), 'Hello, @Codex.')],
      counts: false,
    },
    {
      after: "an outsider's mention in a review",
      steps: [(pr) => pr.review(OUTSIDER, '@codex why?')],
      counts: false,
    },
    { after: "an outsider's other comment", steps: [ask(OUTSIDER, 'Ready.')], counts: true },
    {
      after: "an outsider's request, then a decider's",
      steps: [ask(OUTSIDER), ask(MAINTAINER)],
      counts: true,
    },
    {
      after: "a decider's request, then an outsider's",
      steps: [ask(MAINTAINER), ask(OUTSIDER)],
      counts: false,
    },
    {
      after: "an outsider's request for an earlier head",
      steps: [ask(OUTSIDER), pushFix],
      counts: true,
    },
    {
      after: "a refusal, then an outsider's request",
      steps: [codex.refuses, ask(OUTSIDER)],
      counts: true,
    },
    {
      after: 'its own mention of itself',
      steps: [ask(CODEX, 'Say "@codex review".')],
      counts: true,
    },
    {
      after: "an outsider's deleted comment",
      steps: [(pr) => pr.event('comment-deleted', { by: OUTSIDER, subject: OUTSIDER })],
      counts: false,
    },
    {
      after: "an outsider's comment that was deleted before the head came",
      steps: [
        (pr) => pr.event('comment-deleted', { by: OUTSIDER, subject: OUTSIDER }),
        (pr) => pr.push(),
      ],
      counts: true,
    },
    {
      after: "a decider's deleted comment",
      steps: [(pr) => pr.event('comment-deleted', { by: MAINTAINER, subject: MAINTAINER })],
      counts: true,
    },
    {
      after: "a bot's edited comment",
      steps: [(pr) => pr.edit(pr.comment(LINTER, '90%'), '91%')],
      counts: true,
    },
    {
      after: "an outsider's request, then a decider's edited comment",
      steps: [ask(OUTSIDER), (pr) => pr.edit(pr.comment(MAINTAINER, 'Helo.'), 'Hello.')],
      counts: false,
    },
  ])('after $after lets the fallback in: $counts', ({ steps, counts }) => {
    const pr = pullRequest({ author: OUTSIDER });
    for (const step of steps) step(pr);
    codex.refuses(pr);
    pr.approve();
    expect(pr.result(INPUTS)).toBe(counts ? 'CLEAN by=maintainer' : 'PENDING');
  });

  test('a notice that an outsider drew lets no fallback in, even with the mention edited away', () => {
    const pr = pullRequest();
    const request = pr.inTheSameSecond().comment(OUTSIDER, '@codex review');
    codex.refuses(pr.inTheSameSecond());
    pr.approve();
    expect(pr.result(INPUTS)).toBe('PENDING');
    pr.edit(request, 'Thanks.');
    expect(pr.result(INPUTS)).toBe('PENDING');
  });

  test("an outsider's later request does not undo it", () => {
    const pr = pullRequest();
    codex.refuses(pr);
    pr.comment(OUTSIDER, '@codex review');
    expect(pr.result(INPUTS)).toBe('NOT_REVIEWED reason=quota fallback=maintainer');
  });

  test('a refusal that names the commit counts whoever asked', () => {
    const pr = pullRequest();
    pr.comment(OUTSIDER, '@coderabbitai review');
    coderabbit.refuses(pr);
    expect(pr.result()).toBe('NOT_REVIEWED reason=quota');
  });
});

describe("the reviewer's time", () => {
  test.each(['base-change', 'automatic-base-change'])('begins again with the event %s', (type) => {
    const pr = pullRequest();
    letTimeRunOut(pr);
    pr.publishResult('TIMEOUT', ['coderabbit']);
    pr.event(type).approve();
    expect(pr.result(MAINTAINER_FALLBACK)).toBe('PENDING');
    expect(pr.wait(899).result(MAINTAINER_FALLBACK)).toBe('CLEAN by=maintainer');
  });

  test("a reused commit does not use up the reviewer's time", () => {
    const pr = pullRequest();
    pr.publishResult('TIMEOUT', ['coderabbit'], [3]);
    pr.status(ACTIONS, 'Interlock', 'failure');
    pr.wait(900).approve();
    expect(pr.result(MAINTAINER_FALLBACK)).toBe('PENDING');
  });

  test('a commit that comes back gets its time again, and its old refusal is void', () => {
    const pr = pullRequest();
    const first = pr.head;
    coderabbit.skips(pr);
    letTimeRunOut(pr);
    pushFix(pr);
    pr.returnTo(first).approve();
    expect(pr.result(MAINTAINER_FALLBACK)).toBe('PENDING');
  });

  test('a refusal from before the pull request was opened is void', () => {
    const pr = pullRequest();
    coderabbit.skips(pr);
    pr.state.pull.createdAt = pr.now;
    expect(pr.result()).toBe('NOT_REVIEWED reason=skipped');
    pr.state.pull.createdAt = pr.wait(1).now;
    expect(pr.result()).toBe('PENDING');
  });

  test('a result of release 1, which names no pull request, starts it', () => {
    const pr = pullRequest();
    pr.publishResult('PENDING', [], []);
    expect(pr.wait(900).result()).toBe('TIMEOUT');
  });

  test.each([
    {
      order: 'before',
      steps: [(pr) => pr.approve(), coderabbit.startsReview],
      result: 'CLEAN by=maintainer',
    },
    { order: 'after', steps: [coderabbit.startsReview, (pr) => pr.approve()], result: 'PENDING' },
    {
      order: 'in the second of',
      steps: [coderabbit.startsReview, (pr) => pr.inTheSameSecond().approve()],
      result: 'PENDING',
    },
  ])('after a refusal, an approval $order a new start is $result', ({ steps, result }) => {
    const pr = pullRequest();
    coderabbit.refuses(pr);
    for (const step of steps) step(pr);
    expect(pr.result(MAINTAINER_FALLBACK)).toBe(result);
  });

  test('editing an old comment into the command does not date it back', () => {
    const pr = pullRequest();
    coderabbit.refuses(pr);
    const comment = pr.comment(MAINTAINER, 'Looking.');
    coderabbit.startsReview(pr);
    pr.edit(comment, `/interlock reviewed ${pr.head} I read it.`);
    expect(pr.result(MAINTAINER_FALLBACK)).toBe('PENDING');
  });

  test('editing an approval does not date it forward', () => {
    const pr = pullRequest();
    coderabbit.refuses(pr);
    const approval = pr.approve();
    coderabbit.startsReview(pr);
    pr.edit(approval, 'Nice.');
    expect(pr.result(MAINTAINER_FALLBACK)).toBe('CLEAN by=maintainer');
  });

  test.each([
    { secondsSinceStart: 899, result: 'PENDING' },
    { secondsSinceStart: 900, result: 'CLEAN by=maintainer' },
  ])(
    'a run that has waited its own time out gives a start of $secondsSinceStart s ago $result',
    ({ secondsSinceStart, result }) => {
      const pr = pullRequest();
      pr.approve();
      coderabbit.startsReview(pr);
      pr.wait(secondsSinceStart);
      expect(pr.judge(MAINTAINER_FALLBACK, { waitedOut: ['coderabbit'] }).result).toBe(result);
    },
  );

  test('with no stand-in ready, that run says TIMEOUT', () => {
    const pr = pullRequest();
    coderabbit.startsReview(pr);
    expect(pr.judge({}, { waitedOut: ['coderabbit'] }).result).toBe('TIMEOUT');
  });
});

describe("a bot's own pull request", () => {
  const INPUTS = { reviewers: 'maintainer', deciders: 'writers, agent[bot]' };

  test('a bot cannot vouch for its own pull request', () => {
    const listResults = (author) => {
      const pr = pullRequest({ author });
      pr.comment(AGENT, `/interlock reviewed ${pr.head} I read it.`);
      return [pr.result(INPUTS), ...listRejections(pr, INPUTS)];
    };
    expect(listResults(AUTHOR)).toEqual(['CLEAN by=maintainer']);
    expect(listResults(AGENT)).toEqual([
      'PENDING',
      'The author may not stand in on this pull request. Someone else has to.',
    ]);
  });

  test('nor can it supply the completion by dismissing an unknown layout', () => {
    const inputs = { ...INPUTS, reviewers: 'copilot' };
    const pr = pullRequest({ author: AGENT });
    copilot.postsUnknownLayout(pr);
    dismissAll(pr, inputs, AGENT);
    expect(pr.judge(inputs)).toMatchObject({
      result: 'UNREAD format=layout',
      statuses: [{ progress: { state: 'unreadable' } }],
    });
    dismissAll(pr, inputs);
    expect(pr.result(inputs)).toBe('CLEAN by=dismissal');
  });

  test('nor is it the fallback there, though it may be the reviewer', () => {
    const pr = pullRequest({ author: CODEX });
    const skipped = pr.head;
    coderabbit.skips(pr);
    codex.postsCleanComment(pr);
    expect(pr.result({ fallback: 'codex, maintainer' })).toBe(
      'NOT_REVIEWED reason=skipped fallback=maintainer',
    );
    expect(pr.result({ reviewers: 'codex' })).toBe('CLEAN');
    pushFix(pr);
    coderabbit.reviewsSince(pr, skipped);
    expect(pr.result({ fallback: 'codex' })).toBe('NITPICKS count=1');
  });
});

describe('carry-over', () => {
  const CARRYING = { 'carry-over': 'true', 'exempt-paths': 'docs/**, **/*.yml' };
  const SIGNED = { author: DEPENDABOT, commit: { signedBy: 'github' } };

  test.each([
    { push: 'an exempt path', act: (pr) => pr.push({ 'docs/cart.md': 'Cart\n' }), result: 'CLEAN' },
    {
      push: 'a workflow',
      act: (pr) => pr.push({ '.github/ci.yml': 'on: push\n' }),
      result: 'PENDING',
    },
    {
      push: 'a rename into an exempt path',
      act: (pr) => pr.rename('src/tax.ts', 'docs/tax.ts'),
      result: 'PENDING',
    },
    {
      push: 'a rename out of one',
      act: (pr) => pr.rename('docs/tax.md', 'src/tax.md'),
      result: 'PENDING',
    },
    {
      push: 'a rename within one',
      act: (pr) => pr.rename('docs/tax.md', 'docs/vat.md'),
      result: 'CLEAN',
    },
  ])('over $push is $result', ({ act, result }) => {
    const base = { 'src/cart.ts': numbered(), 'src/tax.ts': 'rate\n', 'docs/tax.md': 'Tax\n' };
    const pr = pullRequest({ base });
    coderabbit.postsCleanSummary(pr);
    act(pr);
    expect(pr.result(CARRYING)).toBe(result);
  });

  test('a moved hunk is not the same patch', () => {
    const pr = pullRequest({ files: { 'src/cart.ts': numbered({ 10: 'line 10\nunlock();' }) } });
    coderabbit.postsCleanSummary(pr);
    pr.push({ 'src/cart.ts': numbered({ 40: 'line 40\nunlock();' }) });
    expect(pr.result(CARRYING)).toBe('PENDING');
  });

  test('"Update branch" keeps an exemption, and without carry-over the report says what ended it', () => {
    const pr = pullRequest(SIGNED);
    const merge = pr.push({}, { by: MAINTAINER, signedBy: 'github' });
    const exempt = { 'exempt-authors': 'dependabot' };
    expect(pr.judge({ ...exempt, ...CARRYING })).toMatchObject({
      result: 'CLEAN by=exemption',
      exemptionObstacle: undefined,
    });
    expect(pr.judge(exempt)).toMatchObject({
      result: 'PENDING',
      exemptionObstacle: { cause: 'other-author', commit: merge },
    });
    pushLines(pr, { 9: 'more' });
    expect(pr.result({ ...exempt, ...CARRYING })).toBe('PENDING');
  });

  test.each([
    { cause: 'unsigned', act: (pr) => pr.push() },
    { cause: 'too-many-commits', act: (pr) => (pr.state.pull.commitCount = 251) },
  ])("an exempt author's pull request is not exempt for the cause $cause", ({ cause, act }) => {
    const pr = pullRequest(SIGNED);
    act(pr);
    expect(pr.judge({ 'exempt-authors': 'dependabot' }).exemptionObstacle).toMatchObject({ cause });
    expect(pr.judge().exemptionObstacle).toBeUndefined();
  });

  test('where GitHub does not list the files, nothing is exempt or carried, and a review counts', () => {
    const pr = pullRequest({ files: { 'docs/cart.md': 'Cart\n' } });
    coderabbit.postsCleanSummary(pr);
    pr.push();
    pr.state.pull.hasUnlistedFiles = true;
    pr.state.proposedSettingsFile = null;
    expect(pr.result(CARRYING)).toBe('PENDING');
    coderabbit.postsCleanSummary(pr);
    expect(judgeSnapshot({ ...pr.snapshot(), patches: {} }, CARRYING).result).toBe('CLEAN');
  });
});

describe('a summary that has moved on to another commit', () => {
  test.each(
    [
      {
        reviewers: 'coderabbit',
        post: (pr, isRisky) =>
          coderabbit.postsCleanSummary(pr, isRisky ? section.mergeRisk('High') : ''),
        result: 'RISK',
      },
      {
        reviewers: 'codex',
        post(pr, hasFindings) {
          const body = codexSummary(pr.head, 'completed', hasFindings);
          return pr.state.comments[0]
            ? pr.edit(pr.state.comments[0], body)
            : pr.comment(CODEX, body);
        },
        result: 'MISCOUNT claimed=1 counted=0',
      },
    ].flatMap((row) => [
      { ...row, holds: true },
      { ...row, holds: false, result: 'CLEAN' },
    ]),
  )(
    'after a force-push back, what $reviewers last said of the head is $result',
    ({ reviewers, post, holds, result }) => {
      const pr = pullRequest();
      const first = pr.head;
      post(pr, !holds);
      post(pr, holds);
      pushFix(pr);
      post(pr, !holds);
      pr.returnTo(first);
      expect(pr.result({ reviewers })).toBe(result);
    },
  );

  test('a history too long to read holds until it is dismissed, and finishes nothing', () => {
    const pr = pullRequest();
    const summary = coderabbit.postsSummary(pr, bodies.coderabbit.walkthrough());
    pr.edit(summary, 'x'.repeat(3_000_001));
    pr.edit(summary, bodies.coderabbit.walkthrough());
    expect(pr.result()).toBe('ERROR reason=limit');
    dismissAll(pr);
    letTimeRunOut(pr);
    expect(pr.result()).toBe('TIMEOUT');
  });
});
