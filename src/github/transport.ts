// Octokit's `fetch`, over Node's own HTTP client. Starting undici takes longer than all the rest of a clean run.
import { request as http, type IncomingMessage } from 'node:http';
import { request as https } from 'node:https';
import { HttpClient } from '@actions/http-client';

const MOST_REDIRECTS = 3;

interface Options {
  method: string;
  headers: Record<string, string>;
  body?: string;
  signal?: AbortSignal;
}

/** As much of a Response as Octokit reads. */
interface Answer {
  url: string;
  status: number;
  headers: Map<string, string>;
  text(): Promise<string>;
  arrayBuffer(): Promise<Buffer>;
}

// It knows the runner's proxy settings, and keeps connections open between requests.
const agents = new HttpClient(undefined, [], { keepAlive: true });

function send(url: URL, { method, headers, body, signal }: Options): Promise<IncomingMessage> {
  const request = url.protocol === 'https:' ? https : http;
  return new Promise((resolve, reject) => {
    request(url, { method, headers, signal, agent: agents.getAgent(url.href) }, resolve)
      .on('error', reject)
      .end(body);
  });
}

export async function transport(address: string, options: Options, redirects = 0): Promise<Answer> {
  const url = new URL(address);
  const response = await send(url, options);
  // Read here, where a connection that drops halfway is an error. Octokit would take it for an empty body.
  const chunks: Buffer[] = [];
  for await (const chunk of response) chunks.push(chunk as Buffer);
  const body = Buffer.concat(chunks);
  const { statusCode: status = 0, headers } = response;
  if (headers.location !== undefined && [301, 302, 307, 308].includes(status)) {
    // A renamed repository redirects within the same host. The token goes nowhere else.
    const next = new URL(headers.location, url);
    if (next.origin !== url.origin || redirects >= MOST_REDIRECTS)
      throw new Error(`it redirected to ${next.origin}`);
    return transport(next.href, options, redirects + 1);
  }
  return {
    url: address,
    status,
    headers: new Map(Object.entries(headers).map(([name, value]) => [name, String(value)])),
    text: () => Promise.resolve(body.toString()),
    arrayBuffer: () => Promise.resolve(body),
  };
}
