import { describe, expect, test } from '@jest/globals';
import {
  bugbot,
  bot,
  CODERABBIT,
  coderabbit,
  copilot,
  details,
  dismissAll,
  listOpenIds,
  pullRequest,
  pushFix,
  section,
} from '../support/index.js';

describe('ids', () => {
  // Comments on open pull requests name these, so no release may derive them differently.
  test.each([
    { what: 'a thread', id: 'f-4f714f27', raise: coderabbit.opensThread },
    { what: 'a finding in a body', id: 'f-4ab6a4ce', raise: coderabbit.raisesInBody },
    {
      what: 'an unread file',
      id: 'f-5c02206b',
      raise: (pr) =>
        coderabbit.postsReview(pr, section.reviewInfo(section.filesSkipped('src/cart.ts'))),
    },
    {
      what: 'a failed check',
      id: 'f-34d78a4d',
      raise: (pr) => coderabbit.postsCleanSummary(pr, section.failedChecks(['Title', '❌ Error'])),
    },
    {
      what: 'a risk',
      id: 'f-51eb48be',
      raise: (pr) => coderabbit.postsCleanSummary(pr, section.mergeRisk('High')),
    },
    { what: 'a miscount', id: 'f-f2eca756', raise: (pr) => coderabbit.claimsThreads(pr, 1) },
    {
      what: 'a request for changes',
      id: 'f-69c972fb',
      raise: (pr) => coderabbit.claimsThreads(pr, 0, { state: 'CHANGES_REQUESTED' }),
    },
    {
      what: 'an unknown section',
      id: 'f-a7eed361',
      raise: (pr) => coderabbit.postsReview(pr, section.unknown()),
    },
    {
      what: 'an unknown layout',
      id: 'f-47fcb7b1',
      raise: (pr) => pr.review(CODERABBIT, 'All done.'),
    },
    {
      what: 'a deleted comment',
      id: 'f-7f417e22',
      raise: (pr) => pr.event('comment-deleted', { subject: CODERABBIT }),
    },
    {
      what: 'a change of configuration',
      id: 'f-7e8ee150',
      raise: (pr) => {
        pr.push({ '.coderabbit.yaml': 'a\n' });
        coderabbit.postsReview(pr, section.reviewInfo(section.filesFiltered('a.ts')));
      },
    },
    {
      what: "another bot's review",
      id: 'f-641c85b6',
      raise: (pr) => pr.review(bot('linter'), 'Too long.'),
    },
  ])('$what is always $id', ({ id, raise }) => {
    const pr = pullRequest();
    raise(pr);
    expect(listOpenIds(pr)).toEqual([id]);
  });

  test.each([
    { difference: 'another section', finding: { bucket: '⚠️ Outside diff range comments' } },
    { difference: 'other lines', finding: { lines: '40-44' } },
    { difference: 'another severity', finding: { level: '🔴 Critical' } },
    { difference: 'other punctuation and letter case', finding: { title: 'Close the Handle.' } },
    { difference: 'a line number in its title', finding: { title: 'Close the handle (line 40)' } },
  ])('a finding keeps its id with $difference', ({ finding }) => {
    const usual = pullRequest();
    coderabbit.raisesInBody(usual);
    const different = pullRequest();
    different.push();
    coderabbit.raisesInBody(different, finding);
    expect(listOpenIds(different)).toEqual(listOpenIds(usual));
  });

  test('dismissing one finding clears no other', () => {
    const pr = pullRequest();
    coderabbit.postsReview(
      pr,
      section.finding(),
      section.finding({ lines: '30-30' }),
      section.finding({ lines: '50-50' }),
      section.finding({ path: 'src/tax.ts' }),
      section.finding({ title: 'Open the handle' }),
    );
    const ids = listOpenIds(pr);
    expect(new Set(ids).size).toBe(5);
    // The second of two with one title in one file.
    expect(ids).toContain('f-31ac9e6c');
  });

  test('titles without a word are told apart', () => {
    const pr = pullRequest();
    for (const title of ['🔒', '🔑'])
      copilot.recommendsApproval(
        pr,
        details('Previously missed (1)', details(title, '`src/cart.ts:1`')),
      );
    expect(pr.result({ reviewers: 'copilot' })).toBe('NITPICKS count=2');
  });

  test('findings that are only counted are told apart by their text', () => {
    const pr = pullRequest();
    for (const text of ['One.', 'Two.'])
      coderabbit.postsReview(pr, details('Nitpick comments (1)', text));
    expect(pr.result()).toBe('NITPICKS count=2');
  });
});

describe('what belongs to its commit', () => {
  const TALLY = details('🚥 Pre-merge checks | ❌ 1', 'See the dashboard.');

  describe.each([
    {
      what: 'a risk',
      reviewers: 'copilot',
      raise: copilot.recommendsChanges,
      finishClean: copilot.postsCleanReview,
      result: 'RISK',
    },
    {
      what: 'a miscount in a check run',
      reviewers: 'bugbot',
      raise: (pr) => bugbot.completesCheck(pr, 'found 1 potential issue'),
      finishClean: bugbot.completesCheck,
      result: 'MISCOUNT claimed=1 counted=0',
    },
    {
      what: 'an unknown layout',
      reviewers: 'coderabbit',
      raise: (pr) => pr.review(CODERABBIT, 'All done.'),
      finishClean: coderabbit.postsCleanSummary,
      result: 'UNREAD format=layout',
    },
    {
      what: 'unnamed unread files',
      reviewers: 'copilot',
      raise: (pr) => copilot.readsFiles(pr, { read: 1, outOf: 3 }),
      finishClean: copilot.postsCleanReview,
      result: 'NITPICKS count=2',
    },
    {
      what: 'an unnamed failed check',
      reviewers: 'coderabbit',
      raise: (pr) => coderabbit.postsCleanSummary(pr, TALLY),
      finishClean: coderabbit.postsCleanSummary,
      result: 'PREMERGE count=1',
    },
  ])('$what', ({ reviewers, raise, finishClean, result }) => {
    test('goes with a push', () => {
      const pr = pullRequest();
      raise(pr);
      pr.push();
      finishClean(pr);
      expect(pr.result({ reviewers })).toBe('CLEAN');
    });

    test('a dismissal of it does not cover the next commit', () => {
      const pr = pullRequest();
      raise(pr);
      dismissAll(pr, { reviewers });
      pr.push();
      raise(pr);
      expect(pr.result({ reviewers })).toBe(result);
    });
  });

  test('a dismissed layout does not complete a head that GitHub saw before it', () => {
    const pr = pullRequest();
    const { headSeenAt } = pr.state.pull;
    copilot.postsUnknownLayout(pr, { commit: null });
    dismissAll(pr, { reviewers: 'copilot' });
    pushFix(pr);
    pr.state.pull.headSeenAt = headSeenAt;
    expect(pr.result({ reviewers: 'copilot' })).toBe('UNREAD format=layout');
  });
});
