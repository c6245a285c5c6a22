import { describe, expect, test } from '@jest/globals';
import { decideCiState } from '../../src/tools/review/evidence/ci.js';
import { decideVerdict } from '../../src/tools/review/rules/verdict.js';
import { finding, findings } from './support/samples.js';

const NO_HARDWARE = { isRelevant: false, chosen: [], rows: [] };

describe('the verdict', () => {
  const NOTHING_WRONG = {
    fresh: [],
    unfixed: [],
    disputed: 0,
    discarded: 0,
    fixed: 0,
    coverageLost: false,
    ci: 'green',
    hardware: NO_HARDWARE,
    policy: {},
    isInternal: false,
    isDraft: false,
  };
  const newFindings = (severity, category = 'BUG', count = 1, more = {}) => ({
    fresh: findings(count, { severity, category, ...more }),
  });
  const boardResult = (verdict, regression = 'none') => ({
    hardware: {
      isRelevant: true,
      chosen: ['pico'],
      rows: [{ board: 'pico', verdict, regression }],
    },
  });

  test.each([
    ['nothing', {}, 'APPROVE', 'clean'],
    ['a high finding in any category', newFindings('high', 'TEST'), 'REQUEST_CHANGES', 'tests'],
    ['a verified regression', boardResult('fail', 'verified'), 'REQUEST_CHANGES', 'bugs'],
    [
      'a verified regression beside a fix',
      { ...boardResult('fail', 'verified'), fixed: 1 },
      'REQUEST_CHANGES',
      'bugs',
    ],
    ['a severe report that code discarded', { discarded: 1 }, 'COMMENT', 'mixed'],
    ['the same beside a fix', { discarded: 1, fixed: 1 }, 'COMMENT', 'mixed'],
    [
      'three different medium bugs on one line',
      newFindings('medium', 'BUG', 3, { file: 'a.js' }),
      'REQUEST_CHANGES',
      'bugs',
    ],
    [
      'a medium security finding in public',
      newFindings('medium', 'SEC', 1, { exposure: 'public' }),
      'REQUEST_CHANGES',
      'security',
    ],
    ['the same, of unknown exposure', newFindings('medium', 'SEC'), 'REQUEST_CHANGES', 'security'],
    [
      'the same, in internal code',
      newFindings('medium', 'SEC', 1, { exposure: 'internal' }),
      'COMMENT',
      'security',
    ],
    ['three medium bugs', newFindings('medium', 'BUG', 3), 'REQUEST_CHANGES', 'bugs'],
    ['two medium bugs', newFindings('medium', 'BUG', 2), 'COMMENT', 'bugs'],
    [
      'three reports of one medium bug',
      newFindings('medium', 'BUG', 3, { file: 'a.js', description: 'The lock is never released' }),
      'COMMENT',
      'bugs',
    ],
    [
      'two new medium bugs and an old one',
      { ...newFindings('medium', 'BUG', 2), unfixed: findings(1, { severity: 'medium' }) },
      'REQUEST_CHANGES',
      'fix-incomplete',
    ],
    ['only nits', newFindings('nit', 'PERF', 20), 'COMMENT', 'performance'],
    ['a dispute', { disputed: 1 }, 'COMMENT', 'mixed'],
    ['lost coverage', { coverageLost: true }, 'COMMENT', 'mixed'],
    ['lost coverage beside a fix', { coverageLost: true, fixed: 1 }, 'COMMENT', 'mixed'],
    ['a verified fix', { fixed: 1 }, 'APPROVE', 'fix-verified'],
    ['pending CI', { ci: 'pending' }, 'COMMENT', 'clean'],
    ['a board that passed', boardResult('pass'), 'APPROVE', 'clean'],
    ['a board that failed', boardResult('fail', 'unknown'), 'COMMENT', 'clean'],
    ['a board that did not run', boardResult('not-run'), 'COMMENT', 'clean'],
    [
      'no board for a relevant change',
      { hardware: { ...NO_HARDWARE, isRelevant: true } },
      'COMMENT',
      'clean',
    ],
    [
      'a critical flaw among bugs',
      { fresh: [...findings(3), finding({ category: 'SEC', severity: 'critical' })] },
      'REQUEST_CHANGES',
      'security',
    ],
    [
      'a critical bug among others',
      { fresh: [...findings(3, { category: 'ARCH' }), finding({ severity: 'critical' })] },
      'REQUEST_CHANGES',
      'bugs',
    ],
    [
      'half and half',
      { fresh: [finding(), finding({ category: 'ARCH' })] },
      'REQUEST_CHANGES',
      'mixed',
    ],
    ['an unfixed high finding', { unfixed: findings(1) }, 'REQUEST_CHANGES', 'fix-incomplete'],
    [
      'an unfixed low one',
      { unfixed: findings(1, { severity: 'low' }) },
      'COMMENT',
      'fix-incomplete',
    ],
    [
      'a high finding in an internal service',
      { ...newFindings('high'), isInternal: true },
      'REQUEST_CHANGES',
      'bugs',
    ],
    [
      'a high security finding under a lenient policy',
      { ...newFindings('high', 'SEC'), policy: { security_findings: 'comment' } },
      'REQUEST_CHANGES',
      'security',
    ],
  ])('%s', (_, facts, event, name) =>
    expect(decideVerdict({ ...NOTHING_WRONG, ...facts })).toMatchObject({ event, class: name }),
  );

  test.each([
    [
      'VC1',
      { ...newFindings('nit', 'CONV'), policy: { convention_violations: 'request_changes' } },
      'COMMENT',
    ],
    ['VC2', newFindings('low'), 'COMMENT'],
    [
      'VC3',
      { ...newFindings('low', 'CONV'), policy: { convention_violations: 'request_changes' } },
      'REQUEST_CHANGES',
    ],
    [
      'VC3',
      { ...newFindings('high', 'CONV'), policy: { convention_violations: 'comment' } },
      'COMMENT',
    ],
    [
      'VC3',
      { ...newFindings('low', 'SEC'), policy: { security_findings: 'request_changes' } },
      'REQUEST_CHANGES',
    ],
    ['VC3', { policy: { auto_approve: false } }, 'COMMENT'],
    ['VC4', { ...newFindings('medium', 'BUG', 3), isInternal: true }, 'COMMENT'],
    ['VC5', { ...newFindings('critical'), isDraft: true }, 'COMMENT'],
    ['VC5', { isDraft: true }, 'COMMENT'],
    ['VC6', newFindings('high', 'BUG', 1, { follows_earlier_advice: true }), 'COMMENT'],
  ])('%s calibrates the event, case %#', (guard, facts, event) => {
    expect(decideVerdict({ ...NOTHING_WRONG, ...facts })).toMatchObject({
      event,
      calibration: expect.arrayContaining([guard]),
    });
  });

  test.each([
    [[], 'unobserved'],
    [['pending', 'stale'], 'red'],
    [['success', 'cancelled'], 'red'],
    [['success', 'action_required'], 'pending'],
    [['success', 'skipped', 'neutral'], 'green'],
    [['success', 'something-new'], 'unknown'],
  ])('checks %j are %s', (results, state) => expect(decideCiState(results)).toBe(state));
});
