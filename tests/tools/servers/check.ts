// Runs `interlock review` against real llama.cpp and Ollama, with a toy model. That checks the
// protocol, and says nothing of a review's quality. It needs dist/, and on the PATH `llama-server`,
// `ollama` and a `python3` that has `gguf`. An argument, `llama.cpp` or `ollama`, checks that one alone.
import { execFile, execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { describeAnswer } from '../../../src/tools/review/model/task.js';
import * as answers from '../../../src/tools/review/terms/answers.js';
import { Checkout, removeCheckouts } from '../../review/support/checkout.js';
import { CART } from '../../review/support/samples.js';
import { startRelay } from './relay.js';
import { startLlamaCpp, startOllama } from './servers.js';

const findFile = (path) => fileURLToPath(new URL(path, import.meta.url));

const LONG_FILE = Array.from({ length: 250 }, (_, index) => `const value${index} = ${index};\n`);
const SMALL_CHANGE = { 'src/cart.js': CART.buggy };
const LARGE_CHANGE = { 'src/values.js': LONG_FILE.join('') };

async function review(url, files) {
  const checkout = Checkout.create({ 'src/cart.js': CART.before });
  checkout.commit(files);
  const flags = `--base main --json --model toy --model-url ${url} --temperature 0 --max-output-tokens 400 --concurrency 1 --agent-timeout 5m`;
  const args = [findFile('../../../dist/cli/index.js'), 'review', ...flags.split(' ')];
  const options = { cwd: checkout.dir, env: { PATH: process.env.PATH } };
  // Lost coverage is exit code 1, and still prints its report.
  const { stdout } = await promisify(execFile)(process.execPath, args, options).catch((end) => end);
  return JSON.parse(stdout);
}

function describeReport({ coverage, lost, limitations }) {
  const notes = [...lost.map(({ what, why }) => `${what} ${why}`), ...limitations];
  return [`coverage ${coverage}`, ...notes].join('\n      ');
}

async function reviewThroughRelay(url, files, expectsOverflow) {
  const relay = await startRelay(url);
  const report = await review(relay.url, files).finally(relay.close);
  const { requests, cut, refused } = relay.counts;
  const isWhole = report.coverage === 'full' && report.limitations.length === 0;
  return {
    passed: isWhole && cut + refused > 0 === expectsOverflow,
    detail: `${requests} requests, ${cut} cut in silence, ${refused} refused; ${describeReport(report)}`,
  };
}

async function reviewDirectly(url) {
  const report = await review(url, SMALL_CHANGE);
  const passed = report.coverage === 'lost' && report.lost.every(({ why }) => /receipt/.test(why));
  return { passed, detail: describeReport(report) };
}

async function enforceEverySchema(url) {
  const failed = [];
  for (const [name, answer] of Object.entries(answers)) {
    const json_schema = { name, strict: true, schema: describeAnswer(answer) };
    const response = await fetch(`${url}/chat/completions`, {
      method: 'POST',
      signal: AbortSignal.timeout(60_000),
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({
        model: 'toy',
        messages: [{ role: 'user', content: 'Answer.' }],
        response_format: { type: 'json_schema', json_schema },
        temperature: 0,
        max_tokens: 400,
      }),
    });
    const body = await response.json();
    const content = body.choices?.[0].message.content ?? '';
    if (!/"receipt"[^]*\}\s*$/.test(content)) failed.push(`${name}: ${JSON.stringify(body)}`);
  }
  const detail = failed.join('\n      ') || `${Object.keys(answers).length} schemas`;
  return { passed: failed.length === 0, detail };
}

const CHECKS = {
  "enforces every answer's schema": enforceEverySchema,
  'a model that repeats no receipt loses coverage': reviewDirectly,
  'a small change is reviewed, with a tool call': (url) =>
    reviewThroughRelay(url, SMALL_CHANGE, false),
  'a change over the context is divided': (url) => reviewThroughRelay(url, LARGE_CHANGE, true),
};

const SERVERS = { 'llama.cpp': startLlamaCpp, ollama: startOllama };
const [only] = process.argv.slice(2);
if (only && !(only in SERVERS)) throw new Error(`Name llama.cpp or ollama, not ${only}.`);

const folder = mkdtempSync(join(tmpdir(), 'interlock-servers-'));
execFileSync('python3', [findFile('toy-model.py'), join(folder, 'toy.gguf')]);

for (const [name, start] of Object.entries(SERVERS)) {
  if (only && name !== only) continue;
  console.log(name);
  const server = await start(folder);
  try {
    for (const [title, check] of Object.entries(CHECKS)) {
      const { passed, detail } = await check(server.url);
      console.log(`  ${passed ? 'ok' : 'FAILED'}: ${title}\n      ${detail}`);
      if (!passed) process.exitCode = 1;
    }
  } finally {
    await server.stop();
  }
}
removeCheckouts();
if (process.exitCode) {
  console.log(`The servers' logs are in ${folder}.`);
} else {
  rmSync(folder, { recursive: true });
}
