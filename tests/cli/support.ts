// Runs the bundled command as a user would, against the loopback GitHub.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach } from '@jest/globals';
import { coderabbit } from '../support/bodies.js';
import { CODERABBIT, MAINTAINER, startGitHub } from '../support/github/index.js';
import { ROOT } from '../support/runner.js';

export const PERSONAL_TOKEN = 'a-personal-token';

export const git = (cwd, ...args) =>
  execFileSync('git', ['-c', 'user.name=author', '-c', 'user.email=author@example.com', ...args], {
    cwd,
    env: { PATH: process.env.PATH, HOME: cwd },
    stdio: 'pipe',
  });

export async function openTerminal() {
  const github = await startGitHub();
  github.tokens.set(PERSONAL_TOKEN, { viewer: MAINTAINER });
  const folder = mkdtempSync(join(tmpdir(), 'interlock-cli-'));
  const write = (path, content) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { mode: 0o755 });
  };
  write('bin/gh', '#!/bin/sh\nexit 1\n');

  /** `line` is split at spaces, and `''` in it stands for an empty argument. */
  function start(line, env = {}, program = [process.execPath, join(ROOT, 'dist/cli/index.js')]) {
    const args = line.split(' ').map((word) => (word === "''" ? '' : word));
    const child = spawn(program[0], [...program.slice(1), ...args], {
      cwd: folder,
      env: {
        PATH: `${folder}/bin:${process.env.PATH}`,
        HOME: folder,
        GIT_CEILING_DIRECTORIES: dirname(folder),
        GH_TOKEN: PERSONAL_TOKEN,
        GH_REPO: github.repo.fullName,
        GITHUB_API_URL: github.url,
        ...env,
      },
    });
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'])
      child[name].setEncoding('utf8').on('data', (chunk) => (output[name] += chunk));
    const ended = once(child, 'close').then(([code]) => ({
      code,
      ...output,
      last: output.stdout.trimEnd().split('\n').at(-1),
    }));
    return { child, ended };
  }

  return {
    ...{ github, repo: github.repo, folder, write, start },
    run: (line, env?, program?) => start(line, env, program).ended,
    close() {
      rmSync(folder, { recursive: true, force: true });
      return github.close();
    },
  };
}

export function eachTerminal(receive) {
  let terminal;
  beforeEach(async () => receive((terminal = await openTerminal())));
  afterEach(() => terminal.close());
}

export function reviewClean(pull) {
  pull.comment(CODERABBIT, coderabbit.clean(pull));
  return pull;
}

/** Gives the thread. */
export const reviewWithThread = (pull, remark = {}, nitpicks = []) =>
  pull
    .review(CODERABBIT, coderabbit.review(pull, { actionable: 1, nitpicks }))
    .thread(coderabbit.inline(remark), { line: 1 });
