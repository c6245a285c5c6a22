import { describe, expect, test } from '@jest/globals';
import {
  AUTHOR,
  CODERABBIT,
  coderabbit,
  listDispositions,
  listOpenFindings,
  listOpenIds,
  listRejections,
  MAINTAINER,
  markAllFixed,
  OUTSIDER,
  pullRequest,
  pushLines,
  section,
} from '../support/index.js';

const pushFarFix = (pr) => pushLines(pr, { 50: 'pool.closeAll();' });
const pushOtherFile = (pr) => pr.push({ 'src/pool.ts': 'closeAll();\n' });

describe('/interlock fixed', () => {
  test.each([
    { change: 'its file', push: pushFarFix, result: 'CLEAN' },
    { change: 'another file', push: pushOtherFile, result: 'NITPICKS count=1' },
    { change: 'nothing', push: (pr) => pr.push(), result: 'NITPICKS count=1' },
    {
      change: 'only the base',
      push: (pr) => pr.forcePush({}, { onto: { 'README.md': 'Shop\n' } }),
      result: 'NITPICKS count=1',
    },
  ])('after a push that changes $change is $result', ({ push, result }) => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    push(pr);
    coderabbit.postsCleanSummary(pr);
    markAllFixed(pr);
    expect(pr.result()).toBe(result);
  });

  describe.each([
    { what: 'a miscount', raise: (pr) => coderabbit.claimsThreads(pr, 1) },
    { what: 'an unknown section', raise: (pr) => coderabbit.postsReview(pr, section.unknown()) },
    {
      what: 'a request for changes',
      raise: (pr) => coderabbit.claimsThreads(pr, 0, { state: 'CHANGES_REQUESTED' }),
    },
    {
      what: 'a finding with no place',
      raise: (pr) => coderabbit.postsCleanSummary(pr, section.overviewFinding('Guard the total')),
    },
  ])('for $what, which has no file', ({ raise }) => {
    test.each([
      { change: 'any file', push: pushOtherFile, state: 'fixed' },
      { change: 'nothing', push: (pr) => pr.push(), state: 'open' },
    ])('after a change to $change it is $state', ({ push, state }) => {
      const pr = pullRequest();
      raise(pr);
      push(pr);
      coderabbit.postsCleanSummary(pr);
      markAllFixed(pr);
      expect(listDispositions(pr)).toMatchObject([{ state }]);
    });
  });

  test('is recorded as a fix, with its note', () => {
    const pr = pullRequest();
    coderabbit.opensThread(pr);
    pushFarFix(pr);
    const { url, at } = pr.comment(
      AUTHOR,
      `/interlock fixed ${listOpenIds(pr)} The pool closes it.`,
    );
    const decision = { by: 'author', byAuthor: true, reason: 'The pool closes it.', url, at };
    expect(listDispositions(pr)).toEqual([{ state: 'fixed', decision }]);
  });

  test.each([
    { where: 'the reply in a resolved thread', isReply: true, state: 'fixed' },
    { where: 'a comment beside an answered thread', isReply: false, state: 'resolved' },
  ])('as $where, it leaves the thread $state', ({ isReply, state }) => {
    const pr = pullRequest();
    const thread = coderabbit.opensThread(pr);
    const command = `/interlock fixed ${listOpenIds(pr)}`;
    pushFarFix(pr);
    pr.answer(thread);
    if (isReply) pr.reply(thread, MAINTAINER, command);
    else pr.comment(MAINTAINER, command);
    expect(listDispositions(pr)).toMatchObject([{ state }]);
  });

  test('is not accepted before the push, and counts after it', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    markAllFixed(pr);
    expect(listRejections(pr)).toEqual([
      `Nothing has changed where ${listOpenIds(pr)} was raised. Push the fix, or dismiss it.`,
    ]);
    pushFarFix(pr);
    coderabbit.postsCleanSummary(pr);
    expect(pr.judge()).toMatchObject({ result: 'CLEAN', rejected: [] });
  });

  test('a fix that is taken out again no longer counts', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    pushFarFix(pr);
    markAllFixed(pr);
    pushLines(pr, {});
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test.each([0, 1])('does not count if the finding is raised again %i s later', (seconds) => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    pushFarFix(pr);
    markAllFixed(pr);
    coderabbit.raisesInBody(pr.wait(seconds - 1));
    expect(listRejections(pr)).toEqual([`${listOpenIds(pr)} has since been raised again.`]);
    pushLines(pr, { 55: 'more' });
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('rewriting an old review does not hide that a finding was raised again', () => {
    const pr = pullRequest();
    const old = coderabbit.raisesInBody(pr);
    pushFarFix(pr);
    markAllFixed(pr);
    coderabbit.raisesInBody(pr);
    pr.edit(old, `${old.body}\n`);
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test.each([
    { fault: 'GitHub no longer has the commit', patch: null },
    { fault: 'its list of files is cut short', patch: { digest: null, changed: [], files: {} } },
  ])('does not count where $fault', ({ patch }) => {
    const pr = pullRequest();
    const { commit } = coderabbit.raisesInBody(pr);
    coderabbit.claimsThreads(pr, 1);
    pushFarFix(pr);
    coderabbit.postsCleanSummary(pr);
    markAllFixed(pr);
    pr.state.patches[commit] = patch;
    expect(listOpenFindings(pr)).toHaveLength(2);
  });

  test('counts where a list that is cut short has the file both times', () => {
    const pr = pullRequest();
    const { commit } = coderabbit.raisesInBody(pr);
    pushFarFix(pr);
    coderabbit.postsCleanSummary(pr);
    markAllFixed(pr);
    pr.state.patches[commit] = { ...pr.snapshot().patches[commit], digest: null };
    expect(pr.result()).toBe('CLEAN');
  });

  test("an outsider's clears nothing", () => {
    const pr = pullRequest({ author: OUTSIDER });
    coderabbit.raisesInBody(pr);
    pushFarFix(pr);
    coderabbit.postsCleanSummary(pr);
    markAllFixed(pr, {}, OUTSIDER);
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('supplies no completion for an unknown layout', () => {
    const pr = pullRequest();
    pr.review(CODERABBIT, 'All done.');
    markAllFixed(pr);
    expect(pr.result()).toBe('UNREAD format=layout');
    expect(pr.judge().statuses[0].progress.state).toBe('unreadable');
  });
});
