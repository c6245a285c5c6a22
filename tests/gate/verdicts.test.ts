import { describe, expect, test } from '@jest/globals';
import { compareWorstFirst, createErrorOutcome } from '../../src/core/gate/outcome.js';
import { decideVerdict } from '../../src/core/gate/verdict.js';
import {
  bodies,
  CODERABBIT,
  coderabbit,
  COPILOT,
  copilot,
  LINTER,
  listOpenFindings,
  listOpenIds,
  MAINTAINER,
  pullRequest,
  section,
} from './support/index.js';

const TOO_DEEP = '<details><summary>More</summary>\n\n'.repeat(120);

describe('each row of the table', () => {
  test('a draft is an error, however clean its review', () => {
    const pr = pullRequest({ isDraft: true });
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('ERROR reason=draft');
  });

  test('a body nested past the limit is an error', () => {
    const pr = pullRequest();
    coderabbit.postsReview(pr, TOO_DEEP);
    expect(pr.result()).toBe('ERROR reason=limit');
  });

  test('a body past the length limit is an error', () => {
    const pr = pullRequest();
    coderabbit.postsReview(pr, 'word '.repeat(60_000));
    expect(pr.result()).toBe('ERROR reason=limit');
  });

  test('a refusal is not a review', () => {
    const pr = pullRequest();
    coderabbit.refuses(pr);
    expect(pr.result()).toBe('NOT_REVIEWED reason=quota');
  });

  test('a refusal names the fallback', () => {
    const pr = pullRequest();
    coderabbit.refuses(pr);
    expect(pr.result({ fallback: 'maintainer' })).toBe(
      'NOT_REVIEWED reason=quota fallback=maintainer',
    );
  });

  test('silence is not a pass', () => {
    const pr = pullRequest();
    expect(pr.result()).toBe('PENDING');
  });

  test('silence past the deadline is a timeout', () => {
    const pr = pullRequest();
    pr.publishResult();
    pr.wait(900);
    expect(pr.result()).toBe('TIMEOUT');
  });

  test('an open thread holds', () => {
    const pr = pullRequest();
    coderabbit.opensThread(pr);
    expect(pr.result()).toBe('SUGGESTIONS count=1');
  });

  test('an open thread from an earlier commit holds', () => {
    const pr = pullRequest();
    coderabbit.opensThread(pr);
    pr.push();
    coderabbit.opensThread(pr);
    expect(pr.result()).toBe('SUGGESTIONS count=2');
  });

  test('a review that claims more than was found holds', () => {
    const pr = pullRequest();
    coderabbit.claimsThreads(pr, 2);
    expect(pr.result()).toBe('MISCOUNT claimed=2 counted=0');
  });

  test('a finding in a collapsed section holds', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('unread files count with the findings in a body', () => {
    const pr = pullRequest();
    coderabbit.postsReview(
      pr,
      section.finding(),
      section.reviewInfo(section.filesSkipped('a.ts', 'b.ts')),
    );
    expect(pr.result()).toBe('NITPICKS count=3');
  });

  test('a failed pre-merge check holds, and a warning counts', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(
      pr,
      section.failedChecks(['Title', '❌ Error'], ['Docstrings', '⚠️ Warning']),
    );
    expect(pr.result()).toBe('PREMERGE count=2');
  });

  test('a merge risk above minimal holds', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr, section.mergeRisk('Low'));
    expect(pr.result()).toBe('RISK');
  });

  test('a minimal merge risk passes', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr, section.mergeRisk('Minimal'));
    expect(pr.result()).toBe('CLEAN');
  });

  test('a Copilot heading that is not green holds', () => {
    const pr = pullRequest();
    copilot.recommendsChanges(pr);
    expect(pr.result({ reviewers: 'copilot' })).toBe('RISK');
  });

  test('an unknown layout is not a pass', () => {
    const pr = pullRequest();
    copilot.postsUnknownLayout(pr);
    expect(pr.result({ reviewers: 'copilot' })).toBe('UNREAD format=layout');
  });

  test('an unknown section in a review holds', () => {
    const pr = pullRequest();
    coderabbit.postsReview(pr, section.unknown());
    expect(pr.result()).toBe('UNREAD format=section');
  });

  test('a silent resolve clears nothing', () => {
    const pr = pullRequest();
    const thread = coderabbit.opensThread(pr);
    pr.resolve(thread);
    expect(pr.result()).toBe('UNREPLIED count=1');
  });

  test("another bot's thread holds", () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    pr.thread(LINTER, 'The line is long.');
    expect(pr.result()).toBe('OTHERBOT');
  });

  test('a clean review of the head passes', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('CLEAN');
  });
});

