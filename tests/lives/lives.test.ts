// Both promises, over random lives of a pull request. LIVES and LIVES_SEED make the run longer, or another one.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { events, type WorkflowEvent } from '../support/events.js';
import { createWorld } from '../support/world.js';
import { ACTS, policies, type Step, steps, STRICT } from './acts.js';
import { Life } from './life.js';
import type { Policy } from './model.js';
import { takeNextAction } from './next-action.js';

const LIVES = Number(process.env.LIVES ?? 30);
const SEED = Number(process.env.LIVES_SEED ?? 1);
const STEP_MS = 30_000;
const MAX_ACTIONS = 6;

/** Once a run has judged it, no pass may stand that the model denies: not on the head, and not in the queue. */
async function deliver(life: Life, event: WorkflowEvent) {
  const report = await life.run(event);
  const { repo } = life.world;
  expect(report.verdict).not.toBe('ERROR');
  const commits = [life.pull.head, ...repo.queue.map(({ commit }) => commit.sha)];
  const passes = commits.filter((sha) =>
    ['pass', 'mixed'].includes(repo.checks.required(sha).state),
  );
  const objections = life.model.listObjections(life.now);
  if (passes.length > 0) expect(objections).toEqual([]);
}

async function live(life: Life, story: Step[]) {
  const late: WorkflowEvent[] = [];
  for (const step of story) {
    await life.world.clock.sleep(STEP_MS);
    life.model.listObjections(life.now);
    const event = await ACTS[step.act](life, step);
    life.model.listObjections(life.now);
    await life.world.clock.sleep(STEP_MS);

    if (step.delivery === 'lost') continue;
    // A group's event is worth nothing once its entry has left the queue.
    if (event && step.delivery === 'late' && event.name !== 'merge_group') late.push(event);
    else await deliver(life, event ?? late.shift() ?? events.schedule(life.world.repo));
  }
}

async function followNextActions(life: Life, prefersCommand: boolean) {
  const taken: string[] = [];
  for (;;) {
    await life.world.clock.sleep(STEP_MS);
    await deliver(life, life.comment('maintainer', '/interlock recheck'));
    if (life.report.verdict === 'CLEAN') return;
    taken.push(`${life.report.result}: ${life.report.next}`);
    if (taken.length > MAX_ACTIONS) throw new Error(`A dead end:\n${taken.join('\n')}`);
    await life.world.clock.sleep(STEP_MS);
    await takeNextAction(life, prefersCommand);
  }
}

async function checkLife(policy: Policy, story: Step[], inRule = false, prefersCommand = false) {
  const world = await createWorld();
  try {
    const life = new Life(world, policy, inRule);
    await live(life, story);
    await followNextActions(life, prefersCommand);
    return life.verdicts;
  } finally {
    await world.github.close();
  }
}

test(
  'no pass stands that the model denies, and the next actions lead to CLEAN',
  async () => {
    const verdicts = new Set<string>();
    const stories = fc.array(steps, { maxLength: 16, size: 'max' });
    const property = fc.asyncProperty(
      policies,
      stories,
      fc.boolean(),
      fc.boolean(),
      async (...life) => {
        for (const verdict of await checkLife(...life)) verdicts.add(verdict);
      },
    );
    await fc.assert(property, { numRuns: LIVES, seed: SEED, includeErrorInReport: true });
    expect([...verdicts]).toEqual(
      expect.arrayContaining(['CLEAN', 'PENDING', 'NOT_REVIEWED', 'SUGGESTIONS', 'NITPICKS']),
    );
  },
  // Shrinking a failure replays many lives.
  600_000 + LIVES * 5000,
);

const toStep = (act): Step => ({ act, by: 'author', pick: 0, remarks: [], delivery: 'at once' });

test('a rebase that carries a review over carries its unread commit too', async () => {
  const story = ['refuse', 'change a line', 'review', 'rebase'].map(toStep);
  const verdicts = await checkLife({ ...STRICT, carryOver: true }, story);
  expect(verdicts.slice(0, 4)).toEqual(['NOT_REVIEWED', 'PENDING', 'NITPICKS', 'NITPICKS']);
});
