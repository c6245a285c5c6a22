// What asks each reviewer for a review, and which files configure it.
import { describe, expect, test } from '@jest/globals';
import { BUILT_IN } from './support/fixtures.js';

const findReviewer = (wanted) => BUILT_IN.find(({ name }) => name === wanted)!;

describe.each([
  ['coderabbit', '@coderabbitai review', ['@coderabbitai full review', '@coderabbitai resume']],
  ['codex', '@codex review', []],
  ['claude', '@claude review', []],
  ['sourcery', '@sourcery-ai review', []],
  ['qodo', '/agentic_review', []],
  ['greptile', '@greptile', ['@greptileai', '@greptile-apps']],
  ['bugbot', 'bugbot run', ['cursor review', '@cursor review']],
  ['cubic', '@cubic review', ['@cubic-dev-ai review', '@cubic rereview', '@cubic re-review']],
])('%s', (name, spelling, others) => {
  const { request } = findReviewer(name);

  test("is asked in a comment, and Interlock's own request counts as one", () => {
    expect(request.by).toBe('comment');
    expect(request.command).toMatch(request.recognise);
  });

  test.each([spelling, ...others])(
    '"%s" asks it, alone or in a sentence, but not inside a word',
    (words) => {
      const asks = (text) => request.recognise.test(text);
      expect([words, `Please ${words} now`, words.toUpperCase()].map(asks)).toEqual([
        true,
        true,
        true,
      ]);
      expect([`me${words}`, `${words.replace('-apps', 'ai')}ing`].map(asks)).toEqual([
        false,
        false,
      ]);
    },
  );
});

test.each([
  ['.coderabbit.yaml', true],
  ['.coderabbit.yml', true],
  ['coderabbit.yaml', true],
  ['.coderabbit.config.js', true],
  ['.coderabbit.config.mts', true],
  ['.coderabbit.config.cjs', true],
  ['docs/.coderabbit.yaml', false],
  ['.coderabbit.yaml.bak', false],
  ['.coderabbit.json', false],
])('%s configures CodeRabbit: %s', (path, configures) => {
  expect(findReviewer('coderabbit').configuration.test(path)).toBe(configures);
});
