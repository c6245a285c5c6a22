import { describe, expect, test } from '@jest/globals';
import { parseBody } from '../../src/core/markup/parse.js';
import { coderabbit } from '../../src/core/reviewers/vendors/coderabbit/index.js';
import { EARLIER, HEAD, readFixtureFile } from './support/fixtures.js';
import { fold, joinParagraphs, region } from './support/markdown.js';
import { describeNotes, describePost, judgePost, openPullRequest } from './support/pull-request.js';

const SUMMARY_MARKER = '<!-- This is an auto-generated comment: summarize by coderabbit.ai -->';
const CLEAN_SENTENCE = 'No actionable comments were generated in the recent review.';
const COUNT_OF_ZERO = '**Actionable comments posted: 0**';

function commitRange(end) {
  return fold('Commits', `Reviewing files that changed between ccccc12 and ${end}.`);
}

function recentReview(end) {
  return fold('Recent review info', commitRange(end));
}

function coverageMarker(sha, kind = 'reviewed') {
  return `<!-- final_review_risk_coverage:${JSON.stringify({ coveredCommitId: sha, kind })} -->`;
}

function coverageRegion(sha, kind = 'reviewed') {
  return region('final_review_risk', coverageMarker(sha, kind));
}

function unclosedBanner(name) {
  return `<!-- This is an auto-generated comment: ${name} by coderabbit.ai -->`;
}

function banner(name, ...inside) {
  const end = `<!-- end of auto-generated comment: ${name} by coderabbit.ai -->`;
  return joinParagraphs(unclosedBanner(name), ...inside, end);
}

function cleanSummaryWith(...more) {
  return joinParagraphs(SUMMARY_MARKER, CLEAN_SENTENCE, recentReview(HEAD), ...more);
}

function judgeComment(...paragraphs) {
  return judgePost('coderabbit', 'comment', joinParagraphs(...paragraphs));
}

function judgeReview(...paragraphs) {
  return judgePost('coderabbit', 'review', joinParagraphs(...paragraphs));
}

describe('a stale clean sentence is not a pass', () => {
  test.each([
    ['its range ends at an earlier commit', [recentReview(EARLIER)]],
    [
      'the head is covered, and the sentence speaks of an earlier range',
      [recentReview(EARLIER), coverageRegion(HEAD)],
    ],
    [
      'the coverage was only carried forward',
      [coverageRegion(HEAD, 'target_branch_merge_carry_forward')],
    ],
    ['nothing names a commit', []],
    ['only a banner names the head', [banner('review in progress', recentReview(HEAD))]],
    [
      'a review of the head is running again',
      [recentReview(HEAD), banner('review in progress', commitRange(HEAD))],
    ],
    [
      'a banner that was never closed says so',
      [recentReview(HEAD), unclosedBanner('review in progress')],
    ],
  ])('when %s', (_, parts) => {
    expect(judgeComment(SUMMARY_MARKER, CLEAN_SENTENCE, ...parts)).toBe('PENDING');
  });

  test('when a banner is added to it after the base has changed', () => {
    const pr = openPullRequest('coderabbit');
    const summary = pr.post('comment', cleanSummaryWith());
    pr.event('base-change');
    pr.edit(summary, pr.fillInShas(cleanSummaryWith(banner('review paused', 'Paused.'))));
    expect(pr.result()).toBe('NOT_REVIEWED reason=paused');
    pr.edit(summary, pr.fillInShas(cleanSummaryWith()));
    expect(pr.result()).toBe('CLEAN');
  });
});

