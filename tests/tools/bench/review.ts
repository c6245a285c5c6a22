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
const CALL = 1000;
const BUDGET = 1.2;
const RUNS = 5;

const BEFORE = { 'src/cart.js': CART.before };
const SMALL = { 'src/cart.js': CART.buggy };
const module = Array.from(
  { length: 100 },
  (_, line) => `export const value${line} = compute(${line});\n`,
).join('');
const LARGE = {
  ...SMALL,
  ...Object.fromEntries(
    Array.from({ length: 60 }, (_, index) => [`area${index % 5}/file${index}.js`, module]),
  ),
};

const model = await startModel({ delay: CALL });

/** The most calls that ran one after another. */
function chainOf(calls) {
  const depth = new Map();
  for (const call of calls) {
    const before = calls
      .filter(({ ended }) => ended <= call.began)
      .map((earlier) => depth.get(earlier));
    depth.set(call, 1 + Math.max(0, ...before));
  }
  return Math.max(...depth.values());
}

async function measure(files, script, isPosted) {
  const checkout = new Checkout(BEFORE);
  const github = (await startGitHub()).extend(REVIEWING);
  github.tokens.set('personal', { viewer: MAINTAINER });
  github.repo.push(BEFORE, 'main', { sha: checkout.base });
  github.repo.openPull({ files, commit: { sha: checkout.commit(files) } });
  model.reset(script);

  const target = isPosted ? ['1', '--post', '--auto'] : ['--base', 'main'];
  const args = [
    CLI,
    'review',
    ...target,
    '--dir',
    checkout.dir,
    '--model-url',
    model.url,
    '--model',
    'scripted',
  ];
  const env = {
    PATH: process.env.PATH,
    GITHUB_API_URL: github.url,
    GH_TOKEN: 'personal',
    GH_REPO: 'acme/shop',
  };
  const began = performance.now();
  await promisify(execFile)(process.execPath, args, { env });
  const milliseconds = performance.now() - began;
  await github.close();
  return { milliseconds, calls: model.calls.length, chain: chainOf(model.calls) };
}

const CASES = {
  'branch, 1 file, no finding': [SMALL, {}, false],
  'branch, 1 file, a finding': [SMALL, reporting(claim()), false],
  'branch, 61 files and 6,000 lines, a finding': [LARGE, reporting(claim()), false],
  'pull request, a finding, posted': [SMALL, reporting(claim()), true],
};

for (const [name, [files, script, isPosted]] of Object.entries(CASES)) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await measure(files, script, isPosted));
  const { milliseconds, calls, chain } = runs.sort((a, b) => a.milliseconds - b.milliseconds)[
    Math.floor(RUNS / 2)
  ];
  const ratio = milliseconds / (chain * CALL);
  console.log(
    `${name}: ${calls} calls, a chain of ${chain}, median ${(milliseconds / 1000).toFixed(2)} s, ${ratio.toFixed(2)} times the chain`,
  );
  if (ratio > BUDGET) process.exitCode = 1;
}
removeCheckouts();
await model.close();
