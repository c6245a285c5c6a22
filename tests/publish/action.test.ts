import { expect, test } from '@jest/globals';
import { events } from '../support/events.js';
import { TOKEN } from '../support/github/index.js';
import { runInProcess } from '../support/in-process.js';
import { runAction } from '../support/runner.js';
import { FINDING, openPull, PUBLISH_TOKEN } from './support.js';

function createJob({ pull, saveFindings }, inputs = {}) {
  const usual = { findings: saveFindings([FINDING]), commit: pull.head };
  return {
    event: events.pullRequest(pull),
    inputs: { mode: 'publish', 'github-token': PUBLISH_TOKEN, ...usual, ...inputs },
  };
}

test('the bundle publishes once, and sets no check', async () => {
  const world = await openPull();
  const { github, pull } = world;
  expect(await runAction(github, createJob(world))).toMatchObject({
    code: 0,
    lastLine: 'RESULT=PUBLISHED threads=1 listed=0',
    outputs: { verdict: 'PUBLISHED', 'head-sha': pull.head },
    summary: expect.stringContaining(pull.url),
  });
  const again = await runInProcess(github, createJob(world));
  expect(again).toMatchObject({ code: 0, result: 'NOTHING_NEW threads=1 listed=0' });
  expect(github.sent(/^POST (?!\/graphql)/)).toHaveLength(1);
});

test.each([
  [{ findings: '' }, 'ERROR reason=config', '`findings` is required'],
  [{ commit: '' }, 'ERROR reason=config', '`commit` is required'],
  [{ commit: 'main' }, 'ERROR reason=config', 'is not a full sha'],
  [{ findings: 'none.json' }, 'ERROR reason=findings', 'none.json was not published'],
  [{ 'github-token': TOKEN }, 'ERROR', '`pull-requests: write`'],
])('%j fails the step', async (inputs, result, message) => {
  const world = await openPull();
  const run = await runInProcess(world.github, createJob(world, inputs));
  expect(run).toMatchObject({ code: 1, result, log: expect.stringContaining(message) });
  expect(world.pull.reviews).toEqual([]);
});
