import { describe, expect, test } from '@jest/globals';
import {
  bodies,
  bugbot,
  coderabbit,
  CODERABBIT,
  codex,
  dismissAll,
  listDispositions,
  listOpenFindings,
  listOpenIds,
  OUTSIDER,
  pullRequest,
  pushFix,
  pushLines,
  section,
} from '../support/index.js';

const listKinds = (pr, inputs = {}) => listOpenFindings(pr, inputs).map(({ kind }) => kind);

const giveUp = (pr) =>
  pr.comment(
    CODERABBIT,
    '<!-- This is an auto-generated reply by CodeRabbit -->\n<details>\n<summary>Action not completed</summary>\n\nPull request base or head changed.\n\n</details>',
  );

/** CodeRabbit is rate limited on the first commit, and then reviews only the second. */
function skipFirstCommit() {
  const pr = pullRequest();
  const skipped = pr.head;
  coderabbit.refuses(pr);
  pushFix(pr);
  coderabbit.postsSummary(pr, bodies.coderabbit.clean({ base: skipped, head: pr.head }));
  return { pr, skipped };
}

describe('a review that covers only new commits', () => {
  test.each([
    { first: 'was rate limited', act: coderabbit.refuses, result: 'NITPICKS count=1' },
    { first: 'was skipped, says its check run', act: coderabbit.skips, result: 'NITPICKS count=1' },
    {
      first: 'was skipped for the path filters',
      act: (pr) => coderabbit.skips(pr, 'Review skipped due to path filters'),
      result: 'CLEAN',
    },
    { first: 'was reviewed', act: coderabbit.postsReview, result: 'CLEAN' },
    { first: 'was given up when the head moved', act: giveUp, result: 'NITPICKS count=1' },
    {
      first: 'was reviewed after an earlier one was given up',
      act: (pr) => [giveUp(pr), coderabbit.completesCheck(pr)],
      result: 'CLEAN',
    },
    { first: 'has left no trace', act: () => {}, result: 'CLEAN' },
    {
      first: 'was refused, and then reviewed',
      act: (pr) => [coderabbit.skips(pr), coderabbit.postsReview(pr)],
      result: 'CLEAN',
    },
    {
      first: 'was refused, and then run again',
      act: (pr) => [coderabbit.skips(pr), coderabbit.completesCheck(pr)],
      result: 'CLEAN',
    },
    {
      first: 'was read against another base',
      act: (pr) => [coderabbit.postsReview(pr), pr.event('base-change')],
      result: 'NITPICKS count=1',
    },
    {
      first: 'was being read while the base changed',
      act: (pr) => [
        coderabbit.startsReview(pr),
        pr.event('base-change'),
        coderabbit.postsReview(pr),
      ],
      result: 'NITPICKS count=1',
    },
    {
      first: 'was read after the base changed',
      act: (pr) => [
        pr.event('base-change'),
        coderabbit.startsReview(pr),
        coderabbit.postsReview(pr),
      ],
      result: 'CLEAN',
    },
    {
      first: 'was read before GitHub moved the stack',
      act: (pr) => [coderabbit.postsReview(pr), pr.event('automatic-base-change')],
      result: 'CLEAN',
    },
  ])('after a commit that $first is $result', ({ act, result }) => {
    const pr = pullRequest();
    const first = pr.head;
    act(pr);
    pushFix(pr);
    coderabbit.postsSummary(pr, bodies.coderabbit.walkthrough());
    coderabbit.reviewsSince(pr, first);
    expect(pr.result()).toBe(result);
  });

  test('an incremental review does not launder a commit that was refused', () => {
    const { pr, skipped } = skipFirstCommit();
    const title = `CodeRabbit reviewed only what came after commit ${skipped.slice(0, 7)}, which it had not read`;
    const [{ id }] = listOpenFindings(pr);
    const second = pr.head;
    coderabbit.reviewsSince(pr, skipped);
    pr.push();
    coderabbit.reviewsSince(pr, second);
    expect(listOpenFindings(pr)).toMatchObject([
      { id, title, remedy: 'full-review', atHead: false },
    ]);
  });

  test.each([
    { remedy: 'a full review', act: coderabbit.postsReview },
    {
      remedy: 'a full review of a later commit',
      act: (pr) => [pr.push(), coderabbit.postsReview(pr)],
    },
    {
      remedy: 'a full review after a squash',
      act: (pr) => [pr.forcePush(), coderabbit.postsReview(pr)],
    },
    { remedy: 'a dismissal', act: (pr) => dismissAll(pr) },
  ])('$remedy clears it', ({ act }) => {
    const { pr } = skipFirstCommit();
    act(pr);
    expect(pr.result()).toBe('CLEAN');
  });

  describe('where an earlier commit had a full review', () => {
    function skipSecondCommit() {
      const pr = pullRequest();
      const { commit: first } = coderabbit.postsReview(pr);
      const skipped = pushFix(pr);
      coderabbit.skips(pr);
      pushLines(pr, { 3: 'more' });
      coderabbit.reviewsSince(pr, skipped);
      return { pr, first };
    }

    test('that review does not cover it', () => {
      expect(listKinds(skipSecondCommit().pr)).toEqual(['unread-commit']);
    });

    test('nor does it after a squash', () => {
      const { pr } = skipSecondCommit();
      const before = pr.head;
      pr.forcePush();
      pr.state.events.push({ ...pr.state.events[0], before: pr.state.reviews[0].commit });
      pr.state.events.push({
        ...pr.state.events[0],
        before: Object.keys(pr.state.earlierCheckRuns)[1],
      });
      coderabbit.reviewsSince(pr, before);
      expect(listKinds(pr)).toEqual(['unread-commit']);
    });

    test('a range that starts before it does', () => {
      const { pr, first } = skipSecondCommit();
      coderabbit.reviewsSince(pr, first);
      expect(pr.result()).toBe('CLEAN');
    });
  });

  test('a full review that was dismissed clears nothing', () => {
    const { pr } = skipFirstCommit();
    coderabbit.claimsThreads(pr, 0, { state: 'DISMISSED' });
    expect(listKinds(pr)).toEqual(['unread-commit']);
  });

  test.each([
    { inputs: { fallback: 'maintainer' }, read: (pr) => pr.approve(), kinds: [] },
    { inputs: {}, read: (pr) => pr.approve(), kinds: ['unread-commit'] },
    {
      inputs: { fallback: 'maintainer' },
      read: (pr) => pr.approve(OUTSIDER),
      kinds: ['unread-commit'],
    },
    { inputs: { fallback: 'codex' }, read: codex.postsCleanComment, kinds: [] },
    { inputs: { fallback: 'codex' }, read: codex.refuses, kinds: ['unread-commit'] },
    {
      inputs: { reviewers: 'coderabbit, codex', require: 'any' },
      read: codex.postsCleanComment,
      kinds: [],
    },
    {
      inputs: { reviewers: 'coderabbit, codex' },
      read: codex.postsCleanComment,
      kinds: ['unread-commit'],
    },
  ])(
    'what someone else said of the refused commit under $inputs leaves $kinds',
    ({ inputs, read, kinds }) => {
      const pr = pullRequest();
      const skipped = pr.head;
      coderabbit.skips(pr);
      read(pr);
      pushFix(pr);
      coderabbit.reviewsSince(pr, skipped);
      expect(listKinds(pr, inputs)).toEqual(kinds);
    },
  );

  test("a stand-in's review of another commit clears nothing", () => {
    const { pr } = skipFirstCommit();
    codex.postsCleanComment(pr);
    pr.approve();
    expect(listKinds(pr, { fallback: 'codex, maintainer' })).toEqual(['unread-commit']);
  });

  test('a reviewer that names no range continues from its last review', () => {
    const inputs = { reviewers: 'bugbot', 'carry-over': 'true' };
    const pr = pullRequest();
    bugbot.completesCheck(pr);
    pr.event('base-change');
    pr.push();
    bugbot.completesCheck(pr);
    expect(listKinds(pr, inputs)).toEqual(['unread-commit']);
  });
});

