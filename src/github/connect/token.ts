import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { UsageError } from '../../lib/terminal/exit.js';
import { isEnterpriseServer } from '../hosts.js';
import type { Environment, Server } from './server.js';

const PUBLIC_VARIABLES = ['GH_TOKEN', 'GITHUB_TOKEN'];
const ALL_VARIABLES = ['GH_ENTERPRISE_TOKEN', 'GITHUB_ENTERPRISE_TOKEN', ...PUBLIC_VARIABLES];
const GH_TIMEOUT_MS = 10_000;

/** The token that `gh auth login` stored for this very host, or nothing. */
async function readStoredToken(host: string, environment: Environment): Promise<string> {
  // Asked about any host at all, gh would answer with one of these variables.
  const others = Object.entries(environment).filter(([name]) => !ALL_VARIABLES.includes(name));
  try {
    const { stdout } = await promisify(execFile)('gh', ['auth', 'token', '--hostname', host], {
      env: Object.fromEntries(others),
      timeout: GH_TIMEOUT_MS,
    });
    return stdout.trim();
  } catch {
    return '';
  }
}

function listTokenVariables({ host, isConfigured }: Server): string[] {
  if (!isConfigured) return [];
  return isEnterpriseServer(host) ? ALL_VARIABLES : PUBLIC_VARIABLES;
}

/** Node's own complaint about a bad header would quote the token. */
function validateToken(token: string, source: string): string {
  if (/^[!-~]+$/.test(token)) return token;
  throw new UsageError(`${source} holds characters that no token has.`);
}

export async function findToken(server: Server, environment: Environment): Promise<string> {
  for (const name of listTokenVariables(server)) {
    const token = environment[name]?.trim();
    if (token) return validateToken(token, name);
  }
  const { host } = server;
  const stored = await readStoredToken(host, environment);
  if (stored) return validateToken(stored, '`gh auth token`');

  const remedy = server.isConfigured
    ? 'Set GH_TOKEN or GITHUB_TOKEN, or run `gh auth login`.'
    : `Run \`gh auth login --hostname ${host}\`, or set GH_HOST=${host} to send GH_TOKEN there.`;
  throw new UsageError(`There is no token for ${host}. ${remedy}`);
}
