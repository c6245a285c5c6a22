// Installs the package outside the checkout, offline, and uses it.
import { execFile } from 'node:child_process';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { createProgram } from '../../src/cli/program.js';
import { VERDICTS } from '../../src/core/gate/verdict.js';
import { ROOT } from '../support/runner.js';
import { openTerminalForEachTest, git, postCleanReview } from './support.js';

const SKILL = '.agents/skills/interlock/SKILL.md';
const { files, name, version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

let terminal;
openTerminalForEachTest((opened) => (terminal = opened));

async function npm(cwd, ...args) {
  const env = {
    PATH: process.env.PATH,
    HOME: terminal.folder,
    npm_config_offline: 'true',
    npm_config_update_notifier: 'false',
  };
  return (await promisify(execFile)('npm', args, { cwd, env })).stdout.trim();
}

test.each([
  ['npm pack', async (source) => join(source, await npm(source, 'pack', '--silent'))],
  [
    'a git URL',
    (source) => {
      for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Release'], ['tag', 'v1']])
        git(source, ...args);
      return `git+file://${source}#v1`;
    },
  ],
])('it installs from %s', async (_, publish) => {
  const source = join(terminal.folder, 'source');
  for (const path of ['package.json', ...files])
    cpSync(join(ROOT, path), join(source, path), { recursive: true });
  terminal.write('package.json', '{}');
  await npm(terminal.folder, 'install', '--no-audit', await publish(source));

  postCleanReview(terminal.repo.openPull());
  const installed = (line) =>
    terminal.run(line, {}, [join(terminal.folder, 'node_modules/.bin/interlock')]);
  expect(await installed('wait 1 --reviewers coderabbit')).toMatchObject({
    code: 0,
    lastLine: 'RESULT=CLEAN',
  });
  expect((await installed('init --reviewers codex --dry-run')).stdout).toContain(
    'name: Review gate',
  );
  expect((await installed('--version')).lastLine).toBe(version);
  expect(existsSync(join(terminal.folder, 'node_modules', name, SKILL))).toBe(true);
});

test('the skill is named after its folder and has an action for every verdict', () => {
  const [, header, body] = readFileSync(join(ROOT, SKILL), 'utf8').split(/^---$/m);
  expect(parse(header)).toMatchObject({
    name: 'interlock',
    description: expect.stringMatching(/^.{1,1024}$/),
  });
  for (const word of VERDICTS) expect(body).toMatch(new RegExp(`^\\| \`${word}\``, 'm'));
});

test('every command and flag that the skill shows exists', () => {
  const { commands } = createProgram();
  const shown = [...readFileSync(join(ROOT, SKILL), 'utf8').matchAll(/^ +interlock (\w+)(.*)$/gm)];
  expect(shown.map(([, name]) => name)).toEqual(
    expect.arrayContaining(['show', 'fixed', 'dismiss']),
  );
  for (const [, name, rest] of shown) {
    const { options } = commands.find((command) => command.name() === name);
    const known = options.flatMap(({ long, short }) => [long, short]);
    expect(known).toEqual(expect.arrayContaining(rest.match(/(?<= )--?[a-z-]+/g) ?? []));
  }
});

test.each([
  ['.claude-plugin/marketplace.json', '.claude-plugin/plugin.json'],
  ['.agents/plugins/marketplace.json', '.codex-plugin/plugin.json'],
])('%s leads to a plugin that holds the skill', (marketplace, manifest) => {
  const readJson = (...path) => JSON.parse(readFileSync(join(ROOT, ...path), 'utf8'));
  const [entry] = readJson(marketplace).plugins;
  const folder = entry.source.path ?? entry.source;
  const { name, skills = './skills/' } = readJson(folder, manifest);

  expect(folder).toMatch(/^\.\/./);
  expect(name).toBe(entry.name);
  expect(join(folder, skills, name, 'SKILL.md')).toBe(SKILL);
});
