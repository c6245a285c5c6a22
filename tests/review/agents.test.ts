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
const AS_TEXT = '{"receipt": "RECEIPT", "findings": []}';
const LOOKUP = replies.tools(['list_files', {}]);

async function askBugDetector(steps, { usage, url = model.url, ...options } = {}) {
  model.reset({ '*': steps });
  if (usage !== undefined) model.usage = usage;
  const pauses = [];
  const clock = {
    now: () => Date.now() + pauses.reduce((sum, pause) => sum + pause, 0),
    sleep: async (pause) => void pauses.push(pause),
  };
  const agents = new Agents(
    { endpoint: new Endpoint(url, { clock }), strong: 'strong', concurrency: 3, ...options },
    { head: { paths: ['a.js'] } },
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
    limitations: agents.listLimitations(),
    tokens: agents.meter.tokens,
  };
}

describe('an agent answers', () => {
  test.each([
    ['in a code fence', [`\`\`\`json\n${AS_TEXT}\n\`\`\``], 1],
    ['in a fence after a sentence', [`Here is my answer:\n\`\`\`\n${AS_TEXT}\n\`\`\`\nDone.`], 1],
    [
      'in a fence after quoted code',
      [`\`\`\`js\na\n\`\`\`\nSo:\n\`\`\`json\n${AS_TEXT}\n\`\`\``],
      1,
    ],
    ['after thinking aloud', [`<think>Hm, {"a": 1}</think>\n${AS_TEXT}`], 1],
    ['after a lone closing tag', [`Hm, {"a": 1}\n</think>\n${AS_TEXT}`], 1],
    ['with that tag in a string', [{ ...NO_FINDINGS, unread_files: ['</think>'] }], 1],
    ['after forgetting its receipt once', [{ ...NO_FINDINGS, receipt: '' }, NO_FINDINGS], 2],
    [
      'after a 502 in the body of a 200',
      [replies.body({ error: { code: 502, message: 'Upstream' } }), NO_FINDINGS],
      2,
    ],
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

  test('after more 429s than any other failure is retried for', async () => {
    const busy = Array(8).fill(replies.status(429, 'Too many tokens per minute'));
    const { answer, pauses } = await askBugDetector([...busy, NO_FINDINGS]);
    expect(answer).toMatchObject(NO_FINDINGS);
    expect(pauses).toEqual([500, 1000, 2000, 4000, 8000, 15_000, 15_000, 15_000]);
  });

  test('when it is asked to, after calling tools for as long as it has them', async () => {
    const { answer, calls } = await askBugDetector(({ body }) =>
      body.tools ? LOOKUP : NO_FINDINGS,
    );
    expect(answer).toMatchObject(NO_FINDINGS);
    expect(calls).toBe(15);
    expect(model.calls.at(-1).data.your_lookups[0].result).toBe('a.js');
  });

  test('at an address with a query, or with the whole path', async () => {
    await askBugDetector([NO_FINDINGS], { url: `${model.url}/chat/completions/?api-version=1` });
    expect(model.calls[0].path).toBe('/v1/chat/completions?api-version=1');
  });
});

describe('what servers differ in', () => {
  const listSent = (key) => model.calls.map(({ body }) => body[key] !== undefined);

  test('tools never go with an enforced format, under which llama.cpp and vLLM call none', async () => {
    await askBugDetector([LOOKUP, 'Looks fine.', NO_FINDINGS]);
    expect(listSent('tools')).toEqual([true, true, false]);
    expect(listSent('response_format')).toEqual([false, false, true]);
    expect(model.calls[2].body.messages.map(({ role }) => role)).not.toContain('tool');
  });

  test("no answer about ordinary code holds a tool's name, which Ollama would take for a call", async () => {
    await askBugDetector([NO_FINDINGS]);
    const answer = JSON.stringify({
      unread_files: [],
      evidence: 'search(read_file(list_files()))',
    });
    const names = model.calls[0].body.tools.map((tool) => tool.function.name);
    expect(names).toHaveLength(4);
    expect(names.filter((name) => answer.includes(name))).toEqual([]);
  });

  test('no schema has the bounds that Claude refuses', async () => {
    await askBugDetector(['Fine.', NO_FINDINGS]);
    expect(JSON.stringify(model.calls.map(({ body }) => body))).not.toMatch(/minimum|maximum/);
  });

  test("Gemini's signature and DeepSeek's reasoning come back, without the receipt", async () => {
    const extra_content = { google: { thought_signature: 'c2ln' } };
    const call = { id: '1', function: { name: 'list_files', arguments: '{}' }, extra_content };
    const think = ({ receipt }) =>
      replies.message({
        content: `It is ${receipt}`,
        reasoning_content: `Keep ${receipt}`,
        tool_calls: [call],
      });
    await askBugDetector([think, NO_FINDINGS]);
    expect(model.calls[1].body.messages[2]).toMatchObject({
      content: 'It is TOKEN',
      reasoning_content: 'Keep TOKEN',
      tool_calls: [{ extra_content }],
    });
  });

  test.each([
    ["Gemini's array", [{ error: { code: 400, message: 'API key not valid' } }]],
    ['a bare message', { object: 'error', message: 'API key not valid' }],
    ['a string', { error: 'API key not valid' }],
  ])('an error is read from %s', async (_, body) => {
    const { why } = await askBugDetector([replies.body(body, 400)]);
    expect(why).toBe('failed (HTTP 400 API key not valid)');
  });

  test.each([
    [400, 'This model does not support tools'],
    [404, 'No endpoints found that support tool use'],
    [500, 'tools param requires --jinja flag'],
  ])('tools are dropped on %i %s, and the report says so', async (status, message) => {
    const { answer, limitations } = await askBugDetector([
      replies.status(status, message),
      replies.status(400, 'Unknown response_format'),
      NO_FINDINGS,
    ]);
    expect(answer).toMatchObject(NO_FINDINGS);
    expect(listSent('tools')).toEqual([true, false, false]);
    expect(listSent('response_format')).toEqual([false, true, false]);
    expect(limitations).toEqual([expect.stringContaining('refuses tools for strong')]);
  });

  test('tools stay after a complaint about a call of one', async () => {
    const { why, limitations } = await askBugDetector([
      LOOKUP,
      replies.status(400, 'Bad tool call id'),
    ]);
    expect(why).toContain('Bad tool call id');
    expect(limitations).toEqual([]);
  });

  test('tools stay, without reasoning, where the server allows only one of the two', async () => {
    const refusal = replies.status(400, 'Function tools with reasoning_effort are not supported');
    const { limitations } = await askBugDetector([refusal, NO_FINDINGS]);
    expect(listSent('tools')).toEqual([true, true]);
    expect(model.calls[1].body.reasoning_effort).toBe('none');
    expect(limitations).toEqual([expect.stringContaining('reasoning effort none')]);
  });

  test.each([
    "This endpoint's maximum context length is 8192 tokens (9000 of text input, 300 of tool input)",
    'request (5000 tokens) exceeds the available context size (4096 tokens)',
    'prompt is too long: 210000 tokens > 200000 maximum',
    'The input token count (2000000) exceeds the maximum number of tokens allowed',
  ])('%s is about the context, and no refusal of tools', async (message) => {
    expect(await askBugDetector([replies.status(400, message)])).toMatchObject({
      why: expect.stringContaining("raise the server's context size"),
      limitations: [],
      calls: 1,
    });
  });

  test('lookups that overflow the context are shortened, and the answer is asked for', async () => {
    const full = replies.status(400, 'Over the context length');
    expect(await askBugDetector([LOOKUP, full, NO_FINDINGS])).toMatchObject({
      answer: NO_FINDINGS,
    });
    expect(listSent('tools')).toEqual([true, true, false]);
  });

  test('the output limit goes under the name that the server knows', async () => {
    const refusal = replies.status(400, "Use 'max_completion_tokens' instead.");
    await askBugDetector([refusal, NO_FINDINGS], { sampling: { max_tokens: 900 } });
    expect(listSent('max_tokens')).toEqual([true, false]);
    expect(model.calls[1].body.max_completion_tokens).toBe(900);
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
    ['when it never stops calling tools', LOOKUP, /it is empty/, 16],
    ['to a missing receipt', { ...NO_FINDINGS, receipt: undefined }, /receipt.*context size/, 2],
    ['to an invented receipt', { ...NO_FINDINGS, receipt: 'abc' }, /receipt.*context size/, 2],
    [
      'to a 429 for an account with no credit',
      replies.body({ error: { message: 'Pay', code: 'insufficient_quota' } }, 429),
      /HTTP 429 Pay/,
      1,
    ],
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
