import { describe, expect, test } from '@jest/globals';
import { AUTHOR, coderabbit, DEPENDABOT, pullRequest, user } from '../support/index.js';

describe('exempt-authors', () => {
  test('an exempt author, signed by GitHub', () => {
    const pr = pullRequest({ author: DEPENDABOT, commit: { signedBy: 'github' } });
    expect(pr.result({ 'exempt-authors': 'dependabot[bot]' })).toBe('CLEAN by=exemption');
  });

  test('an exempt author, signed by itself', () => {
    const pr = pullRequest({ author: DEPENDABOT, commit: { signedBy: 'github' } });
    pr.push({}, { signedBy: DEPENDABOT });
    expect(pr.result({ 'exempt-authors': 'Dependabot' })).toBe('CLEAN by=exemption');
  });

  test('an author who is not listed is not exempt', () => {
    const pr = pullRequest({ author: AUTHOR, commit: { signedBy: 'github' } });
    expect(pr.result({ 'exempt-authors': 'dependabot[bot]' })).toBe('PENDING');
  });

  test("a person with an exempt bot's login is not exempt", () => {
    const pr = pullRequest({ author: user('dependabot'), commit: { signedBy: 'github' } });
    expect(pr.result({ 'exempt-authors': 'dependabot[bot]' })).toBe('PENDING');
  });

  test("an unsigned commit in an exempt author's name is not exempt", () => {
    const pr = pullRequest({ author: DEPENDABOT, commit: { signedBy: 'github' } });
    pr.push();
    expect(pr.result({ 'exempt-authors': 'dependabot[bot]' })).toBe('PENDING');
  });

  test("a commit in an exempt author's name signed by someone else is not exempt", () => {
    const pr = pullRequest({ author: DEPENDABOT, commit: { signedBy: 'github' } });
    pr.push({}, { signedBy: AUTHOR });
    expect(pr.result({ 'exempt-authors': 'dependabot[bot]' })).toBe('PENDING');
  });

  test("someone else's commit on an exempt author's branch is not exempt", () => {
    const pr = pullRequest({ author: DEPENDABOT, commit: { signedBy: 'github' } });
    pr.push({}, { by: AUTHOR, signedBy: 'github' });
    pr.push({}, { signedBy: 'github' });
    expect(pr.result({ 'exempt-authors': 'dependabot[bot]' })).toBe('PENDING');
  });

  test('commits that GitHub did not list are not exempt', () => {
    const pr = pullRequest({ author: DEPENDABOT, commit: { signedBy: 'github' } });
    pr.state.pull.commitCount = 251;
    expect(pr.result({ 'exempt-authors': 'dependabot[bot]' })).toBe('PENDING');
  });

  test('a list of commits without the head is not exempt', () => {
    const pr = pullRequest({ author: DEPENDABOT, commit: { signedBy: 'github' } });
    pr.state.pull.head = 'a'.repeat(40);
    expect(pr.result({ 'exempt-authors': 'dependabot[bot]' })).toBe('PENDING');
  });

  test('an exemption clears no finding', () => {
    const pr = pullRequest({ author: DEPENDABOT, commit: { signedBy: 'github' } });
    coderabbit.opensThread(pr);
    pr.push({}, { signedBy: 'github' });
    expect(pr.result({ 'exempt-authors': 'dependabot[bot]' })).toBe('SUGGESTIONS count=1');
  });
});

