import { createCaller, GATE_PERMISSIONS, Refusal, type Caller, type Token } from './access.js';
import { ACTIONS } from './accounts.js';
import type { Answer } from './faults.js';
import { FIELDS } from './fields.js';
import { sha1 } from './git.js';
import { executeQuery, type Fields } from './graphql.js';
import { Quota } from './quota.js';
import { Repository, type RepositoryOptions } from './repository.js';
import { sliceRestPage, findRoute, type RestCall, type Routes } from './rest.js';
import { CHECK_ROUTES } from './routes-checks.js';
import { PULL_ROUTES } from './routes-pull.js';

/** The workflow's token. It acts as github-actions, with the permissions that the recipes grant. */
export const TOKEN = 'workflow-token';

export interface Request {
  /** Such as `POST /graphql` or `GET /pulls/1`: written as routes are, with no prefix or query. */
  label: string;
  /** The repository that its path or its variables name, or else the first. */
  repo: Repository;
  method: string;
  url: URL;
  headers: RestCall['headers'];
  body: RestCall['body'];
  token: string;
  isWrite: boolean;
  /** On the repository's clock. */
  at: number;
  /** REST requests or GraphQL points charged. */
  quota: number;
  /** Missing where no answer was sent. */
  status?: number;
}

export interface Extension {
  routes?: Routes;
  /** Mutations go under `Mutation`, and return their payload as a plain object. */
  fields?: Fields;
}

const createRefusal = (status: number, message: string): Answer => ({ status, body: { message } });

/** GitHub's answers, without the HTTP around them. */
export class Api {
  readonly tokens = new Map<string, Token>([
    [TOKEN, { viewer: ACTIONS, permissions: GATE_PERMISSIONS }],
  ]);
  readonly quota: { rest: Quota; graphql: Quota };
  /** Requests that were invalid or asked for something that is not modelled. */
  readonly mistakes: string[] = [];
  readonly repo: Repository;
  readonly repos: Repository[];
  readonly #routes: Routes = { ...PULL_ROUTES, ...CHECK_ROUTES };
  readonly #fields: Fields = { ...FIELDS };

  constructor(repo: Repository) {
    this.repo = repo;
    this.repos = [repo];
    this.quota = { rest: new Quota(repo.clock), graphql: new Quota(repo.clock) };
  }

  /** Another repository, by default of the same owner. */
  addRepository(options: RepositoryOptions): Repository {
    const added = new Repository({ owner: this.repo.owner, clock: this.repo.clock, ...options });
    this.repos.push(added);
    return added;
  }

  /** Adds or replaces routes and fields, for this server only. */
  extend({ routes, fields = {} }: Extension): this {
    Object.assign(this.#routes, routes);
    for (const [type, added] of Object.entries(fields))
      this.#fields[type] = { ...this.#fields[type], ...added };
    return this;
  }

  protected answer(request: Request): Answer {
    const token = this.tokens.get(request.token);
    if (!token) return createRefusal(401, 'Bad credentials');
    const isGraphQL = request.label === 'POST /graphql';
    const quota = isGraphQL ? this.quota.graphql : this.quota.rest;
    let answer: Answer;
    const isSpent = quota.isSpent();
    if (request.label === 'GET ~/rate_limit') {
      const [core, graphql] = [this.quota.rest, this.quota.graphql].map((each) => each.allowance);
      answer = { status: 200, body: { resources: { core, graphql }, rate: core } };
    } else if (isSpent) {
      const message = 'API rate limit exceeded for installation.';
      const errors = [{ type: 'RATE_LIMITED', message }];
      answer = isGraphQL ? { status: 200, body: { errors } } : createRefusal(403, message);
    } else {
      request.quota = 1;
      try {
        const caller = createCaller(request.repo, this.repos, token);
        answer = isGraphQL ? this.#graphql(request, caller) : this.#rest(request, caller);
      } catch (error) {
        const { message } = error as Error;
        if (!(error instanceof Refusal)) this.mistakes.push(`${request.label}: ${message}`);
        // Clients do not retry a 400, so a mistake shows at once.
        answer = createRefusal(error instanceof Refusal ? error.status : 400, message);
      }
      quota.remaining -= request.quota;
    }
    const resource = { 'x-ratelimit-resource': isGraphQL ? 'graphql' : 'core' };
    return { ...answer, headers: { ...quota.headers, ...resource, ...answer.headers } };
  }

  #graphql(request: Request, caller: Caller): Answer {
    const { points, body } = executeQuery(request.body, this.#fields, caller);
    request.quota = points;
    return { status: 200, body };
  }

  #rest(request: Request, caller: Caller): Answer {
    const { label, method, url } = request;
    const route = findRoute(this.#routes, label);
    if (!route && label.includes(' ~/repos/')) return createRefusal(404, 'Not Found');
    if (!route) throw new Error('This route is not modelled.');
    const headers: Record<string, string> = {};
    const body = route.handler({
      ...caller,
      params: { ...Object.fromEntries(url.searchParams), ...route.params },
      body: request.body,
      headers: request.headers,
      page(all) {
        const { items, link } = sliceRestPage(all, url);
        if (link) headers.link = link;
        return items;
      },
    });
    if (body === undefined) return { status: 204 };
    if (method !== 'GET') return { status: method === 'POST' ? 201 : 200, headers, body };
    headers.etag = `W/"${sha1(JSON.stringify(body))}"`;
    if (request.headers['if-none-match'] !== headers.etag) return { status: 200, headers, body };
    request.quota = 0;
    return { status: 304, headers };
  }
}