describe('a marker in code or in prose is no marker', () => {
  const walkthrough = (...inside) => region('walkthrough', fold('Walkthrough', ...inside));

  test.each([
    ['the sentence in the walkthrough', [walkthrough(CLEAN_SENTENCE), recentReview(HEAD)]],
    [
      'the sentence in the text about risk',
      [region('final_review_risk', coverageMarker(HEAD), CLEAN_SENTENCE)],
    ],
    ['the sentence in code', [`\`${CLEAN_SENTENCE}\``, recentReview(HEAD)]],
    ['the sentence in a quote', [`> ${CLEAN_SENTENCE}`, recentReview(HEAD)]],
    [
      'the sentence in a fold named like a region',
      [fold('recent_review', CLEAN_SENTENCE), recentReview(HEAD)],
    ],
    ['the coverage in the walkthrough', [CLEAN_SENTENCE, walkthrough(coverageRegion(HEAD))]],
    ['the range in the walkthrough', [CLEAN_SENTENCE, walkthrough(recentReview(HEAD))]],
    [
      'the range in another fold',
      [CLEAN_SENTENCE, fold('Recent review info', commitRange(HEAD).replace('Commits', 'Tips'))],
    ],
    ['the range outside the review info', [CLEAN_SENTENCE, fold('Tips', commitRange(HEAD))]],
  ])('%s earns no pass', (_, parts) => {
    expect(judgeComment(SUMMARY_MARKER, ...parts)).toBe('PENDING');
  });

  test('a chat reply that repeats a clean summary earns no pass', () => {
    const reply = '<!-- This is an auto-generated reply by CodeRabbit -->';
    expect(judgeComment(reply, cleanSummaryWith())).toBe('PENDING');
  });

  test.each([
    ['a banner', banner('review in progress', 'Working.')],
    ['a heading of findings', '### Nitpick comments (3)'],
    ['a heading about risk', '### Merge Risk: High'],
    ['a line about risk', '**Merge Risk:** High'],
    ['a place and a severity', '**Critical:** fixes `src/cart.ts:4`'],
    ['a fold that announces nothing', fold('More changes', '❌ is now shown')],
  ])('%s in the walkthrough holds nothing', (_, text) => {
    expect(judgeComment(cleanSummaryWith(walkthrough(text)))).toBe('CLEAN');
  });

  test('a marker in a sentence cannot end the walkthrough', () => {
    const body = region('walkthrough', 'Parses <!-- walkthrough_end --> now.', CLEAN_SENTENCE);
    expect(judgeComment(SUMMARY_MARKER, body, recentReview(HEAD))).toBe('PENDING');
  });

  test.each([
    `\`${COUNT_OF_ZERO}\``,
    `It says ${COUNT_OF_ZERO}`,
    `${COUNT_OF_ZERO} or more`,
    fold('Tips', COUNT_OF_ZERO),
  ])('%j is no count', (body) => {
    expect(judgeReview(body)).toBe('UNREAD format=layout');
  });

  test.each([
    ['a region of a like name', [region('old_recent_review', CLEAN_SENTENCE), recentReview(HEAD)]],
    [
      'a region of a longer name',
      [region('recent_review_archive', CLEAN_SENTENCE), recentReview(HEAD)],
    ],
    [
      'a marker of a like name',
      [CLEAN_SENTENCE, coverageMarker(HEAD).replace('final', 'old_final')],
    ],
    [
      'a sentence about a range',
      [CLEAN_SENTENCE, recentReview(HEAD).replace('Reviewing', 'Not Reviewing')],
    ],
  ])('%s proves nothing', (_, parts) => {
    expect(judgeComment(SUMMARY_MARKER, ...parts)).toBe('PENDING');
  });

  test('a walkthrough with no fold around it is prose too', () => {
    const prose = region('walkthrough', 'Fixes `src/cart.ts:4`, as [asked](#discussion_r1).');
    expect(judgeComment(cleanSummaryWith(prose))).toBe('CLEAN');
  });
});

