import { describe, expect, test } from '@jest/globals';
import {
  ACTIONS,
  ADMIN,
  AUTHOR,
  bot,
  CODERABBIT,
  coderabbit,
  copilot,
  details,
  dismissAll,
  listOpenIds,
  MAINTAINER,
  OUTSIDER,
  pullRequest,
  section,
  user,
} from '../support/index.js';

const FIXER = bot('fixer');

describe('deciders', () => {
  test.each([
    { who: 'a writer', by: MAINTAINER, deciders: 'writers' },
    { who: 'an admin, who is a writer', by: ADMIN, deciders: 'writers' },
    { who: 'an author who can write', by: AUTHOR, deciders: 'writers' },
    { who: 'a login in another letter case', by: user('Maintainer'), deciders: 'writers' },
    { who: 'an admin', by: ADMIN, deciders: 'admins' },
    { who: 'a person who is named', by: OUTSIDER, deciders: 'admins, @Outsider' },
    { who: 'a writer', by: MAINTAINER, deciders: 'writers, fixer[bot]' },
    { who: 'a bot that is named', by: FIXER, deciders: 'fixer[bot]' },
  ])('under "$deciders", a dismissal by $who clears a finding', ({ by, deciders }) => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    dismissAll(pr, {}, by);
    expect(pr.result({ deciders })).toBe('CLEAN');
  });

  test.each([
    { who: 'an outsider', by: OUTSIDER, deciders: 'writers' },
    { who: 'a writer', by: MAINTAINER, deciders: 'admins' },
    { who: 'an admin', by: ADMIN, deciders: 'outsider' },
    { who: 'a workflow', by: ACTIONS, deciders: 'writers' },
    { who: 'a deleted account', by: null, deciders: 'writers, ghost' },
    { who: "a bot with a writer's login", by: bot('maintainer'), deciders: 'writers' },
    { who: "a person with a named bot's login", by: user('fixer'), deciders: 'fixer[bot]' },
    { who: "a bot with a named person's login", by: FIXER, deciders: 'fixer' },
    { who: 'an account called "writers"', by: user('writers'), deciders: 'writers' },
    { who: 'an account called "admins"', by: user('admins'), deciders: 'admins' },
  ])('under "$deciders", a dismissal by $who clears nothing', ({ by, deciders }) => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    dismissAll(pr, {}, by);
    expect(pr.result({ deciders })).toBe('NITPICKS count=1');
  });
});

