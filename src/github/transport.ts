// Octokit's `fetch`, over Node's own HTTP client. Starting undici takes longer than all the rest of a clean run.
import http, { type Agent, type IncomingMessage } from 'node:http';
import https from 'node:https';
import { finished } from 'node:stream/promises';
import { getProxyUrl } from '@actions/http-client/lib/proxy';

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

const DIRECT = {
  http: new http.Agent({ keepAlive: true }),
  https: new https.Agent({ keepAlive: true }),
};

/** The proxy that the runner's settings name for this address, if any. */
async function proxyFor(url: URL, signal: AbortSignal | undefined): Promise<Agent | undefined> {
  const proxy = getProxyUrl(url);
  if (!proxy?.hostname) return undefined;
  const { HttpsProxyAgent } = await import('https-proxy-agent');
  // The request's own signal does not reach a tunnel that is still opening.
  return new HttpsProxyAgent(proxy.href, { signal });
}

async function send(
  url: URL,
  { method, headers, body, signal }: Options,
): Promise<IncomingMessage> {
  const [client, direct] = url.protocol === 'https:' ? [https, DIRECT.https] : [http, DIRECT.http];
  const agent = (await proxyFor(url, signal)) ?? direct;
  return new Promise((resolve, reject) => {
    const request = client.request(url, { method, headers, signal, agent }, resolve);
    // The agent would hand on the proxy's refusal as if it were GitHub's.
    request.on('proxyConnect', ({ statusCode }: { statusCode: number }) => {
      if (statusCode !== 200) request.destroy(new Error(`the proxy answered ${statusCode}`));
    });
    request.on('error', reject).end(body);
  });
}

export async function transport(address: string, options: Options, redirects = 0): Promise<Answer> {
  const url = new URL(address);
  const response = await send(url, options);
  // Read here, where a connection that drops halfway is an error. Octokit would take it for an empty body.
  const chunks: Buffer[] = [];
  await finished(response.on('data', (chunk: Buffer) => chunks.push(chunk)));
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