describe('the tally decides', () => {
  function table(...statuses) {
    const rows = statuses.map((status, index) => `| Check ${index} | ${status} |`);
    return `| Check | Status |\n|-|-|\n${rows.join('\n')}`;
  }

  test.each([
    ['🚥 Pre-merge checks | ✅ 15', '', 'CLEAN'],
    ['🚥 Pre-merge checks | ✅ 4 | ❌ 12', '', 'PREMERGE count=12'],
    ['🚥 Pre-merge checks | ❌ 1', '', 'PREMERGE count=1'],
    ['🚥 Pre-merge checks | ✅ 4 | ⚠️ 1 | ❓ 2', '', 'PREMERGE count=3'],
    ['Pre-merge checks: ✅ 4 ❌ 0 | ❌ 0', '', 'PREMERGE count=4'],
    ['Pre-merge checks (3 passed)', '**Failed checks: 2 warnings**', 'PREMERGE count=2'],
    ['Pre-merge checks | ❌ 1', table('⚠️ Warning', '❌ Error'), 'PREMERGE count=1'],
    ['Pre-merge checks', table('✅ Passed', '❌', '❓ Inconclusive'), 'PREMERGE count=2'],
    ['Pre-merge checks', table('✅ Passed'), 'CLEAN'],
    ['Pre-merge checks', '**Why failed checks matter: 2 reasons**', 'CLEAN'],
    ['Pre-merge checks', '### Failed checks', 'PREMERGE count=1'],
    ['Failed checks', 'The title is vague.', 'PREMERGE count=1'],
  ])('%s, over %j, is %s', (title, inside, expected) => {
    expect(judgeComment(cleanSummaryWith(fold(title, inside)))).toBe(expected);
  });

  test('a check marked only by an icon has failed', () => {
    const body = cleanSummaryWith(fold('Pre-merge checks', table('❌')));
    expect(describeNotes('coderabbit', 'comment', body)).toMatchObject([
      { premerge: 'Check 0: failed' },
    ]);
  });

  test.each([
    ['Nitpick comments (3)', 'Lost in a new layout.', 'NITPICKS count=3'],
    ['Nitpick comments: 3', '`1-2`: **One of three.**', 'NITPICKS count=3'],
    ['Nitpick comments (1)', '`1-2`: **One.**\n\n`3-4`: **Two.**', 'NITPICKS count=2'],
    ['Nitpick comments (0)', 'Something all the same.', 'NITPICKS count=1'],
    ['Nitpick comments (0)', '', 'CLEAN'],
    ['Nitpick comments', '', 'NITPICKS count=1'],
    ['Files skipped from review', '', 'NITPICKS count=1'],
  ])('a review whose "%s" holds %j is %s', (title, inside, expected) => {
    expect(judgeReview(COUNT_OF_ZERO, fold(title, inside))).toBe(expected);
  });
});

