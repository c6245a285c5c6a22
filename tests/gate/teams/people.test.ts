import { describe, expect, test } from '@jest/globals';
import {
  ADMIN,
  AUTHOR,
  bot,
  CODERABBIT,
  coderabbit,
  dismissAll,
  letTimeRunOut,
  listDispositions,
  listOpenFindings,
  listOpenIds,
  listRejections,
  MAINTAINER,
  markAllFixed,
  pullRequest,
  pushFix,
  user,
} from '../support/index.js';

const PAYER = user('Payer');
const TEAM = '@acme/payments';

describe('a team as deciders', () => {
  const INPUTS = { deciders: TEAM, 'org-token': 'token' };

  test.each([
    { by: PAYER, members: ['payer'], result: 'CLEAN' },
    { by: MAINTAINER, members: ['payer'], result: 'NITPICKS count=1' },
    { by: bot('payer'), members: ['payer'], result: 'NITPICKS count=1' },
    { by: PAYER, members: undefined, result: 'NITPICKS count=1' },
    { by: PAYER, members: null, result: 'ERROR reason=config' },
  ])(
    'a dismissal by $by.login ($by.__typename), of the members $members, is $result',
    ({ by, members, result }) => {
      const pr = pullRequest();
      coderabbit.raisesInBody(pr);
      dismissAll(pr, {}, by);
      pr.state.teams = { [TEAM]: members };
      expect(pr.result(INPUTS)).toBe(result);
    },
  );

  test('a team that cannot be read never helps a pass, and the error says what to set', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    pr.state.teams = { [TEAM]: null };
    expect(pr.judge({ deciders: `writers, ${TEAM}` }).verdict).toEqual({
      word: 'ERROR',
      reason: 'config',
      message: expect.stringMatching(/@acme\/payments could not be read.*`org-token`/),
      needsOrgToken: true,
    });
  });

  test.each([
    { story: 'a pending pull request', act: () => {}, inputs: INPUTS, wanted: [] },
    { story: 'a clean one', act: coderabbit.postsCleanSummary, inputs: INPUTS, wanted: [] },
    { story: 'one that holds', act: coderabbit.raisesInBody, inputs: INPUTS, wanted: [TEAM] },
    {
      story: 'one with no org-token',
      act: () => {},
      inputs: { deciders: `writers, ${TEAM}` },
      wanted: [TEAM],
    },
    {
      story: "one that a writer's answer cleared",
      act: (pr) => pr.answer(coderabbit.opensThread(pr)),
      inputs: { ...INPUTS, deciders: `writers, ${TEAM}` },
      wanted: [],
    },
  ])('for $story, the teams to read are $wanted', ({ act, inputs, wanted }) => {
    const pr = pullRequest();
    act(pr);
    expect([...new Set(pr.judge(inputs).missing.teams)]).toEqual(wanted);
  });

  test('someone who may be a member brings no timeout forward', () => {
    const pr = pullRequest();
    letTimeRunOut(pr);
    pr.comment(PAYER, '@coderabbitai review');
    expect(pr.result(INPUTS)).toBe('PENDING');
    pr.state.teams = { [TEAM]: [] };
    expect(pr.result(INPUTS)).toBe('TIMEOUT');
  });

  test.each(['writers', 'admins'])('an account named %s has no rights by its name', (name) => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    dismissAll(pr, {}, user(name));
    expect(pr.result({ deciders: name })).toBe('NITPICKS count=1');
  });
});

describe('author-may-clear', () => {
  const openThread = (severity) => (pr) =>
    severity ? coderabbit.opensThread(pr, { severity }) : pr.thread(CODERABBIT, 'A leak.');

  describe.each([
    { way: 'a dismissal', clear: (pr, by) => dismissAll(pr, {}, by) },
    { way: 'a fix', clear: (pr, by) => [pushFix(pr), markAllFixed(pr, {}, by)] },
    { way: 'an answer', clear: (pr, by) => pr.answer(pr.state.threads[0], by) },
    {
      way: 'a reply that the reviewer resolves',
      clear: (pr, by) => [pr.reply(pr.state.threads[0], by), pr.resolve(pr.state.threads[0], null)],
    },
  ])('$way', ({ clear }) => {
    test.each([
      { limit: 'all', severity: 'Critical', by: AUTHOR, open: 0 },
      { limit: 'medium', severity: 'Minor', by: AUTHOR, open: 0 },
      { limit: 'medium', severity: 'Major', by: AUTHOR, open: 1 },
      { limit: 'critical', severity: null, by: AUTHOR, open: 1 },
      { limit: 'none', severity: 'Minor', by: AUTHOR, open: 1 },
      { limit: 'none', severity: 'Critical', by: MAINTAINER, open: 0 },
    ])(
      'under $limit, of a $severity finding by $by.login, leaves $open open',
      ({ limit, severity, by, open }) => {
        const pr = pullRequest();
        openThread(severity)(pr);
        clear(pr, by);
        expect(listOpenFindings(pr, { 'author-may-clear': limit })).toHaveLength(open);
      },
    );
  });

  const NONE = { 'author-may-clear': 'none' };

  test('the author cannot have the reviewer resolve what they may not clear', () => {
    const pr = pullRequest();
    const thread = coderabbit.opensThread(pr);
    pr.reply(thread, MAINTAINER, 'Please fix this.');
    pr.resolve(thread, CODERABBIT);
    expect(listOpenFindings(pr, NONE)).toMatchObject([{ remedy: 'dismiss' }]);
  });

  test("the author's dismissal does not cover a repeat that they may not clear", () => {
    const pr = pullRequest();
    coderabbit.opensThread(pr);
    dismissAll(pr, {}, AUTHOR);
    coderabbit.opensThread(pr);
    expect(pr.result(NONE)).toBe('SUGGESTIONS count=2');
  });

  test('the refusal names the ids that it is about', () => {
    const pr = pullRequest();
    coderabbit.opensThread(pr);
    const [major] = listOpenIds(pr);
    coderabbit.raisesInBody(pr);
    dismissAll(pr, {}, AUTHOR);
    expect(listRejections(pr, { 'author-may-clear': 'low' })).toEqual([
      `The author may not clear ${major} (author-may-clear). Someone else has to.`,
    ]);
  });

  test.each([
    { way: 'vouching', reviewers: 'maintainer', body: (pr) => `reviewed ${pr.head}` },
    {
      way: 'dismissing a layout',
      reviewers: 'coderabbit',
      body: (pr) => `dismiss ${listOpenIds(pr)}`,
    },
  ])('under any limit the author does not stand in by $way', ({ reviewers, body }) => {
    const pr = pullRequest();
    if (reviewers === 'coderabbit') pr.review(CODERABBIT, 'All done.');
    pr.comment(AUTHOR, `/interlock ${body(pr)} I read it.`);
    expect(pr.judge({ reviewers }).verdict.word).toBe('CLEAN');
    expect(pr.judge({ reviewers, 'author-may-clear': 'critical' }).verdict.word).not.toBe('CLEAN');
  });
});

