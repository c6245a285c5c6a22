import { expect, test } from '@jest/globals';
import { EARLIER, HEAD } from './support/fixtures.js';
import { fold } from './support/markdown.js';
import {
  describeNotes,
  describePost,
  judgeBesideCleanCheck,
  judgePost,
  openPullRequest,
} from './support/pull-request.js';
import { readNotes, readPost } from './support/read.js';

const BADGE = '<img alt="P1">';
const link = (sha, line) => `<a href="https://x.test/blob/${sha}/a.ts#L${line}">▶</a>`;

test.each([
  [{ summary: 'Greptile has reviewed the Pull Request. 1 file reviewed, no comments' }, 'CLEAN'],
  [{ summary: '1 file reviewed, 1 comment added' }, 'MISCOUNT claimed=1 counted=0'],
  [{ summary: 'Only 1 file reviewed, 0 comments added.' }, 'UNREAD format=check'],
  [{ summary: '1 file reviewed, 0 comments added so far' }, 'UNREAD format=check'],
  [{ conclusion: 'failure', summary: 'The score is low.' }, 'UNREAD format=check'],
])('the check %j is %s', (check, expected) => {
  expect(judgePost('greptile', 'check', check)).toBe(expected);
});

test.each([
  ['comment', '<!-- greptile_confidence_score:3 -->', 'RISK'],
  ['comment', '## Summary\n## Confidence Score: 3/5\n<!-- greptile_confidence_score:5 -->', 'RISK'],
  ['comment', '<!-- greptile_summary -->\n## Confidence Score: 5/5', 'UNREAD format=layout'],
  ['comment', `## Summary\n${BADGE} **It leaks**`, 'NITPICKS count=1'],
  ['comment', `## Findings\n${BADGE} **It leaks**\n\nClose it.`, 'NITPICKS count=1'],
  ['comment', `## Findings\n- It leaks\n  ${BADGE}`, 'NITPICKS count=1'],
  [
    'comment',
    '<!-- greptile_failed_comments -->\nIt leaks.\n<!-- /greptile_failed_comments -->',
    'NITPICKS count=1',
  ],
  ['comment', '<!-- greptile_failed_comments -->\n<!-- /greptile_failed_comments -->', 'CLEAN'],
  [
    'comment',
    '<!-- greptile_outside_diff -->\nNo findings outside the diff remain.\n\nBut this.',
    'NITPICKS count=1',
  ],
  ['comment', '<!-- greptile-status -->\nSkipped.\n\n## Confidence Score: 2/5', 'RISK'],
  ['comment', 'Thanks, that makes sense.\n\n## Tips\nAsk me anything.', 'CLEAN'],
  ['comment', '<!-- greptile_summary -->\n<!-- greptile_confidence_score:5 -->', 'CLEAN'],
  ['comment', '<!-- greptile_outside_diff -->\nIt leaks.', 'NITPICKS count=1'],
  ['comment', `## Confidence Score: 2/5\n[An older commit](/commit/${EARLIER})`, 'RISK'],
  ['comment', `## Summary\n- [An old thread](#discussion_r1)`, 'CLEAN'],
  ['review', 'It leaks.', 'UNREAD format=section'],
  ['review', 'It leaks. Last reviewed commit', 'UNREAD format=section'],
  ['review', '## Tips\nAsk me anything.', 'UNREAD format=section'],
])('beside a clean check, the %s %j is %s', (surface, body, expected) => {
  expect(judgeBesideCleanCheck('greptile', surface, body)).toBe(expected);
});

test('findings outside the diff at two commits are bound to neither', () => {
  const body = [
    '<!-- greptile_outside_diff -->',
    `- ${BADGE} **It leaks** ${link(HEAD, 1)}`,
    `- ${BADGE} **It races** ${link(EARLIER, 2)}`,
  ].join('\n');
  expect(describePost('greptile', 'comment', body)).toMatchObject([
    { commit: 'none', notes: [{ at: 'a.ts:1-1' }, { at: 'a.ts:2-2' }] },
  ]);
});

test('a hidden finding runs until the next path', () => {
  const text = `1. \`a.ts\`, lines 3-4\n\n\`x\` leaks.\n\n**\`y\` too**\n\n\`z\`\n\n- So does w\n\n${BADGE}\n\n**\`b.ts\`**`;
  const notes = describeNotes('greptile', 'review', fold('Additional Comments', text));
  expect(notes.map(({ finding, at, severity }) => [finding, at, severity])).toEqual([
    ['x leaks.', 'a.ts:3-4', undefined],
    ['b.ts', 'b.ts', undefined],
  ]);
});

test('a check that cannot be read is shown in full', () => {
  const pr = openPullRequest('greptile');
  pr.post('check', { title: 'Done', summary: 'It leaks.' });
  expect(pr.judge().findings[0].quote).toContain('Done\nIt leaks.');
});

test.each([
  ['**`src/cart.ts`**\n\nIt leaks.\n\n1. `open()` runs twice\n2. `close()` never does'],
  [
    '1. `src/cart.ts`, line 9-4\n\n   **It leaks.**\n\n   1. `open()` runs twice\n   2. **`close()`**',
  ],
])('a list inside the finding %j is part of it', (finding) => {
  const body = `<details><summary>Additional Comments (1)</summary>\n\n${finding}\n\n</details>`;
  expect(readNotes('finding', 'greptile', 'review', body)).toMatchObject([
    { title: 'It leaks.', path: 'src/cart.ts' },
  ]);
});

test('a score below the required one is a finished review with one assessment', () => {
  const pr = openPullRequest('greptile');
  pr.post('check', { conclusion: 'failure', title: 'Confidence 3/5 — below your required 5/5' });
  expect(pr.result()).toBe('RISK');
  pr.postFixture('comment-score.md');
  expect(pr.judge().findings.filter(({ kind }) => kind === 'risk')).toHaveLength(1);
});

test.each([
  ['3 files reviewed, no comments', true],
  ['Something new.', false],
])('whether all of the review %j is understood', (body, isKnownLayout) => {
  expect(readPost('greptile', 'review', body)).toMatchObject([{ isKnownLayout }]);
});
