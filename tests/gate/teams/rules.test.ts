import { describe, expect, test } from '@jest/globals';
import {
  ADMIN,
  coderabbit,
  codex,
  copilot,
  DEPENDABOT,
  dismissAll,
  listOpenFindings,
  listRejections,
  MAINTAINER,
  numbered,
  OUTSIDER,
  pullRequest,
  user,
} from '../support/index.js';

const PAYER = user('payer');
const BASE = { 'src/cart.ts': numbered(), 'payments/fee.ts': 'fee\n', 'docs/a.md': 'A\n' };
const touch = (...paths) => Object.fromEntries(paths.map((path) => [path, 'changed\n']));

function openUnder(rules, paths = ['src/cart.ts'], options = {}) {
  const pr = pullRequest({ base: BASE, files: touch(...paths), ...options });
  pr.state.settingsFile = `rules: ${JSON.stringify(rules)}`;
  pr.state.proposedSettingsFile = pr.state.settingsFile;
  pr.state.permissions.payer = 'write';
  return pr;
}

const listRuleNames = (pr) => pr.judge().policies.flatMap(({ ruleName }) => ruleName ?? []);

describe('when a rule matches', () => {
  test.each([
    { condition: {}, paths: ['src/cart.ts'], matches: true },
    { condition: { base: ['main'] }, paths: ['src/cart.ts'], matches: true },
    { condition: { base: ['release/*'] }, paths: ['src/cart.ts'], matches: false },
    {
      condition: { paths: ['payments/**'] },
      paths: ['src/cart.ts', 'payments/fee.ts'],
      matches: true,
    },
    { condition: { paths: ['payments/**'] }, paths: ['src/cart.ts'], matches: false },
    {
      condition: { paths: ['payments/**'], base: ['next'] },
      paths: ['payments/fee.ts'],
      matches: false,
    },
    { condition: { 'only-paths': ['docs/**'] }, paths: ['docs/a.md'], matches: true },
    {
      condition: { 'only-paths': ['docs/**'] },
      paths: ['docs/a.md', 'src/cart.ts'],
      matches: false,
    },
    { condition: { 'only-paths': ['**/*.md'] }, paths: ['.github/a.md'], matches: false },
    { condition: { 'only-paths': ['docs/**'] }, paths: [], matches: false },
  ])('$condition on $paths: $matches', ({ condition, paths, matches }) => {
    expect(listRuleNames(openUnder([{ name: 'it', ...condition }], paths))).toEqual(
      matches ? ['it'] : [],
    );
  });

  const BY_PATH = [
    { name: 'docs', 'only-paths': ['docs/**'] },
    { name: 'payments', paths: ['payments/**'] },
  ];

  test("a rename's old path counts", () => {
    const pr = openUnder(BY_PATH, []);
    pr.rename('payments/fee.ts', 'docs/fee.ts');
    expect(listRuleNames(pr)).toEqual(['payments']);
  });

  test.each([
    {
      fault: 'GitHub does not list the files',
      act: ({ state }) => (state.pull.hasUnlistedFiles = true),
    },
    {
      fault: "a rename's old path is not known",
      act: ({ state }) => (state.files[0].isRenamed = true),
    },
  ])('where $fault, paths matches and only-paths does not', ({ act }) => {
    const pr = openUnder(BY_PATH, ['docs/a.md']);
    act(pr);
    expect(listRuleNames(pr)).toEqual(['payments']);
  });

  test('where the branch is not known, only a rule that adds applies', () => {
    const pr = openUnder([
      { name: 'loose', base: ['main'] },
      { name: 'strict', base: ['next'], paths: ['src/**'] },
    ]);
    delete pr.state.pull.baseBranch;
    expect(listRuleNames(pr)).toEqual(['strict']);
  });

  test('one commit by anyone else ends a rule for authors', () => {
    const rules = [{ name: 'bots', authors: ['dependabot'] }];
    const commit = { signedBy: 'github' };
    expect(listRuleNames(openUnder(rules, ['src/cart.ts'], { commit }))).toEqual([]);
    const pr = openUnder(rules, ['src/cart.ts'], { author: DEPENDABOT, commit });
    expect(listRuleNames(pr)).toEqual(['bots']);
    pr.push({}, { by: MAINTAINER, ...commit });
    expect(listRuleNames(pr)).toEqual([]);
  });

  test('the first without paths applies, and each with paths', () => {
    const pr = openUnder([
      { name: 'a', paths: ['src/**'] },
      { name: 'b', base: ['next'] },
      { name: 'c' },
      { name: 'd' },
      { name: 'e', paths: ['**'] },
    ]);
    expect(listRuleNames(pr)).toEqual(['c', 'a', 'e']);
  });
});