describe('a summary', () => {
  const nitpicks = fold('Recent nitpick comments (1)', '`1-2`: **Rename it.**');

  test.each([
    [
      'findings inside the walkthrough',
      region('walkthrough', '## Changes', nitpicks),
      'NITPICKS count=1',
    ],
    ['findings inside the tips', region('tips', fold('More', nitpicks)), 'NITPICKS count=1'],
    [
      'a counted fold inside the walkthrough',
      region('walkthrough', fold('Doubts (2)')),
      'UNREAD format=section',
    ],
    ['risk inside the walkthrough', region('walkthrough', fold('Merge Risk: Low')), 'RISK'],
    ['risk as a heading', '## Merge Risk: Moderate', 'RISK'],
    ['risk as a bare line', '**Merge Risk:** 🟠 High', 'RISK'],
    [
      'risk only in a marker',
      region('final_review_risk', '<!-- final_review_risk_label\n**Merge Risk:** **High**\n-->'),
      'RISK',
    ],
    ['two levels of risk', fold('Merge Risk: Minimal', 'Merge Risk: Low'), 'RISK'],
    ['a level that it has never used', fold('Merge Risk: Unassessed'), 'RISK'],
    ['a level under another label', region('final_review_risk', '**Danger:** _Low_'), 'RISK'],
    [
      'prose about risk',
      region('final_review_risk', 'There is no merge risk: all is well.'),
      'CLEAN',
    ],
    [
      'risk at an earlier commit',
      region('final_review_risk', 'Merge Risk: High', coverageMarker(EARLIER)),
      'CLEAN',
    ],
    [
      'concerns under another label',
      fold('Architecture risk: Low', '**Doubts**\n- **Low:** It races.'),
      'NITPICKS count=1',
    ],
    [
      'a concern with no level',
      fold(
        'Architecture summary',
        '### Retained concerns\n- It races.\n- **So does this.**\n\n**Systems**\n- Cart',
      ),
      'NITPICKS count=2',
    ],
    [
      'a concern after a remark',
      fold('Architecture review', '**Retained concerns**\n\nTwo remain.\n\n- It races.'),
      'NITPICKS count=1',
    ],
    [
      'a list that is not of concerns',
      region('architecture_review', '**No retained concerns**\n- Cart'),
      'CLEAN',
    ],
    [
      'a plain bullet in the overview',
      region('overview_findings', '- It races.'),
      'NITPICKS count=1',
    ],
    [
      'a linked line in the overview',
      region('overview_findings', 'See [this](u).\n\n![badge](s) And this.'),
      'NITPICKS count=2',
    ],
    [
      'prose in the overview',
      region('overview_findings', '## [Findings](u)', 'None so far.'),
      'CLEAN',
    ],
    ['loose work in a new region', region('fresh', '❌ 2 files leak'), 'UNREAD format=section'],
    ['loose prose in a new region', region('fresh', 'Try our new editor.'), 'CLEAN'],
  ])('with %s', (_, part, expected) => {
    expect(judgeComment(cleanSummaryWith(part))).toBe(expected);
  });

  test.each([
    ['Merge Risk: Low · up to aaaaa', 'head'],
    ['Merge Risk: Low · up to bbbbb', 'earlier'],
    ['Merge Risk: Low', 'earlier'],
  ])('of the earlier commit binds "%s" to the %s commit', (label, commit) => {
    const body = joinParagraphs(SUMMARY_MARKER, recentReview(EARLIER), fold(label));
    const assessment = describePost('coderabbit', 'comment', body).at(-1);
    expect(assessment.commit).toBe(commit);
  });

  test('that has lost its marker proves nothing, and still holds', () => {
    const pr = openPullRequest('coderabbit');
    pr.post(
      'comment',
      cleanSummaryWith(region('walkthrough'), nitpicks).replace(SUMMARY_MARKER, ''),
    );
    expect(pr.result()).toBe('PENDING');
    pr.postFixture('review-clean.md');
    expect(pr.result()).toBe('NITPICKS count=1');
  });

  test('on the free plan gives way to its banner', () => {
    const free = fold('Summarized by CodeRabbit Free');
    expect(judgeComment(cleanSummaryWith(free))).toBe('NOT_REVIEWED reason=skipped');
    expect(judgeComment(cleanSummaryWith(banner('rate limited'), free))).toBe(
      'NOT_REVIEWED reason=quota',
    );
    expect(judgeComment(cleanSummaryWith('## Summarized by CodeRabbit Free'))).toBe('CLEAN');
  });
});

describe('a summary without the clean sentence', () => {
  const summary = joinParagraphs(SUMMARY_MARKER, coverageRegion(HEAD));

  test.each([
    ['check-finished.json', 'CLEAN'],
    ['status-completed.json', 'CLEAN'],
    ['status-green-rate-limited.json', 'NOT_REVIEWED reason=quota'],
    ['status-approved.json', 'PENDING'],
  ])('beside %s is %s', (file, expected) => {
    const pr = openPullRequest('coderabbit');
    pr.postFixture(file);
    pr.post('comment', summary);
    expect(pr.result()).toBe(expected);
  });

  test.each([
    [{ title: 'Finished' }, 'CLEAN'],
    [{ title: 'Not Finished' }, 'PENDING'],
    [{ title: 'Finished', summary: 'Review skipped' }, 'NOT_REVIEWED reason=skipped'],
    [{ conclusion: 'failure', summary: 'Review completed' }, 'NOT_REVIEWED reason=failed'],
  ])('beside the check %j is %s', (check, expected) => {
    const pr = openPullRequest('coderabbit');
    pr.post('check', check);
    pr.post('comment', summary);
    expect(pr.result()).toBe(expected);
  });

  test.each([
    ['a pause', banner('review paused'), 'CLEAN'],
    ['an old failure', banner('failure', commitRange(EARLIER)), 'CLEAN'],
    ['a skip', banner('skip review', commitRange(HEAD)), 'NOT_REVIEWED reason=skipped'],
  ])('beside the finished check and %s', (_, notice, expected) => {
    const pr = openPullRequest('coderabbit');
    pr.postFixture('check-finished.json');
    pr.post('comment', joinParagraphs(SUMMARY_MARKER, notice, coverageRegion(HEAD)));
    expect(pr.result()).toBe(expected);
  });

  test('does not lend the check of the head to an earlier commit', () => {
    const pr = openPullRequest('coderabbit');
    pr.postFixture('check-finished.json');
    const posted = pr.post('comment', joinParagraphs(SUMMARY_MARKER, coverageRegion(EARLIER)));
    expect(pr.describeStatements(posted)).toMatchObject([{ signal: 'nothing', commit: 'earlier' }]);
  });
});

