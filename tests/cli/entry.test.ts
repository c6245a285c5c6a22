// How the bundled command starts and ends, whatever it is asked to do.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { MAINTAINER } from '../support/github/index.js';
import { openTerminalForEachTest, postCleanReview } from './support.js';

let terminal;
openTerminalForEachTest((opened) => (terminal = opened));

test('the help has an example of every command', async () => {
  const { code, stdout } = await terminal.run('--help');
  const commands = [...stdout.matchAll(/^ {2}(?!help)([a-z]+) /gm)].map(([, name]) => name);
  expect(code).toBe(0);
  expect(commands).toEqual(expect.arrayContaining(['wait', 'doctor']));
  for (const name of commands) expect(stdout).toContain(`$ interlock ${name}`);
});

test.each(['missing.json', 'not-json.txt'])(
  'stdout is JSON alone when GITHUB_EVENT_PATH is %s',
  async (file) => {
    terminal.write('not-json.txt', 'Not JSON');
    postCleanReview(terminal.repo.openPull());

    const { code, stdout } = await terminal.run('snapshot 1 --json', { GITHUB_EVENT_PATH: file });

    expect(code).toBe(0);
    expect(JSON.parse(stdout).pull.number).toBe(1);
  },
);

test('a malformed GITHUB_API_URL is an error that names it', async () => {
  const ended = await terminal.run('wait 1 --reviewers codex', {
    GITHUB_API_URL: 'not an address',
  });
  expect(ended).toMatchObject({
    code: 2,
    stdout: 'RESULT=ERROR reason=config\n',
    stderr: 'error: GITHUB_API_URL must be an http or https address.\n',
  });
});

test('a malformed proxy does not stop a command that needs none', async () => {
  expect(await terminal.run('--version', { https_proxy: 'http://[' })).toMatchObject({ code: 0 });
});

test('a large JSON arrives whole through a pipe that is read late', async () => {
  const pull = terminal.repo.openPull();
  for (let count = 0; count < 40; count++) pull.comment(MAINTAINER, 'word '.repeat(10_000));

  const { child, ended } = terminal.start('snapshot 1');
  await once(child.stdout, 'data');
  child.stdout.pause();
  await setTimeout(200);
  child.stdout.resume();
  const { code, stdout } = await ended;

  expect(code).toBe(0);
  expect(stdout.length).toBeGreaterThan(2_000_000);
  expect(JSON.parse(stdout).comments).toHaveLength(40);
});

test('a reader that closes the pipe early does not change the exit code', async () => {
  postCleanReview(terminal.repo.openPull());
  const { child, ended } = terminal.start('wait 1 --reviewers coderabbit --timeout 0');
  child.stdout.destroy();
  expect((await ended).code).toBe(0);
});

test('it ends when interrupted behind a proxy that never answers', async () => {
  const proxy = createServer().listen(0, '127.0.0.1').unref();
  await once(proxy, 'listening');
  // The usual spellings of loopback bypass any proxy.
  const { child, ended } = terminal.start('wait 1 --reviewers codex', {
    GITHUB_API_URL: terminal.github.url.replace('127.0.0.1', '[::ffff:127.0.0.1]'),
    http_proxy: `http://127.0.0.1:${proxy.address().port}`,
  });
  const [tunnel] = await once(proxy, 'connection');
  try {
    child.kill('SIGINT');
    expect(await ended).toMatchObject({ code: 130, lastLine: 'RESULT=PENDING' });
  } finally {
    tunnel.destroy();
    proxy.close();
  }
});
