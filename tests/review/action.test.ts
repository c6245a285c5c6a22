import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { Inputs } from '../../src/core/config/schema.js';
import { ACTIONS, AUTHOR, faults, MAINTAINER } from '../support/github/index.js';
import { runAction } from '../support/runner.js';
import { model } from './support/command.js';
import { rechecking } from './support/model.js';
import { CART, claim, reporting } from './support/samples.js';
import { openScene } from './support/scene.js';

const BUG = reporting(claim());
const FIXED = { 'fix-verifier': rechecking('fixed') };

describe('mode: review, with the gate on its result', () => {
  test('holds on a finding and passes on its fix, with no disk and the head not checked out', async () => {
    const { action, gate, push, pull, checkout } = await openScene();
    expect(await gate()).toMatch(/^PENDING/);
    checkout.git('switch', '--quiet', 'main');
    expect(await action(BUG)).toMatchObject({
      code: 0,
      result: 'REQUEST_CHANGES class=bugs findings=1',
    });
    expect(await gate()).toMatch(/^SUGGESTIONS count=1/);
    expect([(await action(BUG)).result, model.calls, pull.reviews.length]).toEqual([
      'NOTHING_NEW',
      [],
      1,
    ]);

    checkout.git('switch', '--quiet', 'topic');
    push({ 'src/cart.js': CART.fixed });
    expect((await action(FIXED)).result).toBe('COMMENT class=fix-verified findings=0');
    expect(await gate()).toMatch(/^CLEAN/);
  });

  test('runs from the bundle', async () => {
    const { action } = await openScene();
    expect(await action(BUG, {}, runAction)).toMatchObject({
      code: 0,
      lastLine: 'RESULT=REQUEST_CHANGES class=bugs findings=1',
    });
  });

  test('never passes on lost coverage, and a second try is a full review', async () => {
    const { action, gate } = await openScene();
    expect(await action({ 'bug-detector': 'Fine.' })).toMatchObject({
      code: 1,
      result: expect.stringMatching(/^COVERAGE_LOST/),
    });
    expect(await gate()).toMatch(/^NOT_REVIEWED reason=failed/);
    expect([(await action({})).result, model.callsTo('bug-detector').length]).toEqual([
      'COMMENT class=clean findings=0',
      1,
    ]);
    expect(await gate()).toMatch(/^CLEAN/);
  });

  test('does not let a deleted comment or an edited review launder a finding', async () => {
    const { action, gate, push, pull } = await openScene();
    await action(reporting(claim({ severity: 'low' })));
    pull.threads[0].comments[0].delete();
    expect(await gate()).toMatch(/^MISCOUNT claimed=1 counted=0/);
    push({});
    await action(FIXED);
    expect(await gate()).toMatch(/^NITPICKS count=1/);

    pull.reviews[1].edit(pull.reviews[1].body.replace(/### Findings[^]*?\n\n<!--/, '<!--'), AUTHOR);
    expect([(await action({})).result, await gate()]).toEqual([
      expect.stringContaining('fix-incomplete'),
      expect.stringMatching(/^NITPICKS count=1/),
    ]);
  });

  test('leaves no pending review that nobody could submit', async () => {
    const { action, github, pull, push } = await openScene();
    github.fail(/\/events$/, faults.status(502));
    expect(await action(BUG)).toMatchObject({
      code: 1,
      result: expect.stringMatching(/^NOT_POSTED/),
    });
    expect([(await action(BUG)).code, pull.reviews.map(({ state }) => state)]).toEqual([
      0,
      ['CHANGES_REQUESTED'],
    ]);

    pull.threads[0].reply(MAINTAINER, 'There is a sentinel.');
    push({});
    await action({ 'dispute-judge': { judgement: 'withdrawn', reason: 'True.' } });
    expect(pull.reviews.filter(({ author }) => author === ACTIONS)).toMatchObject([
      {},
      { state: 'COMMENTED', body: expect.stringContaining('### Disputed') },
    ]);
  });

  test('names a missing input and a missing permission, and leaves a thread that it may not resolve', async () => {
    const { action, github, push, pull, gate } = await openScene();
    expect(await action({}, { 'model-url': '' })).toMatchObject({
      code: 1,
      result: 'ERROR reason=config',
      log: expect.stringContaining('`model-url` is required'),
    });
    expect(await action(BUG, { 'github-token': 'workflow-token' })).toMatchObject({
      code: 1,
      log: expect.stringContaining('`pull-requests: write`'),
    });

    github.tokens.get('reviewing').permissions = {
      contents: 'read',
      'pull-requests': 'write',
      checks: 'read',
      statuses: 'read',
    };
    await action(BUG);
    push({ 'src/cart.js': CART.fixed });
    expect(await action(FIXED)).toMatchObject({
      code: 0,
      log: expect.stringMatching(/`contents: write`[^]*Held threads/),
    });
    pull.threads[0].resolve(AUTHOR);
    expect(await gate()).toMatch(/^CLEAN/);
  });
});

test('the recipe never has the pull request’s files on disk, and wakes a gate that can be dispatched', () => {
  const recipe = (name) =>
    parse(readFileSync(new URL(`../../docs/recipes/${name}.yml`, import.meta.url), 'utf8'));
  const { review, 'wake-gate': wake } = recipe('review').jobs;
  const [checkout, fetch, interlock] = review.steps;
  expect([review.steps.length, checkout.with, fetch.run]).toEqual([
    3,
    { 'fetch-depth': 0 },
    expect.stringMatching(/^git fetch [^;&|\n]*$/),
  ]);
  expect(Object.keys(interlock.with).filter((key) => !(key in Inputs.shape))).toEqual([]);
  expect(wake.steps[0].run).toMatch(/workflow run interlock\.yml .*--field pull-request=/);
  for (const gate of ['default', 'forks', 'app-token'])
    {expect(recipe(gate).on.workflow_dispatch.inputs).toHaveProperty('pull-request');}
});