describe('banners', () => {
  test('an old notice of work does not keep a later finished check from counting', () => {
    const pr = openPullRequest('coderabbit');
    pr.post('comment', cleanSummaryWith(banner('review in progress', commitRange(HEAD))));
    pr.postFixture('check-finished.json');
    expect(pr.result()).toBe('CLEAN');
  });

  test('only a skip lapses for naming a draft, and only a marker makes a banner', () => {
    const failure = banner('failure', 'The draft PR was closed.');
    expect(judgeComment(SUMMARY_MARKER, failure)).toBe('NOT_REVIEWED reason=failed');
    expect(judgeComment(cleanSummaryWith('## Review in progress'))).toBe('CLEAN');
  });

  test('one inside another counts', () => {
    const body = joinParagraphs(
      SUMMARY_MARKER,
      banner('review paused', banner('review in progress')),
    );
    expect(judgeComment(body)).toBe('PENDING');
  });
});

describe('a review', () => {
  test('that was posted late belongs to the commit that it read', () => {
    expect(judgeReview(COUNT_OF_ZERO, fold('Review details', commitRange(EARLIER)))).toBe(
      'PENDING',
    );
    expect(judgeReview(COUNT_OF_ZERO, fold('Review details', commitRange('ddddd12')))).toBe(
      'CLEAN',
    );
  });

  test.each([
    '> [!CAUTION]\n> Some comments are outside the diff.',
    '> [!NOTE]\n> Quiet mode is enabled.',
    '> [!CAUTION]',
    'The lock is released twice.',
    '- [ ] Release the lock once',
    'It leaks. [ ] A fix is due',
    'It leaks. Included review availability: 3',
    'It leaks. Review continued from previous batch',
    `It leaks. [!NOTE]\n\n${fold('Tips')}`,
    `[!NOTE] It leaks.\n\n${fold('Tips')}`,
    region('fresh', 'It leaks.'),
  ])('that goes on with %j and no findings holds', (text) => {
    expect(judgeReview(COUNT_OF_ZERO, text)).toBe('UNREAD format=section');
  });

  test('may continue a batch', () => {
    const lines = [
      '> [!NOTE]\n> Review continued from previous batch...',
      'Included review availability: 3',
    ];
    expect(judgeReview(COUNT_OF_ZERO, ...lines)).toBe('CLEAN');
  });

  test.each([
    ['`12`:', 'A comment with no text', '12-12'],
    ['`12-9`: _🟡 Minor_', '🟡 Minor', '9-12'],
    ['`12-14`: **Quick win**\n\nMore.', 'Quick win', '12-14'],
    ['`12-14`: **Minor** · see `x`', 'Minor', '12-14'],
    [
      '`12-14`: Rename it.\n\n20: a plain line\n\n- `30`: an item\n\n`1:2`\n\nSee `40`: here',
      'Rename it.',
      '12-14',
    ],
    [
      fold('Rename it', '`src/cart.ts:3`\n\n`12-14`: **Rename it.**'),
      'Rename it.',
      'src/cart.ts:12-14',
    ],
    [fold('Rename it'), 'Rename it', undefined],
  ])('names the finding %j', (text, finding, at) => {
    const notes = describeNotes('coderabbit', 'review', fold('Duplicate comments', text));
    expect(notes.map((note) => [note.finding, note.at])).toEqual([[finding, at]]);
  });
});

