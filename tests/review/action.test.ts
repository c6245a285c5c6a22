import { readFileSync } from 'node:fs';
import { describe, expect, jest, test } from '@jest/globals';
import { parse } from 'yaml';
import { Inputs } from '../../src/core/config/schema.js';
import { Repository } from '../../src/tools/review/checkout/repository.js';
import { ACTIONS, AUTHOR, faults, MAINTAINER } from '../support/github/index.js';
import { runAction } from '../support/runner.js';
import { model } from './support/command.js';
import { rechecking, replies } from './support/model.js';
import { CART, claim, reporting } from './support/samples.js';
import { openPull } from './support/pull.js';

const LISTED = /### Findings without a thread\n\n.*pr1-f1/;

describe('mode: review, with the gate on its result', () => {
  test('holds on a finding and passes on its fix, with no disk and the head not checked out', async () => {
    const { runReviewMode, runGate, push, pull, checkout } = await openPull();
    expect(await runGate()).toMatch(/^PENDING/);
    checkout.git('switch', '--quiet', 'main');
    expect(await runReviewMode(reporting(claim()))).toMatchObject({
      code: 0,
      result: 'REQUEST_CHANGES class=bugs findings=1',
    });
    expect(await runGate()).toMatch(/^SUGGESTIONS count=1/);
    expect((await runReviewMode(reporting(claim()))).result).toBe('NOTHING_NEW');
    expect(model.calls).toEqual([]);
    expect(pull.reviews).toHaveLength(1);

    checkout.git('switch', '--quiet', 'topic');
    push({ 'src/cart.js': CART.fixed });
    expect((await runReviewMode(rechecking('fixed'))).result).toBe(
      'COMMENT class=fix-verified findings=0',
    );
    expect(await runGate()).toMatch(/^CLEAN/);
  });

  test('takes a time limit with several units', async () => {
    const { runReviewMode } = await openPull();
    const script = { 'bug-detector': replies.hang };
    const { log } = await runReviewMode(script, { 'agent-timeout': '0m0.5s' });
    expect(log).toContain('bug-detector timed out after 0.5 s');
  });

  test("passes the server's options on, and writes a transcript", async () => {
    const { runReviewMode, checkout } = await openPull({
      files: { 'a.js': 'let a;\n'.repeat(50), 'b.js': 'let b;\n'.repeat(50) },
    });
    await runReviewMode(
      {},
      {
        'model-headers': 'X-Team: shop\nApi-Key: gateway-secret',
        'max-output-tokens': '900',
        temperature: '0',
        'reasoning-effort': 'low',
        'part-size': '1000',
        concurrency: '1',
        transcript: 'logs/model.jsonl',
      },
    );
    expect(model.calls[0]).toMatchObject({
      body: { max_tokens: 900, temperature: 0, reasoning_effort: 'low' },
      headers: { 'x-team': 'shop', 'api-key': 'gateway-secret' },
    });
    expect(model.callsTo('bug-detector')).toHaveLength(2);
    expect(model.calls.slice(1).every(({ began }, index) => began > model.calls[index].ended)).toBe(
      true,
    );
    const transcript = readFileSync(`${checkout.dir}/logs/model.jsonl`, 'utf8');
    expect(transcript.trim().split('\n')).toHaveLength(model.calls.length);

    for (const bad of [{ temperature: 'hot' }, { temperature: '3' }, { 'part-size': '10' }]) {
      expect((await runReviewMode({}, bad)).result).toBe('ERROR reason=config');
    }
  });

  test('tells an exception of its own from a failure outside, and logs its stack', async () => {
    const { runReviewMode, github } = await openPull();
    github.fail(/./, faults.status(401));
    expect(await runReviewMode({})).toMatchObject({ code: 1, result: 'ERROR' });

    const broken = jest.spyOn(Repository, 'open').mockRejectedValue(new TypeError('A slip.'));
    const { code, result, log } = await runReviewMode({});
    broken.mockRestore();
    expect(code).toBe(1);
    expect(result).toBe('ERROR reason=internal');
    expect(log).toMatch(/TypeError: A slip\.\n\s*at [^]*Report it at/);
  });

  test('runs from the bundle', async () => {
    const { runReviewMode } = await openPull();
    expect(await runReviewMode(reporting(claim()), {}, runAction)).toMatchObject({
      code: 0,
      lastLine: 'RESULT=REQUEST_CHANGES class=bugs findings=1',
    });
  });

  test('never passes on lost coverage, and a second try is a full review', async () => {
    const { runReviewMode, runGate } = await openPull();
    expect(await runReviewMode({ 'bug-detector': 'Fine.' })).toMatchObject({
      code: 1,
      result: expect.stringMatching(/^COVERAGE_LOST/),
    });
    expect(await runGate()).toMatch(/^NOT_REVIEWED reason=failed/);
    expect((await runReviewMode({})).result).toBe('COMMENT class=clean findings=0');
    expect(model.callsTo('bug-detector')).toHaveLength(1);
    expect(await runGate()).toMatch(/^CLEAN/);
  });

  test('does not let a deleted comment or an edited review launder a finding', async () => {
    const { runReviewMode, runGate, push, pull } = await openPull();
    await runReviewMode(reporting(claim({ severity: 'low' })));
    pull.threads[0].comments[0].delete();
    expect(await runGate()).toMatch(/^MISCOUNT claimed=1 counted=0/);
    push({});
    await runReviewMode(rechecking('fixed'));
    expect(pull.reviews[1].body).toMatch(LISTED);
    expect(await runGate()).toMatch(/^MISCOUNT/);

    pull.reviews[1].edit(pull.reviews[1].body.replace(/### Findings[^]*?\n\n<!--/, '<!--'), AUTHOR);
    expect((await runReviewMode({})).result).toContain('fix-incomplete');
    expect(pull.reviews[2].body).toMatch(LISTED);
    expect(await runGate()).toMatch(/^MISCOUNT/);
  });

  test('leaves no pending review that nobody could submit', async () => {
    const { runReviewMode, github, pull, push } = await openPull();
    github.fail(/\/events$/, faults.status(502));
    expect(await runReviewMode(reporting(claim()))).toMatchObject({
      code: 1,
      result: expect.stringMatching(/^NOT_POSTED/),
    });
    expect((await runReviewMode(reporting(claim()))).code).toBe(0);
    expect(pull.reviews.map(({ state }) => state)).toEqual(['CHANGES_REQUESTED']);

    pull.threads[0].reply(MAINTAINER, 'There is a sentinel.');
    push({});
    await runReviewMode({ 'dispute-judge': { judgement: 'withdrawn', reason: 'True.' } });
    expect(pull.reviews.filter(({ author }) => author === ACTIONS)).toMatchObject([
      {},
      { state: 'COMMENTED', body: expect.stringContaining('### Disputed') },
    ]);
  });

  test('names a missing input and a missing permission, and leaves a thread that it may not resolve', async () => {
    const { runReviewMode, github, push, pull, runGate } = await openPull();
    expect(await runReviewMode({}, { 'model-url': '' })).toMatchObject({
      code: 1,
      result: 'ERROR reason=config',
      log: expect.stringContaining('`model-url` is required'),
    });
    expect(
      await runReviewMode(reporting(claim()), { 'github-token': 'workflow-token' }),
    ).toMatchObject({
      code: 1,
      log: expect.stringContaining('`pull-requests: write`'),
    });

    github.tokens.get('reviewing').permissions = {
      contents: 'read',
      'pull-requests': 'write',
      checks: 'read',
      statuses: 'read',
    };
    await runReviewMode(reporting(claim()));
    push({ 'src/cart.js': CART.fixed });
    expect(await runReviewMode(rechecking('fixed'))).toMatchObject({
      code: 0,
      log: expect.stringMatching(/`contents: write`[^]*Held threads/),
    });
    pull.threads[0].resolve(AUTHOR);
    expect(await runGate()).toMatch(/^CLEAN/);
  });
});

test('the recipe never has the pull request’s files on disk, and wakes a gate that can be dispatched', () => {
  const recipe = (name) =>
    parse(readFileSync(new URL(`../../docs/recipes/${name}.yml`, import.meta.url), 'utf8'));
  const { review, 'wake-gate': wake } = recipe('review').jobs;
  const [checkout, fetch, interlock] = review.steps;
  expect(review.steps).toHaveLength(3);
  expect(checkout.with).toEqual({ 'fetch-depth': 0 });
  expect(fetch.run).toMatch(/^git fetch [^;&|\n]*$/);
  expect(Object.keys(interlock.with).filter((key) => !(key in Inputs.shape))).toEqual([]);
  expect(wake.steps[0].run).toMatch(/workflow run interlock\.yml .*--field pull-request=/);
  for (const gate of ['default', 'forks', 'app-token']) {
    expect(recipe(gate).on.workflow_dispatch.inputs).toHaveProperty('pull-request');
  }
});
