// How the readers' own rules class a heading, with no classifier. The labels are model-labelled.
import { describe, expect, test } from '@jest/globals';
import { findFixture } from './support/fixtures.js';
import { fold } from './support/markdown.js';
import { judgeFixture } from './support/pull-request.js';

/** Whether a clean fixture holds once `section` is added to its end. */
function holdsWithSection(vendor, file, section) {
  const fixture = findFixture(vendor, file);
  return judgeFixture(fixture, { content: `${fixture.text}\n${section}` }) !== 'CLEAN';
}

// [heading, whether it stands over work]
const HEADINGS = [
  ['Deferred observations (2)', true],
  ['Lingering doubts: 4', true],
  ['3 things to check', true],
  ['❌ Build verification', true],
  ['Failing scenarios', true],
  ['Minor remarks', true],
  ['A nit', true],
  ['P2 follow-ups', true],
  ['Leak in src/cart.ts:40', true],
  ['Files skipped because they were unavailable', true],
  ['Worth a second look', true],
  ['Open questions', true],
  ['Did you know?', false],
  ['Try the new editor', false],
  ['High-level picture', false],
  ['Highlights', false],
  ['Deferred observations (0)', false],
  ['Release 2.4', false],
  ['Tips', false],
  ['Files selected for processing (9)', false],
  ['Related pull requests (2)', false],
];

function listMistakes(file) {
  const missed = [];
  const falseAlarms = [];
  for (const [heading, isWork] of HEADINGS) {
    const holds = holdsWithSection('coderabbit', file, fold(heading, 'Some words.'));
    if (isWork && !holds) {
      missed.push(heading);
    } else if (holds && !isWork) {
      falseAlarms.push(heading);
    }
  }
  return { missed, falseAlarms };
}

test('in a review, no heading over work is missed, at the price of every unknown one', () => {
  const { missed, falseAlarms } = listMistakes('review-clean.md');
  expect(missed).toEqual([]);
  expect(falseAlarms).toHaveLength(7);
});

test('in a summary, 18 of 21 headings are classed rightly, and work with no sign of it is missed', () => {
  expect(listMistakes('comment-clean.md')).toEqual({
    missed: ['Worth a second look', 'Open questions'],
    falseAlarms: ['Related pull requests (2)'],
  });
});

describe('under an unknown heading in a summary', () => {
  test.each([
    ['We saw 12 issues.', true],
    ['We saw 1 new warning.', true],
    ['Then 2 failed.', true],
    ['See a.c:4', true],
    ['It is of high severity.', true],
    ['Severity: unknown', true],
    ['Major: it leaks', true],
    ['» Minor · it leaks', true],
    ['It is **Critical:** it leaks', true],
    ['It is _nit_', true],
    ['![High](s) It leaks', true],
    ['The build **failed**', true],
    ['`120-140`: it leaks', true],
    ['`12-14`:', true],
    ['It leaks [here](a.ts#L4) and [there](u)', true],
    [fold('More', 'See [the thread](#discussion_r1)'), true],
    ['We saw 0 issues in 12 files.', false],
    ['It is not major: the **failed build** is **not failed**', false],
    ['Open 9-17: every day', false],
    ['9-17:30', false],
    ['high', false],
    ['```\n❌ a.ts:4\n```', false],
  ])('%j holds: %s', (text, expected) => {
    const section = fold('More', 'Hello.', text);
    expect(holdsWithSection('coderabbit', 'comment-clean.md', section)).toBe(expected);
  });
});

// Each is a known heading. Were a rule to match loosely, a new section could hide behind it.
describe.each([
  [
    'coderabbit',
    'review-clean.md',
    [
      'Review info',
      'Files selected for processing',
      'Files with no reviewable changes',
      'Files ignored due to filters',
      'Commits',
      'Linked repositories identified',
      'Autofix',
      'Autofix (beta)',
      'Tools',
      'Coding plan',
      'Share',
      'Tips',
    ],
  ],
  [
    'coderabbit',
    'comment-clean.md',
    [
      'Walkthrough',
      'Summary',
      'Tips',
      'Announcements',
      'Failure',
      'overview_findings',
      'final_review_risk',
      'architecture_review',
      'pre_merge_checks_walkthrough',
    ],
  ],
  [
    'copilot',
    'review-v2c-clean.md',
    ['Open', 'Resolved since last review', 'Changes', 'Key changes made', 'Review details'],
  ],
  ['codex', 'comment-clean.md', ['Codex Review']],
  ['codex', 'comment-state-clean.md', ['Security findings']],
  ['sourcery', 'approval-clean.md', ['Prompt for AI agents']],
  ['greptile', 'comment-clean.md', ['Summary', 'Greptile overview', 'Diagram', 'Context used']],
  ['claude', 'review-clean.md', ['Claude Code Review', 'Still open from earlier reviews']],
])('%s, in %s,', (vendor, fixture, known) => {
  test.each(known)('knows "%s" by its whole name', (name) => {
    expect(holdsWithSection(vendor, fixture, fold(name, ''))).toBe(false);
    expect(holdsWithSection(vendor, fixture, fold(`Bugs in ${name}`, '❌ It leaks.'))).toBe(true);
    expect(holdsWithSection(vendor, fixture, fold(`${name}s and bugs`, '❌ It leaks.'))).toBe(true);
  });
});

test.each([
  ['coderabbit', 'review-clean.md', 'Prompt for AI agents'],
  ['coderabbit', 'review-clean.md', 'Architecture review'],
  ['codex', 'comment-clean.md', 'About Codex'],
  ['codex', 'comment-state-clean.md', 'Codex review summary'],
  ['greptile', 'comment-clean.md', 'Confidence score'],
  ['greptile', 'comment-clean.md', 'Prompt to fix'],
  ['claude', 'review-clean.md', 'Extended reasoning'],
])('%s, in %s, knows "%s" by how it begins', (vendor, fixture, name) => {
  expect(holdsWithSection(vendor, fixture, fold(`${name} and more`, '❌ It leaks.'))).toBe(false);
  expect(holdsWithSection(vendor, fixture, fold(`Bugs in ${name}`, '❌ It leaks.'))).toBe(true);
});

test.each(['Serious additional comments', 'Additional comments that matter'])(
  '"%s" are not the remarks that CodeRabbit folds into its review details',
  (title) => {
    const section = fold('Review details', fold(title));
    expect(holdsWithSection('coderabbit', 'review-clean.md', section)).toBe(true);
  },
);

test('a harmless heading does not hide the sections that follow it', () => {
  const section = fold('Commits', `## Tips\n${fold('Doubts')}`);
  expect(holdsWithSection('coderabbit', 'review-clean.md', section)).toBe(true);
});
