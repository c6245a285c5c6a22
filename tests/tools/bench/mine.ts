// Times `interlock eval mine` on a generated history. Run `npm run bundle` first: it measures dist/.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const COMMITS = Number(process.argv[2] ?? 100_000);
const BUDGET = { seconds: 10, megabytes: 300 };
const RUNS = 5;
const BATCH = 10_000;
const BODY = 'Explain why the change was made, at the length of a careful message.\n'.repeat(6);

const directory = mkdtempSync(join(tmpdir(), 'interlock-bench-'));
const marks = join(directory, '.git/marks');
const git = (args, input?) => execFileSync('git', ['-C', directory, ...args], { input });

/**
 * In every 100 commits: a revert, a `Fixes:` trailer, a GitHub revert and ten merged branches; the
 * rest are squashes. Each names a change of the batch before, whose shas are known by then.
 */
function commit(number, shas) {
  const target = (offset) => shas.get(number - BATCH + offset);
  const step = number % 100;
  let message = `Change ${number} (#${number})\n\n${BODY}`;
  if (step % 10 === 7) message = `Work on a branch\n\n${BODY}`;
  if (step % 10 === 8)
    message = `Merge pull request #${number} from acme/topic\n\nChange ${number}\n`;
  if (number > BATCH) {
    if (step === 11) message = `Revert "Change"\n\nThis reverts commit ${target(1)}.\n`;
    if (step === 21) message = `Mend it\n\n${BODY}\nFixes: ${target(1).slice(0, 12)}\n`;
    if (step === 31) message = `Back out (#${number})\n\nReverts acme/shop#${number - BATCH + 1}\n`;
  }
  const time = Math.floor(Date.now() / 1000 - (1 - number / COMMITS) * 360 * 86_400);
  const parents =
    step % 10 === 8 ? `from :${number - 2}\nmerge :${number - 1}\n` : `from :${number - 1}\n`;
  return (
    `commit refs/heads/main\nmark :${number}\ncommitter author <author@example.com> ${time} +0000\n` +
    `data ${message.length}\n${message}${number > 1 ? parents : ''}` +
    `M 100644 inline src/${number % 20}.txt\ndata <<END\n${number}\nEND\n\n`
  );
}

function generate() {
  git(['init', '--quiet', '--initial-branch=main']);
  let shas = new Map();
  for (let first = 1; first <= COMMITS; first += BATCH) {
    const length = Math.min(BATCH, COMMITS - first + 1);
    const stream = Array.from({ length }, (_, index) => commit(first + index, shas)).join('');
    git(
      ['fast-import', '--quiet', `--import-marks-if-exists=${marks}`, `--export-marks=${marks}`],
      stream,
    );
    const pairs = readFileSync(marks, 'utf8').matchAll(/^:(\d+) (\w+)$/gm);
    shas = new Map(Array.from(pairs, ([, mark, sha]) => [Number(mark), sha]));
  }
}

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
  process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS, gitPeak));`;

function measure() {
  const probe = `data:text/javascript,${encodeURIComponent(PROBE)}`;
  const args = ['--import', probe, 'dist/cli/index.js', 'eval', 'mine', '--dir', directory];
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(stderr);
  const [node, git] = /peak (\d+) (\d+)/
    .exec(stderr)
    .slice(1)
    .map((kilobytes) => Math.round(kilobytes / 1024));
  return { seconds, node, git, positives: JSON.parse(stdout).positives.length };
}

try {
  generate();
  const runs = Array.from({ length: RUNS }, measure);
  const seconds = runs.map((run) => run.seconds).sort((a, b) => a - b)[RUNS >> 1];
  const [node, git] = ['node', 'git'].map((name) => Math.max(...runs.map((run) => run[name])));
  const planted = Math.max(0, (3 * (COMMITS - BATCH)) / 100);
  console.log(`${COMMITS} commits, ${runs[0].positives} of ${planted} planted positives found`);
  console.log(`time: ${seconds.toFixed(2)} s, median of ${RUNS} (budget ${BUDGET.seconds} s)`);
  console.log(
    `peak memory: ${node} MB for Node and ${git} MB for git (budget ${BUDGET.megabytes} MB)`,
  );
  const isMet =
    seconds < BUDGET.seconds && node + git < BUDGET.megabytes && runs[0].positives === planted;
  process.exitCode = isMet ? 0 : 1;
} finally {
  rmSync(directory, { recursive: true, force: true });
}
