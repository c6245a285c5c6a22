import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import { afterEach, expect, test } from '@jest/globals';
import { z } from 'zod';
import { GitHub } from '../../src/github/client.js';
import { SimulatedClock } from '../support/clock.js';

const servers: Server[] = [];
const JSON_TYPE = { 'content-type': 'application/json' };

async function serve(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  servers.push(server);
  await once(server, 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

afterEach(() => servers.splice(0).forEach((server) => server.close().closeAllConnections()));

function readRepository(apiUrl: string) {
  const github = new GitHub({
    token: 'secret',
    apiUrl,
    graphqlUrl: `${apiUrl}/graphql`,
    owner: 'acme',
    repo: 'old',
    clock: new SimulatedClock(),
  });
  return github.read((rest) => rest.repos.get(github.repository), z.unknown());
}

test('follows a renamed repository', async () => {
  const url = await serve((request, response) =>
    request.url === '/repos/acme/old'
      ? response.writeHead(301, { location: '/repositories/1' }).end()
      : response
          .writeHead(200, JSON_TYPE)
          .end(JSON.stringify([`é ${request.headers.authorization}`])),
  );
  expect(await readRepository(url)).toEqual(['é token secret']);
});

test('asks for gzip', async () => {
  const url = await serve(({ headers }, response) =>
    response
      .writeHead(200, { ...JSON_TYPE, 'content-encoding': 'gzip' })
      .end(gzipSync(JSON.stringify([headers['accept-encoding']]))),
  );
  expect(await readRepository(url)).toEqual([expect.stringContaining('gzip')]);
});

test('takes the token to no other host', async () => {
  let visits = 0;
  const other = await serve((_, response) => response.end(String(++visits)));
  const url = await serve((_, response) => response.writeHead(302, { location: other }).end());
  await expect(readRepository(url)).rejects.toThrow('redirected');
  expect(visits).toBe(0);
});

test('gives up on a loop of redirects', async () => {
  const url = await serve((_, response) => response.writeHead(307, { location: '/' }).end());
  await expect(readRepository(url)).rejects.toThrow('redirected');
});

test('a body that breaks off is an error, not a shorter body', async () => {
  const url = await serve((_, response) => {
    response
      .writeHead(200, { ...JSON_TYPE, 'content-length': 100 })
      .write('[]', () => response.destroy());
  });
  await expect(readRepository(url)).rejects.toMatchObject({ kind: 'transient' });
});
