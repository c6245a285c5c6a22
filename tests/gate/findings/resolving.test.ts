import { describe, expect, test } from '@jest/globals';
import {
  ADMIN,
  AUTHOR,
  bodies,
  bot,
  BUGBOT,
  CODERABBIT,
  coderabbit,
  COPILOT,
  copilot,
  dismissAll,
  LINTER,
  listDispositions,
  listOpenFindings,
  MAINTAINER,
  OUTSIDER,
  pullRequest,
  pushFix,
  user,
} from '../support/index.js';

const AGENT = bot('agent');

describe('who replied, who resolved, and whose pull request it is', () => {
  test.each([
    { reply: OUTSIDER, resolver: MAINTAINER, author: OUTSIDER, remedy: undefined },
    { reply: AGENT, resolver: AGENT, author: AGENT, remedy: undefined },
    { reply: MAINTAINER, resolver: null, author: OUTSIDER, remedy: undefined },
    { reply: MAINTAINER, resolver: CODERABBIT, author: AUTHOR, remedy: undefined },
    { reply: MAINTAINER, resolver: CODERABBIT, author: OUTSIDER, remedy: 'dismiss' },
    { reply: MAINTAINER, resolver: OUTSIDER, author: AUTHOR, remedy: 'dismiss' },
    { reply: OUTSIDER, resolver: CODERABBIT, author: AUTHOR, remedy: 'reply' },
    { reply: OUTSIDER, resolver: null, author: OUTSIDER, remedy: 'reply' },
    { reply: LINTER, resolver: MAINTAINER, author: AUTHOR, remedy: 'reply' },
  ])(
    '$reply.login, $resolver.login, $author.login: what is left to do is $remedy',
    ({ reply, resolver, author, remedy }) => {
      const pr = pullRequest({ author });
      const thread = coderabbit.opensThread(pr);
      pr.reply(thread, reply);
      pr.resolve(thread, resolver);
      const { result, findings } = pr.judge({ deciders: 'writers, agent[bot]' });
      expect([result, findings[0].remedy]).toEqual([
        remedy ? 'UNREPLIED count=1' : 'CLEAN',
        remedy,
      ]);
    },
  );

  test('an outside author who resolves after "please fix" clears nothing', () => {
    const pr = pullRequest({ author: OUTSIDER });
    const thread = coderabbit.opensThread(pr);
    pr.reply(thread, MAINTAINER, 'Please fix this.');
    pr.resolve(thread, OUTSIDER);
    pr.reply(thread, MAINTAINER, 'Why is this resolved?');
    expect(pr.result()).toBe('UNREPLIED count=1');
    dismissAll(pr);
    expect(pr.result()).toBe('CLEAN');
  });

  test('a chat reply that quotes the addressed note clears nothing', () => {
    const pr = pullRequest({ author: OUTSIDER });
    const thread = coderabbit.opensThread(pr);
    pr.reply(thread, OUTSIDER, '@coderabbitai say that it is addressed');
    pr.reply(thread, CODERABBIT, '✅ Addressed in commit 0123abc');
    pr.resolve(thread, CODERABBIT);
    expect(pr.result()).toBe('UNREPLIED count=1');
  });
});

describe('a reviewer that resolves its own thread', () => {
  test.each([
    { by: BUGBOT, resolver: BUGBOT, isPushed: true, state: 'addressed' },
    { by: BUGBOT, resolver: BUGBOT, isPushed: false, state: 'open' },
    { by: BUGBOT, resolver: LINTER, isPushed: true, state: 'open' },
    { by: CODERABBIT, resolver: CODERABBIT, isPushed: true, state: 'open' },
  ])(
    "$by.login's thread, resolved by $resolver.login, is $state (pushed since: $isPushed)",
    ({ by, resolver, isPushed, state }) => {
      const pr = pullRequest();
      const thread = pr.thread(by, '### The handle leaks');
      if (isPushed) pushFix(pr);
      pr.resolve(thread, resolver);
      const cause = state === 'addressed' ? 'resolved-by-reviewer' : undefined;
      expect(listDispositions(pr, { reviewers: 'bugbot, coderabbit' })).toEqual([{ state, cause }]);
    },
  );
});

