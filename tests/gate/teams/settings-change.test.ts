import { describe, expect, test } from '@jest/globals';
import { tryLoadSettings } from '../../../src/core/config/settings.js';
import { judgeUnderBrokenSettings, loadRepairSettings } from '../../../src/core/gate/repair.js';
import { formatResultLine } from '../../../src/core/report/result.js';
import { ADMIN, coderabbit, dismissAll, MAINTAINER, pullRequest } from '../support/index.js';

const YML = '.github/interlock.yml';
const YAML = '.github/interlock.yaml';
const VALID = 'reviewers: coderabbit\n';
const TYPO = `${VALID}blockon: low\n`;
const BOTH = { path: YML, fault: 'both-names' };

function propose(proposed, { paths = [YML], current = VALID } = {}) {
  const pr = pullRequest({ files: Object.fromEntries(paths.map((path) => [path, 'changed\n'])) });
  Object.assign(pr.state, { settingsFile: current, proposedSettingsFile: proposed });
  return pr;
}

describe('a change to the settings file', () => {
  test.each([
    { proposed: TYPO, path: YML, fault: /`blockon`.*"block-on"/ },
    { proposed: { path: YAML, text: TYPO }, path: YAML, fault: /`blockon` in .*yaml/ },
    { proposed: BOTH, path: YML, fault: /Delete one/ },
    { proposed: null, path: YML, fault: /`reviewers` is required/ },
  ])(
    'a pull request that would leave the settings invalid holds: $fault',
    ({ proposed, path, fault }) => {
      const pr = propose(proposed, { paths: ['src/tax.ts', path] });
      coderabbit.postsCleanSummary(pr);
      expect(pr.judge()).toMatchObject({
        result: 'RISK',
        findings: [{ kind: 'settings', path, remedy: 'mend', quote: expect.stringMatching(fault) }],
      });
    },
  );

  test('a valid one passes, and is not obeyed', () => {
    const pr = propose(`${VALID}block-on: high\n`);
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('CLEAN');
    coderabbit.raisesInBody(pr);
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('a dismissal covers that text and no other', () => {
    const pr = propose(TYPO);
    coderabbit.postsCleanSummary(pr);
    dismissAll(pr);
    expect(pr.result()).toBe('CLEAN');
    pr.state.proposedSettingsFile = `${VALID}timout: 5\n`;
    expect(pr.result()).toBe('RISK');
  });

  test.each([
    { change: 'another file', act: () => {}, result: 'CLEAN' },
    { change: 'the file', act: ({ files }) => (files[0].path = YML), result: 'ERROR reason=api' },
    {
      change: 'files that GitHub does not list',
      act: ({ pull }) => (pull.hasUnlistedFiles = true),
      result: 'ERROR reason=api',
    },
    {
      change: "the file's name",
      act: ({ files }) => Object.assign(files[0], { isRenamed: true, previousPath: YML }),
      result: 'ERROR reason=api',
    },
    {
      change: "another file's name",
      act: ({ files }) => Object.assign(files[0], { isRenamed: true, previousPath: 'src/vat.ts' }),
      result: 'CLEAN',
    },
  ])('with the proposed file unread, a change to $change is $result', ({ act, result }) => {
    const pr = propose(undefined, { paths: ['src/tax.ts', 'src/fee.ts'] });
    coderabbit.postsCleanSummary(pr);
    act(pr.state);
    expect(pr.result()).toBe(result);
  });
});

describe("while the default branch's settings are invalid", () => {
  function judgeRepair(pr, inputs = {}) {
    const snapshot = pr.snapshot();
    const error = tryLoadSettings(inputs, snapshot.settingsFile);
    const judgement = judgeUnderBrokenSettings(snapshot, inputs, error);
    return { ...judgement, result: formatResultLine(judgement).replace('RESULT=', '') };
  }
  const vouch = (by) => (pr) => pr.comment(by, `/interlock reviewed ${pr.head} It mends the typo.`);

  test.each([
    { word: 'none', act: () => {}, result: 'ERROR reason=config' },
    { word: "an admin's approval", act: (pr) => pr.approve(ADMIN), result: 'CLEAN by=maintainer' },
    { word: "an admin's command", act: vouch(ADMIN), result: 'CLEAN by=maintainer' },
    {
      word: "a writer's approval",
      act: (pr) => pr.approve(MAINTAINER),
      result: 'ERROR reason=config',
    },
    { word: "a writer's command", act: vouch(MAINTAINER), result: 'ERROR reason=config' },
    { word: 'a clean review', act: coderabbit.postsCleanSummary, result: 'ERROR reason=config' },
  ])('a repair with $word is $result', ({ act, result }) => {
    const pr = propose(`${VALID}deciders: maintainer\n`, {
      current: `${TYPO}deciders: maintainer\n`,
    });
    act(pr);
    expect(judgeRepair(pr)).toMatchObject({
      result,
      isRepair: true,
      head: pr.head,
      pull: { number: 7 },
      policies: [{ deciders: ['admins'] }],
      findings: [],
      readings: [],
      rechecks: [],
      passedSections: [],
      mayAskClassifier: false,
      lastWrite: { awaitsReaction: false },
    });
  });

  test.each([
    { current: BOTH, proposed: VALID, paths: [YAML], inputs: {} },
    { current: TYPO, proposed: null, paths: [YML], inputs: { reviewers: 'codex' } },
    { current: null, proposed: VALID, paths: [YML], inputs: {} },
  ])('$current is mended by leaving $proposed', ({ current, proposed, paths, inputs }) => {
    const pr = propose(proposed, { current, paths });
    pr.approve(ADMIN);
    expect(judgeRepair(pr, inputs).result).toBe('CLEAN by=maintainer');
  });

  test.each([
    {
      flaw: 'changes another file too',
      act: ({ files }) => files.push({ ...files[0], path: 'a.ts' }),
    },
    { flaw: 'changes no file', act: ({ files }) => files.pop() },
    {
      flaw: 'renames another file to it',
      act: ({ files }) => Object.assign(files[0], { isRenamed: true, previousPath: 'a.ts' }),
    },
    {
      flaw: 'has files that GitHub does not list',
      act: ({ pull }) => (pull.hasUnlistedFiles = true),
    },
    { flaw: 'is a draft', act: ({ pull }) => (pull.isDraft = true) },
    { flaw: 'has not been read', act: (state) => delete state.proposedSettingsFile },
  ])('a pull request that $flaw is no repair, and the error names the way out', ({ act }) => {
    const pr = propose(VALID, { current: TYPO });
    pr.approve(ADMIN);
    act(pr.state);
    expect(judgeRepair(pr).verdict).toEqual({
      word: 'ERROR',
      reason: 'config',
      message: expect.stringMatching(/`blockon`.*passes on an admin's approval/),
      needsOrgToken: false,
    });
  });

  test('one that leaves them invalid says what is still wrong', () => {
    const pr = propose(`${VALID}timout: 5\n`, { current: TYPO });
    pr.approve(ADMIN);
    expect(judgeRepair(pr).verdict).toMatchObject({
      word: 'ERROR',
      message: expect.stringMatching(/does not mend the settings: `timout`/),
    });
  });

  test("a writer's command is reported as not accepted", () => {
    const pr = propose(VALID, { current: TYPO });
    vouch(MAINTAINER)(pr);
    expect(judgeRepair(pr).commands).toMatchObject([{ objection: { cause: 'not-decider' } }]);
  });

  test('a shared file that cannot be read needs the organization token', () => {
    const pr = propose(undefined, { current: 'extends: acme/policy\n', paths: ['a.ts'] });
    expect(judgeRepair(pr).verdict.needsOrgToken).toBe(true);
  });

  test.each([{ reviewers: 'coderabit' }, { timeout: 'soon' }])(
    'no pull request mends the input %j',
    (inputs) => {
      const pr = propose(VALID, { current: null });
      expect(() => judgeRepair(pr, inputs)).toThrow(Object.values(inputs)[0]);
    },
  );

  test('only how to publish is taken from the broken file, and nothing waits', () => {
    const file = `${TYPO}check-name: Gate\nfail-job: true\ntrial: true\nexempt-paths: '**'\n`;
    expect(loadRepairSettings({}, file)).toMatchObject({
      'check-name': 'Gate',
      'fail-job': true,
      trial: true,
      timeout: 0,
      'exempt-paths': [],
    });
  });
});
