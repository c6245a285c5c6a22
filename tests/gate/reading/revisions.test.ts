import { describe, expect, test } from '@jest/globals';
import {
  AUTHOR,
  bodies,
  coderabbit,
  CODEX,
  codexSummary,
  dismissAll,
  judgeSnapshot,
  pullRequest,
  pushFix,
  pushLines,
  section,
  withoutFacts,
} from '../support/index.js';

const BY_CODEX = { reviewers: 'codex' };

describe("Codex's summary, which holds only its result", () => {
  function postResult(pr, commit = pr.head) {
    const body = codexSummary(commit, 'completed');
    const [summary] = pr.state.comments;
    return summary ? pr.edit(summary, body) : pr.comment(CODEX, body);
  }
  const listWantedHistories = (pr, inputs = {}) =>
    judgeSnapshot(
      { ...withoutFacts(pr.snapshot()), patches: pr.snapshot().patches },
      { ...BY_CODEX, ...inputs },
    ).missing.histories;

  test('needs no history while the head cannot have returned', () => {
    const pr = pullRequest();
    postResult(pr);
    postResult(pr);
    pushFix(pr);
    expect(listWantedHistories(pr)).toEqual([]);
  });

  test('needs none while it is about the head', () => {
    const pr = pullRequest();
    postResult(pr);
    pr.forcePush();
    postResult(pr);
    expect(listWantedHistories(pr)).toEqual([]);
  });

  test('is read back to the last revision about the head, and no further', () => {
    const pr = pullRequest();
    const first = pr.head;
    postResult(pr);
    postResult(pr, first.slice(0, 10));
    for (const line of [2, 3]) {
      pushLines(pr, { [line]: 'more' });
      postResult(pr);
    }
    pr.returnTo(first);
    const { result, readings } = pr.judge(BY_CODEX);
    expect([result, readings[0].statements.length]).toEqual(['CLEAN', 2]);
  });

  test('is read back under carry-over, where a late result about an older commit replaced it', () => {
    const pr = pullRequest();
    const first = pr.head;
    pushFix(pr);
    postResult(pr);
    postResult(pr, first);
    pr.push();
    expect(pr.result({ ...BY_CODEX, 'carry-over': 'true' })).toBe('CLEAN');
  });
});

describe("CodeRabbit's summary", () => {
  test.each(['inProgress', 'rateLimited'])(
    'a banner (%s) about another commit does not bring back a result that the reviewer took down',
    (banner) => {
      const pr = pullRequest();
      coderabbit.postsCleanSummary(pr);
      coderabbit.postsSummary(
        pr,
        bodies.coderabbit[banner]({ base: pr.base, head: 'f'.repeat(40) }),
      );
      expect(pr.result()).toBe('PENDING');
    },
  );

  test('a revision that a person wrote is not read', () => {
    const pr = pullRequest();
    const summary = coderabbit.postsCleanSummary(pr);
    pr.edit(summary, `${summary.body}\n\n${section.overviewFinding('Guard the total')}`, AUTHOR);
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('CLEAN');
  });

  test('a revision that was purged takes nothing else with it', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr, section.overviewFinding('Guard the total'));
    coderabbit.startsReview(pr);
    coderabbit.postsCleanSummary(pr).history[1].body = null;
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test.each([
    { revisions: 45, result: 'CLEAN' },
    { revisions: 55, result: 'ERROR reason=limit' },
  ])('$revisions revisions of 60,000 characters are $result', ({ revisions, result }) => {
    const pr = pullRequest();
    for (let revision = 0; revision < revisions; revision++) {
      coderabbit.postsCleanSummary(pr, `<!-- ${revision} ${'x'.repeat(60_000)} -->`);
    }
    expect(pr.result()).toBe(result);
  });

  test.each([
    { revisions: 9, result: /^NITPICKS/ },
    { revisions: 13, result: /^ERROR reason=limit/ },
  ])('$revisions revisions of 1,000 findings are $result', ({ revisions, result }) => {
    const pr = pullRequest();
    const findings = Array(1000).fill('- **Guard the total**').join('\n');
    const listed = section
      .overviewFinding('Guard the total')
      .replace(/^.*Guard the total.*$/m, findings);
    for (let revision = 0; revision < revisions; revision++) {
      coderabbit.postsCleanSummary(pr, listed, `<!-- ${revision} -->`);
    }
    expect(pr.result()).toMatch(result);
  });

  test('a half-written revision that the next one mended does not hold', () => {
    const pr = pullRequest();
    const summary = coderabbit.postsCleanSummary(pr);
    pr.edit(summary, summary.body.slice(0, summary.body.indexOf('<details>') + 20));
    expect(pr.result()).not.toBe('CLEAN');
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('CLEAN');
  });

  test('the hold on a history that is too long keeps its id through further edits', () => {
    const pr = pullRequest();
    const summary = coderabbit.postsCleanSummary(pr);
    pr.edit(summary, `${summary.body}<blockquote>`.repeat(120));
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('ERROR reason=limit');
    dismissAll(pr);
    pushFix(pr);
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('CLEAN');
  });
});
