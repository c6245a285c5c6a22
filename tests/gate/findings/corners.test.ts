import { describe, expect, test } from '@jest/globals';
import { deriveFindingId } from '../../../src/core/gate/facts/ids.js';
import {
  AUTHOR,
  bodies,
  CODERABBIT,
  coderabbit,
  codex,
  COPILOT,
  copilot,
  details,
  dismissAll,
  judgeSnapshot,
  LINTER,
  listOpenFindings,
  listOpenIds,
  MAINTAINER,
  numbered,
  pullRequest,
  pushFix,
  section,
} from '../support/index.js';

const BY_CODEX = { reviewers: 'codex' };
const listKinds = (pr, inputs = {}) => listOpenFindings(pr, inputs).map(({ kind }) => kind);

describe("release 1's ids", () => {
  const BY_COPILOT = { reviewers: 'copilot' };

  test('where it took several clauses for one finding, its id covers them all', () => {
    const pr = pullRequest();
    const clauses = 'Moderate (1 vote): the total overflows. Nit (1 vote): name the rate.';
    const table = `| File | Description |\n| --- | --- |\n| src/cart.ts | ${clauses} |`;
    copilot.recommendsApproval(pr, details('What changed in this PR', table));
    const [one, other] = listOpenFindings(pr, BY_COPILOT);
    expect(one.id).not.toBe(other.id);
    expect([one.formerIds, other.formerIds]).toEqual([['f-1fe92f82'], ['f-1fe92f82']]);
    pr.comment(MAINTAINER, '/interlock dismiss f-1fe92f82 We accept this.');
    expect(pr.result(BY_COPILOT)).toBe('CLEAN');
  });

  test("a carried miscount's dismissal under the head's id counts", () => {
    const pr = pullRequest();
    coderabbit.claimsThreads(pr, 1);
    pr.push();
    const id = deriveFindingId('coderabbit', 'miscount', pr.head, 1, 0);
    pr.comment(MAINTAINER, `/interlock dismiss ${id} I looked.`);
    expect(pr.result({ 'carry-over': 'true' })).toBe('CLEAN');
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('MISCOUNT claimed=1 counted=0');
  });

  test("a twin that is raised twice does not answer to the first finding's id", () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    const command = `/interlock dismiss ${listOpenIds(pr)} The pool closes it.`;
    coderabbit.raisesInBody(pr, { lines: '50-50' });
    coderabbit.raisesInBody(pr, { lines: '50-50' });
    pr.comment(MAINTAINER, command);
    expect(listOpenFindings(pr)).toMatchObject([{ lines: [50, 50] }]);
  });
});

describe('repeats', () => {
  test('one that drifts is measured from its last raising', () => {
    const pr = pullRequest();
    for (const line of [10, 20, 30]) coderabbit.raisesInBody(pr, { lines: `${line}-${line}` });
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('one between two twins joins the nearer', () => {
    const pr = pullRequest();
    coderabbit.postsReview(pr, ...['10-10', '22-22'].map((lines) => section.finding({ lines })));
    coderabbit.raisesInBody(pr, { lines: '13-13' });
    expect(listOpenFindings(pr).map(({ lines }) => lines[0])).toEqual([13, 22]);
  });

  test('a dismissal of a finding with no severity covers a repeat that has one', () => {
    const pr = pullRequest();
    coderabbit.postsReview(pr);
    pr.thread(CODERABBIT, '**Round the total to whole cents**');
    dismissAll(pr);
    coderabbit.opensThread(pr);
    expect(pr.result()).toBe('CLEAN');
  });

  test('of two dismissed originals, the severe enough one covers it', () => {
    const pr = pullRequest();
    coderabbit.opensThread(pr, { severity: 'Minor' });
    coderabbit.opensThread(pr);
    dismissAll(pr);
    coderabbit.opensThread(pr);
    expect(pr.result()).toBe('CLEAN');
  });

  test('threads of no review can repeat each other, unless they are of one second', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    pr.thread(LINTER, 'Too long.');
    const command = `/interlock dismiss ${listOpenIds(pr)} It is a table.`;
    pr.inTheSameSecond().thread(LINTER, 'Too long.', { line: 2 });
    pr.comment(MAINTAINER, command);
    pr.thread(LINTER, 'Too long.', { line: 3 });
    expect(listOpenFindings(pr)).toMatchObject([{ lines: [2, 2] }]);
  });

  test('a thread on lines is no repeat of one on the whole file', () => {
    const pr = pullRequest();
    coderabbit.postsCleanSummary(pr);
    pr.thread(LINTER, 'Too long.', { line: null });
    dismissAll(pr);
    pr.thread(LINTER, 'Too long.');
    expect(pr.result()).toBe('OTHERBOT');
  });

  test.each([
    { pair: 'that name no commit', commit: null, first: {}, second: {} },
    { pair: 'on a whole file', first: { line: null }, second: { line: null } },
    { pair: 'in two files', first: {}, second: { path: 'src/tax.ts' } },
  ])('comparing threads $pair costs no patch', ({ first, second, ...fields }) => {
    const pr = pullRequest();
    Object.assign(pr.thread(LINTER, 'Too long.', first).comments[0], fields);
    dismissAll(pr);
    pr.push();
    pr.thread(LINTER, 'Too long.', second);
    expect(judgeSnapshot({ ...pr.snapshot(), patches: {} }).missing.patches).toEqual({});
  });

  test("a summary's other findings do not keep one from lapsing", () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    pushFix(pr);
    coderabbit.postsCleanSummary(pr, section.overviewFinding('Guard the total'));
    expect(listOpenFindings(pr)).toMatchObject([{ title: 'Guard the total' }]);
  });
});