describe('a miscount in a review', () => {
  test('a deleted thread and an empty commit launder nothing', () => {
    const pr = pullRequest();
    pr.deleteThread(coderabbit.opensThread(pr));
    const ids = listOpenIds(pr);
    pr.push();
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('MISCOUNT claimed=1 counted=0');
    expect(listOpenIds(pr)).toEqual(ids);
  });

  test('its dismissal lasts', () => {
    const pr = pullRequest();
    coderabbit.claimsThreads(pr, 1);
    dismissAll(pr);
    pushFix(pr);
    coderabbit.postsCleanSummary(pr);
    expect(pr.result()).toBe('CLEAN');
  });

  test("dismissing one review's miscount does not cover another's", () => {
    const pr = pullRequest();
    pr.deleteThread(coderabbit.opensThread(pr));
    dismissAll(pr);
    pr.deleteThread(coderabbit.opensThread(pr));
    expect(listDispositions(pr)).toMatchObject([{ state: 'open' }, { state: 'dismissed' }]);
    dismissAll(pr);
    expect(pr.result()).toBe('CLEAN');
  });
});

describe('filters that the pull request brought and took out again', () => {
  const HIDDEN = section.reviewInfo(section.filesFiltered('src/cart.ts'));

  function hideFile(files = { '.coderabbit.yaml': 'path_filters: ["!src/**"]\n' }) {
    const pr = pullRequest();
    pr.push(files);
    coderabbit.postsReview(pr, HIDDEN);
    return pr;
  }

  function takeFiltersOut(pr) {
    pr.push({ '.coderabbit.yaml': null });
    coderabbit.postsCleanSummary(pr);
  }

  test('taking its filters out again does not launder the files that they hid', () => {
    const pr = hideFile();
    const [id] = listOpenIds(pr);
    takeFiltersOut(pr);
    expect(listOpenFindings(pr)).toMatchObject([
      { id, hold: 'RISK', path: '.coderabbit.yaml', quote: 'src/cart.ts', atHead: false },
    ]);
  });

  test('a review that reads the files clears it', () => {
    const pr = hideFile();
    takeFiltersOut(pr);
    coderabbit.readsFiles(pr, 'src/cart.ts');
    expect(pr.result()).toBe('CLEAN');
  });

  test("the repository's own filters hold nothing after a push", () => {
    const pr = hideFile({ 'src/tax.ts': 'rate\n' });
    takeFiltersOut(pr);
    expect(pr.result()).toBe('CLEAN');
  });

  test('where GitHub does not list the files, the filters may be its own', () => {
    const pr = hideFile({});
    pr.state.pull.hasUnlistedFiles = true;
    pr.state.proposedSettingsFile = null;
    expect(listOpenFindings(pr)).toMatchObject([
      { kind: 'configuration', path: null, title: expect.stringContaining('may change') },
    ]);
  });
});
