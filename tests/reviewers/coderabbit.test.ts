import { describe, expect, test } from '@jest/globals';
import { parseBody } from '../../src/core/markup/parse.js';
import { coderabbit } from '../../src/core/reviewers/vendors/coderabbit/index.js';
import { readingOf } from './describe.js';
import { EARLIER, fold, HEAD, notesOf, resultOf, stage, textOf } from './fixtures.js';

const SUMMARY = '<!-- This is an auto-generated comment: summarize by coderabbit.ai -->';
const SENTENCE = 'No actionable comments were generated in the recent review.';
const COUNT = '**Actionable comments posted: 0**';

const joined = (...parts) => parts.join('\n\n');
const region = (name, ...inside) =>
  joined(`<!-- ${name}_start -->`, ...inside, `<!-- ${name}_end -->`);
const range = (sha) => fold('Commits', `Reviewing files that changed between ccccc12 and ${sha}.`);
const recent = (sha) => fold('Recent review info', range(sha));
const coverage = (sha, kind = 'reviewed') =>
  `<!-- final_review_risk_coverage:${JSON.stringify({ coveredCommitId: sha, kind })} -->`;
const covered = (sha, kind?) => region('final_review_risk', coverage(sha, kind));
const opening = (name) => `<!-- This is an auto-generated comment: ${name} by coderabbit.ai -->`;
const banner = (name, ...inside) =>
  joined(
    opening(name),
    ...inside,
    `<!-- end of auto-generated comment: ${name} by coderabbit.ai -->`,
  );
const clean = (...more) => joined(SUMMARY, SENTENCE, recent(HEAD), ...more);
const summaryResult = (body) => resultOf('coderabbit', 'comment', body);
const reviewResult = (...parts) => resultOf('coderabbit', 'review', joined(...parts));

describe('a stale clean sentence is not a pass', () => {
  test.each([
    ['its range ends at an earlier commit', [recent(EARLIER)]],
    [
      'the head is covered, and the sentence speaks of an earlier range',
      [recent(EARLIER), covered(HEAD)],
    ],
    ['the coverage was only carried forward', [covered(HEAD, 'target_branch_merge_carry_forward')]],
    ['nothing names a commit', []],
    ['only a banner names the head', [banner('review in progress', recent(HEAD))]],
    [
      'a review of the head is running again',
      [recent(HEAD), banner('review in progress', range(HEAD))],
    ],
    ['a banner that was never closed says so', [recent(HEAD), opening('review in progress')]],
  ])('when %s', async (_, parts) => {
    expect(await summaryResult(joined(SUMMARY, SENTENCE, ...parts))).toBe('PENDING');
  });

  test('when a banner is added to it after the base has changed', async () => {
    const { pull, post, result, addressed } = await stage('coderabbit');
    const summary = post('comment', clean());
    pull.event('base-change');
    pull.edit(summary, addressed(clean(banner('review paused', 'Paused.'))));
    expect(await result()).toBe('NOT_REVIEWED reason=paused');
    pull.edit(summary, addressed(clean()));
    expect(await result()).toBe('CLEAN');
  });
});

