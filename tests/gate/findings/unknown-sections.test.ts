import { describe, expect, test } from '@jest/globals';
import {
  BUGBOT,
  CODERABBIT,
  coderabbit,
  COPILOT,
  copilot,
  details,
  dismissAll,
  listOpenFindings,
  pullRequest,
  pushFix,
  section,
  UNKNOWN_LAYOUT,
} from '../support/index.js';

describe('accounting for every section', () => {
  test('a review that breaks off inside a section holds', () => {
    const pr = pullRequest();
    coderabbit.postsReview(pr, '<details>\n<summary>ℹ️ Review info</summary>\n\nThe rest is');
    expect(pr.result()).toBe('UNREAD format=section');
  });

  test('a review that breaks off keeps the findings that it has', () => {
    const pr = pullRequest();
    coderabbit.postsReview(pr, section.finding(), '<details>\n<summary>ℹ️ Review info</summary>');
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('a summary that breaks off before it names a commit holds beside an approval', () => {
    const pr = pullRequest();
    pr.approve(CODERABBIT);
    coderabbit.completesCheck(pr);
    const marker = '<!-- This is an auto-generated comment: summarize by coderabbit.ai -->';
    pr.comment(CODERABBIT, `${marker}\n\n<details>\n<summary>Walkthrough</summary>\n\nThe cart`);
    expect(pr.result()).toBe('UNREAD format=section');
  });

  test('a chat reply that breaks off does not hold', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    pr.comment(CODERABBIT, '<details>\n<summary>Analysis</summary>\n\nI ran');
    expect(pr.result()).toBe('CLEAN');
  });

  test('an unknown section in a summary holds if it looks like work', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr, details('Blockers (2)', 'Two of them.'));
    expect(pr.result()).toBe('UNREAD format=section');
  });

  test('other unknown sections in a summary are drift, while they are there', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr, details('A limerick', 'There once was a cart.'));
    coderabbit.postsCleanSummary(pr, details('A haiku', 'Cart.'), details('A sonnet', 'Shall I.'));
    const { result, findings } = pr.judge();
    expect(result).toBe('CLEAN');
    expect(
      findings.map(({ kind, title, disposition }) => [kind, title, disposition.state]).sort(),
    ).toEqual([
      ['format-drift', 'A haiku', 'noted'],
      ['format-drift', 'A sonnet', 'noted'],
    ]);
  });

  test('an unknown layout is one item, shown in full', () => {
    const pr = pullRequest();
    const { body, url } = pr.review(CODERABBIT, `All done.\n\n${section.unknown()}`);
    expect(listOpenFindings(pr)).toMatchObject([
      {
        kind: 'unknown-layout',
        quote: body,
        url,
        title: 'A review in a layout that Interlock does not know',
      },
    ]);
  });

  test('a body past a limit is one item, and a push does not lift it', () => {
    const pr = pullRequest();
    pr.review(COPILOT, UNKNOWN_LAYOUT + ' word'.repeat(60_000));
    expect(listOpenFindings(pr, { reviewers: 'copilot' })).toMatchObject([
      { hold: 'ERROR', pairs: { format: 'too-long' } },
    ]);
    pr.push();
    copilot.postsCleanReview(pr);
    expect(pr.judge({ reviewers: 'copilot' }).verdict).toEqual({
      word: 'ERROR',
      reason: 'limit',
      message: 'A body of more than 262144 characters cannot be read safely.',
    });
  });

  test('a green check run that states no result is unread', () => {
    const pr = pullRequest();
    pr.check(BUGBOT, 'Cursor Bugbot');
    expect(pr.result({ reviewers: 'bugbot' })).toBe('UNREAD format=check');
  });

  test('an unknown layout holds beside a clean review', () => {
    const pr = pullRequest();
    copilot.postsUnknownLayout(pr);
    copilot.postsCleanReview(pr);
    expect(pr.result({ reviewers: 'copilot' })).toBe('UNREAD format=layout');
  });

  test('a summary that breaks off is one item, which shows its end', () => {
    const pr = pullRequest();
    const postCutSummary = (end) =>
      coderabbit.postsCleanSummary(
        pr,
        section.mergeRisk('Low'),
        `<details>\n<summary>Tips</summary>\n\n${'word '.repeat(500)}${end}`,
      );
    const { body } = postCutSummary('one');
    expect(listOpenFindings(pr)).toMatchObject([
      { kind: 'risk' },
      {
        kind: 'unknown-section',
        title: 'The text breaks off inside a section',
        quote: body.slice(-2000),
      },
    ]);
    dismissAll(pr);
    postCutSummary('two');
    expect(pr.result()).toBe('UNREAD format=section');
  });
});

