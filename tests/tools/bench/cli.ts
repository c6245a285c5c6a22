// Times `--help` beside a bare Node start: `npm run bench:cli`.
import { execFileSync } from 'node:child_process';

const ROUNDS = 21;
const CASES = {
  'node -e 0': ['-e', '0'],
  'interlock --help': ['dist/cli/index.js', '--help'],
  'interlock wait --help': ['dist/cli/index.js', 'wait', '--help'],
};

// The cases take turns, so that a busy moment slows them all.
const times = Object.keys(CASES).map(() => []);
for (let round = 0; round < ROUNDS; round++) {
  for (const [index, args] of Object.values(CASES).entries()) {
    const began = performance.now();
    execFileSync(process.execPath, args, { env: {} });
    times[index].push(performance.now() - began);
  }
}

const medians = times.map((each) => each.sort((a, b) => a - b)[(ROUNDS - 1) / 2]);
console.log(`Node ${process.version}, medians of ${ROUNDS} runs`);
for (const [index, name] of Object.keys(CASES).entries()) {
  const ratio = medians[index] / medians[0];
  console.log(
    `${name.padEnd(22)} ${medians[index].toFixed(0).padStart(4)} ms  ${ratio.toFixed(2)}x`,
  );
}
