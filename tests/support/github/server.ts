import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { Api, TOKEN, type Request } from './api.js';
import type { Answer, Fault } from './faults.js';
import { Repository, type RepositoryOptions } from './repository.js';

/** A string matches labels that start with it, such as `POST /statuses`. */
export type Matcher = string | RegExp | ((request: Request) => boolean);
type Hook = (request: Request) => unknown;

export function matches(matcher: Matcher, request: Request): boolean {
  if (typeof matcher === 'function') return matcher(request);
  return typeof matcher === 'string'
    ? request.label.startsWith(matcher)
    : matcher.test(request.label);
}

function send(response: ServerResponse, { status, headers, body = '' }: Answer) {
  const type = typeof body === 'string' ? 'text/plain' : 'application/json';
  response.writeHead(status, { 'content-type': `${type}; charset=utf-8`, ...headers });
  response.end(typeof body === 'string' ? body : JSON.stringify(body));
}

/** Repositories, served on loopback at github.com's paths and at an Enterprise Server's. */
export class LoopbackGitHub extends Api {
  url = '';
  /** Every request so far, oldest first. */
  requests: Request[] = [];
  #faults: { matcher: Matcher; fault: Fault; times: number }[] = [];
  readonly #hooks: Record<'before' | 'after', Hook[]> = { before: [], after: [] };
  readonly #http = createServer((message, response) => {
    this.#serve(message, response).catch((error: Error) => {
      if (message.complete) this.mistakes.push(error.stack ?? error.message);
      response.destroy();
    });
  });

  async listen(): Promise<this> {
    await once(this.#http.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.#http.address() as AddressInfo).port}`;
    return this;
  }

  /** Rejects if any request was invalid or not modelled, even one whose error the client hid. */
  async close(): Promise<void> {
    this.#http.close().closeAllConnections();
    await once(this.#http, 'close');
    if (this.mistakes.length > 0) throw new Error([...new Set(this.mistakes)].join('\n'));
  }

  /** What `new GitHub(…)` takes. */
  connection(token = TOKEN) {
    const { owner, name: repo, clock } = this.repo;
    return { token, apiUrl: this.url, graphqlUrl: `${this.url}/graphql`, owner, repo, clock };
  }

  /** Spoils the next `times` requests that match. */
  fail(matcher: Matcher, fault: Fault, times = 1): this {
    this.#faults.push({ matcher, fault, times });
    return this;
  }

  recover(): this {
    this.#faults = [];
    return this;
  }

  /** Runs `hook`, and waits for it, before each of the next `times` matching requests takes effect. */
  before(matcher: Matcher, hook: Hook, times = 1): this {
    this.#hooks.before.push((request) => matches(matcher, request) && times-- > 0 && hook(request));
    return this;
  }

  /** The same, once the request has taken effect and before the client hears of it. */
  after(matcher: Matcher, hook: Hook, times = 1): this {
    this.#hooks.after.push((request) => matches(matcher, request) && times-- > 0 && hook(request));
    return this;
  }

  sent(matcher: Matcher): Request[] {
    return this.requests.filter((request) => matches(matcher, request));
  }

  /** What the logged requests cost. Empty `requests` to start counting afresh. */
  get bill() {
    return {
      requests: this.requests.length,
      writes: this.sent((request) => request.isWrite).length,
      quota: this.requests.reduce((sum, request) => sum + request.quota, 0),
    };
  }

  async #serve(message: IncomingMessage, response: ServerResponse) {
    const request = await this.#read(message);
    for (const repo of this.repos) repo.catchUp();
    this.requests.push(request);
    for (const hook of this.#hooks.before) await hook(request);
    const { fault } =
      this.#faults.find((entry) => matches(entry.matcher, request) && entry.times-- > 0) ?? {};
    const real = !fault || fault.lands ? this.answer(request) : { status: 500 };
    for (const hook of this.#hooks.after) await hook(request);
    const answer =
      typeof fault?.answer === 'function' ? fault.answer(real) : (fault?.answer ?? real);
    if (answer === 'drop') response.destroy();
    else if (answer !== 'hang') {
      request.status = answer.status;
      const date = new Date(this.repo.clock.now()).toUTCString();
      send(response, { ...answer, headers: { date, ...answer.headers } });
    }
  }

  async #read(message: IncomingMessage): Promise<Request> {
    const { method = 'GET', headers } = message;
    const url = new URL(message.url ?? '/', this.url);
    const content = await text(message);
    const body = content ? JSON.parse(content) : {};
    const isGraphQL = /^(\/api)?\/graphql$/.test(url.pathname);
    const path = url.pathname.replace(/^\/api\/v3/, '');
    const named = isGraphQL
      ? `${body.variables?.owner}/${body.variables?.repo}`
      : path.split('/').slice(2, 4).join('/');
    const repo =
      this.repos.find(({ fullName }) => fullName.toLowerCase() === named.toLowerCase()) ??
      this.repo;
    const home = `/repos/${repo.fullName}`.toLowerCase();
    const isHome = `${path}/`.toLowerCase().startsWith(`${home}/`);
    const route = isHome ? path.slice(home.length) || '/' : `~${path}`;
    return {
      label: `${method} ${isGraphQL ? '/graphql' : route}`,
      repo,
      method,
      url,
      headers,
      body,
      token: headers.authorization?.replace(/^(token|bearer) /i, '') ?? '',
      isWrite: isGraphQL ? /^\s*mutation\b/m.test(body.query) : method !== 'GET',
      at: this.repo.clock.now(),
      quota: 0,
    };
  }
}

export const startGitHub = (options?: RepositoryOptions) =>
  new LoopbackGitHub(new Repository(options)).listen();
