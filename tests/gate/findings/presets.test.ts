import { describe, expect, test } from '@jest/globals';
import {
  CODERABBIT,
  coderabbit,
  details,
  LINTER,
  listDispositions,
  listOpenFindings,
  pullRequest,
  section,
} from '../support/index.js';

const BALANCED = { preset: 'balanced' };
const allowedBy = (setting) => ({ state: 'allowed', setting });
const OPEN = { state: 'open' };

describe('what balanced lets through stays listed', () => {
  const failCheck =
    (...results) =>
    (pr) =>
      coderabbit.postsCleanSummary(
        pr,
        section.failedChecks(...results.map((result) => ['Title', result])),
      );
  const skipForSize = (pr) =>
    coderabbit.postsReview(pr, section.reviewInfo(section.filesTooLarge('src/cart.ts')));
  const skipAsSimilar = (pr) => coderabbit.skipsFile(pr, 'src/cart.ts');

  test.each([
    { what: 'a nitpick', raise: coderabbit.raisesInBody, disposition: allowedBy('block-on') },
    {
      what: 'a warning',
      raise: failCheck('⚠️ Warning'),
      disposition: allowedBy('premerge-warnings'),
    },
    {
      what: 'an inconclusive check',
      raise: failCheck('❓ Inconclusive'),
      disposition: allowedBy('premerge-warnings'),
    },
    { what: 'an error', raise: failCheck('❌ Error'), disposition: OPEN },
    {
      what: 'a check that is only counted',
      raise: (pr) =>
        coderabbit.postsCleanSummary(
          pr,
          details('🚥 Pre-merge checks | ❌ 1', 'See the dashboard.'),
        ),
      disposition: OPEN,
    },
    {
      what: 'a file skipped as similar',
      raise: skipAsSimilar,
      disposition: allowedBy('skipped-files'),
    },
    {
      what: 'a workflow skipped as similar',
      raise: (pr) => coderabbit.skipsFile(pr, '.github/workflows/ci.yml'),
      disposition: OPEN,
    },
    {
      what: 'a skipped file that was moved under .github',
      raise: (pr) => [skipAsSimilar(pr), pr.rename('src/cart.ts', '.github/cart.ts')],
      disposition: OPEN,
    },
    { what: 'a file that is too large', raise: skipForSize, disposition: OPEN },
    {
      what: 'a file that was too large, and then similar',
      raise: (pr) => [skipForSize(pr), skipAsSimilar(pr)],
      disposition: OPEN,
    },
    {
      what: 'a file that was too large, then read, and then similar',
      raise: (pr) => [skipForSize(pr), coderabbit.readsFiles(pr, 'src/cart.ts'), skipAsSimilar(pr)],
      disposition: allowedBy('skipped-files'),
    },
  ])('$what is $disposition.state', ({ raise, disposition }) => {
    const pr = pullRequest();
    raise(pr);
    expect(listDispositions(pr, BALANCED)).toEqual([disposition]);
    expect(listDispositions(pr)).toEqual([OPEN]);
  });

  test.each([
    { why: 'its size', raise: skipForSize, remedy: 'read' },
    { why: 'being similar', raise: skipAsSimilar, remedy: 'full-review' },
  ])('a file skipped for $why has the remedy $remedy', ({ raise, remedy }) => {
    const pr = pullRequest();
    raise(pr);
    expect(listOpenFindings(pr)).toMatchObject([{ remedy }]);
  });
});

describe('max-rounds', () => {
  const TWO_ROUNDS = { 'max-rounds': '2' };
  const listOpenTitles = (pr, inputs = TWO_ROUNDS) =>
    listOpenFindings(pr, inputs)
      .map(({ title }) => title)
      .sort();

  function pushAndDraw(pr, title, severity = 'Minor') {
    pr.push({ 'src/tax.ts': `${title}\n` });
    return coderabbit.opensThread(pr, { title, severity });
  }

  function drawTwoRounds() {
    const pr = pullRequest();
    pushAndDraw(pr, 'First');
    pushAndDraw(pr, 'Second');
    return pr;
  }

  test.each([
    { severity: 'Minor', open: ['First', 'Second'] },
    { severity: 'Major', open: ['First', 'Second', 'Third'] },
  ])('a $severity finding of the third round leaves $open', ({ severity, open }) => {
    const pr = drawTwoRounds();
    pushAndDraw(pr, 'Third', severity);
    expect(listOpenTitles(pr)).toEqual(open);
    pr.push();
    expect(listOpenTitles(pr)).toEqual(open);
  });

  test('what it lets through is listed with the setting, and a decision is kept', () => {
    const pr = pullRequest();
    pr.answer(pushAndDraw(pr, 'First'));
    pr.answer(pushAndDraw(pr, 'Second'));
    pushAndDraw(pr, 'Third');
    const { result, findings } = pr.judge({ 'max-rounds': '1' });
    const byTitle = Object.fromEntries(
      findings.map(({ title, disposition }) => [title, disposition]),
    );
    expect([result, byTitle]).toMatchObject([
      'CLEAN',
      { Second: { state: 'resolved' }, Third: allowedBy('max-rounds') },
    ]);
  });

  test('a finding with no severity holds in any round', () => {
    const pr = drawTwoRounds();
    pr.push();
    pr.thread(CODERABBIT, '**Third**');
    expect(listOpenTitles(pr)).toContain('Third');
  });

  test.each([
    { what: 'heads that drew nothing', draw: coderabbit.postsCleanSummary },
    { what: 'findings below block-on', draw: coderabbit.raisesInBody },
    { what: "an ignored bot's threads", draw: (pr) => pr.thread(LINTER, 'Too long.') },
    {
      what: "an ignored bot's answered threads",
      draw: (pr) => pr.answer(pr.thread(LINTER, 'Too long.')),
    },
  ])('$what use up no round', ({ draw }) => {
    const pr = pullRequest();
    draw(pr);
    pushAndDraw(pr, 'First');
    const inputs = { 'max-rounds': '1', 'block-on': 'low', 'ignore-bots': 'linter' };
    expect(listOpenTitles(pr, inputs)).toEqual(['First']);
  });

  test('two reviews of one head are one round', () => {
    const pr = drawTwoRounds();
    coderabbit.opensThread(pr, { title: 'Third', severity: 'Minor' });
    expect(listOpenTitles(pr)).toContain('Third');
  });

  test('a repeat was first raised when its original was', () => {
    const pr = pullRequest();
    pr.answer(pushAndDraw(pr, 'First'));
    pushAndDraw(pr, 'First');
    expect(listOpenTitles(pr, { 'max-rounds': '1' })).toEqual(['First']);
  });

  test('a repeat of a late finding is late too', () => {
    const pr = drawTwoRounds();
    pushAndDraw(pr, 'Third');
    pushAndDraw(pr, 'Third');
    expect(listOpenTitles(pr)).toEqual(['First', 'Second']);
  });

  test('a review of an older head that arrives late is no later round', () => {
    const pr = pullRequest();
    const old = pr.head;
    pushAndDraw(pr, 'First');
    const late = coderabbit.opensThread(pr, { title: 'Late', severity: 'Minor' });
    late.comments[0].commit = old;
    expect(listOpenTitles(pr, { 'max-rounds': '1' })).toEqual(['First', 'Late']);
  });
});
