// A whole review against a server with a small context, and the options for a server.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { createBranch, model, reviewBranch } from './support/command.js';
import { confirming, replies } from './support/model.js';
import { openPull } from './support/pull.js';
import { BAD_LINE, CART, claim, reporting } from './support/samples.js';

const LINES = Array.from({ length: 200 }, (_, index) => `const value${index} = ${index};`);
const checkout = createBranch({ 'src/cart.js': CART.buggy, 'src/values.js': LINES.join('\n') });

describe('a prompt that does not fit', () => {
  const CUT_IN_SILENCE = { receipt: '', findings: [] };
  const TOO_LONG = replies.status(400, 'The request exceeds the available context size');

  test.each([
    ['is cut in silence', CUT_IN_SILENCE],
    ['is refused', TOO_LONG],
  ])('and %s is tried again smaller, until every line has been read', async (_, overflow) => {
    const read = [];
    function detect({ data: { diff } }) {
      if (diff.length > 2000) return overflow;
      read.push(diff);
      return { findings: diff.includes(BAD_LINE) ? [claim()] : [] };
    }
    const summarise = ({ data }) =>
      data.diff.length > 2000 ? overflow : { intent: '', scope: '', risk: 'low' };
    model.reset({ 'bug-detector': detect, 'pr-summarizer': summarise });

    const { json } = await reviewBranch(checkout, ['--json']);

    expect(json).toMatchObject({ coverage: 'full', findings: [{ line: 3 }] });
    expect(LINES.filter((line) => !read.join().includes(line))).toEqual([]);
    expect(read.filter((diff) => !diff.startsWith('FILE "src/'))).toEqual([]);
  });

  test('at any size loses coverage, with advice, after few requests', async () => {
    model.reset({ 'bug-detector': CUT_IN_SILENCE });
    const { code, json } = await reviewBranch(checkout, ['--json']);
    expect(code).toBe(1);
    expect(json.lost).toMatchObject([
      {
        why: expect.stringContaining('OLLAMA_CONTEXT_LENGTH'),
        files: ['src/cart.js', 'src/values.js'],
      },
    ]);
    expect(model.callsTo('bug-detector').length).toBeLessThan(16);
  });

  test("divides the verifier's batch", async () => {
    const second = claim({ description: 'A price may be text, which is then joined.' });
    const verify = (call) => (call.data.findings.length > 1 ? TOO_LONG : confirming()(call));
    model.reset({ ...reporting(claim(), second), 'evidence-verifier': verify });
    expect((await reviewBranch(checkout, ['--json'])).json).toMatchObject({
      coverage: 'full',
      findings: { length: 2 },
    });
  });
});

test('each agent gets a receipt of its own', async () => {
  await reviewBranch(checkout);
  expect(new Set(model.calls.map(({ receipt }) => receipt)).size).toBe(3);
});

test('a server without tools is named in the posted review', async () => {
  const { runReviewMode, pull } = await openPull();
  await runReviewMode({
    'pr-summarizer': [replies.status(400, 'No tools here'), { intent: '', scope: '', risk: 'low' }],
  });
  expect(pull.reviews[0].body).toContain('refuses tools for strong');
});

test('the options reach the server, and the transcript has every exchange and no secret', async () => {
  const path = join(checkout.dir, '.git/logs/transcript.jsonl');
  model.reset({ 'bug-detector': replies.status(401, 'Neither own-secret nor gateway-secret') });
  const flags = ['--max-output-tokens', '900', '--temperature', '0', '--reasoning-effort', 'Low'];
  const { stdout } = await reviewBranch(
    checkout,
    [...flags, '--model-header', 'X-Team: a:b', '--transcript', path],
    {
      INTERLOCK_MODEL_KEY: 'own-secret',
      INTERLOCK_MODEL_HEADERS: 'Api-Key: gateway-secret\r\n\r\n',
    },
  );

  expect(model.calls[0]).toMatchObject({
    body: { max_tokens: 900, temperature: 0, reasoning_effort: 'low' },
    headers: { 'x-team': 'a:b', 'api-key': 'gateway-secret' },
  });
  const exchanges = readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(exchanges).toHaveLength(model.calls.length);
  expect(exchanges[0]).toMatchObject({
    agent: 'pr-summarizer',
    request: model.calls[0].body,
    response: { choices: [{}] },
  });
  expect(exchanges).toContainEqual(expect.objectContaining({ error: '401 Neither *** nor ***' }));
  expect(stdout).not.toContain('secret');
});

test('nothing is sent that the user did not choose', async () => {
  await reviewBranch(checkout);
  expect(Object.keys(model.calls[0].body).sort()).toEqual(['messages', 'model', 'tools']);
});