describe('a marker in code or in prose is no marker', () => {
  const walkthrough = (...inside) => region('walkthrough', fold('Walkthrough', ...inside));

  test.each([
    ['the sentence in the walkthrough', [walkthrough(SENTENCE), recent(HEAD)]],
    [
      'the sentence in the text about risk',
      [region('final_review_risk', coverage(HEAD), SENTENCE)],
    ],
    ['the sentence in code', [`\`${SENTENCE}\``, recent(HEAD)]],
    ['the sentence in a quote', [`> ${SENTENCE}`, recent(HEAD)]],
    ['the sentence in a fold named like a region', [fold('recent_review', SENTENCE), recent(HEAD)]],
    ['the coverage in the walkthrough', [SENTENCE, walkthrough(covered(HEAD))]],
    ['the range in the walkthrough', [SENTENCE, walkthrough(recent(HEAD))]],
    [
      'the range in another fold',
      [SENTENCE, fold('Recent review info', range(HEAD).replace('Commits', 'Tips'))],
    ],
    ['the range outside the review info', [SENTENCE, fold('Tips', range(HEAD))]],
  ])('%s earns no pass', async (_, parts) => {
    expect(await summaryResult(joined(SUMMARY, ...parts))).toBe('PENDING');
  });

  test('a chat reply that repeats a clean summary earns no pass', async () => {
    const reply = '<!-- This is an auto-generated reply by CodeRabbit -->';
    expect(await summaryResult(joined(reply, clean()))).toBe('PENDING');
  });

  test.each([
    ['a banner', banner('review in progress', 'Working.')],
    ['a heading of findings', '### Nitpick comments (3)'],
    ['a heading about risk', '### Merge Risk: High'],
    ['a line about risk', '**Merge Risk:** High'],
    ['a place and a severity', '**Critical:** fixes `src/cart.ts:4`'],
    ['a fold that announces nothing', fold('More changes', '❌ is now shown')],
  ])('%s in the walkthrough holds nothing', async (_, text) => {
    expect(await summaryResult(clean(walkthrough(text)))).toBe('CLEAN');
  });

  test('a marker in a sentence cannot end the walkthrough', async () => {
    const body = region('walkthrough', 'Parses <!-- walkthrough_end --> now.', SENTENCE);
    expect(await summaryResult(joined(SUMMARY, body, recent(HEAD)))).toBe('PENDING');
  });

  test.each([`\`${COUNT}\``, `It says ${COUNT}`, `${COUNT} or more`, fold('Tips', COUNT)])(
    '%j is no count',
    async (body) => {
      expect(await reviewResult(body)).toBe('UNREAD format=layout');
    },
  );
});

describe('the tally decides', () => {
  const table = (...results) =>
    [
      '| Check | Status |',
      '|-|-|',
      ...results.map((result, n) => `| Check ${n} | ${result} |`),
    ].join('\n');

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
  ])('%s, over %j, is %s', async (title, inside, expected) => {
    expect(await summaryResult(clean(fold(title, inside)))).toBe(expected);
  });

  test('a check marked only by an icon has failed', async () => {
    const body = clean(fold('Pre-merge checks', table('❌')));
    expect(await notesOf('coderabbit', 'comment', body)).toMatchObject([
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
  ])('a review whose "%s" holds %j is %s', async (title, inside, expected) => {
    expect(await reviewResult(COUNT, fold(title, inside))).toBe(expected);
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
      region('final_review_risk', 'Merge Risk: High', coverage(EARLIER)),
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
  ])('with %s', async (_, part, expected) => {
    expect(await summaryResult(clean(part))).toBe(expected);
  });

  test('binds its risk by the digits beside it, or else to its own commit', async () => {
    const commitOfRisk = async (label) => {
      const scene = await stage('coderabbit');
      const posted = scene.post('comment', joined(SUMMARY, recent(EARLIER), fold(label)));
      return (await readingOf(scene, posted)).at(-1).commit;
    };
    expect(await commitOfRisk('Merge Risk: Low · up to aaaaa')).toBe('head');
    expect(await commitOfRisk('Merge Risk: Low · up to bbbbb')).toBe('earlier');
    expect(await commitOfRisk('Merge Risk: Low')).toBe('earlier');
  });

  test('that has lost its marker proves nothing, and still holds', async () => {
    const { post, result } = await stage('coderabbit');
    post('comment', clean(region('walkthrough'), nitpicks).replace(SUMMARY, ''));
    expect(await result()).toBe('PENDING');
    post('approval', '');
    expect(await result()).toBe('NITPICKS count=1');
  });

  test('on the free plan gives way to its banner', async () => {
    const free = fold('Summarized by CodeRabbit Free');
    expect(await summaryResult(clean(free))).toBe('NOT_REVIEWED reason=skipped');
    expect(await summaryResult(clean(banner('rate limited'), free))).toBe(
      'NOT_REVIEWED reason=quota',
    );
    expect(await summaryResult(clean('## Summarized by CodeRabbit Free'))).toBe('CLEAN');
  });

  test('shows a banner inside another', async () => {
    const body = joined(SUMMARY, banner('review paused', banner('review in progress')));
    expect(await summaryResult(body)).toBe('PENDING');
  });
});

