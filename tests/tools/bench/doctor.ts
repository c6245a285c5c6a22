// `doctor --org` over 400 repositories, with the bundled command: `npm run bench:doctor`.
import { execFile } from 'node:child_process';
import { createOrganization, joinOrganization } from '../../support/fleet.js';
import { ADMIN, startGitHub } from '../../support/github/index.js';

const REPOSITORIES = 400;
const PULLS_EACH = 20;
/** Of each allowance, for a person's token. */
const HOURLY_QUOTA = 5000;

const github = await startGitHub();
github.tokens.set('personal-token', { viewer: ADMIN });
for (const quota of Object.values(github.quota)) quota.limit = quota.remaining = HOURLY_QUOTA;
const required = createOrganization(github, "overriders: ['@acme/payments']");
while (github.repos.length < REPOSITORIES)
  github.addRepository({ name: `service-${github.repos.length}` });
for (const repo of github.repos) {
  for (let count = 1; count < PULLS_EACH; count++) repo.openPull().merge();
  if (repo.name !== '.github') required.set(joinOrganization(repo), 'Interlock');
}

const began = performance.now();
const stdout = await new Promise((resolve) => {
  const env = { GH_TOKEN: 'personal-token', GITHUB_API_URL: github.url };
  const args = ['dist/cli/index.js', 'doctor', '--org', 'acme', '--json'];
  execFile(process.execPath, args, { env, maxBuffer: Infinity }, (_, output) => resolve(output));
});
const seconds = (performance.now() - began) / 1000;
await github.close();

const { repositories, stopped } = JSON.parse(stdout);
const fine = repositories.filter(({ state }) => state === 'fine').length;
console.table({
  repositories: repositories.length,
  fine,
  'REST requests': HOURLY_QUOTA - github.quota.rest.remaining,
  'GraphQL points': HOURLY_QUOTA - github.quota.graphql.remaining,
  seconds: Number(seconds.toFixed(1)),
});
// The .github repository has no gate of its own.
if (stopped !== null || fine !== REPOSITORIES - 1) process.exitCode = 1;
