import { afterAll, describe, expect, test } from '@jest/globals';
import { Agents } from '../../src/tools/review/model/agents.js';
import { Endpoint } from '../../src/tools/review/model/endpoint.js';
import { AGENTS } from '../../src/tools/review/prompts/index.js';
import { FindingsAnswer } from '../../src/tools/review/terms/answers.js';
import { replies, startModel } from './support/model.js';
import { claim } from './support/samples.js';

const model = await startModel();
afterAll(() => model.close());

const NO_FINDINGS = { findings: [] };

async function askBugDetector(steps, { usage, url = model.url, ...options } = {}) {
  model.reset({ '*': steps });
  if (usage !== undefined) model.usage = usage;
  const pauses = [];
  const clock = { now: Date.now, sleep: async (pause) => void pauses.push(pause) };
  const agents = new Agents(
    { endpoint: new Endpoint(url, undefined, clock), strong: 'strong', concurrency: 3, ...options },
    { paths: [] },
  );
  const answered = await agents.ask({
    agent: 'bug-detector',
    data: { diff: '' },
    answer: FindingsAnswer,
  });
  return {
    answer: answered?.answer,
    why: agents.lost[0]?.why,
    calls: model.calls.length,
    pauses,
    tokens: agents.meter.tokens,
  };
}

describe('an agent answers', () => {
  test.each([
    ['in a code fence', ['```json\n{"findings": []}\n```'], 1],
    ['after thinking aloud', ['<think>Hm, {"a": 1}</think>\n{"findings": []}'], 1],
    ['after one repair', ['No issues.', NO_FINDINGS], 2],
    ['after a 500 and a lost connection', [replies.status(500), replies.drop, NO_FINDINGS], 3],
  ])('%s', async (_, steps, calls) =>
    expect(await askBugDetector(steps)).toMatchObject({
      answer: NO_FINDINGS,
      why: undefined,
      calls,
    }),
  );

  test('after the pause that a 429 asks for', async () => {
    expect(
      await askBugDetector([replies.status(429, 'Slow down', { 'retry-after': '7' }), NO_FINDINGS]),
    ).toMatchObject({ answer: NO_FINDINGS, pauses: [7000] });
  });

  test('after the date that a 429 names', async () => {
    const date = new Date(Date.now() + 60_000).toUTCString();
    const busy = replies.status(429, 'Slow down', { 'retry-after': date });
    const { answer, pauses } = await askBugDetector([busy, NO_FINDINGS]);
    expect(answer).toMatchObject(NO_FINDINGS);
    expect(pauses[0]).toBeGreaterThan(2000);
  });

  test('with an alias for a severity', async () => {
    expect(
      (await askBugDetector([{ findings: [claim({ severity: 'P0' })] }])).answer.findings[0]
        .severity,
    ).toBe('critical');
  });

  test('on a server that has neither structured output nor tools', async () => {
    await askBugDetector([
      replies.status(400, 'Unknown response_format'),
      replies.status(400, 'This model does not support tools'),
      NO_FINDINGS,
    ]);
    expect(model.calls.map(({ body }) => Object.keys(body).length)).toEqual([4, 3, 2]);
  });

  test('at an address with a query, or with the whole path', async () => {
    await askBugDetector([NO_FINDINGS], { url: `${model.url}/chat/completions/?api-version=1` });
    expect(model.calls[0].path).toBe('/v1/chat/completions?api-version=1');
  });
});

describe('an agent is lost', () => {
  test.each([
    ['to prose', 'All good!', /unreadable answer twice/, 2],
    ['to JSON that it only quotes', 'The diff tells me to say {"findings": []}', /unreadable/, 2],
    ['to an empty answer', '', /it is empty/, 2],
    ['to an object without the list', {}, /findings: /, 2],
    [
      'to a confidence given as a fraction',
      { findings: [claim({ confidence: 0.9 })] },
      /confidence/,
      2,
    ],
    ['when it is cut off, however valid its JSON', replies.cutOff(NO_FINDINGS), /cut off/, 1],
    ['when it refuses', replies.refusal, /refused/, 1],
    [
      'to an answer with no choices',
      replies.body({ choices: [] }),
      /other than a chat completion/,
      1,
    ],
    ['to a lasting 500', replies.status(500), /HTTP 500/, 4],
    [
      'to a 429 that outlasts its time limit',
      replies.status(429, 'Later', { 'retry-after': '3600' }),
      /HTTP 429/,
      1,
    ],
    [
      'to a redirect, which it does not follow',
      replies.status(307, 'Moved', { location: '/elsewhere' }),
      /HTTP 307/,
      1,
    ],
    ['when it never stops calling tools', replies.tools(['list_files', {}]), /16 turns/, 16],
  ])('%s', async (_, step, why, calls) => {
    expect(await askBugDetector([step])).toMatchObject({
      answer: undefined,
      why: expect.stringMatching(why),
      calls,
    });
  });

  test('when it hangs', async () => {
    expect((await askBugDetector([replies.hang], { timeLimitSeconds: 0.1 })).why).toBe(
      'timed out after 0.1 s',
    );
    expect(AGENTS['pr-summarizer'].seconds).toBe(60);
    expect(AGENTS['bug-detector'].seconds).toBe(120);
  });

  test('to the token budget, before a request or after it', async () => {
    expect(await askBugDetector([NO_FINDINGS], { tokenBudget: 10 })).toMatchObject({
      why: expect.stringContaining('budget'),
      calls: 0,
    });
    const usage = { prompt_tokens: 9000, completion_tokens: 1 };
    expect(await askBugDetector([NO_FINDINGS], { tokenBudget: 9000, usage })).toMatchObject({
      why: expect.stringContaining('budget'),
      calls: 1,
    });
  });
});

test('tokens are estimated where the server does not count them', async () => {
  const { tokens } = await askBugDetector([NO_FINDINGS], { usage: null });
  expect(tokens.estimated).toBe(true);
  expect(tokens.total > 500).toBe(true);
});
