// What every reader must do. A reader in the table without a folder of fixtures fails here.
import { describe, expect, test } from '@jest/globals';
import { AUTHOR, bot } from '../support/snapshots.js';
import { readingOf, threadReading } from './describe.js';
import { EXPECTED, filesOf, fold, stage, STORIES, textOf, VENDORS } from './fixtures.js';

const PASS = /^CLEAN/;

describe.each(VENDORS)('%s', (vendor) => {
  const expectations = EXPECTED[vendor];
  const stories = STORIES.filter((story) => story.vendor === vendor);
  const clean = stories.filter(({ verdict }) => verdict === 'CLEAN');
  const cleanBodies = clean.filter(({ file, text }) => file.endsWith('.md') && text);
  const isProof = ({ says }) => says.some(({ signal }) => signal === 'finished');
  const resultAfter = async (story, act) => {
    const scene = await story.play();
    act(scene);
    return scene.result();
  };

  test('has an expectation for each fixture, among them a pass, findings and a thread', () => {
    expect(Object.keys(expectations).sort()).toEqual(filesOf(vendor).sort());
    expect(clean).not.toHaveLength(0);
    expect(stories.some(({ verdict }) => /^(?:MISCOUNT|NITPICKS)/.test(verdict))).toBe(true);
    expect(Object.values(expectations).some(({ thread }) => thread)).toBe(true);
  });

  for (const { file, play, says, verdict } of stories)
    test(`reads ${file}`, async () => {
      const scene = await play();
      expect(await readingOf(scene)).toEqual(says);
      expect(await scene.result()).toBe(verdict);
    });

  for (const [file, { thread }] of Object.entries(expectations).filter(([, { thread }]) => thread))
    test(`reads ${file}`, async () => {
      const { reviewer, post, result } = await stage(vendor);
      expect(threadReading(reviewer, textOf(vendor, file))).toEqual(thread);
      post(clean[0].file);
      post(file);
      expect(await result()).not.toMatch(PASS);
    });

  test('silence is not a pass', async () => {
    expect(await (await stage(vendor)).result()).toBe('PENDING');
  });

  test('an empty review or comment is not a pass', async () => {
    const { post, result } = await stage(vendor);
    for (const body of ['', ' \n'])
      for (const surface of ['review', 'comment']) post(surface, body);
    expect(await result()).toBe('PENDING');
  });

  test('a green check or status that states no result is not a pass', async () => {
    const { reviewer, post, result } = await stage(vendor);
    if (reviewer.check) post('check', { conclusion: 'success', title: 'Done' });
    if (reviewer.statusContext) post('status', { state: 'success', description: 'Done' });
    expect(await result()).toMatch(/^(?:PENDING|UNREAD)/);
  });

  test('a format that it has never seen is not a pass', async () => {
    const { post, result } = await stage(vendor);
    post('review', '## All good\n\nReview complete. Nothing to report. LGTM ✅');
    expect(await result()).toMatch(/^(?:PENDING|UNREAD)/);
  });

  test('a pass belongs to its commit', async () => {
    for (const story of clean)
      expect(await resultAfter(story, ({ pull }) => pull.push())).toBe('PENDING');
  });

  test('the same words from a person or a look-alike bot prove nothing', async () => {
    const { own } = await stage(vendor);
    for (const by of [AUTHOR, bot(`${own.login}-dev`)])
      for (const { play } of clean)
        expect(await (await play(undefined, by)).result()).toBe('PENDING');
  });

  test('a clean body inside a code block proves nothing', async () => {
    for (const { play, text } of cleanBodies.filter(isProof)) {
      const scene = await play(`~~~~~~\n${text}\n~~~~~~`);
      expect(await scene.result()).not.toMatch(PASS);
    }
  });

  test('a collapsed section that counts something holds a clean body', async () => {
    for (const { play, text, file } of cleanBodies) {
      const scene = await play(`${text}\n${fold('Deferred (2)', '`src/cart.ts:4` leaks.')}`);
      expect([file, await scene.result()]).toEqual([file, expect.not.stringMatching(PASS)]);
    }
  });

  test('nesting too deep to read holds a clean body', async () => {
    for (const { play, text } of cleanBodies.slice(0, 2)) {
      const scene = await play(`${text}\n${'> '.repeat(150)}It leaks.`);
      expect(await scene.result()).not.toMatch(PASS);
    }
  });

  test('work in progress at the head overrides a pass', async () => {
    const working = stories.filter(({ says }) => says[0].signal === 'working');
    for (const { file } of working)
      expect(await resultAfter(clean[0], ({ post }) => post(file))).toBe('PENDING');
  });

  test('a refusal is not a review', async () => {
    const refusals = stories.filter(({ verdict }) => verdict.startsWith('NOT_REVIEWED'));
    for (const { play } of refusals) {
      const { statuses } = await (await play()).judge();
      expect(statuses[0].progress.state).toBe('refused');
    }
  });

  test('Windows line ends change nothing', async () => {
    for (const { play, text, says } of stories.filter(({ file }) => file.endsWith('.md')))
      expect(await readingOf(await play(text.replaceAll('\n', '\r\n')))).toEqual(says);
  });
});