describe('dismissals', () => {
  test('in a review', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    const command = `/interlock dismiss ${listOpenIds(pr)}`;
    pr.review(MAINTAINER, `${command} not ours`);
    expect(pr.result()).toBe('CLEAN');
  });

  test('in a thread', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    const command = `/interlock dismiss ${listOpenIds(pr)}`;
    const thread = pr.thread(AUTHOR, 'A note.');
    pr.reply(thread, MAINTAINER, `${command} not ours`);
    expect(pr.result()).toBe('CLEAN');
  });

  test('mended by its own author', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    const command = `/interlock dismiss ${listOpenIds(pr)}`;
    const comment = pr.comment(MAINTAINER, command);
    pr.edit(comment, `${command} not ours`);
    expect(pr.result()).toBe('CLEAN');
  });

  test('beside an id that is unknown', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    const command = `/interlock dismiss ${listOpenIds(pr)}`;
    pr.comment(MAINTAINER, `${command},f-00000000 not ours`);
    expect(pr.result()).toBe('CLEAN');
  });

  test('a dismissal with no reason clears nothing', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    const command = `/interlock dismiss ${listOpenIds(pr)}`;
    pr.comment(MAINTAINER, command);
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('a dismissal of another id clears nothing', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    pr.comment(MAINTAINER, '/interlock dismiss f-00000000 not ours');
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('a dismissal in a pending review clears nothing', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    const command = `/interlock dismiss ${listOpenIds(pr)}`;
    pr.review(MAINTAINER, `${command} not ours`, { state: 'PENDING' });
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('a dismissal in a pending reply clears nothing', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    const command = `/interlock dismiss ${listOpenIds(pr)}`;
    const thread = pr.thread(AUTHOR, 'A note.');
    pr.reply(thread, MAINTAINER, `${command} not ours`, { isPending: true });
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('a dismissal edited by someone else is void', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    const command = `/interlock dismiss ${listOpenIds(pr)}`;
    const comment = pr.comment(ADMIN, 'Hello.');
    pr.edit(comment, `${command} not ours`, AUTHOR);
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('a dismissal edited by someone else is void whatever its history shows', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    const command = `/interlock dismiss ${listOpenIds(pr)}`;
    const comment = pr.comment(ADMIN, 'Hello.');
    pr.edit(comment, `${command} not ours`, AUTHOR);
    comment.history.shift();
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test("its author's later edit does not vouch for someone else's", () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    const command = `/interlock dismiss ${listOpenIds(pr)}`;
    const comment = pr.comment(ADMIN, 'Hello.');
    pr.edit(comment, `${command} not ours`, AUTHOR);
    pr.edit(comment, `${command} not ours!`);
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('a dismissal whose history was not read clears nothing', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    const command = `/interlock dismiss ${listOpenIds(pr)}`;
    const comment = pr.comment(MAINTAINER, command);
    pr.edit(comment, `${command} not ours`);
    delete comment.history;
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('a dismissal supplies no missing review', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    pr.push();
    dismissAll(pr);
    expect(pr.result()).toBe('PENDING');
  });

  test('dismissing an unknown layout supplies the completion', () => {
    const pr = pullRequest();
    pr.review(CODERABBIT, `All done.\n\n${section.unknown()}`);
    dismissAll(pr);
    expect(pr.result()).toBe('CLEAN by=dismissal');
  });

  test('dismissing one unknown layout does not cover another', () => {
    const pr = pullRequest();
    copilot.postsUnknownLayout(pr);
    dismissAll(pr, { reviewers: 'copilot' });
    copilot.postsUnknownLayout(pr);
    expect(pr.result({ reviewers: 'copilot' })).toBe('UNREAD format=layout');
  });

  test('dismissing an unknown layout does not cover what is written there later', () => {
    const pr = pullRequest();
    const review = copilot.postsUnknownLayout(pr);
    dismissAll(pr, { reviewers: 'copilot' });
    pr.edit(review, `${review.body}\n\nA leak.`);
    expect(pr.result({ reviewers: 'copilot' })).toBe('UNREAD format=layout');
  });

  test('the first one is kept, with who, when and why', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    const command = `/interlock dismiss ${listOpenIds(pr)}`;
    const first = pr.comment(MAINTAINER, command);
    pr.edit(first, `${command} the pool closes it`);
    pr.comment(AUTHOR, `${command} agreed`);
    const { findings, rejected } = pr.judge();
    expect(findings[0].disposition).toEqual({
      state: 'dismissed',
      decision: {
        by: 'maintainer',
        at: first.lastEdit.at,
        reason: 'the pool closes it',
        url: first.url,
        byAuthor: false,
      },
    });
    expect(rejected).toEqual([]);
  });

  test('the proof of a dismissed layout names the commit and the decision', () => {
    const pr = pullRequest();
    copilot.postsUnknownLayout(pr, { commit: null });
    const { url } = dismissAll(pr, { reviewers: 'copilot' });
    expect(pr.judge({ reviewers: 'copilot' }).verdict.proofs).toMatchObject([
      { by: 'dismissal', reviewer: 'copilot', commit: pr.head, decision: { url } },
    ]);
  });

  test.each([
    {
      by: MAINTAINER,
      command: 'dismiss f-00000000',
      why: 'It gives no reason. Say why, in your own words.',
    },
    { by: MAINTAINER, command: 'dismiss', why: 'It names no id.' },
    {
      by: MAINTAINER,
      command: 'dismiss f-00000000 f-11111111 not ours',
      why: 'Unknown id: f-00000000, f-11111111.',
    },
    {
      by: OUTSIDER,
      command: 'dismiss f-00000000 not ours',
      why: 'outsider is not a decider (deciders: writers, fixer[bot]).',
    },
    {
      by: MAINTAINER,
      command: 'dissmiss f-00000000 not ours',
      why: '"dissmiss" is not a command. Did you mean "dismiss"?',
    },
    {
      by: MAINTAINER,
      command: 'review',
      why: '"review" is not a command. Did you mean "reviewed"?',
    },
    { by: MAINTAINER, command: 'check', why: '"check" is not a command. Did you mean "recheck"?' },
    {
      by: MAINTAINER,
      command: 'reviewed abc123 read it',
      why: 'It names no commit. Give at least 7 digits of the sha.',
    },
    {
      by: MAINTAINER,
      command: 'reviewed commit-abc1234 read it',
      why: 'It names no commit. Give at least 7 digits of the sha.',
    },
    {
      by: MAINTAINER,
      command: 'reviewed abc1234x read it',
      why: 'It names no commit. Give at least 7 digits of the sha.',
    },
    {
      by: MAINTAINER,
      command: 'reviewed abc1234 read it',
      why: 'It counts only where `reviewers` or `fallback` names maintainer.',
    },
  ])(
    '"$command" from $by.login is not accepted, and is listed with why',
    ({ by, command, why }) => {
      const pr = pullRequest();
      const { url } = pr.inTheSameSecond().comment(by, `/interlock ${command}`);
      expect(pr.judge({ deciders: 'writers, fixer[bot]' }).rejected).toEqual([
        { by: by.login, url, why },
      ]);
    },
  );

  test('only commands since the head are faulted for naming what is gone', () => {
    const pr = pullRequest();
    const old = pr.head;
    pr.comment(MAINTAINER, '/interlock dismiss f-00000000 not ours');
    pr.push();
    pr.comment(
      MAINTAINER,
      `/interlock reviewed ${pr.head} read it\n/interlock reviewed ${old} read it`,
    );
    const comment = pr.comment(MAINTAINER, 'Hello.');
    pr.edit(comment, `/interlock reviewed ${pr.head} read it`, AUTHOR);
    const listReasons = (inputs) =>
      pr.judge({ fallback: 'maintainer', ...inputs }).rejected.map(({ why }) => why);
    const edited = 'Someone else edited the comment, which voids it. Post it again.';
    expect(listReasons({})).toEqual([`${old} is not the head commit.`, edited]);
    expect(listReasons({ 'carry-over': 'true' })).toEqual([edited]);
  });

  test("anyone may recheck, and only a decider's asks the reviewer again", () => {
    const pr = pullRequest();
    pr.comment(OUTSIDER, '/interlock recheck');
    pr.comment(MAINTAINER, '/interlock dismiss f-00000000 not ours');
    const { id } = pr.comment(MAINTAINER, '/interlock recheck');
    const { rechecks, rejected } = pr.judge({ 'request-review': 'true' });
    expect([rechecks, rejected.length]).toEqual([[id], 1]);
  });
});

test('a dismissal of items that could not be named does not cover others under the same title', () => {
  const pr = pullRequest();
  const raiseUnnamed = (text) =>
    coderabbit.postsReview(pr, details('🧹 Nitpick comments (1)', text));
  raiseUnnamed('The handle stays open.');
  dismissAll(pr);
  expect(pr.result()).toBe('CLEAN');
  raiseUnnamed('The lock is released twice.');
  expect(pr.result()).toBe('NITPICKS count=1');
});