describe('exempt-paths', () => {
  const createFiles = (...paths) => Object.fromEntries(paths.map((path) => [path, 'text\n']));

  test('every path is exempt', () => {
    const pr = pullRequest({
      files: createFiles('docs/.hidden/a.txt', 'README.md', 'sub/.github/a.md'),
    });
    expect(pr.result({ 'exempt-paths': 'docs/**, **/*.md' })).toBe('CLEAN by=exemption');
  });

  test('globs as people write them', () => {
    const pr = pullRequest({ files: createFiles('docs/a/b.txt', 'site/c.txt') });
    expect(pr.result({ 'exempt-paths': './docs/, /site/**, !' })).toBe('CLEAN by=exemption');
  });

  test('it outweighs a refusal', () => {
    const pr = pullRequest({ files: createFiles('docs/a.md') });
    coderabbit.refuses(pr);
    expect(pr.result({ 'exempt-paths': 'docs/**' })).toBe('CLEAN by=exemption');
  });

  test('a rename within exempt paths', () => {
    const pr = pullRequest({ files: {} });
    pr.state.files.push({ path: 'docs/new.md', isRenamed: true, previousPath: 'docs/old.md' });
    expect(pr.result({ 'exempt-paths': 'docs/**' })).toBe('CLEAN by=exemption');
  });

  test('an exclusion leaves the rest exempt', () => {
    const pr = pullRequest({ files: createFiles('docs/a.md') });
    expect(pr.result({ 'exempt-paths': 'docs/**, !docs/api/**' })).toBe('CLEAN by=exemption');
  });

  test('one path that is not exempt needs a review', () => {
    const pr = pullRequest({ files: createFiles('docs/a.md', 'src/a.ts') });
    expect(pr.result({ 'exempt-paths': 'docs/**' })).toBe('PENDING');
  });

  test('a folder in a glob does not match further down', () => {
    const pr = pullRequest({ files: createFiles('docs/deep/a.md') });
    expect(pr.result({ 'exempt-paths': 'docs/a.md' })).toBe('PENDING');
  });

  test('no path is exempt by default', () => {
    const pr = pullRequest({ files: createFiles('docs/a.md') });
    expect(pr.result()).toBe('PENDING');
  });

  test('an empty list of files is not exempt', () => {
    const pr = pullRequest({ files: {} });
    expect(pr.result({ 'exempt-paths': '**' })).toBe('PENDING');
  });

  test('nothing under .github is exempt', () => {
    const pr = pullRequest({ files: createFiles('.GitHub/workflows/ci.yml') });
    expect(pr.result({ 'exempt-paths': '**, .github/**' })).toBe('PENDING');
  });

  test('an excluded path is not exempt', () => {
    const pr = pullRequest({ files: createFiles('docs/api/a.md') });
    expect(pr.result({ 'exempt-paths': 'docs/**, !docs/api/**' })).toBe('PENDING');
  });

  test('an exclusion alone exempts nothing', () => {
    const pr = pullRequest({ files: createFiles('lib/a.ts') });
    expect(pr.result({ 'exempt-paths': '!src/**, ./!src/**' })).toBe('PENDING');
  });

  test('a rename out of a path that is not exempt needs a review', () => {
    const pr = pullRequest({ files: {} });
    pr.state.files.push({ path: 'docs/new.md', isRenamed: true, previousPath: 'docs/old.md' });
    pr.state.files.push({ path: 'docs/new.md', isRenamed: true, previousPath: 'src/auth.ts' });
    expect(pr.result({ 'exempt-paths': 'docs/**' })).toBe('PENDING');
  });

  test('a rename whose old path is not known is not exempt', () => {
    const pr = pullRequest({ files: {} });
    pr.state.files.push({ path: 'docs/new.md', isRenamed: true, previousPath: 'docs/old.md' });
    pr.state.files.push({ path: 'docs/new.md', isRenamed: true, previousPath: null });
    expect(pr.result({ 'exempt-paths': 'docs/**' })).toBe('PENDING');
  });

  test('the proof names the setting', () => {
    const pr = pullRequest({ commit: { signedBy: AUTHOR } });
    for (const [setting, value] of [
      ['exempt-authors', 'author'],
      ['exempt-paths', 'src/**'],
    ])
      expect(pr.judge({ [setting]: value }).verdict.proofs).toEqual([{ by: 'exemption', setting }]);
  });

  test('an exclusion that is undone again exempts nothing', () => {
    const pr = pullRequest({ files: createFiles('lib/a.ts') });
    expect(pr.result({ 'exempt-paths': '!!src/**' })).toBe('PENDING');
  });
});
