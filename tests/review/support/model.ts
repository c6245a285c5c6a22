// A scripted chat completions server on loopback.
//
// It checks every request against chat-request.schema.json, which was generated from the type
// ChatCompletionCreateParamsNonStreaming of openai 6.49.0 (Apache-2.0), exported as `Request` from r.ts:
//   npx ts-json-schema-generator@2.4.0 --path r.ts --type Request --jsDoc none --no-type-check
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';

const Ajv = createRequire(import.meta.url)('ajv');
const ajv = new Ajv({ allowUnionTypes: true });
const fitsApi = ajv.compile(
  JSON.parse(readFileSync(new URL('chat-request.schema.json', import.meta.url), 'utf8')),
);

/** Strict mode takes only closed objects whose every property is required. */
function isStrict(schema) {
  if (!schema || typeof schema !== 'object') return true;
  const isClosed =
    schema.type !== 'object' ||
    (schema.additionalProperties === false &&
      Object.keys(schema.properties).every((name) => schema.required.includes(name)));
  return isClosed && !('default' in schema) && Object.values(schema).every(isStrict);
}

const RAW = Symbol('raw');
const raw = (reply) => ({ [RAW]: reply });

/**
 * Answers other than a JSON object, which gets the request's receipt unless it has the key. A string
 * is sent as the message's text, with the receipt in place of the word RECEIPT.
 */
export const replies = {
  hang: raw({ hang: true }),
  drop: raw({ drop: true }),
  status: (status, message = 'Something broke', headers = {}) =>
    raw({ status, headers, body: { error: { message } } }),
  body: (body, status = 200) => raw({ status, body }),
  message: (message) => raw({ message }),
  cutOff: (answer) =>
    raw({ message: { content: JSON.stringify(answer) }, finish_reason: 'length' }),
  refusal: raw({ message: { content: null, refusal: 'I cannot help with that.' } }),
  tools: (...calls) =>
    raw({
      finish_reason: 'tool_calls',
      message: {
        content: null,
        tool_calls: calls.map(([name, input], index) => ({
          id: `call_${index}`,
          type: 'function',
          function: { name, arguments: JSON.stringify(input) },
        })),
      },
    }),
};

export const confirm = ({ id, claim_type }, more = {}) => ({
  id,
  claim_type,
  validation_reasoning: 'The code does what the finding says.',
  validated: true,
  adjusted_confidence: 90,
  ...more,
});

// Scripts, each for one agent.

/** The verifier confirms every candidate that it is given. */
export function confirming(more = {}) {
  return ({ data }) => ({ checks: data.findings.map((candidate) => confirm(candidate, more)) });
}

/** The fix verifier gives every earlier finding this status. */
export function rechecking(status) {
  const note = 'The loop now stops at the last item.';
  const answer = ({ data }) => ({
    rechecks: data.findings.map(({ id }) => ({ id, status, note })),
  });
  return { 'fix-verifier': answer };
}

export function judging(judgement) {
  return { 'dispute-judge': { judgement, reason: 'The list has a sentinel.' } };
}

/** What each agent answers unless a script says otherwise. */
const QUIET_ANSWERS = {
  'context-collector': { conventions: [] },
  'pr-summarizer': { intent: 'Add up the cart.', scope: 'The cart.', risk: 'low' },
  'comment-scanner': ({ data }) => ({
    comments: data.comments.map(({ id, body }) => ({ id, key: body })),
  }),
  'convention-checker': { findings: [] },
  'bug-detector': { findings: [] },
  'security-reviewer': { findings: [] },
  'evidence-verifier': confirming(),
  ...rechecking('not_fixed'),
  'dispute-judge': { judgement: 'upheld', reason: 'The loop still reads past the end.' },
  'tooling-summarizer': { executes: [], reaches_outside: [] },
  'output-composer': { texts: [] },
};

const TEXT_SECTIONS = ['diff', 'intent', 'result'];

