import { expect, test } from '@jest/globals';
import { stage } from './fixtures.js';

// The fixtures are posted under each reader's own identity, so only this table can catch a wrong one.
test.each([
  ['coderabbit', 'CodeRabbit', [136622811, 'coderabbitai'], [347564, 'coderabbitai', 'CodeRabbit']],
  [
    'copilot',
    'Copilot',
    [175728472, 'copilot-pull-request-reviewer'],
    [15368, 'github-actions', 'copilot-pull-request-reviewer'],
  ],
  ['codex', 'Codex', [199175422, 'chatgpt-codex-connector'], []],
  ['bugbot', 'Bugbot', [206951365, 'cursor'], [1210556, 'cursor', 'Cursor Bugbot']],
  [
    'greptile',
    'Greptile',
    [165735046, 'greptile-apps'],
    [867647, 'greptile-apps', 'Greptile Review'],
  ],
  ['claude', 'Claude', [209825114, 'claude'], [1236702, 'claude', 'Claude Code Review']],
  ['sourcery', 'Sourcery', [58596630, 'sourcery-ai'], [null, 'sourcery-ai', 'Sourcery review']],
])('%s has the identity that its vendor uses', async (name, ...expected) => {
  const { title, account, check = {} } = (await stage(name)).reviewer;
  expect([title, Object.values(account), Object.values(check)]).toEqual(expected);
});

test.each([
  ['coderabbit', '@coderabbitai review', '@coderabbitai full review'],
  ['codex', '@codex review', '@Codex review'],
  ['bugbot', 'bugbot run', 'cursor review'],
  ['greptile', '@greptileai', '@greptile'],
  ['claude', '@claude review', '@Claude review'],
  ['sourcery', '@sourcery-ai review', '@Sourcery-AI review'],
])('%s is asked with "%s", and a person may write "%s"', async (name, command, variant) => {
  const { request } = (await stage(name)).reviewer;
  expect(request).toMatchObject({ by: 'comment', command });
  const texts = [command, `Please ${variant}.`, `x${command}`, `${command}x`];
  expect(texts.map((text) => request.recognise.test(text))).toEqual([true, true, false, false]);
});

test('Copilot is asked as a reviewer, and CodeRabbit has a command for a full review', async () => {
  expect((await stage('copilot')).reviewer.request).toEqual({
    by: 'reviewer',
    login: 'copilot-pull-request-reviewer[bot]',
  });
  expect((await stage('coderabbit')).reviewer).toMatchObject({
    statusContext: 'CodeRabbit',
    request: { fullCommand: '@coderabbitai full review' },
  });
});

test.each([
  ['coderabbit', 'review-unknown-section.md', 'approval-empty.md', 'UNREAD format=section'],
  ['bugbot', 'review-unknown-section.md', 'check-clean.json', 'UNREAD format=section'],
  ['coderabbit', 'comment-retained-concerns.md', 'approval-empty.md', 'NITPICKS count=2'],
  ['greptile', 'comment-outside-diff.md', 'check-clean.json', 'NITPICKS count=1'],
])(
  'what %s says in %s outlives a push, and the rewriting of a comment',
  async (name, said, proof, expected) => {
    const { pull, post, result } = await stage(name);
    const posted = post(said);
    pull.push();
    if (said.startsWith('comment')) pull.edit(posted, 'Nothing here.');
    post(proof);
    expect(await result()).toBe(expected);
  },
);