describe('a summary without the clean sentence', () => {
  test.each([
    ['the finished check', 'check-finished.json', undefined, '', 'CLEAN'],
    ['the completed status', 'status-completed.json', undefined, '', 'CLEAN'],
    ['a check titled Finished', 'check', { title: 'Finished' }, '', 'CLEAN'],
    [
      'a green status for a rate limit',
      'status-green-rate-limited.json',
      undefined,
      '',
      'NOT_REVIEWED reason=quota',
    ],
    ['a green status for an approval', 'status-approved.json', undefined, '', 'PENDING'],
    ['a check that is not finished', 'check', { title: 'Not Finished' }, '', 'PENDING'],
    [
      'a green check that skipped',
      'check',
      { title: 'Finished', summary: 'Review skipped' },
      '',
      'NOT_REVIEWED reason=skipped',
    ],
    [
      'a failed check',
      'check',
      { conclusion: 'failure', summary: 'Review completed' },
      '',
      'NOT_REVIEWED reason=failed',
    ],
    [
      'the finished check and a pause',
      'check-finished.json',
      undefined,
      banner('review paused'),
      'CLEAN',
    ],
    [
      'the finished check and an old failure',
      'check-finished.json',
      undefined,
      banner('failure', range(EARLIER)),
      'CLEAN',
    ],
    [
      'the finished check and a skip',
      'check-finished.json',
      undefined,
      banner('skip review', range(HEAD)),
      'NOT_REVIEWED reason=skipped',
    ],
  ])('beside %s', async (_, name, content, notice, expected) => {
    const { post, result } = await stage('coderabbit');
    post(name, content);
    post('comment', joined(SUMMARY, notice, covered(HEAD)));
    expect(await result()).toBe(expected);
  });

  test('does not lend the check of the head to an earlier commit', async () => {
    const scene = await stage('coderabbit');
    scene.post('check-finished.json');
    const posted = scene.post('comment', joined(SUMMARY, covered(EARLIER)));
    expect(await readingOf(scene, posted)).toMatchObject([
      { signal: 'nothing', commit: 'earlier' },
    ]);
  });
});

describe('a review', () => {
  test('that was posted late belongs to the commit that it read', async () => {
    expect(await reviewResult(COUNT, fold('Review details', range(EARLIER)))).toBe('PENDING');
    expect(await reviewResult(COUNT, fold('Review details', range('ddddd12')))).toBe('CLEAN');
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
  ])('that goes on with %j and no findings holds', async (text) => {
    expect(await reviewResult(COUNT, text)).toBe('UNREAD format=section');
  });

  test('may continue a batch', async () => {
    const lines = [
      '> [!NOTE]\n> Review continued from previous batch...',
      'Included review availability: 3',
    ];
    expect(await reviewResult(COUNT, ...lines)).toBe('CLEAN');
  });

  test.each([
    ['`12`:', 'A comment with no text', '12-12'],
    ['`12-9`: _🟡 Minor_', '🟡 Minor', '12-12'],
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
  ])('names the finding %j', async (text, finding, at) => {
    const notes = await notesOf('coderabbit', 'review', fold('Duplicate comments', text));
    expect(notes.map((note) => [note.finding, note.at])).toEqual([[finding, at]]);
  });
});