/** The named sections of data in a message. */
function parseSections(message) {
  const sections = {};
  for (const [, , name, value] of message.matchAll(
    /^<(data-\w+) name="(\w+)">\n([^]*?)\n<\/\1>$/gm,
  )) {
    sections[name] = TEXT_SECTIONS.includes(name) ? value : JSON.parse(value);
  }
  return sections;
}

/** Other servers add these to OpenAI's format, and want them back. */
function removeThoughts(message) {
  const isThought = (key) => key === 'reasoning_content' || key === 'extra_content';
  return JSON.parse(JSON.stringify(message, (key, value) => (isThought(key) ? undefined : value)));
}

function findMistakes(body) {
  const mistakes = [];
  const messages = body.messages.map(removeThoughts);
  if (!fitsApi({ ...body, messages })) mistakes.push(ajv.errorsText(fitsApi.errors));
  const toolSchemas = (body.tools ?? []).map((tool) => tool.function.parameters);
  const schemas = [body.response_format?.json_schema.schema, ...toolSchemas];
  if (!schemas.every(isStrict)) mistakes.push('A schema is not fit for strict mode.');
  return mistakes;
}

function describeCall(request, body) {
  const [system, user] = body.messages;
  const toolMessages = body.messages.filter(({ role }) => role === 'tool');
  return {
    agent: /You are the ([\w-]+)\./.exec(system.content)[1],
    receipt: /^receipt: (\w+)\n/.exec(user.content)[1],
    body,
    results: toolMessages.map(({ content }) => parseSections(content).result),
    data: parseSections(user.content),
    path: request.url,
    headers: request.headers,
    began: performance.now(),
  };
}

async function chooseAnswer(script, call, turn) {
  const scripted = script[call.agent] ?? script['*'] ?? QUIET_ANSWERS[call.agent];
  const step = Array.isArray(scripted) ? (scripted[turn] ?? scripted.at(-1)) : scripted;
  return typeof step === 'function' ? step(call) : step;
}

function sendAnswer(response, answer, { receipt }, usage) {
  const content =
    typeof answer === 'string'
      ? answer.replaceAll('RECEIPT', receipt)
      : JSON.stringify({ receipt, ...answer });
  const reply = answer[RAW] ?? { message: { content } };
  if (reply.hang) return;
  if (reply.drop) {
    response.destroy();
    return;
  }
  const choice = {
    index: 0,
    finish_reason: reply.finish_reason ?? 'stop',
    message: { role: 'assistant', ...reply.message },
  };
  const body = reply.body ?? { object: 'chat.completion', choices: [choice], usage };
  response.writeHead(reply.status ?? 200, { 'content-type': 'application/json', ...reply.headers });
  response.end(JSON.stringify(body));
}

const USAGE = { prompt_tokens: 100, completion_tokens: 10 };

/** `script` maps an agent to its answer, to a function of the call, or to a list with one for each request. */
export async function startModel({ delay = 0 } = {}) {
  const model = {
    url: '',
    script: {},
    delay,
    usage: USAGE,
    calls: [],
    mistakes: [],
    callsTo: (agent) => model.calls.filter((call) => call.agent === agent),
    reset(script = {}) {
      model.script = script;
      model.calls = [];
      model.delay = delay;
      model.usage = USAGE;
    },
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
      if (model.mistakes.length > 0) throw new Error(model.mistakes.join('\n'));
    },
  };

  async function serve(request, response) {
    const body = JSON.parse(await text(request));
    model.mistakes.push(...findMistakes(body));
    const call = describeCall(request, body);
    const turn = model.callsTo(call.agent).length;
    model.calls.push(call);

    const answer = await chooseAnswer(model.script, call, turn);
    if (model.delay) await setTimeout(model.delay);
    call.ended = performance.now();
    sendAnswer(response, answer, call, model.usage);
  }

  const server = createServer((request, response) =>
    serve(request, response).catch((error) => {
      if (request.complete) model.mistakes.push(error.stack);
      response.destroy();
    }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  model.url = `http://127.0.0.1:${server.address().port}/v1`;
  return model;
}
