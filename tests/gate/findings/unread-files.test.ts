import { describe, expect, test } from '@jest/globals';
import {
  bodies,
  coderabbit,
  copilot,
  details,
  dismissAll,
  listOpenFindings,
  numbered,
  pullRequest,
  pushFix,
  section,
} from '../support/index.js';

describe('an unread file', () => {
  const CART_NOT_REVIEWED = details(
    'Files not reviewed (1)',
    '* **src/cart.ts**: Language not supported',
  );

  test('an empty commit does not launder an unread file', () => {
    const pr = pullRequest();
    coderabbit.skipsFile(pr, 'src/cart.ts');
    pr.push();
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('reading another file does not launder an unread file', () => {
    const pr = pullRequest();
    coderabbit.skipsFile(pr, 'src/cart.ts');
    pr.push();
    coderabbit.readsFiles(pr, 'src/tax.ts');
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('an earlier reading does not launder an unread file', () => {
    const pr = pullRequest();
    coderabbit.readsFiles(pr, 'src/cart.ts');
    coderabbit.skipsFile(pr, 'src/cart.ts');
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('a file that is skipped again is unread again', () => {
    const pr = pullRequest();
    coderabbit.skipsFile(pr, 'src/cart.ts');
    coderabbit.readsFiles(pr, 'src/cart.ts');
    pushFix(pr);
    coderabbit.skipsFile(pr, 'src/cart.ts');
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('an edit to an old review does not launder an unread file', () => {
    const pr = pullRequest();
    const old = coderabbit.readsFiles(pr, 'src/cart.ts');
    pr.forcePush();
    coderabbit.skipsFile(pr, 'src/cart.ts');
    pr.edit(old, old.body);
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test("a stale summary's list of files does not launder an unread file", () => {
    const pr = pullRequest();
    const stale = bodies.coderabbit
      .clean(pr)
      .replace('<details>\n<summary>📥', `${section.filesRead('src/cart.ts')}\n\n$&`);
    pushFix(pr);
    coderabbit.skipsFile(pr, 'src/cart.ts');
    coderabbit.postsSummary(pr, stale);
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('a file that the head is said to leave unread holds, whatever its name', () => {
    const pr = pullRequest();
    coderabbit.postsReview(pr, section.reviewInfo(section.filesSkipped('…/cart.ts')));
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('it lapses when a later review reads it', () => {
    const pr = pullRequest();
    coderabbit.skipsFile(pr, 'src/cart.ts');
    coderabbit.readsFiles(pr, 'src/tax.ts', 'src/cart.ts');
    expect(pr.result()).toBe('CLEAN');
  });

  test('it lapses when the review of a later commit reads it', () => {
    const pr = pullRequest();
    coderabbit.skipsFile(pr, 'src/cart.ts');
    pr.forcePush();
    coderabbit.readsFiles(pr, 'src/cart.ts');
    expect(pr.result()).toBe('CLEAN');
  });

  test('it lapses when it leaves the pull request', () => {
    const pr = pullRequest();
    coderabbit.skipsFile(pr, 'src/cart.ts');
    pr.push({ 'src/cart.ts': numbered(), 'src/tax.ts': 'rate\n' });
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('CLEAN');
  });

  test('a reviewer that reads everything again lifts it by not naming it', () => {
    const pr = pullRequest();
    copilot.readsFiles(pr, { read: 2, outOf: 3 }, CART_NOT_REVIEWED);
    pr.push();
    copilot.readsFiles(pr, { read: 3, outOf: 3 });
    pr.push();
    copilot.refuses(pr);
    pr.approve();
    expect(pr.result({ reviewers: 'copilot', fallback: 'maintainer' })).toBe('CLEAN by=maintainer');
  });

  test('a refusal does not launder an unread file', () => {
    const pr = pullRequest();
    copilot.readsFiles(pr, { read: 2, outOf: 3 }, CART_NOT_REVIEWED);
    copilot.refuses(pr);
    expect(pr.result({ reviewers: 'copilot' })).toBe('NITPICKS count=1');
  });

  test('a review that skips files without naming them lifts no named one', () => {
    const pr = pullRequest();
    copilot.readsFiles(pr, { read: 2, outOf: 3 }, CART_NOT_REVIEWED);
    pr.push();
    copilot.readsFiles(pr, { read: 2, outOf: 3 });
    expect(pr.result({ reviewers: 'copilot' })).toBe('NITPICKS count=2');
  });

  test('unnamed ones belong to their commit', () => {
    const pr = pullRequest();
    copilot.readsFiles(pr, { read: 1, outOf: 3 });
    pr.push();
    copilot.refuses(pr);
    pr.approve();
    expect(pr.result({ reviewers: 'copilot', fallback: 'maintainer' })).toBe('CLEAN by=maintainer');
  });

  test('a later review may skip another file', () => {
    const pr = pullRequest();
    coderabbit.skipsFile(pr, 'src/cart.ts');
    coderabbit.postsReview(
      pr,
      section.reviewInfo(section.filesRead('src/cart.ts'), section.filesSkipped('src/tax.ts')),
    );
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('a review that lists no files does not launder an unread file', () => {
    const pr = pullRequest();
    coderabbit.skipsFile(pr, 'src/cart.ts');
    coderabbit.completesCheck(pr);
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('it lapses when a commit that was since pushed away read it', () => {
    const pr = pullRequest();
    coderabbit.skipsFile(pr, 'src/cart.ts');
    pr.push();
    coderabbit.readsFiles(pr, 'src/cart.ts');
    pr.state.commits.pop();
    pr.push();
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('CLEAN');
  });

  test('a summary that reads it counts as of when it was rewritten', () => {
    const pr = pullRequest();
    coderabbit.startsReview(pr);
    coderabbit.skipsFile(pr, 'src/cart.ts');
    const read = bodies.coderabbit
      .clean(pr)
      .replace('<details>\n<summary>📥', `${section.filesRead('src/cart.ts')}\n\n$&`);
    coderabbit.postsSummary(pr, bodies.coderabbit.rateLimited(pr), read);
    expect(pr.result()).toBe('CLEAN');
  });
});

describe("files that the reviewer's filters exclude", () => {
  const OWN_FILTERS = { files: { '.coderabbit.yaml': 'filters\n', 'src/cart.ts': 'total\n' } };

  test('they are listed and do not hold', () => {
    const pr = pullRequest();
    coderabbit.postsReview(
      pr,
      section.reviewInfo(section.filesFiltered('src/cart.ts', 'yarn.lock')),
    );
    const listFindings = () =>
      pr.judge().findings.map(({ kind, path, disposition }) => [kind, path, disposition.state]);
    expect(pr.result()).toBe('CLEAN');
    expect(listFindings()).toEqual([
      ['filtered-file', 'src/cart.ts', 'noted'],
      ['filtered-file', 'yarn.lock', 'noted'],
    ]);
    pr.push();
    expect(listFindings()).toEqual([['filtered-file', 'src/cart.ts', 'noted']]);
  });

  test('a pull request cannot filter out its own files', () => {
    const pr = pullRequest(OWN_FILTERS);
    coderabbit.postsReview(
      pr,
      section.reviewInfo(section.filesFiltered('src/cart.ts', 'yarn.lock')),
    );
    expect(listOpenFindings(pr)).toMatchObject([
      {
        kind: 'configuration',
        hold: 'RISK',
        path: '.coderabbit.yaml',
        quote: 'src/cart.ts\nyarn.lock',
      },
    ]);
  });

  test('an empty commit does not launder files that the pull request filtered out', () => {
    const pr = pullRequest(OWN_FILTERS);
    coderabbit.postsReview(
      pr,
      section.reviewInfo(section.filesFiltered('src/cart.ts', 'yarn.lock')),
    );
    pr.push();
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('RISK');
  });

  test("renaming the reviewer's configuration away changes it", () => {
    const pr = pullRequest();
    pr.state.files.push({ path: 'old.yaml', isRenamed: true, previousPath: '.coderabbit.yaml' });
    coderabbit.postsReview(
      pr,
      section.reviewInfo(section.filesFiltered('src/cart.ts', 'yarn.lock')),
    );
    expect(pr.result()).toBe('RISK');
  });

  test("a change to the reviewer's configuration needs its own dismissal", () => {
    const pr = pullRequest(OWN_FILTERS);
    coderabbit.postsReview(
      pr,
      section.reviewInfo(section.filesFiltered('src/cart.ts', 'yarn.lock')),
    );
    const thread = coderabbit.opensThread(pr);
    pr.answer(thread);
    expect(pr.result({ 'block-on': 'critical' })).toBe('RISK');
  });

  test("dismissing a change to the reviewer's configuration covers one commit", () => {
    const pr = pullRequest(OWN_FILTERS);
    coderabbit.postsReview(
      pr,
      section.reviewInfo(section.filesFiltered('src/cart.ts', 'yarn.lock')),
    );
    dismissAll(pr);
    pr.push();
    coderabbit.postsReview(
      pr,
      section.reviewInfo(section.filesFiltered('src/cart.ts', 'yarn.lock')),
    );
    expect(pr.result()).toBe('RISK');
  });

  test('a change that filters nothing out passes', () => {
    const pr = pullRequest(OWN_FILTERS);
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('CLEAN');
  });
});
