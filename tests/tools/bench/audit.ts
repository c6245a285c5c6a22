// `audit --org` over 400 repositories on the loopback GitHub: `npm run bench:audit`. Exits 1 on a wrong count.
import { readFileSync } from 'node:fs';
import { auditOrganization } from '../../../src/cli/audit/read.js';
import { GitHub } from '../../../src/github/client.js';
import { isFleetComplete, listPullRows } from '../../../src/tools/audit/organization.js';
import { SimulatedClock } from '../../support/clock.js';
import { MAINTAINER, startGitHub } from '../../support/github/index.js';
import { clear, reviewClean, reviewWithFindings } from '../../support/scenes.js';

const REPOSITORIES = 400;
/** Of every four repositories, one is quiet. */
const MERGES = [0, 2, 5, 13];
/** What a person's token, or an App's, gets at the least. */
const HOURLY_QUOTA = 5000;
const TOKEN = 'a-personal-token';

const readRecipe = (name) => readFileSync(`docs/recipes/${name}.yml`, 'utf8');

/** A third are clean, a third have two answered threads, and a third merge over an open one after a push. */
function merge(repo, index) {
  const pull = repo.openPull({ files: { [`src/${index}.ts`]: 'a\nb\n' } });
  if (index % 3 === 1) reviewWithFindings(pull, 2).forEach(clear);
  if (index % 3 === 2) {
    reviewWithFindings(pull);
    pull.push({ [`src/${index}.ts`]: 'a\nc\n' });
  }
  reviewClean(pull);
  pull.merge();
}

async function startOrganization() {
  const files = {
    '.github/interlock.yml': 'reviewers: coderabbit\nfallback: maintainer\n',
    '.github/workflows/interlock-reusable.yml': readRecipe('reusable'),
  };
  const github = await startGitHub({ clock: new SimulatedClock(), name: '.github', files });
  github.tokens.set(TOKEN, { viewer: MAINTAINER });
  for (const quota of Object.values(github.quota)) quota.limit = quota.remaining = HOURLY_QUOTA;
  for (let number = 1; number < REPOSITORIES; number++) {
    const repo = github.addRepository({
      name: `service-${number}`,
      age: 3_600_000,
      files: {
        '.github/interlock.yml': 'extends: acme/.github\n',
        '.github/workflows/interlock.yml': readRecipe('caller'),
      },
    });
    for (let index = 0; index < MERGES[number % MERGES.length]; index++) merge(repo, index);
  }
  return github;
}

async function measure(name, examine) {
  const github = await startOrganization();
  const progress = { update() {}, note() {} };
  const request = { flagInputs: {}, window: { limit: 30 }, expectsAll: false, examine, progress };
  const began = performance.now();
  const cpu = process.cpuUsage();
  const fleet = await auditOrganization(new GitHub(github.connection(TOKEN)), request, true);
  const seconds = (performance.now() - began) / 1000;
  const { user, system } = process.cpuUsage(cpu);
  await github.close();

  const judged = listPullRows(fleet).length;
  const merged = github.repos.flatMap(({ pulls }) => pulls).length;
  if (!isFleetComplete(fleet) || judged !== merged) process.exitCode = 1;
  const points = github.sent('POST /graphql').reduce((sum, { quota }) => sum + quota, 0);
  return {
    command: name,
    repositories: fleet.rows.length,
    'pull requests': judged,
    requests: github.bill.requests,
    'GraphQL points': points,
    'REST requests': github.bill.quota - points,
    'minutes waited': Math.round(github.repo.clock.elapsed / 60_000),
    seconds: Math.round(seconds),
    'processor seconds': Math.round((user + system) / 1e6),
  };
}

console.table([
  await measure('audit --org', (auditor, number) => auditor.judgePull(number)),
  await measure('audit --org --decisions', (auditor, number) => auditor.listDecisions(number)),
]);
