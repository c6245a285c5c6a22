import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, jest } from '@jest/globals';
import { Command } from 'commander';
import { register } from '../../src/cli/eval/command.js';

const root = realpathSync(mkdtempSync(join(tmpdir(), 'eval-test-')));
afterAll(() => rmSync(root, { recursive: true, force: true }));

export const scratch = () => mkdtempSync(join(root, 'x-'));

export function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

export const jsonLines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

export const fileOf = (name, rows) => write(join(scratch(), name), jsonLines(rows));

export const readRows = (path) =>
  readFileSync(path, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

export const numbered = (count, edits = {}) =>
  Array.from({ length: count }, (_, index) => `${edits[index + 1] ?? `line ${index + 1}`}\n`).join(
    '',
  );

/** A real repository with one root commit. Commits are `daysAgo` old. */
export class Repository {
  dir = scratch();
  daysAgo = 100;
  count = 0;

  constructor(files = { 'README.md': 'Shop\n' }) {
    this.git('init', '--quiet', '--template=', '--initial-branch=main');
    this.root = this.commit('Start', files);
  }

  git(...args) {
    const date = new Date(Date.now() - this.daysAgo * 86_400_000).toISOString();
    const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' };
    for (const role of ['AUTHOR', 'COMMITTER']) {
      Object.assign(env, {
        [`GIT_${role}_NAME`]: 'author',
        [`GIT_${role}_EMAIL`]: 'author@example.com',
        [`GIT_${role}_DATE`]: date,
      });
    }
    return execFileSync('git', args, {
      cwd: this.dir,
      env,
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim();
  }

  head(...args) {
    this.git('-c', 'maintenance.auto=false', ...args);
    return this.git('rev-parse', 'HEAD');
  }

  commit(message, files = { [`file-${++this.count}.txt`]: `${message}\n` }) {
    for (const [path, text] of Object.entries(files)) write(join(this.dir, path), text);
    this.git('add', '--all');
    return this.head('commit', '--quiet', '--message', message);
  }

  revert(sha, ...flags) {
    return this.head('revert', '--no-edit', ...flags, sha);
  }

  /** Runs `work` on a branch and merges it. */
  merge(message, work) {
    const [home, branch] = [this.git('branch', '--show-current'), `topic-${++this.count}`];
    this.git('switch', '--quiet', '--create', branch);
    work();
    this.git('switch', '--quiet', home);
    return this.head('merge', '--quiet', '--no-ff', '--message', message, branch);
  }
}

/** Runs `interlock eval` in this process. A failure comes back as its message, with code 2. */
export async function interlockEval(...args) {
  const outcome = { code: 0, stdout: '', stderr: '' };
  const spies = ['stdout', 'stderr'].map((name) =>
    jest
      .spyOn(process[name], 'write')
      .mockImplementation((text) => Boolean((outcome[name] += text))),
  );
  const program = new Command('interlock').exitOverride();
  register(program);
  try {
    await program.parseAsync(['eval', ...args], { from: 'user' });
    outcome.code = process.exitCode ?? 0;
  } catch (error) {
    outcome.code = 2;
    outcome.stderr += error.message;
  } finally {
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
  return outcome;
}

const SHAS = { base: 'a'.repeat(40), head: 'b'.repeat(40) };

export const positive = (id, more = {}) => ({
  id,
  kind: 'positive',
  ...SHAS,
  intent: `Change ${id}`,
  bug: { path: 'src/cart.ts', lines: [40, 52], description: 'Counts a coupon twice' },
  confirmed_by: 'maintainer',
  source: 'revert',
  ...more,
});

export const clean = (id, more = {}) => ({
  id,
  kind: 'clean',
  ...SHAS,
  intent: `Change ${id}`,
  ...more,
});