describe('rounds', () => {
  const ONE_ROUND = { 'max-rounds': '1' };

  test('go by time, whether a finding is in a body or a thread', () => {
    const pr = pullRequest();
    coderabbit.raisesInBody(pr);
    pr.push();
    coderabbit.opensThread(pr, { severity: 'Minor' });
    expect(listKinds(pr, ONE_ROUND)).toEqual(['body']);
  });

  test.each([
    { what: 'a harmless section', raise: coderabbit.raisesInBody },
    {
      what: 'a finding that names no commit',
      raise: (pr) => (pr.answer(coderabbit.opensThread(pr)).comments[0].commit = null),
    },
  ])('are not used up by $what', ({ raise }) => {
    const pr = pullRequest();
    raise(pr);
    pr.push();
    coderabbit.opensThread(pr, { title: 'Name the rate', severity: 'Minor' });
    expect(listKinds(pr, { ...ONE_ROUND, 'harmless-sections': 'Nitpick comments' })).toEqual([
      'thread',
    ]);
  });
});

describe('unread commits', () => {
  test("another commit's refusal or voided review does not make one unread", () => {
    const pr = pullRequest();
    coderabbit.postsReview(pr);
    coderabbit.refuses(pr);
    pr.event('base-change');
    const second = pushFix(pr);
    coderabbit.startsReview(pr);
    pr.push();
    coderabbit.postsSummary(pr, bodies.coderabbit.walkthrough());
    coderabbit.reviewsSince(pr, second);
    expect(pr.result()).toBe('CLEAN');
  });

  test('a commit that was started, and then refused, is unread', () => {
    const pr = pullRequest();
    const first = pr.head;
    coderabbit.startsReview(pr);
    coderabbit.refuses(pr);
    pushFix(pr);
    coderabbit.reviewsSince(pr, first);
    expect(listOpenIds(pr)).toEqual([deriveFindingId('coderabbit', 'unread-commit', first)]);
  });

  test('a commit that was started, and then skipped in its check run, is unread', () => {
    const pr = pullRequest();
    const first = pr.head;
    coderabbit.startsReview(pr);
    coderabbit.skips(pr);
    pushFix(pr);
    coderabbit.reviewsSince(pr, first);
    expect(listKinds(pr)).toEqual(['unread-commit']);
  });

  test('a review that states no range clears none', () => {
    const pr = pullRequest();
    const first = pr.head;
    coderabbit.skips(pr);
    pushFix(pr);
    coderabbit.reviewsSince(pr, first);
    pr.review(CODERABBIT, '**Actionable comments posted: 0**');
    expect(listKinds(pr)).toEqual(['unread-commit']);
  });

  test.each([
    {
      of: 'an earlier commit that is posted late',
      order: ['skipping', 'early'],
      kinds: ['unread-commit'],
    },
    { of: 'a later commit that came first', order: ['late', 'skipping'], kinds: [] },
  ])('a full review of $of leaves $kinds', ({ order, kinds }) => {
    const pr = pullRequest();
    const early = pr.head;
    const skipped = pushFix(pr);
    coderabbit.skips(pr);
    pr.push();
    const reviews = {
      skipping: () => coderabbit.reviewsSince(pr, skipped),
      early: () =>
        pr.review(CODERABBIT, bodies.coderabbit.review({ base: pr.base, head: early }), {
          commit: early,
        }),
      late: () => coderabbit.postsReview(pr),
    };
    for (const name of order) reviews[name]();
    expect(listKinds(pr)).toEqual(kinds);
  });

  test.each([
    { refusal: 'its summary', refuse: coderabbit.refuses },
    { refusal: 'its check run', refuse: coderabbit.skips },
  ])('a squash that carries the review over keeps a commit that $refusal refused', ({ refuse }) => {
    const pr = pullRequest();
    const first = pr.head;
    refuse(pr);
    pushFix(pr);
    coderabbit.reviewsSince(pr, first);
    pr.forcePush();
    expect(listKinds(pr, { 'carry-over': 'true' })).toEqual(['unread-commit']);
  });
});