test('the first row that applies names the verdict, and everything that holds is listed', () => {
  const inputs = { reviewers: 'coderabbit, copilot' };
  const pr = pullRequest();
  pr.thread(LINTER, 'The line is long.');
  const thread = coderabbit.opensThread(pr);
  pr.resolve(thread);
  coderabbit.postsReview(pr, section.unknown(), section.finding());
  coderabbit.postsCleanSummary(
    pr,
    section.mergeRisk('Critical'),
    section.failedChecks(['Title', '❌ Error']),
  );
  coderabbit.opensThread(pr);
  coderabbit.claimsThreads(pr, 3);
  pr.comment(CODERABBIT, TOO_DEEP);
  copilot.refuses(pr);
  const laterRows = [
    'SUGGESTIONS',
    'MISCOUNT',
    'NITPICKS',
    'PREMERGE',
    'RISK',
    'UNREAD',
    'UNREPLIED',
    'OTHERBOT',
  ];
  expect(listOpenFindings(pr, inputs).map(({ hold }) => hold)).toEqual(['ERROR', ...laterRows]);

  expect(pr.judge(inputs).verdict.word).toBe('ERROR');
  pr.comment(MAINTAINER, `/interlock dismiss ${listOpenIds(pr, inputs)[0]} read it`);
  expect(pr.judge(inputs).verdict.word).toBe('NOT_REVIEWED');
  pr.event('review-request', { subject: COPILOT });
  expect(pr.judge(inputs).verdict.word).toBe('PENDING');
  copilot.postsCleanReview(pr);
  for (const word of laterRows) {
    expect(pr.judge(inputs).verdict.word).toBe(word);
    pr.comment(MAINTAINER, `/interlock dismiss ${listOpenIds(pr, inputs)[0]} read it`);
  }
  expect(pr.judge(inputs).verdict.word).toBe('CLEAN');
});

test('findings are listed by severity, then place, and what is cleared comes last', () => {
  const pr = pullRequest();
  const openThread = (title, severity, path, line) =>
    pr.thread(
      CODERABBIT,
      severity ? bodies.coderabbit.inline({ title, severity }) : `**${title}**`,
      { path, line },
    );
  coderabbit.claimsThreads(pr, 7, { state: 'CHANGES_REQUESTED' });
  pr.answer(openThread('cleared', 'Critical', 'a.ts', 1));
  openThread('minor, last file', 'Minor', 'c.ts', 1);
  openThread('no severity', '', 'b.ts', 5);
  openThread('minor, later line', 'Minor', 'a.ts', 20);
  openThread('minor, earlier line', 'Minor', 'a.ts', 3);
  openThread('minor, whole file', 'Minor', 'a.ts', null);
  openThread('major', 'Major', 'z.ts', 9);
  expect(pr.judge().findings.map(({ title }) => title)).toEqual([
    'major',
    'minor, whole file',
    'minor, earlier line',
    'minor, later line',
    'no severity',
    'minor, last file',
    'CodeRabbit requests changes',
    'cleared',
  ]);
});

test('pull requests that share a commit are ordered worst first, then by number', () => {
  const pulls = [1, 3, 2, 4, 5].map((number) => {
    const pr = pullRequest();
    pr.state.pull.number = number;
    return pr;
  });
  coderabbit.postsCleanSummary(pulls[0]);
  coderabbit.opensThread(pulls[1]);
  coderabbit.opensThread(pulls[2]);
  coderabbit.refuses(pulls[4]);
  const outcomes = [
    ...pulls.map((pr) => pr.judge()),
    createErrorOutcome('api', 'No answer.', { pull: { number: 6, url: '' } }),
    createErrorOutcome('config', 'A bad setting.'),
  ];
  for (const given of [outcomes, outcomes.toReversed()]) {
    const numbers = given.toSorted(compareWorstFirst).map(({ pull }) => pull?.number);
    expect(numbers).toEqual([undefined, 6, 5, 4, 2, 3, 1]);
  }
});

test('an incomplete review is never CLEAN, even with nobody left to wait for', () => {
  expect(decideVerdict({ isDone: false, outstanding: [], fallbacks: [] }, [], 'all').word).toBe(
    'PENDING',
  );
});

test('an error carries no finding and no proof', () => {
  expect(createErrorOutcome('api', 'No answer.')).toEqual({
    verdict: { word: 'ERROR', reason: 'api', message: 'No answer.' },
    head: null,
    pull: null,
    findings: [],
    statuses: [],
    commands: [],
    opinion: null,
    policies: [],
  });
});