test.each([
  `> ✅ Addressed in commit ${HEAD}`,
  `Not yet ✅ Addressed in commit ${HEAD}`,
  '✅ Addressed in commit a while from now',
  `\`✅ Addressed in commit ${HEAD}\``,
  fold('Learnings', '✅ Confirmed as addressed\n\n<!-- <review_comment_withdrawn> -->'),
  '<!-- not <review_comment_withdrawn> -->',
  '<!-- <review_comment_withdrawn> soon -->',
  textOf('coderabbit', 'thread-icons.md'),
])('a reply does not settle its thread by quoting the words (%#)', (body) => {
  expect(coderabbit.settles(parseBody(body))).toBe(false);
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

test('an old notice of work does not keep a later finished check from counting', async () => {
  const { post, result } = await stage('coderabbit');
  post('comment', clean(banner('review in progress', range(HEAD))));
  post('check-finished.json');
  expect(await result()).toBe('CLEAN');
});

test('a short sha binds a summary, a banner and a review as a whole one does', async () => {
  const { post, result } = await stage('coderabbit');
  post('review', joined(COUNT, fold('Review details', range(EARLIER.slice(0, 7)))));
  post('check-finished.json');
  const summary = joined(SUMMARY, recent(HEAD.slice(0, 7)));
  post('comment', joined(summary, banner('failure', range(HEAD.slice(0, 7)))));
  expect(await result()).toBe('NOT_REVIEWED reason=failed');
  post('comment', summary);
  expect(await result()).toBe('CLEAN');
});

test.each([
  ['a region of a like name', [region('old_recent_review', SENTENCE), recent(HEAD)]],
  ['a region of a longer name', [region('recent_review_archive', SENTENCE), recent(HEAD)]],
  ['a marker of a like name', [SENTENCE, coverage(HEAD).replace('final', 'old_final')]],
  ['a sentence about a range', [SENTENCE, recent(HEAD).replace('Reviewing', 'Not Reviewing')]],
])('%s proves nothing', async (_, parts) => {
  expect(await summaryResult(joined(SUMMARY, ...parts))).toBe('PENDING');
});

test('only a skip lapses for naming a draft, and only a marker makes a banner', async () => {
  const failure = banner('failure', 'The draft PR was closed.');
  expect(await summaryResult(joined(SUMMARY, failure))).toBe('NOT_REVIEWED reason=failed');
  expect(await summaryResult(clean('## Review in progress'))).toBe('CLEAN');
});

test('a Verify report holds only for its tally', async () => {
  const { post, result } = await stage('coderabbit');
  post('approval', '');
  post('comment', '<!-- coderabbit-qa-agent -->\nRetried 2 failed orders.');
  expect(await result()).toBe('CLEAN');
  post('comment', '<!-- coderabbit-qa-agent -->\n2 of 2 scenarios complete · 1 failed');
  expect(await result()).toBe('RISK');
});

test.each([
  ['`1-2`: Rename _this_ one.', undefined],
  ['`1-2`:\n\n**Minor** · as it is unused\n\nMore.', undefined],
  ['`1-2`: **Not major: a nit.**', undefined],
])('the words of the finding %j give it no severity', async (text, severity) => {
  const [note] = await notesOf('coderabbit', 'review', fold('Duplicate comments', text));
  expect(note.severity).toBe(severity);
});

test('what a section counts and does not show is named after the section', async () => {
  const body = fold('Recent nitpick comments (3)', '`1-2`: **Rename it.**');
  expect(await notesOf('coderabbit', 'review', body)).toMatchObject([
    { finding: 'Rename it.', severity: 'nit' },
    { finding: '2 unnamed items in "Recent nitpick comments (3)"', count: 2 },
  ]);
});

test.each([
  'Some comments are outside the diff',
  'Due to the large number of review comments',
  'Quiet mode is enabled',
  'Inline review comments failed to post',
])('other words before "%s" are not passed over', async (announcement) => {
  const body = joined(`It leaks. ${announcement}`, fold('Nitpick comments (1)'));
  expect(await notesOf('coderabbit', 'review', body)).toMatchObject([
    { under: 'nitpick comments' },
    { section: 'Text outside any section' },
  ]);
});

test('a walkthrough with no fold around it is prose too', async () => {
  const prose = region('walkthrough', 'Fixes `src/cart.ts:4`, as [asked](#discussion_r1).');
  expect(await summaryResult(clean(prose))).toBe('CLEAN');
});