describe('the findings in a review', () => {
  test.each([
    '`1-2`: Rename _this_ one.',
    '`1-2`:\n\n**Minor** · as it is unused\n\nMore.',
    '`1-2`: **Not major: a nit.**',
  ])('the words of the finding %j give it no severity', (text) => {
    const [note] = describeNotes('coderabbit', 'review', fold('Duplicate comments', text));
    expect(note.severity).toBeUndefined();
  });

  test('what a section counts and does not show is named after the section', () => {
    const body = fold('Recent nitpick comments (3)', '`1-2`: **Rename it.**');
    expect(describeNotes('coderabbit', 'review', body)).toMatchObject([
      { finding: 'Rename it.', severity: 'nit' },
      { finding: '2 unnamed items in "Recent nitpick comments (3)"', count: 2 },
    ]);
  });

  test.each([
    'Some comments are outside the diff',
    'Due to the large number of review comments',
    'Quiet mode is enabled',
    'Inline review comments failed to post',
  ])('other words before "%s" are not passed over', (announcement) => {
    const body = joinParagraphs(`It leaks. ${announcement}`, fold('Nitpick comments (1)'));
    expect(describeNotes('coderabbit', 'review', body)).toMatchObject([
      { under: 'nitpick comments' },
      { section: 'Text outside any section' },
    ]);
  });
});

test('a Verify report holds only for its tally', () => {
  const pr = openPullRequest('coderabbit');
  pr.postFixture('review-clean.md');
  pr.post('comment', '<!-- coderabbit-qa-agent -->\nRetried 2 failed orders.');
  expect(pr.result()).toBe('CLEAN');
  pr.post('comment', '<!-- coderabbit-qa-agent -->\n2 of 2 scenarios complete · 1 failed');
  expect(pr.result()).toBe('RISK');
});

test.each([
  `> ✅ Addressed in commit ${HEAD}`,
  `Not yet ✅ Addressed in commit ${HEAD}`,
  '✅ Addressed in commit a while from now',
  `\`✅ Addressed in commit ${HEAD}\``,
  fold('Learnings', '✅ Confirmed as addressed\n\n<!-- <review_comment_withdrawn> -->'),
  '<!-- not <review_comment_withdrawn> -->',
  '<!-- <review_comment_withdrawn> soon -->',
  readFixtureFile('coderabbit', 'thread-icons.md'),
])('a reply does not settle its thread by quoting the words (%#)', (body) => {
  expect(coderabbit.settlesThread(parseBody(body))).toBe(false);
});

test.each([
  ['.coderabbit.yaml', true],
  ['.coderabbit.yml', true],
  ['coderabbit.config.ts', true],
  ['.coderabbit.config.mjs', true],
  ['docs/.coderabbit.yaml', false],
  ['.coderabbit.yaml.bak', false],
])('%s is its configuration: %s', (path, expected) => {
  expect(coderabbit.configuration.test(path)).toBe(expected);
});

test('a short sha binds a summary, a banner and a review as a whole one does', () => {
  const pr = openPullRequest('coderabbit');
  pr.post(
    'review',
    joinParagraphs(COUNT_OF_ZERO, fold('Review details', commitRange(EARLIER.slice(0, 7)))),
  );
  pr.postFixture('check-finished.json');
  const summary = joinParagraphs(SUMMARY_MARKER, recentReview(HEAD.slice(0, 7)));
  pr.post('comment', joinParagraphs(summary, banner('failure', commitRange(HEAD.slice(0, 7)))));
  expect(pr.result()).toBe('NOT_REVIEWED reason=failed');
  pr.post('comment', summary);
  expect(pr.result()).toBe('CLEAN');
});
