// Times `interlock review`, as a whole process, against a model whose every call takes a second.
// Run `npm run bundle` first: it measures dist/.
import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { Checkout, removeCheckouts } from '../../review/support/checkout.js';
import { REVIEWING } from '../../review/support/github.js';
import { startModel } from '../../review/support/model.js';
import { CART, claim, reporting } from '../../review/support/samples.js';
import { MAINTAINER, startGitHub } from '../../support/github/index.js';

const CLI = fileURLToPath(new URL('../../../dist/cli/index.js', import.meta.url));
const CALL_MS = 1000;
const MAX_TIMES_THE_CHAIN = 1.2;
const RUNS = 5;

const BEFORE = { 'src/cart.js': CART.before };
const SMALL_CHANGE = { 'src/cart.js': CART.buggy };

function makeLargeChange() {
  const lines = Array.from(
    { length: 100 },
    (_, line) => `export const value${line} = compute(${line});\n`,
  );
  const files = { ...SMALL_CHANGE };
  for (let index = 0; index < 60; index++) {
    files[`area${index % 5}/file${index}.js`] = lines.join('');
  }
  return files;
}

const BRANCH = ['--base', 'main'];
const CASES = [
  { name: 'branch, 1 file, no finding', files: SMALL_CHANGE, script: {}, target: BRANCH },
  {
    name: 'branch, 1 file, a finding',
    files: SMALL_CHANGE,
    script: reporting(claim()),
    target: BRANCH,
  },
  {
    name: 'branch, 61 files and 6,000 lines, a finding',
    files: makeLargeChange(),
    script: reporting(claim()),
    target: BRANCH,
  },
  {
    name: 'pull request, a finding, posted',
    files: SMALL_CHANGE,
    script: reporting(claim()),
    target: ['1', '--post', '--auto'],
  },
];

const model = await startModel({ delay: CALL_MS });

/** The most calls that ran one after another. */
function measureChain(calls) {
  const depths = new Map();
  for (const call of calls) {
    const earlier = calls.filter(({ ended }) => ended <= call.began);
    depths.set(call, 1 + Math.max(0, ...earlier.map((other) => depths.get(other))));
  }
  return Math.max(...depths.values());
}

async function measureRun({ files, script, target }) {
  const checkout = Checkout.create(BEFORE);
  const github = await startGitHub();
  github.extend(REVIEWING);
  github.tokens.set('personal', { viewer: MAINTAINER });
  github.repo.push(BEFORE, 'main', { sha: checkout.base });
  github.repo.openPull({ files, commit: { sha: checkout.commit(files) } });
  model.reset(script);

  const flags = ['--dir', checkout.dir, '--model-url', model.url, '--model', 'scripted'];
  const env = {
    PATH: process.env.PATH,
    GITHUB_API_URL: github.url,
    GH_TOKEN: 'personal',
    GH_REPO: 'acme/shop',
  };
  const began = performance.now();
  await promisify(execFile)(process.execPath, [CLI, 'review', ...target, ...flags], { env });
  const milliseconds = performance.now() - began;
  await github.close();
  return { milliseconds, calls: model.calls.length, chain: measureChain(model.calls) };
}

async function measureMedian(benchCase) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    runs.push(await measureRun(benchCase));
  }
  runs.sort((a, b) => a.milliseconds - b.milliseconds);
  return runs[Math.floor(RUNS / 2)];
}

for (const benchCase of CASES) {
  const { milliseconds, calls, chain } = await measureMedian(benchCase);
  const ratio = milliseconds / (chain * CALL_MS);
  console.log(
    `${benchCase.name}: ${calls} calls, a chain of ${chain}, median ${(milliseconds / 1000).toFixed(2)} s, ${ratio.toFixed(2)} times the chain`,
  );
  if (ratio > MAX_TIMES_THE_CHAIN) process.exitCode = 1;
}
removeCheckouts();
await model.close();
