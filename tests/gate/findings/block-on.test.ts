import { describe, expect, test } from '@jest/globals';
import { parseSeverity } from '../../../src/core/reviewers/severity.js';
import {
  coderabbit,
  CODEX,
  codex,
  COPILOT,
  copilot,
  details,
  pullRequest,
} from '../support/index.js';

describe('block-on', () => {
  test.each([
    ['critical', ['Critical', 'P0']],
    ['high', ['Major', 'High', 'Important', ' p1 ']],
    ['medium', ['Minor', 'Medium', 'Moderate', 'P2']],
    ['low', ['Low', 'P3']],
    ['nit', ['Trivial', 'Nitpick', 'nit', 'P4']],
    [null, ['Severe', '', undefined]],
  ])('the words for %s', (level, words) => {
    expect(words.map(parseSeverity)).toEqual(words.map(() => level));
  });

  test.each([
    ['nit', 4],
    ['low', 4],
    ['medium', 3],
    ['high', 2],
    ['critical', 1],
  ])('%s holds %d of P0 to P3', (floor, count) => {
    const pr = pullRequest();
    for (const priority of ['P0', 'P1', 'P2', 'P3']) codex.opensThread(pr, { priority });
    const { result, findings } = pr.judge({ reviewers: 'codex', 'block-on': floor });
    expect(result).toBe(`SUGGESTIONS count=${count}`);
    expect(findings.slice(count).map(({ disposition }) => disposition)).toEqual(
      Array(4 - count).fill({ state: 'allowed', setting: 'block-on' }),
    );
  });

  test('nitpicks are below low', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    expect(pr.result({ 'block-on': 'low' })).toBe('CLEAN');
  });

  test('a finding with no severity holds under any floor', () => {
    const pr = pullRequest();
    copilot.opensThread(pr);
    expect(pr.result({ reviewers: 'copilot', 'block-on': 'critical' })).toBe('SUGGESTIONS count=1');
  });

  test.each([
    { badges: ['Low'], severity: 'low', result: 'CLEAN' },
    { badges: ['High'], severity: 'high', result: 'SUGGESTIONS count=1' },
    { badges: ['Low', 'High'], severity: 'high', result: 'SUGGESTIONS count=1' },
    { badges: ['High', 'Low'], severity: 'high', result: 'SUGGESTIONS count=1' },
  ])('a thread that reviews list as $badges is $severity', ({ badges, severity, result }) => {
    const pr = pullRequest();
    const [{ id }] = copilot.opensThread(pr).comments;
    for (const badge of badges) {
      const listed = details(
        'Open (1)',
        `- <img alt="${badge} severity"> [Leak](#discussion_r${id})`,
      );
      pr.review(COPILOT, `<!-- ccr-overview-v2 -->\n\n**Findings:** None\n\n${listed}`);
    }
    const judged = pr.judge({ reviewers: 'copilot', 'block-on': 'high' });
    expect(judged).toMatchObject({ result, findings: [{ severity }] });
  });

  test('no floor excuses a miscount', () => {
    const pr = pullRequest();
    coderabbit.claimsThreads(pr, 1);
    expect(pr.result({ 'block-on': 'critical' })).toBe('MISCOUNT claimed=1 counted=0');
  });

  test('a finding keeps the worst severity that it was given', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr, { level: '🟠 Major' });
    coderabbit.raisesInBody(pr);
    expect(pr.result({ 'block-on': 'high' })).toBe('NITPICKS count=1');
  });

  test("it applies to other bots' threads", () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    pr.thread(CODEX, '![P3 Badge](https://example.com/p3.svg) A typo');
    expect(pr.result({ 'block-on': 'high' })).toBe('CLEAN');
  });
});
