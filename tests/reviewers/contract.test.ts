// What every reader must do. A reader in the table without a folder of fixtures fails here.
import { describe, expect, test } from '@jest/globals';
import { AUTHOR, bot } from '../support/snapshots.js';
import { describeThread } from './support/describe.js';
import { FIXTURES, listFixtureFiles, VENDORS } from './support/fixtures.js';
import { fold } from './support/markdown.js';
import { judgeFixture, judgePost, openPullRequest, replayFixture } from './support/pull-request.js';

const PASS = /^CLEAN/;

describe.each(VENDORS)('%s', (vendor) => {
  const fixtures = FIXTURES.filter((fixture) => fixture.vendor === vendor);
  const threads = fixtures.filter(({ thread }) => thread);
  const posts = fixtures.filter(({ verdict }) => verdict);
  const cleanPosts = posts.filter(({ verdict }) => verdict === 'CLEAN');
  const cleanBodies = cleanPosts.filter(({ file, text }) => file.endsWith('.md') && text);

  test('has an expectation for each fixture, among them a pass, findings and a thread', () => {
    expect(fixtures.map(({ file }) => file).sort()).toEqual(listFixtureFiles(vendor).sort());
    expect(cleanPosts).not.toHaveLength(0);
    expect(posts.some(({ verdict }) => /^(?:MISCOUNT|NITPICKS)/.test(verdict))).toBe(true);
    expect(threads).not.toHaveLength(0);
  });

  for (const fixture of posts) {
    test(`reads ${fixture.file}`, () => {
      const { pr, post } = replayFixture(fixture);
      expect(pr.describeStatements(post)).toEqual(fixture.says);
      expect(pr.result()).toBe(fixture.verdict);
    });
  }

  for (const { file, text, thread } of threads) {
    test(`reads ${file}`, () => {
      const pr = openPullRequest(vendor);
      expect(describeThread(pr.reviewer, text)).toEqual(thread);
      pr.postFixture(cleanPosts[0].file);
      pr.postFixture(file);
      expect(pr.result()).not.toMatch(PASS);
    });
  }

  test('silence is not a pass', () => {
    expect(openPullRequest(vendor).result()).toBe('PENDING');
  });

  test('an empty review or comment is not a pass', () => {
    const pr = openPullRequest(vendor);
    for (const body of ['', ' \n']) {
      pr.post('review', body);
      pr.post('comment', body);
    }
    expect(pr.result()).toBe('PENDING');
  });

  test('a green check or status that states no result is not a pass', () => {
    const pr = openPullRequest(vendor);
    if (pr.reviewer.check) {
      pr.post('check', { conclusion: 'success', title: 'Done' });
    }
    if (pr.reviewer.statusContext) {
      pr.post('status', { state: 'success', description: 'Done' });
    }
    expect(pr.result()).toMatch(/^(?:PENDING|UNREAD)/);
  });

  test('a format that it has never seen is not a pass', () => {
    const body = '## All good\n\nReview complete. Nothing to report. LGTM ✅';
    expect(judgePost(vendor, 'review', body)).toMatch(/^(?:PENDING|UNREAD)/);
  });

  test('a pass belongs to its commit', () => {
    for (const fixture of cleanPosts) {
      const { pr } = replayFixture(fixture);
      pr.push();
      expect(pr.result()).toBe('PENDING');
    }
  });

  test('the same words from a person or a look-alike bot prove nothing', () => {
    const lookAlike = bot(`${openPullRequest(vendor).reviewerAccount.login}-dev`);
    for (const fixture of cleanPosts) {
      expect(judgeFixture(fixture, { by: AUTHOR })).toBe('PENDING');
      expect(judgeFixture(fixture, { by: lookAlike })).toBe('PENDING');
    }
  });

  test('a clean body inside a code block proves nothing', () => {
    const proofs = cleanBodies.filter(({ says }) => says.some(isFinished));
    for (const fixture of proofs) {
      const content = `~~~~~~\n${fixture.text}\n~~~~~~`;
      expect(judgeFixture(fixture, { content })).not.toMatch(PASS);
    }
  });

  test('a collapsed section that counts something holds a clean body', () => {
    const deferred = fold('Deferred (2)', '`src/cart.ts:4` leaks.');
    for (const fixture of cleanBodies) {
      const result = judgeFixture(fixture, { content: `${fixture.text}\n${deferred}` });
      expect(`${result} for ${fixture.file}`).not.toMatch(PASS);
    }
  });

  test('nesting too deep to read holds a clean body', () => {
    for (const fixture of cleanBodies.slice(0, 2)) {
      const content = `${fixture.text}\n${'> '.repeat(150)}It leaks.`;
      expect(judgeFixture(fixture, { content })).not.toMatch(PASS);
    }
  });

  test('work in progress at the head overrides a pass', () => {
    const signsOfWork = posts.filter(({ says }) => says[0].signal === 'working');
    for (const { file } of signsOfWork) {
      const { pr } = replayFixture(cleanPosts[0]);
      pr.postFixture(file);
      expect(pr.result()).toBe('PENDING');
    }
  });

  test('a refusal is not a review', () => {
    const refusals = posts.filter(({ verdict }) => verdict.startsWith('NOT_REVIEWED'));
    for (const fixture of refusals) {
      const { pr } = replayFixture(fixture);
      expect(pr.judge().statuses[0].progress.state).toBe('refused');
    }
  });

  test('Windows line ends change nothing', () => {
    for (const fixture of posts.filter(({ file }) => file.endsWith('.md'))) {
      const content = fixture.text.replaceAll('\n', '\r\n');
      const { pr, post } = replayFixture(fixture, { content });
      expect(pr.describeStatements(post)).toEqual(fixture.says);
    }
  });
});

function isFinished({ signal }) {
  return signal === 'finished';
}
