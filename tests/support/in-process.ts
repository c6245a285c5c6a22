// Runs the Action's source in this process, on the repository's clock.
import { AsyncLocalStorage } from 'node:async_hooks';
import { readFileSync } from 'node:fs';
import { main } from '../../src/action/main.js';
import { runPostStep } from '../../src/action/post.js';
import type { Clock } from '../../src/lib/system/clock.js';
import type { LoopbackGitHub } from './github/index.js';
import { prepareJob, type Job } from './runner.js';

// Runs may overlap, and each keeps its own log.
const logs = new AsyncLocalStorage<string[]>();
let running = 0;
let write: typeof process.stdout.write;

async function captured<T>(log: string[], action: () => Promise<T>): Promise<T> {
  // Where the tests themselves run in a workflow, these belong to that job.
  delete process.env.GITHUB_OUTPUT;
  delete process.env.GITHUB_STATE;
  if (running++ === 0) {
    write = process.stdout.write;
    process.stdout.write = (text, ...rest: []) =>
      Boolean(logs.getStore()?.push(String(text)) ?? write.call(process.stdout, text, ...rest));
  }
  try {
    return await logs.run(log, action);
  } finally {
    if (--running === 0) {
      process.stdout.write = write;
      logs.disable();
    }
  }
}

interface Surroundings {
  signal?: AbortSignal;
  /** The runner's, where it differs from GitHub's. */
  clock?: Clock;
  random?: () => number;
}

/** `reviewers` is coderabbit unless the job says otherwise. `result` is what follows `RESULT=`. */
export async function runInProcess(github: LoopbackGitHub, job: Job & Surroundings) {
  const { signal = new AbortController().signal, clock = github.repo.clock, random } = job;
  const inputs = { reviewers: 'coderabbit', ...job.inputs };
  const { env, remove } = prepareJob(github, { ...job, inputs });
  const lines: string[] = [];
  let code, log, report;
  try {
    code = await captured(lines, () => main(env, clock, signal, random));
    log = lines.join('');
    const reportPath = /^::set-output name=report-path::(.*)$/m.exec(log)?.[1];
    report = reportPath && JSON.parse(readFileSync(reportPath, 'utf8'));
  } finally {
    remove();
  }
  const STATE_unconfirmed = [...log.matchAll(/^::save-state name=unconfirmed::(.*)$/gm)].at(
    -1,
  )?.[1];
  if (code !== 0)
    await captured([], () => runPostStep({ ...env, STATE_unconfirmed }, github.repo.clock));
  return { code, log, report, result: /^RESULT=(.*)\n$/.exec(lines.at(-1) ?? '')?.[1] };
}