describe('what a rule does', () => {
  test('touching one more file loosens nothing', () => {
    const loosen = { 'block-on': 'high' };
    const listResults = (rule) => {
      const pr = openUnder([rule], ['docs/a.md']);
      coderabbit.raisesInBody(pr);
      return pr.result();
    };
    expect(listResults({ 'only-paths': ['docs/**'], ...loosen })).toBe('CLEAN');
    expect(listResults({ paths: ['docs/**'], ...loosen })).toBe('NITPICKS count=1');
  });

  test('what holds under any of them is listed once, with the rule that makes it', () => {
    const pr = openUnder([{ name: 'strict', paths: ['src/**'], 'block-on': 'nit' }]);
    coderabbit.raisesInBody(pr);
    coderabbit.opensThread(pr);
    expect(pr.judge({ 'block-on': 'low' })).toMatchObject({
      result: 'SUGGESTIONS count=1',
      findings: [
        { kind: 'thread', ruleName: undefined, disposition: { state: 'open' } },
        { kind: 'body', ruleName: 'strict', disposition: { state: 'open' } },
      ],
    });
  });

  test('the count covers what holds under each', () => {
    const pr = openUnder([{ paths: ['src/**'], 'block-on': 'nit' }]);
    coderabbit.opensThread(pr);
    coderabbit.opensThread(pr, { title: 'Name it', severity: 'Minor' });
    expect(pr.result({ 'block-on': 'high' })).toBe('SUGGESTIONS count=2');
  });

  test('a reviewer that it adds must finish too', () => {
    const pr = openUnder([{ name: 'two', paths: ['src/**'], reviewers: ['codex'] }]);
    coderabbit.postsCleanSummary(pr);
    expect(pr.judge()).toMatchObject({
      result: 'PENDING',
      policies: [{ ruleName: 'two' }, {}],
      statuses: [{ name: 'codex' }, { name: 'coderabbit' }],
      readings: [{ reviewer: { name: 'codex' } }, { reviewer: { name: 'coderabbit' } }],
    });
    codex.postsCleanComment(pr);
    expect(pr.result()).toBe('CLEAN');
  });

  test.each([
    { rule: { reviewers: ['maintainer'] }, inputs: {}, result: 'CLEAN by=maintainer' },
    {
      rule: { reviewers: ['codex'], fallback: ['copilot'] },
      inputs: {},
      result: 'CLEAN by=copilot',
    },
    {
      rule: { 'exempt-paths': [] },
      inputs: { reviewers: 'greptile', 'exempt-paths': '**' },
      result: 'PENDING',
    },
    {
      rule: { reviewers: ['coderabbit'], 'exempt-paths': [] },
      inputs: { reviewers: 'greptile', 'exempt-paths': '**' },
      result: 'CLEAN',
    },
  ])('the result under $rule is $result', ({ rule, inputs, result }) => {
    const pr = openUnder([{ paths: ['src/**'], ...rule }]);
    coderabbit.postsCleanSummary(pr);
    codex.refuses(pr);
    copilot.postsCleanReview(pr);
    pr.comment(MAINTAINER, `/interlock reviewed ${pr.head} I read it.`);
    expect(pr.result(inputs)).toBe(result);
  });
});

describe('commands under several rules', () => {
  const PAYMENTS = { name: 'payments', paths: ['src/**'], deciders: ['payer'] };

  test('a dismissal that a rule refuses is not accepted, whatever else holds', () => {
    const pr = openUnder([PAYMENTS]);
    coderabbit.raisesInBody(pr);
    dismissAll(pr);
    coderabbit.opensThread(pr);
    expect(listOpenFindings(pr)).toHaveLength(2);
    expect(listRejections(pr)).toEqual(['maintainer is not a decider (deciders: payer).']);
    dismissAll(pr, {}, PAYER);
    expect(pr.result()).toBe('CLEAN');
  });

  test("a maintainer's word is accepted where only a rule asks for it", () => {
    const pr = openUnder([{ paths: ['src/**'], reviewers: ['maintainer'] }]);
    pr.comment(MAINTAINER, `/interlock reviewed ${pr.head} I read it.`);
    expect(pr.judge()).toMatchObject({ result: 'PENDING', rejected: [] });
  });

  test('a command that all of them refuse stays refused after a pass, in its order', () => {
    const pr = openUnder([PAYMENTS]);
    coderabbit.postsCleanSummary(pr);
    pr.comment(OUTSIDER, '/interlock dismiss f-00000000 Not ours.');
    pr.comment(PAYER, '/interlock dismis');
    expect(listRejections(pr)).toEqual([
      'outsider is not a decider (deciders: writers).',
      '"dismis" is not a command. Did you mean "dismiss"?',
    ]);
  });

  test('an override must be allowed under each rule that holds', () => {
    const pr = openUnder([{ ...PAYMENTS, overriders: ['payer'] }]);
    pr.comment(ADMIN, `/interlock override ${pr.head} The shop is down.`);
    const inputs = { overriders: 'admins' };
    expect(pr.result(inputs)).toBe('PENDING');
    expect(listRejections(pr, inputs)).toEqual(['admin may not override (overriders: payer).']);
  });

  test('an override under one rule shows, with what it owes', () => {
    const pr = openUnder([{ ...PAYMENTS, overriders: ['payer'], 'block-on': 'nit' }]);
    coderabbit.raisesInBody(pr);
    pr.comment(PAYER, `/interlock override ${pr.head} The shop is down.`);
    expect(pr.judge({ 'block-on': 'low' })).toMatchObject({
      result: 'CLEAN by=override',
      findings: [{ disposition: { state: 'owed' } }],
      rejected: [],
    });
  });
});
