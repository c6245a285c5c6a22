// Starts the bundled Action the way GitHub's runner does.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';
import type { WorkflowEvent } from './events.js';
import { TOKEN, type LoopbackGitHub } from './github/index.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export interface Job {
  event: WorkflowEvent;
  inputs?: Record<string, string | number | boolean>;
  /** Uses an Enterprise Server's addresses. */
  enterprise?: boolean;
  env?: Record<string, string>;
  nodeArguments?: string[];
}

/** The `nodeArguments` that run `code` before the Action. */
export const preload = (code: string) => [
  '--import',
  `data:text/javascript,${encodeURIComponent(code)}`,
];

/** Reads a GITHUB_OUTPUT or GITHUB_STATE file. */
function valuesIn(file: string): Record<string, string> {
  const entries = readFileSync(file, 'utf8').matchAll(/^([\w-]+)(?:<<(.+)\n([^]*?)\n\2|=(.*))$/gm);
  return Object.fromEntries([...entries].map(([, name, , block, line]) => [name, block ?? line]));
}

const prefixed = (prefix: string, values: object, spell = (name: string) => name) =>
  Object.fromEntries(
    Object.entries(values).map(([name, value]) => [prefix + spell(name), String(value)]),
  );

function startStep(script: string, env: Record<string, string>, nodeArguments: string[] = []) {
  const began = performance.now();
  const child = spawn(process.execPath, [...nodeArguments, join(ROOT, script)], {
    env,
    cwd: env.GITHUB_WORKSPACE,
  });
  let log = '';
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (chunk) => (log += chunk));
  const ended = once(child, 'close').then(([code]) => ({
    code: code as number | null,
    log,
    milliseconds: performance.now() - began,
  }));
  return { child, ended };
}

let action: { inputs: Record<string, { default?: string }>; runs: Record<string, string> };

/** A job's folder and environment. */
export function prepareJob(github: LoopbackGitHub, job: Job) {
  const { inputs: declared, runs } = (action ??= parse(
    readFileSync(join(ROOT, 'action.yml'), 'utf8'),
  ));
  const defaults = Object.entries(declared).map(([name, input]) => [
    name,
    String(input.default ?? '').replace(/\$\{\{\s*github\.token\s*\}\}/, TOKEN),
  ]);
  const folder = mkdtempSync(join(tmpdir(), 'interlock-job-'));
  const file = (name: string, content = '') => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  const env = {
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_REPOSITORY: github.repo.fullName,
    GITHUB_SERVER_URL: job.enterprise ? github.url : 'https://github.com',
    GITHUB_API_URL: github.url + (job.enterprise ? '/api/v3' : ''),
    GITHUB_GRAPHQL_URL: github.url + (job.enterprise ? '/api/graphql' : '/graphql'),
    GITHUB_ACTOR: (job.event.payload.sender as { login: string } | null)?.login ?? 'maintainer',
    GITHUB_RUN_ID: '1',
    GITHUB_RUN_ATTEMPT: '1',
    GITHUB_EVENT_NAME: job.event.name,
    GITHUB_EVENT_PATH: file('event.json', JSON.stringify(job.event.payload)),
    GITHUB_OUTPUT: file('output'),
    GITHUB_STATE: file('state'),
    GITHUB_STEP_SUMMARY: file('summary.md'),
    GITHUB_WORKSPACE: folder,
    RUNNER_TEMP: folder,
    ...prefixed('INPUT_', { ...Object.fromEntries(defaults), ...job.inputs }, (name) =>
      name.toUpperCase(),
    ),
    ...job.env,
  };
  return { env, runs, remove: () => rmSync(folder, { recursive: true, force: true }) };
}

/** Starts the main step. `finished` also covers the post step, where `post-if` calls for it. */
export function startAction(github: LoopbackGitHub, job: Job) {
  const { env, runs, remove } = prepareJob(github, job);
  const main = startStep(runs.main, env, job.nodeArguments);

  async function finish() {
    try {
      const step = await main.ended;
      const outputs = valuesIn(env.GITHUB_OUTPUT);
      const path = outputs['report-path'];
      const state = prefixed('STATE_', valuesIn(env.GITHUB_STATE));
      const needsPost = step.code !== 0 || !runs['post-if'];
      return {
        ...step,
        outputs,
        lastLine: step.log.trimEnd().split('\n').at(-1),
        summary: readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8'),
        report: path && existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined,
        post: needsPost ? await startStep(runs.post, { ...env, ...state }).ended : undefined,
      };
    } finally {
      remove();
    }
  }

  return { kill: (signal: NodeJS.Signals) => main.child.kill(signal), finished: finish() };
}

export const runAction = (github: LoopbackGitHub, job: Job) => startAction(github, job).finished;
