// @actions/github's client, with what every request needs around it.
import { getOctokit } from '@actions/github';
import { HttpClient } from '@actions/http-client';
import { throttling } from '@octokit/plugin-throttling';
import Bottleneck from 'bottleneck/light.js';
import { fetch, type RequestInit } from 'undici';
import type { Clock } from '../lib/system/clock.js';
import type { GitHubClock } from './clock.js';
import { findResponse, GitHubFailure, type Response, toFailure } from './failure.js';

export type Octokit = ReturnType<typeof getOctokit>;

export interface Connection {
  token: string;
  apiUrl: string;
  graphqlUrl: string;
  isEnterpriseServer?: boolean;
  owner: string;
  repo: string;
  clock: Clock;
  signal?: AbortSignal;
  /** Hears of each request. */
  debug?: (line: string) => void;
}

const REQUEST_TIMEOUT_MS = 15_000;
const MAX_REDIRECTS = 3;
const REDIRECTS = [301, 302, 307, 308];
const NOT_MODIFIED = 304;
const THROTTLE_ID = 'interlock';
// What GitHub asks for between writes, and between writes that notify someone.
const WRITE_SPACING_MS = 1000;
const NOTIFICATION_SPACING_MS = 3000;

/**
 * The plugin would space every write and every GraphQL query, which a verdict should not wait for.
 * So the spacing starts once GitHub reports a secondary limit. Neither handler asks for a retry:
 * the plugin overlooks several kinds of limit, and `retry` waits for them all.
 */
function createThrottle() {
  const write = new Bottleneck.Group({ maxConcurrent: 1 });
  const notifications = new Bottleneck.Group({ maxConcurrent: 1 });
  return {
    id: THROTTLE_ID,
    write,
    notifications,
    onRateLimit: () => false,
    onSecondaryRateLimit: () => {
      write.key(THROTTLE_ID).updateSettings({ minTime: WRITE_SPACING_MS });
      notifications.key(THROTTLE_ID).updateSettings({ minTime: NOTIFICATION_SPACING_MS });
      return false;
    },
  };
}

/**
 * @actions/github's proxy support, with two settings changed. Left alone, it picks the proxy for
 * GITHUB_API_URL although the command can be told another host, and opens a tunnel for each request.
 */
function createProxyFetch(apiUrl: string) {
  const dispatcher = new HttpClient(undefined, [], { keepAlive: true }).getAgentDispatcher(apiUrl);
  return (url: string, init: RequestInit) =>
    fetch(url, dispatcher ? { ...init, dispatcher } : init);
}

/** A renamed repository redirects within the same host. The token goes nowhere else. */
function followRedirects(octokit: Octokit, { apiUrl, graphqlUrl }: Connection): void {
  const origins = [new URL(apiUrl).origin, new URL(graphqlUrl).origin];
  octokit.hook.wrap('request', async (request, options) => {
    for (let redirects = 0; ; redirects++) {
      const response = await request(options);
      const { location } = response.headers;
      if (location === undefined || !REDIRECTS.includes(response.status)) return response;
      const target = new URL(location, response.url);
      if (!origins.includes(target.origin) || redirects >= MAX_REDIRECTS) {
        throw new Error(`it redirected to ${target.origin}`);
      }
      options.url = target.href;
    }
  });
}

/** What learns from every answer. */
export interface Listeners {
  githubClock: GitHubClock;
  onResponse: (response: Response) => void;
}

/** Bounds each request in time, and turns whatever goes wrong into a GitHubFailure. */
function guardRequests(
  octokit: Octokit,
  { clock, signal: cancelled, debug }: Connection,
  { githubClock, onResponse }: Listeners,
): void {
  octokit.hook.wrap('request', async (request, options) => {
    cancelled?.throwIfAborted();
    const route = `${options.method} ${octokit.request.endpoint.parse(options).url}`;
    const sentAt = clock.now();
    const hear = (response: Response) => {
      githubClock.adjust(response.headers.date, sentAt);
      onResponse(response);
    };
    const abandoned = new AbortController();
    const abandon = () => {
      abandoned.abort();
    };
    const timer = setTimeout(abandon, REQUEST_TIMEOUT_MS);
    cancelled?.addEventListener('abort', abandon);
    options.request = { ...options.request, signal: abandoned.signal, redirect: 'manual' };
    try {
      const response = await request(options);
      hear(response as Response);
      debug?.(`${route}: ${response.status}`);
      // Octokit hands on a body that broke off as text, and paging takes an empty one for an empty list.
      if (response.status === 200 && typeof response.data !== 'object') {
        throw new GitHubFailure('transient', "GitHub's answer was incomplete.");
      }
      return response;
    } catch (error) {
      cancelled?.throwIfAborted();
      const response = findResponse(error);
      if (response) hear(response);
      debug?.(`${route}: ${response?.status ?? 'no answer'}`);
      if (response?.status === NOT_MODIFIED) throw error;
      if (abandoned.signal.aborted) {
        const seconds = REQUEST_TIMEOUT_MS / 1000;
        throw new GitHubFailure('transient', `GitHub did not answer within ${seconds} seconds.`);
      }
      throw toFailure(error, githubClock.now());
    } finally {
      clearTimeout(timer);
      cancelled?.removeEventListener('abort', abandon);
    }
  });
}

export const isNotModified = (error: unknown): boolean =>
  findResponse(error)?.status === NOT_MODIFIED;

export function createOctokit(connection: Connection, listeners: Listeners): Octokit {
  const { token, apiUrl } = connection;
  const request = { fetch: createProxyFetch(apiUrl) };
  const octokit = getOctokit(
    token,
    { baseUrl: apiUrl, request, throttle: createThrottle() },
    throttling,
  );
  followRedirects(octokit, connection);
  guardRequests(octokit, connection, listeners);
  return octokit;
}
