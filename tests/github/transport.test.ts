import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterEach, expect, test } from '@jest/globals';
import { transport } from '../../src/github/transport.js';

const servers: Server[] = [];
const GET = { method: 'GET', headers: { authorization: 'token secret' } };

async function serve(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  servers.push(server);
  await once(server, 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

afterEach(() => servers.splice(0).forEach((server) => server.close().closeAllConnections()));

test('follows a renamed repository', async () => {
  const url = await serve((request, response) =>
    request.url === '/old'
      ? response.writeHead(301, { location: '/new' }).end()
      : response.end(`é ${request.headers.authorization}`),
  );
  expect(await (await transport(`${url}/old`, GET)).text()).toBe('é token secret');
});

test('takes the token to no other host', async () => {
  let visits = 0;
  const other = await serve((_, response) => response.end(String(++visits)));
  const url = await serve((_, response) => response.writeHead(302, { location: other }).end());
  await expect(transport(url, GET)).rejects.toThrow('redirected');
  expect(visits).toBe(0);
});

test('gives up on a loop of redirects', async () => {
  const url = await serve((_, response) => response.writeHead(307, { location: '/' }).end());
  await expect(transport(url, GET)).rejects.toThrow('redirected');
});

test('a body that breaks off is an error, not a shorter body', async () => {
  const url = await serve((_, response) => {
    response.writeHead(200, { 'content-length': 100 }).write('[]', () => response.destroy());
  });
  await expect(transport(url, GET)).rejects.toThrow('aborted');
});

test('a body that stalls ends with its signal', async () => {
  const deadline = new AbortController();
  const url = await serve((_, response) => {
    response.write('[', () => setTimeout(() => deadline.abort(), 20));
  });
  await expect(transport(url, { ...GET, signal: deadline.signal })).rejects.toThrow('aborted');
});

test('a body that turns to noise is an error', async () => {
  const url = await serve(({ socket }) => {
    socket.write('HTTP/1.1 200 OK\r\ntransfer-encoding: chunked\r\n\r\n2\r\n[]\r\nnoise');
  });
  await expect(transport(url, GET)).rejects.toThrow(/aborted|Parse Error/);
});
