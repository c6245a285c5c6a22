import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { GitHub } from '../../src/github/client.js';
import { readSettingsBlobs } from '../../src/github/read/settings-file.js';
import { describeStop, visitRepositories } from '../../src/run/fleet.js';
import { SimulatedClock } from '../support/clock.js';
import { faults, startGitHub } from '../support/github/index.js';

let github;
let clock;
let progress;

beforeEach(async () => {
  clock = new SimulatedClock();
  github = await startGitHub({ clock });
  progress = [];
  for (const name of ['api', 'blog', 'cart', 'docs']) {
    github.addRepository({ name, files: { '.github/interlock.yml': `# ${name}` } });
  }
});
afterEach(() => github.close());

const readSettings = async (client) => (await readSettingsBlobs(client, 'HEAD')).yml?.text;
const listStates = ({ rows }) => rows.map(({ state }) => state).join(' ');
const asksFor = (name) => (request) => request.body.variables?.repo === name;

function visitAll({ waitsForQuota = false, ...connection } = {}) {
  const client = new GitHub({ ...github.connection(), repo: '.github', ...connection }, 0);
  const onProgress = (status) => progress.push(status);
  return visitRepositories(client, readSettings, { waitsForQuota, onProgress });
}

test('each repository that is not archived gets a row, through every page of the list', async () => {
  github.addRepository({ name: 'attic' }).isArchived = true;
  for (let number = 0; number < 100; number++) github.addRepository({ name: `z${number}` });
  const fleet = await visitAll();
  expect(fleet.rows).toHaveLength(105);
  expect(fleet.rows[1]).toEqual({ repository: 'acme/blog', state: 'read', value: '# blog' });
  expect(progress).toContain('acme/blog (2 of 105)');
  expect(describeStop(fleet)).toBeUndefined();
});

test("one repository's failure is its row", async () => {
  github.fail(asksFor('blog'), faults.status(403, 'SAML enforcement'));
  const fleet = await visitAll();
  expect(listStates(fleet)).toBe('read failed read read read');
  expect(fleet.rows[1].error).toContain('SAML');
});

test('an outage ends it after three repositories', async () => {
  github.fail((request) => !asksFor('.github')(request), faults.status(500), Infinity);
  const fleet = await visitAll();
  expect(listStates(fleet)).toBe('failed failed failed not-reached not-reached');
  expect(fleet.stopped).toBe('errors');
});

test('it stops with a tenth of the quota left, and says how to go on', async () => {
  github.quota.graphql.remaining = 103;
  const fleet = await visitAll();
  expect(listStates(fleet)).toBe('read read not-reached not-reached not-reached');
  expect(github.quota.graphql.remaining).toBe(100);
  expect(describeStop(fleet)).toMatch(/3 of 5 .* --wait-for-quota/);
});

test('told to, it waits for the next hour, also when another use spends the quota', async () => {
  github.quota.graphql.remaining = 103;
  github.before(asksFor('docs'), () => github.quota.graphql.exhaust());
  expect(listStates(await visitAll({ waitsForQuota: true }))).toBe('read read read read read');
  expect(Math.round(clock.elapsed / 3_600_000)).toBe(2);
});

test('an interruption keeps the rows so far', async () => {
  const controller = new AbortController();
  github.before(asksFor('blog'), () => controller.abort());
  const fleet = await visitAll({ signal: controller.signal });
  expect(listStates(fleet)).toBe('read not-reached not-reached not-reached not-reached');
  expect(fleet.stopped).toBe('interrupted');
});

test('an unknown organization is named', async () => {
  await expect(visitAll({ owner: 'acne' })).rejects.toThrow('no organization or user named acne');
});
