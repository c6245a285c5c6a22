import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, jest } from '@jest/globals';
import { Command } from 'commander';
import { register } from '../../src/cli/eval/command.js';

const root = realpathSync(mkdtempSync(join(tmpdir(), 'eval-test-')));
afterAll(() => rmSync(root, { recursive: true, force: true }));

export const makeFolder = () => mkdtempSync(join(root, 'x-'));

export function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

export const formatJsonLines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

export const writeJsonLines = (name, rows) =>
  write(join(makeFolder(), name), formatJsonLines(rows));

export const readJsonLines = (path) =>
  readFileSync(path, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** "line 1", "line 2" and so on, but for the texts that `edits` gives by line number. */
export function makeNumberedLines(count, edits = {}) {
  let text = '';
  for (let line = 1; line <= count; line++) text += `${edits[line] ?? `line ${line}`}\n`;
  return text;
}

/** A real repository with one root commit. Commits are `daysAgo` old. */
export class Repository {
  dir = makeFolder();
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
      env[`GIT_${role}_NAME`] = 'author';
      env[`GIT_${role}_EMAIL`] = 'author@example.com';
      env[`GIT_${role}_DATE`] = date;
    }
    return execFileSync('git', args, {
      cwd: this.dir,
      env,
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim();
  }

  /** Runs a git command that makes a commit, and gives its sha. */
  #makeCommit(...args) {
    this.git('-c', 'maintenance.auto=false', ...args);
    return this.git('rev-parse', 'HEAD');
  }

  commit(message, files = { [`file-${++this.count}.txt`]: `${message}\n` }) {
    for (const [path, text] of Object.entries(files)) write(join(this.dir, path), text);
    this.git('add', '--all');
    return this.#makeCommit('commit', '--quiet', '--message', message);
  }

  revert(sha, ...flags) {
    return this.#makeCommit('revert', '--no-edit', ...flags, sha);
  }

  /** Runs `work` on a branch and merges it. */
  merge(message, work) {
    const home = this.git('branch', '--show-current');
    const branch = `topic-${++this.count}`;
    this.git('switch', '--quiet', '--create', branch);
    work();
    this.git('switch', '--quiet', home);
    return this.#makeCommit('merge', '--quiet', '--no-ff', '--message', message, branch);
  }
}

/** Runs `interlock eval` in this process. A failure comes back as its message, with code 2. */
export async function runEval(...args) {
  const outcome = { code: 0, stdout: '', stderr: '' };
  const capture = (name) => (text) => {
    outcome[name] += text;
    return true;
  };
  const spies = [
    jest.spyOn(process.stdout, 'write').mockImplementation(capture('stdout')),
    jest.spyOn(process.stderr, 'write').mockImplementation(capture('stderr')),
  ];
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

export async function mine({ dir }, ...flags) {
  const { stdout, stderr, code } = await runEval('mine', '--dir', dir, ...flags);
  expect({ code, stderr }).toMatchObject({ code: 0 });
  const json = JSON.parse(stdout);
  const heads = (candidates) => candidates.map(({ head }) => head);
  return { json, stderr, positives: heads(json.positives), clean: heads(json.clean) };
}

/** Each positive's head, and the best evidence against it. */
export async function listEvidence(repository, ...flags) {
  const { json } = await mine(repository, ...flags);
  return json.positives.map(({ head, links }) => [head, links[0].evidence]);
}

export const scoreFiles = (cases, results, ...flags) =>
  runEval('score', '--cases', cases, '--results', results, ...flags);

export const score = (cases, results, ...flags) =>
  scoreFiles(
    writeJsonLines('cases.jsonl', cases),
    writeJsonLines('results.jsonl', results),
    ...flags,
  );

export const scoreAsJson = async (cases, results, ...flags) =>
  JSON.parse((await score(cases, results, '--json', ...flags)).stdout);

const SHAS = { base: 'a'.repeat(40), head: 'b'.repeat(40) };

export const positiveCase = (id, more = {}) => ({
  id,
  kind: 'positive',
  ...SHAS,
  intent: `Change ${id}`,
  bug: { path: 'src/cart.ts', lines: [40, 52], description: 'Counts a coupon twice' },
  confirmed_by: 'maintainer',
  source: 'revert',
  ...more,
});

export const cleanCase = (id, more = {}) => ({
  id,
  kind: 'clean',
  ...SHAS,
  intent: `Change ${id}`,
  ...more,
});
