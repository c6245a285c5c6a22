// The bundle over TLS, directly and from behind a runner's proxy.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { createServer as createTlsServer } from 'node:tls';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { events } from '../support/events.js';
import { startGitHub } from '../support/github/index.js';
import { preload, startAction } from '../support/runner.js';
import { reviewClean } from '../support/scenes.js';

// Loopback is never proxied. No name server is asked for this name.
const HOST = 'github.invalid';

const folder = mkdtempSync(join(tmpdir(), 'interlock-tls-'));
const [key, certificate] = [join(folder, 'key.pem'), join(folder, 'certificate.pem')];
beforeAll(() => {
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test';
  const names = `subjectAltName=DNS:${HOST},IP:127.0.0.1`;
  execFileSync(
    'openssl',
    [...request.split(' '), '-addext', names, '-keyout', key, '-out', certificate],
    { stdio: 'pipe' },
  );
});
afterAll(() => rmSync(folder, { recursive: true }));

let github, pull, secure, proxy, tunnels, answerTunnel;

const listening = async (server) => (
  await once(server.listen(0, '127.0.0.1'), 'listening'),
  server
);
const portOf = (server) => server.address().port;
const relay = (socket, port) => pipeline(socket, connect(port, '127.0.0.1'), socket, () => {});

beforeEach(async () => {
  github = await startGitHub();
  pull = github.repo.openPull();
  reviewClean(pull);
  const identity = { key: readFileSync(key), cert: readFileSync(certificate) };
  secure = await listening(
    createTlsServer(identity, (socket) => relay(socket, new URL(github.url).port)),
  );
  tunnels = [];
  answerTunnel = (socket) => {
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    relay(socket, portOf(secure));
  };
  proxy = await listening(createServer());
  proxy.on('connect', ({ url, headers }, socket) => {
    tunnels.push({ url, headers, socket });
    answerTunnel(socket.on('error', () => {}));
  });
});
afterEach(() => {
  // A server lets go of a tunnel's socket, so closing it would leave an unanswered one open.
  for (const { socket } of tunnels) socket.destroy();
  for (const server of [secure, proxy]) server.close();
  return github.close();
});

const start = (host, env = {}, nodeArguments = []) =>
  startAction(github, {
    nodeArguments,
    event: events.pullRequest(pull),
    inputs: { reviewers: 'coderabbit', timeout: 0, settle: 0 },
    env: {
      GITHUB_API_URL: `https://${host}`,
      GITHUB_GRAPHQL_URL: `https://${host}/graphql`,
      NODE_EXTRA_CA_CERTS: certificate,
      ...env,
    },
  });
const startProxied = (env = {}) =>
  start(HOST, { https_proxy: `http://runner:p%40ss@127.0.0.1:${portOf(proxy)}`, ...env });

test('a run speaks TLS, over one connection', async () => {
  let connections = 0;
  secure.on('secureConnection', () => connections++);
  const { lastLine } = await start(`127.0.0.1:${portOf(secure)}`).finished;
  expect([lastLine, connections]).toEqual(['RESULT=CLEAN', 1]);
});

test('a proxy gets its own credentials, and never the token', async () => {
  expect((await startProxied().finished).lastLine).toBe('RESULT=CLEAN');
  expect(tunnels.length).toBeLessThan(github.requests.length);
  for (const { url, headers } of tunnels) {
    expect(url).toBe(`${HOST}:443`);
    expect(headers['proxy-authorization']).toBe(`Basic ${btoa('runner:p@ss')}`);
    expect(headers).not.toHaveProperty('authorization');
  }
});

test('a host in no_proxy is reached directly', async () => {
  const toLoopback = preload(`
    import dns from 'node:dns';
    const { lookup } = dns;
    dns.lookup = (_, ...rest) => lookup('127.0.0.1', ...rest);`);
  const env = { https_proxy: `http://127.0.0.1:${portOf(proxy)}`, no_proxy: HOST };
  const { lastLine } = await start(`${HOST}:${portOf(secure)}`, env, toLoopback).finished;
  expect([lastLine, tunnels]).toEqual(['RESULT=CLEAN', []]);
});

test('a certificate that is not trusted gets no request', async () => {
  const { lastLine, log } = await startProxied({ NODE_EXTRA_CA_CERTS: '' }).finished;
  expect([lastLine, github.requests]).toEqual(['RESULT=ERROR reason=api', []]);
  expect(log).toMatch(/self.signed certificate/);
});

test('a proxy’s refusal is not taken for a missing permission', async () => {
  answerTunnel = (socket) => socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  const { lastLine, log } = await startProxied().finished;
  expect(lastLine).toBe('RESULT=ERROR reason=api');
  expect(log).toContain('403');
  expect(log).not.toContain('permission');
});

test('a run whose proxy never answers can still be cancelled', async () => {
  const job = startProxied();
  answerTunnel = () => job.kill('SIGTERM');
  expect(await job.finished).toMatchObject({ code: 1, log: expect.stringContaining('cancelled') });
});
