// Runs the bundled command as a user would, against the loopback GitHub.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach } from '@jest/globals';
import { isOpen } from '../../src/core/gate/findings/finding.js';
import { GitHub } from '../../src/github/client.js';
import { Evaluator } from '../../src/run/evaluator.js';
import { coderabbit } from '../support/bodies.js';
import { CODERABBIT, MAINTAINER, startGitHub } from '../support/github/index.js';
import { ROOT } from '../support/runner.js';

export const PERSONAL_TOKEN = 'a-personal-token';
const BUNDLE = [process.execPath, join(ROOT, 'dist/cli/index.js')];
const IDENTITY = ['-c', 'user.name=author', '-c', 'user.email=author@example.com'];

export function git(cwd, ...args) {
  const env = { PATH: process.env.PATH, HOME: cwd };
  return execFileSync('git', [...IDENTITY, ...args], { cwd, env, stdio: 'pipe' });
}

async function collectOutput(child) {
  let stdout = '';
  let stderr = '';
  child.stdout.setEncoding('utf8').on('data', (chunk) => (stdout += chunk));
  child.stderr.setEncoding('utf8').on('data', (chunk) => (stderr += chunk));
  const [code] = await once(child, 'close');
  return { code, stdout, stderr, lastLine: stdout.trimEnd().split('\n').at(-1) };
}

/** An empty folder in which the user has a token for the loopback GitHub, and `gh` has none. */
class Terminal {
  folder = mkdtempSync(join(tmpdir(), 'interlock-cli-'));
  github;
  repo;
  #processes = [];

  constructor(github) {
    this.github = github;
    this.repo = github.repo;
    github.tokens.set(PERSONAL_TOKEN, { viewer: MAINTAINER });
    this.write('bin/gh', '#!/bin/sh\nexit 1\n');
  }

  read(path) {
    return readFileSync(join(this.folder, path), 'utf8');
  }

  write(path, content) {
    mkdirSync(dirname(join(this.folder, path)), { recursive: true });
    writeFileSync(join(this.folder, path), content, { mode: 0o755 });
  }

  /** `line` is what follows `interlock`: a list of arguments, or a text that is split at spaces. */
  start(line, env = {}, [program, ...programArgs] = BUNDLE) {
    const args = Array.isArray(line) ? line : line.split(' ');
    const child = spawn(program, [...programArgs, ...args], {
      cwd: this.folder,
      env: {
        PATH: `${this.folder}/bin:${process.env.PATH}`,
        HOME: this.folder,
        GIT_CEILING_DIRECTORIES: dirname(this.folder),
        GH_TOKEN: PERSONAL_TOKEN,
        GH_REPO: this.repo.fullName,
        GITHUB_API_URL: this.github.url,
        ...env,
      },
    });
    const started = { child, ended: collectOutput(child) };
    this.#processes.push(started);
    return started;
  }

  run(line, env = {}, program = BUNDLE) {
    return this.start(line, env, program).ended;
  }

  async close() {
    // After a test that failed or timed out, a command that still waits would keep Jest's worker alive.
    for (const { child, ended } of this.#processes) {
      child.kill('SIGKILL');
      await ended;
    }
    rmSync(this.folder, { recursive: true, force: true });
    await this.github.close();
  }
}

export function openTerminalForEachTest(receive) {
  let terminal;
  beforeEach(async () => {
    terminal = new Terminal(await startGitHub());
    receive(terminal);
  });
  afterEach(() => terminal.close());
}

export function postCleanReview(pull) {
  pull.comment(CODERABBIT, coderabbit.clean(pull));
}

/** Gives the thread. */
export function postReviewWithThread(pull, finding = {}, nitpicks = []) {
  const review = pull.review(CODERABBIT, coderabbit.review(pull, { actionable: 1, nitpicks }));
  return review.thread(coderabbit.inline(finding), { line: 1 });
}

/** The ids of what holds, as the gate lists them: threads first. */
export async function listOpenIds(github, number = 1) {
  const evaluator = new Evaluator(new GitHub(github.connection()), { reviewers: 'coderabbit' });
  const { judgement } = await evaluator.evaluatePull(number);
  return judgement.findings.filter(isOpen).map(({ id }) => id);
}
