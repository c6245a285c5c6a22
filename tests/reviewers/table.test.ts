import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { BUILT_IN } from './support/fixtures.js';
import { openPullRequest } from './support/pull-request.js';

// The fixtures are posted under each reader's own identity, so only this table can catch a wrong one.
const IDENTITIES = {
  coderabbit: {
    title: 'CodeRabbit',
    account: { id: 136622811, login: 'coderabbitai' },
    check: { appId: 347564, appSlug: 'coderabbitai', name: 'CodeRabbit' },
  },
  copilot: {
    title: 'Copilot',
    account: { id: 175728472, login: 'copilot-pull-request-reviewer' },
    check: { appId: 15368, appSlug: 'github-actions', name: 'copilot-pull-request-reviewer' },
  },
  codex: { title: 'Codex', account: { id: 199175422, login: 'chatgpt-codex-connector' } },
  bugbot: {
    title: 'Bugbot',
    account: { id: 206951365, login: 'cursor' },
    check: { appId: 1210556, appSlug: 'cursor', name: 'Cursor Bugbot' },
  },
  greptile: {
    title: 'Greptile',
    account: { id: 165735046, login: 'greptile-apps' },
    check: { appId: 867647, appSlug: 'greptile-apps', name: 'Greptile Review' },
  },
  claude: {
    title: 'Claude',
    account: { id: 209825114, login: 'claude' },
    check: { appId: 1236702, appSlug: 'claude', name: 'Claude Code Review' },
  },
  sourcery: {
    title: 'Sourcery',
    account: { id: 58596630, login: 'sourcery-ai' },
    check: { appId: null, appSlug: 'sourcery-ai', name: 'Sourcery review' },
  },
  cubic: {
    title: 'cubic',
    account: { id: 191113872, login: 'cubic-dev-ai' },
    check: { appId: 1082092, appSlug: 'cubic-dev-ai', name: 'cubic · AI code reviewer' },
  },
  qodo: { title: 'Qodo', account: { id: 151058649, login: 'qodo-code-review' } },
};

// Interlock's own reviewer posts from whichever account the settings name, and has a page of its own.
const VENDOR_READERS = BUILT_IN.filter(({ name }) => name !== 'interlock');

function readPage(name) {
  return readFileSync(new URL(`../../docs/${name}`, import.meta.url), 'utf8');
}

function findReader(name) {
  return BUILT_IN.find((reader) => reader.name === name);
}

test.each(VENDOR_READERS)('$name has the identity that is listed in this file', (reader) => {
  const { title, account, check } = reader;
  expect({ title, account, check }).toEqual(IDENTITIES[reader.name]);
});

test.each(VENDOR_READERS)('$name has a row and a section in docs/reviewers.md', (reader) => {
  const page = readPage('reviewers.md');
  expect(page).toContain(`\n| [\`${reader.name}\`]`);
  expect(page).toContain(`\n## ${reader.title}\n`);
});

test.each(BUILT_IN)('$name is among the values of `reviewers` in docs/settings.md', ({ name }) => {
  const row = readPage('settings.md')
    .split('\n')
    .find((line) => line.startsWith('| `reviewers`'));
  expect(row).toContain(`\`${name}\``);
});

test.each([
  ['coderabbit', '@coderabbitai review', '@coderabbitai full review'],
  ['codex', '@codex review', '@Codex review'],
  ['bugbot', 'bugbot run', 'cursor review'],
  ['greptile', '@greptileai', '@greptile'],
  ['claude', '@claude review', '@Claude review'],
  ['sourcery', '@sourcery-ai review', '@Sourcery-AI review'],
  ['qodo', '/agentic_review', '/Agentic_Review'],
])('%s is asked with "%s", and a person may write "%s"', (name, command, variant) => {
  const { request } = findReader(name);
  expect(request).toMatchObject({ by: 'comment', command });
  expect(command).toMatch(request.recognise);
  expect(`Please ${variant}.`).toMatch(request.recognise);
  expect(`x${command}`).not.toMatch(request.recognise);
  expect(`${command}x`).not.toMatch(request.recognise);
});

test('Copilot is asked as a reviewer, and CodeRabbit has a command for a full review', () => {
  expect(findReader('copilot').request).toEqual({
    by: 'reviewer',
    login: 'copilot-pull-request-reviewer[bot]',
  });
  expect(findReader('coderabbit')).toMatchObject({
    statusContext: 'CodeRabbit',
    request: { fullCommand: '@coderabbitai full review' },
  });
});

test.each([
  ['coderabbit', ['check-finished.json', 'approval-empty.md']],
  ['bugbot', ['check-clean.json']],
])(
  'an unknown section from %s outlives a push, since it reviews only new commits',
  (name, proof) => {
    const pr = openPullRequest(name);
    pr.postFixture('review-unknown-section.md');
    pr.push();
    for (const part of proof) {
      pr.postFixture(part);
    }
    expect(pr.result()).toBe('UNREAD format=section');
  },
);

test.each([
  [
    'coderabbit',
    'comment-retained-concerns.md',
    ['check-finished.json', 'approval-empty.md'],
    'NITPICKS count=2',
  ],
  ['greptile', 'comment-outside-diff.md', ['check-clean.json'], 'NITPICKS count=1'],
])('what %s says in %s outlives a push and a rewriting', (name, file, proof, expected) => {
  const pr = openPullRequest(name);
  const comment = pr.postFixture(file);
  pr.push();
  pr.edit(comment, 'Nothing here.');
  for (const part of proof) {
    pr.postFixture(part);
  }
  expect(pr.result()).toBe(expected);
});