describe('/interlock override', () => {
  const INPUTS = { overriders: 'admins' };
  const override = (pr, by = ADMIN, sha = pr.head) =>
    pr.comment(by, `/interlock override ${sha} The shop is down.`);

  test('passes the commit at once, and what holds or comes later is owed', () => {
    const pr = pullRequest();
    const { url } = override(pr.inTheSameSecond(), ADMIN, pr.head.slice(0, 7));
    expect(pr.judge(INPUTS)).toMatchObject({
      result: 'CLEAN by=override',
      verdict: {
        proofs: [{ commit: pr.head, decision: { by: 'admin', reason: 'The shop is down.', url } }],
      },
      rejected: [],
    });
    pr.answer(coderabbit.opensThread(pr, { severity: 'Critical' }));
    coderabbit.raisesInBody(pr);
    expect(pr.result(INPUTS)).toBe('CLEAN by=override');
    expect(listDispositions(pr, INPUTS)).toMatchObject([{ state: 'owed' }, { state: 'resolved' }]);
  });

  test.each([
    {
      flaw: 'is by a writer',
      act: (pr) => override(pr, MAINTAINER),
      why: /^maintainer may not override \(overriders: admins\)/,
    },
    {
      flaw: 'gives no reason',
      act: (pr) => pr.comment(ADMIN, `/interlock override ${pr.head}`),
      why: /no reason/,
    },
    { flaw: 'names no commit', act: (pr) => override(pr, ADMIN, 'now'), why: /names no commit/ },
    {
      flaw: 'names another commit',
      act: (pr) => override(pr, ADMIN, pr.base),
      why: /is not the head/,
    },
    {
      flaw: 'was edited by someone else',
      act: (pr) => pr.edit(override(pr), `/interlock override ${pr.head} Fine.`, AUTHOR),
      why: /Someone else edited/,
    },
    {
      flaw: 'came before a new base',
      act: (pr) => [override(pr), pr.event('base-change')],
      why: /base has changed/,
    },
    {
      flaw: 'is of the second of a new base',
      act: (pr) => [override(pr), pr.inTheSameSecond().event('base-change')],
      why: /base has changed/,
    },
    {
      flaw: 'came before GitHub moved the stack',
      act: (pr) => [override(pr), pr.event('automatic-base-change')],
      why: /base has changed/,
    },
  ])('one that $flaw passes nothing, and says why', ({ act, why }) => {
    const pr = pullRequest();
    act(pr);
    expect(pr.result(INPUTS)).toBe('PENDING');
    expect(listRejections(pr, INPUTS)).toEqual([expect.stringMatching(why)]);
  });

  test('an override ends with its head, and does not come back with it', () => {
    const pr = pullRequest();
    const first = pr.head;
    override(pr);
    pr.push();
    expect(pr.result({ ...INPUTS, 'carry-over': 'true' })).toBe('PENDING');
    override(pr, ADMIN, first);
    expect(listRejections(pr, { ...INPUTS, 'carry-over': 'true' })).toEqual([
      `${first} is not the head commit.`,
    ]);
    pr.returnTo(first);
    expect(pr.result(INPUTS)).toBe('PENDING');
    override(pr.inTheSameSecond());
    expect(pr.judge(INPUTS)).toMatchObject({ result: 'CLEAN by=override', rejected: [] });
  });

  test('nobody may override unless the settings say so', () => {
    const pr = pullRequest();
    override(pr);
    expect(listRejections(pr)).toEqual(['admin may not override (overriders: none).']);
  });

  test('does not pass a draft', () => {
    const pr = pullRequest({ isDraft: true });
    override(pr);
    expect(pr.result(INPUTS)).toBe('ERROR reason=draft');
  });

  test('an overrider need be no decider, and a team of deciders that cannot be read does not stop it', () => {
    const pr = pullRequest();
    pr.state.teams = { [TEAM]: null, '@acme/oncall': ['payer'] };
    pr.comment(PAYER, `Sorry.\n\n- /interlock override ${pr.head} The shop is down.`);
    expect(pr.result({ deciders: TEAM, overriders: '@acme/oncall' })).toBe('CLEAN by=override');
  });

  test('a team of overriders that cannot be read is an error', () => {
    const pr = pullRequest();
    pr.state.teams = { [TEAM]: null };
    override(pr, PAYER);
    expect(pr.result({ overriders: TEAM })).toBe('ERROR reason=config');
  });
});