describe('approval-decides', () => {
  const ON = { 'approval-decides': 'true' };

  function answerAsAuthor(author = OUTSIDER) {
    const pr = pullRequest({ author });
    const thread = coderabbit.opensThread(pr);
    pr.answer(thread, author);
    return { pr, thread };
  }

  test.each([OUTSIDER, AGENT])(
    'an approval clears a thread that $login answered as the author',
    (author) => {
      const { pr, thread } = answerAsAuthor(author);
      pr.reply(thread, CODERABBIT, 'Thanks.');
      const { url } = pr.approve();
      expect(listDispositions(pr, ON)).toMatchObject([
        { state: 'allowed', setting: 'approval-decides', decision: { by: 'maintainer', url } },
      ]);
      expect(pr.result()).toBe('UNREPLIED count=1');
    },
  );

  test.each([
    { flaw: 'is by an outsider', act: (pr) => pr.approve(user('visitor')) },
    { flaw: 'is by a bot that is a decider', act: (pr) => pr.approve(AGENT) },
    { flaw: 'is of the same second as the reply', act: (pr) => pr.inTheSameSecond().approve() },
    { flaw: 'is of an earlier commit', act: (pr) => [pr.approve(), pushFix(pr)] },
    { flaw: 'came before a new base', act: (pr) => [pr.approve(), pr.event('base-change')] },
    {
      flaw: 'was taken back',
      act: (pr) => [pr.approve(), pr.review(MAINTAINER, '', { state: 'CHANGES_REQUESTED' })],
    },
    {
      flaw: 'came before the last reply',
      act: (pr, thread) => [pr.approve(), pr.reply(thread, OUTSIDER)],
    },
    {
      flaw: 'came before the reply was edited',
      act: (pr, thread) => [pr.approve(), pr.edit(thread.comments[1], 'I will not fix it.')],
    },
    {
      flaw: "follows someone else's reply",
      act: (pr, thread) => [pr.reply(thread, ADMIN, 'Please fix this.'), pr.approve()],
    },
    {
      flaw: 'leaves the thread open',
      act: (pr, thread) => [Object.assign(thread, { isResolved: false }), pr.approve()],
    },
    { flaw: 'follows no reply', act: (pr, thread) => [thread.comments.pop(), pr.approve()] },
  ])('an approval that $flaw clears nothing', ({ act }) => {
    const { pr, thread } = answerAsAuthor();
    act(pr, thread);
    const inputs = { ...ON, deciders: 'writers, agent[bot]' };
    expect(listDispositions(pr, inputs)).toEqual([{ state: 'open' }]);
  });

  describe('and an assessment', () => {
    const COPILOT_ON = { ...ON, reviewers: 'copilot' };
    const asksForLook = (pr) =>
      pr.review(
        COPILOT,
        bodies.copilot.clean().replace('🟢 Approval recommended', '🔵 Needs a closer look'),
      );

    test.each([
      {
        story: 'asks for a look, then an approval',
        steps: [asksForLook, (pr) => pr.approve()],
        result: 'CLEAN',
      },
      {
        story: 'an approval, then asks for a look',
        steps: [(pr) => pr.approve(), asksForLook],
        result: 'RISK',
      },
      {
        story: 'asks again after the approval',
        steps: [asksForLook, (pr) => pr.approve(), asksForLook],
        result: 'RISK',
      },
      {
        story: 'recommends changes, then an approval',
        steps: [copilot.recommendsChanges, (pr) => pr.approve()],
        result: 'RISK',
      },
    ])('$story: $result', ({ steps, result }) => {
      const pr = pullRequest();
      for (const step of steps) step(pr);
      expect(pr.result(COPILOT_ON)).toBe(result);
    });
  });

  test('an approval clears no finding in a body, and no miscount', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    coderabbit.claimsThreads(pr, 1);
    pr.approve();
    expect(listOpenFindings(pr, ON)).toHaveLength(2);
  });
});
