// Times `interlock eval mine` on generated histories. Run `npm run bundle` first: it measures dist/.
// npm run bench:mine [-- messages|blame [RUNS]]
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generateEditedHistory, generateLinkedHistory } from './histories.js';

const BENCHMARKS = {
  messages: {
    commits: 100_000,
    generate: generateLinkedHistory,
    flags: [],
    budget: { seconds: 10, megabytes: 300 },
  },
  blame: {
    commits: 40_000,
    generate: generateEditedHistory,
    flags: ['--blame'],
    budget: { seconds: 120, megabytes: 500 },
  },
};
const NAMES = process.argv[2] ? [process.argv[2]] : Object.keys(BENCHMARKS);
const RUNS = Number(process.argv[3] ?? 3);

/** Loaded into the measured process. On Linux it also watches the git processes that it starts. */
const PROBE = `
  import { readFileSync } from 'node:fs';
  let gitPeak = 0;
  const read = (path) => { try { return readFileSync(path, 'utf8'); } catch { return ''; } };
  setInterval(() => {
    for (const pid of read('/proc/self/task/' + process.pid + '/children').match(/\\d+/g) ?? []) {
      gitPeak = Math.max(gitPeak, /VmHWM:\\s+(\\d+)/.exec(read('/proc/' + pid + '/status'))?.[1] ?? 0);
    }
  }, 20).unref();
  process.on('exit', () => {
    // Its own and its children's time, in user and in system mode, in hundredths of a second.
    const ticks = read('/proc/self/stat').split(' ').slice(13, 17).reduce((sum, n) => sum + Number(n), 0);
    console.error('probe', process.resourceUsage().maxRSS, gitPeak, ticks);
  });`;

function measure(directory, flags) {
  const probe = `data:text/javascript,${encodeURIComponent(PROBE)}`;
  const args = ['--import', probe, 'dist/cli/index.js', 'eval', 'mine', '--dir', directory];
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args.concat(flags), {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(stderr);
  const [, nodeKb, gitKb, ticks] = /probe (\d+) (\d+) (\d+)/.exec(stderr).map(Number);
  return {
    seconds,
    processorSeconds: ticks / 100,
    node: Math.round(nodeKb / 1024),
    git: Math.round(gitKb / 1024),
    progressLines: stderr.match(/^Tracing .*%$/gm)?.length ?? 0,
    found: JSON.parse(stdout).positives.map(({ pull }) => pull),
  };
}

function runBenchmark(directory, { commits, generate, flags, budget }) {
  execFileSync('git', ['init', '--quiet', '--initial-branch=main', directory]);
  const planted = generate(directory, commits);
  const runs = Array.from({ length: RUNS }, () => measure(directory, flags));
  const median = (key) => runs.map((run) => run[key]).sort((a, b) => a - b)[RUNS >> 1];
  const peak = (key) => Math.max(...runs.map((run) => run[key]));
  const { found, progressLines } = runs[0];
  const right = found.filter((pull) => planted.has(pull)).length;

  console.log(`eval mine ${flags.join(' ')} on ${commits} commits`);
  console.log(
    `  ${right} of ${planted.size} planted positives, and ${found.length - right} others`,
  );
  console.log(
    `  time: ${median('seconds').toFixed(1)} s, and ${median('processorSeconds').toFixed(1)} s of processor time with git's; median of ${RUNS} (budget ${budget.seconds} s)`,
  );
  console.log(
    `  peak memory: ${peak('node')} MB for Node and ${peak('git')} MB for git (budget ${budget.megabytes} MB)`,
  );
  if (flags.includes('--blame')) console.log(`  ${progressLines} lines of progress`);
  return (
    median('seconds') < budget.seconds &&
    peak('node') + peak('git') < budget.megabytes &&
    right === planted.size &&
    right === found.length
  );
}

for (const name of NAMES) {
  const directory = mkdtempSync(join(tmpdir(), 'interlock-bench-'));
  try {
    if (!runBenchmark(directory, BENCHMARKS[name])) process.exitCode = 1;
  } finally {
    rmSync(directory, { recursive: true, force: true });
  }
}
