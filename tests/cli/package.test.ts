// Installs the package outside the checkout, offline, and uses it.
import { execFile } from 'node:child_process';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { VERDICTS } from '../../src/core/gate/verdict.js';
import { ROOT } from '../support/runner.js';
import { eachTerminal, git, reviewClean } from './support.js';

const SKILL = '.agents/skills/interlock/SKILL.md';
const { files, name, version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

let t;
eachTerminal((terminal) => (t = terminal));

async function npm(cwd, ...args) {
  const env = {
    PATH: process.env.PATH,
    HOME: t.folder,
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
  const source = join(t.folder, 'source');
  for (const path of ['package.json', ...files])
    cpSync(join(ROOT, path), join(source, path), { recursive: true });
  t.write('package.json', '{}');
  await npm(t.folder, 'install', '--no-audit', await publish(source));

  reviewClean(t.repo.openPull());
  const installed = (line) => t.run(line, {}, [join(t.folder, 'node_modules/.bin/interlock')]);
  expect(await installed('wait 1 --reviewers coderabbit')).toMatchObject({
    code: 0,
    last: 'RESULT=CLEAN',
  });
  expect((await installed('init --reviewers codex --dry-run')).stdout).toContain(
    'name: Review gate',
  );
  expect((await installed('--version')).last).toBe(version);
  expect(existsSync(join(t.folder, 'node_modules', name, SKILL))).toBe(true);
});

test('the skill is named after its folder and has an action for every verdict', () => {
  const [, header, body] = readFileSync(join(ROOT, SKILL), 'utf8').split(/^---$/m);
  expect(parse(header)).toMatchObject({
    name: 'interlock',
    description: expect.stringMatching(/^.{1,1024}$/),
  });
  for (const word of VERDICTS) expect(body).toMatch(new RegExp(`^\\| \`${word}\``, 'm'));
});