describe('what to do about files that were left unread and not named', () => {
  test.each([
    {
      reviewers: 'copilot',
      skip: (pr) => copilot.readsFiles(pr, { read: 1, outOf: 2 }),
      remedy: 'full-review',
    },
    {
      reviewers: 'coderabbit',
      skip: (pr) =>
        coderabbit.postsReview(
          pr,
          section.reviewInfo(details('Files not reviewed (2)', 'Too many.')),
        ),
      remedy: 'read',
    },
  ])('by $reviewers: $remedy', ({ reviewers, skip, remedy }) => {
    const pr = pullRequest();
    skip(pr);
    expect(listOpenFindings(pr, { reviewers })).toMatchObject([{ kind: 'unread-file', remedy }]);
  });
});

describe("another bot's review that its reader cannot account for", () => {
  function reviewedByCodex() {
    const pr = pullRequest();
    codex.postsCleanComment(pr);
    return pr;
  }

  test('is one item, whatever was read in it and beside it', () => {
    const pr = reviewedByCodex();
    copilot.postsCleanReview(pr);
    pr.review(COPILOT, `<!-- ccr-overview-v9 -->\n\n${section.unknown()}`);
    expect(listOpenFindings(pr, BY_CODEX)).toMatchObject([
      { kind: 'other-review', title: 'A review that does not say that it is clean' },
    ]);
  });

  test.each([
    { text: ' \n', state: 'COMMENTED', result: 'CLEAN' },
    { text: 'Fine.\n\nBut see src/cart.ts:4.', state: 'APPROVED', result: 'OTHERBOT' },
  ])('$text as $state is $result', ({ text, state, result }) => {
    const pr = reviewedByCodex();
    pr.review(LINTER, text, { state });
    expect(pr.result(BY_CODEX)).toBe(result);
  });

  test('an approval whose text was edited away for good holds', () => {
    const pr = reviewedByCodex();
    pr.edit(
      pr.review(LINTER, 'See src/cart.ts:4.', { state: 'APPROVED' }),
      'Fine.',
      AUTHOR,
    ).history = [];
    expect(pr.result(BY_CODEX)).toBe('OTHERBOT');
  });

  test('a look-alike with another id is another bot', () => {
    const pr = reviewedByCodex();
    pr.thread(CODERABBIT, 'A leak.');
    pr.thread({ ...CODERABBIT, id: 1 }, 'A race.');
    expect(listOpenFindings(pr, BY_CODEX)).toHaveLength(2);
  });

  test("under carry-over, a known bot's risk keeps its id", () => {
    const inputs = { ...BY_CODEX, 'carry-over': 'true' };
    const pr = reviewedByCodex();
    copilot.recommendsChanges(pr);
    const listIds = () => pr.judge(inputs).findings.map(({ id }) => id);
    const before = listIds();
    pr.push();
    pr.push();
    expect([before.length, listIds()]).toEqual([1, before]);
  });
});

test('each file that the filters exclude is listed by itself', () => {
  const pr = pullRequest();
  coderabbit.postsReview(pr, section.reviewInfo(section.filesFiltered('a.lock', 'b.lock')));
  expect(pr.judge().findings.map(({ path }) => path)).toEqual(['a.lock', 'b.lock']);
});

test('filters that were renamed away and back still hold, unless their commit is gone', () => {
  const base = { 'src/cart.ts': numbered(), '.coderabbit.yaml': 'tone: plain\n' };
  const pr = pullRequest({ base });
  const commit = pr.rename('.coderabbit.yaml', 'old.yaml');
  coderabbit.postsReview(pr, section.reviewInfo(section.filesFiltered('src/cart.ts')));
  expect(listOpenFindings(pr)[0].title).toMatch(
    /^This pull request changes CodeRabbit's configuration/,
  );
  pr.push({ 'old.yaml': null, '.coderabbit.yaml': base['.coderabbit.yaml'] });
  coderabbit.postsCleanSummary(pr);
  expect(listOpenFindings(pr)[0].title).toMatch(/^Commit \w{7} had other filters for CodeRabbit/);
  pr.state.patches[commit] = null;
  expect(pr.result()).toBe('CLEAN');
});

test('a body that is nested too deep is named as that', () => {
  const pr = pullRequest();
  pr.review(CODERABBIT, '<blockquote>'.repeat(120));
  expect(listOpenFindings(pr)).toMatchObject([
    { title: 'A body nested more than 100 levels deep' },
  ]);
});
