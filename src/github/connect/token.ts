import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { UsageError } from '../../lib/terminal/exit.js';
import { isEnterpriseServer } from '../hosts.js';
import type { Environment, Server } from './address.js';

const TOKENS = ['GH_TOKEN', 'GITHUB_TOKEN'];
const ENTERPRISE_TOKENS = ['GH_ENTERPRISE_TOKEN', 'GITHUB_ENTERPRISE_TOKEN'];
const GH_DEADLINE = 10_000;

/** The token that `gh auth login` stored for this very host. */
async function storedToken(host: string, environment: Environment): Promise<string> {
  // Asked about any host at all, gh would answer with one of these variables.
  const hidden = [...TOKENS, ...ENTERPRISE_TOKENS];
  const env = Object.fromEntries(
    Object.entries(environment).filter(([name]) => !hidden.includes(name)),
  );
  return promisify(execFile)('gh', ['auth', 'token', '--hostname', host], {
    env,
    timeout: GH_DEADLINE,
  }).then(
    ({ stdout }) => stdout.trim(),
    () => '',
  );
}

export async function tokenFor(
  { host, isConfigured }: Server,
  environment: Environment,
): Promise<string> {
  const names = isEnterpriseServer(host) ? [...ENTERPRISE_TOKENS, ...TOKENS] : TOKENS;
  const name = isConfigured ? names.find((each) => environment[each]?.trim()) : undefined;
  const token = name ? environment[name]?.trim() : await storedToken(host, environment);
  if (!token) {
    throw new UsageError(
      isConfigured
        ? `There is no token for ${host}. Set GH_TOKEN or GITHUB_TOKEN, or run \`gh auth login\`.`
        : `There is no token for ${host}. Run \`gh auth login --hostname ${host}\`, or set GH_HOST=${host} to send GH_TOKEN there.`,
    );
  }
  // Node's own complaint about a bad header would quote the token.
  if (!/^[!-~]+$/.test(token))
    throw new UsageError(`${name ?? '`gh auth token`'} holds characters that no token has.`);
  return token;
}