describe('an unknown section', () => {
  test('no change launders an unknown section of an incremental reviewer', () => {
    const pr = pullRequest();
    coderabbit.postsReview(pr, section.unknown());
    pushFix(pr);
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('UNREAD format=section');
  });

  test('no change launders loose text in a review', () => {
    const pr = pullRequest();
    coderabbit.postsReview(pr, 'Mind the lock.');
    pushFix(pr);
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('UNREAD format=section');
  });

  test('an unknown section inside an unknown layout outlives it', () => {
    const pr = pullRequest();
    pr.review(CODERABBIT, `All done.\n\n${section.unknown()}`);
    pr.push();
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('UNREAD format=section');
  });

  test('dismissing the layout covered it', () => {
    const pr = pullRequest();
    pr.review(CODERABBIT, `All done.\n\n${section.unknown()}`);
    dismissAll(pr);
    pr.push();
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('CLEAN');
  });

  test('dismissing an unknown section does not cover other text under its heading', () => {
    const pr = pullRequest();
    coderabbit.postsReview(pr, section.unknown());
    dismissAll(pr);
    coderabbit.postsReview(pr, section.unknown('And a leak.'));
    expect(pr.result()).toBe('UNREAD format=section');
  });

  test('it goes with its commit where the reviewer reads everything again', () => {
    const pr = pullRequest();
    copilot.recommendsApproval(pr, section.unknown());
    pr.push();
    copilot.postsCleanReview(pr);
    expect(pr.result({ reviewers: 'copilot' })).toBe('CLEAN');
  });

  test('in a summary, it goes when the summary drops it', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr, details('Blockers (2)', 'Two.'));
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('CLEAN');
  });
});

describe('harmless-sections', () => {
  const HARMLESS_NITPICKS = { 'harmless-sections': 'other, 🧹 Nitpick Comments (3)' };

  test('an unknown section is listed with the setting', () => {
    const pr = pullRequest();
    coderabbit.postsReview(pr, section.unknown());
    const { result, findings } = pr.judge({ 'harmless-sections': 'worth a second thought' });
    expect([result, findings[0].disposition]).toEqual([
      'CLEAN',
      { state: 'allowed', setting: 'harmless-sections' },
    ]);
  });

  test('a known section, named with its icon and a count', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    expect(pr.result(HARMLESS_NITPICKS)).toBe('CLEAN');
  });

  test('files skipped as similar', () => {
    const pr = pullRequest();
    coderabbit.postsReview(pr, section.reviewInfo(section.filesSkipped('src/cart.ts')));
    expect(
      pr.result({
        'harmless-sections': 'Files skipped from review as they are similar to previous changes',
      }),
    ).toBe('CLEAN');
  });

  test('part of a heading makes nothing harmless', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    expect(pr.result({ 'harmless-sections': 'nitpick' })).toBe('NITPICKS count=1');
  });

  test('a finding that also stood in another section is not harmless', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr, { bucket: 'Outside diff range comments' });
    coderabbit.raisesInBody(pr);
    expect(pr.result(HARMLESS_NITPICKS)).toBe('NITPICKS count=1');
  });
});

describe("the classifier's veto", () => {
  const VETO = { classifier: 'veto' };
  function createFlaggedPull() {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr, details('Before you merge', 'Look at the lock.'));
    const { id } = pr.judge(VETO).passedSections.find(({ title }) => title === 'Before you merge');
    pr.state.opinion = { outcome: 'would-hold', detail: '', criteria: '', flagged: [id] };
    return pr;
  }

  test('turns a pass into a hold that can be dismissed', () => {
    const pr = createFlaggedPull();
    expect(listOpenFindings(pr, VETO)).toMatchObject([
      { kind: 'unknown-section', title: 'Before you merge' },
    ]);
    expect(pr.result(VETO)).toBe('UNREAD format=classifier');
    dismissAll(pr, VETO);
    expect(pr.result(VETO)).toBe('CLEAN');
  });

  test.each(['off', 'shadow'])('holds nothing in the mode %s', (classifier) => {
    const pr = createFlaggedPull();
    expect(pr.judge({ classifier })).toMatchObject({ result: 'CLEAN', opinion: pr.state.opinion });
  });

  test('a classifier that found nothing lifts no hold', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    pr.state.opinion = { outcome: 'found-nothing', detail: '', criteria: '', flagged: [] };
    expect(pr.result(VETO)).toBe('NITPICKS count=1');
  });

  test('is asked only when it is on and the review is complete, about the sections of the head', () => {
    const pr = createFlaggedPull();
    const planClassifier = (inputs) => {
      const { mayAskClassifier, passedSections } = pr.judge(inputs);
      return [mayAskClassifier, passedSections.map(({ title }) => title)];
    };
    expect(planClassifier({})).toEqual([false, []]);
    expect(planClassifier(VETO)).toEqual([
      true,
      expect.arrayContaining(['Before you merge', '📥 Commits']),
    ]);
    expect(planClassifier({ ...VETO, 'harmless-sections': 'before you merge' })[1]).not.toContain(
      'Before you merge',
    );
    pr.push();
    expect(planClassifier(VETO)).toEqual([false, []]);
    coderabbit.postsReview(pr);
    expect(planClassifier(VETO)[1]).not.toContain('Before you merge');
  });

  test("dismissing the classifier's veto covers one commit", () => {
    const pr = createFlaggedPull();
    dismissAll(pr, VETO);
    pr.push();
    coderabbit.postsCleanSummary(pr, details('Before you merge', 'Look at the lock.'));
    pr.state.opinion.flagged = pr.judge(VETO).passedSections.map(({ id }) => id);
    expect(listOpenFindings(pr, VETO).map(({ title }) => title)).toContain('Before you merge');
  });
});
