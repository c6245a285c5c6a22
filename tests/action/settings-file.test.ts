// The settings file, what it extends and the teams that it names, as a run reads them.
import { describe, expect, test } from '@jest/globals';
import { events } from '../support/events.js';
import {
  ACTIONS,
  ADMIN,
  AUTHOR,
  bot,
  DEPENDABOT,
  faults,
  found,
  MAINTAINER,
  OUTSIDER,
  Repository,
} from '../support/github/index.js';
import { clear, reviewClean, reviewWithFindings } from '../support/scenes.js';
import { clock, github, look, pull, repo, run, shown } from './harness.js';

const YML = '.github/interlock.yml';
const YAML = '.github/interlock.yaml';
const TYPO = 'blockon: low\n';
const LENIENT = 'block-on: critical\n';
const ORG = { 'org-token': 'org-token' };
const ORG_APP = bot('policy');

const lookAt = (target, inputs = {}) => run(events.checkSuite(target), inputs);

function openReviewed(files, options = {}) {
  const opened = repo.openPull({ files, ...options });
  reviewClean(opened);
  return opened;
}

/** Serves acme/.github, which only the organization's token may see. */
function share(text) {
  const shared = new Repository({ name: '.github', clock, files: { [YML]: text } });
  github.tokens.set(ORG['org-token'], { viewer: ORG_APP });
  const repository = (_, { owner, name }, { viewer }) => {
    const visible = viewer === ORG_APP ? [repo, shared] : [repo];
    return found(visible.find(({ fullName }) => fullName === `${owner}/${name}`));
  };
  github.extend({ fields: { Query: { repository } } });
}

test.each([
  ['interlock.yaml is obeyed', { [YAML]: LENIENT }, 'CLEAN'],
  ['both names at once are an error', { [YML]: LENIENT, [YAML]: LENIENT }, 'ERROR reason=config'],
  ['a file that is not text is an error', { [YAML]: 'a\0b' }, 'ERROR reason=config'],
])('%s', async (_, files, verdict) => {
  repo.push(files);
  reviewWithFindings(pull);
  expect((await look()).result).toBe(verdict);
});

describe('a pull request that changes the settings', () => {
  test('holds if it would break them, and names the key', async () => {
    const { result, log } = await lookAt(openReviewed({ [YML]: TYPO }));
    expect([result, log]).toEqual(['RISK', expect.stringContaining('settings invalid')]);
    expect(repo.checks.runs(repo.pulls[1].head).at(-1)?.summary).toContain('blockon');
  });

  test('holds if it adds the other name beside one that came later', async () => {
    const adding = openReviewed({ [YAML]: LENIENT });
    repo.push({ [YML]: LENIENT });
    expect((await lookAt(adding)).result).toBe('RISK');
  });

  test('may rename the file', async () => {
    repo.push({ [YML]: LENIENT });
    expect((await lookAt(openReviewed({ [YML]: null, [YAML]: LENIENT }))).result).toBe('CLEAN');
  });

  test('is not judged under them', async () => {
    const loosening = repo.openPull({ files: { [YML]: LENIENT } });
    reviewWithFindings(loosening);
    expect((await lookAt(loosening)).result).toBe('SUGGESTIONS count=1');
  });

  test("from a fork, cannot point the organization's token at another repository", async () => {
    share(LENIENT);
    const fork = openReviewed(
      { [YML]: 'extends: acme/.github\n' },
      { isFork: true, author: OUTSIDER },
    );
    expect((await lookAt(fork, ORG)).result).toBe('RISK');
    expect(github.sent(({ token }) => token === ORG['org-token'])).toEqual([]);
  });
});

describe("while the default branch's settings are invalid", () => {
  test.each([
    ["a repair passes on an admin's approval", { [YML]: LENIENT }, ADMIN, 'CLEAN by=maintainer'],
    ['so does deleting the file', { [YML]: null }, ADMIN, 'CLEAN by=maintainer'],
    ["a writer's approval is not enough", { [YML]: LENIENT }, MAINTAINER, 'ERROR reason=config'],
    ['another typo is no repair', { [YML]: 'block_on: low\n' }, ADMIN, 'ERROR reason=config'],
    ['no code rides along', { [YML]: LENIENT, 'src/a.ts': 'a\n' }, ADMIN, 'ERROR reason=config'],
  ])('%s', async (_, files, approver, verdict) => {
    repo.push({ [YML]: TYPO });
    const repair = repo.openPull({ files });
    repair.approve(approver);
    expect((await lookAt(repair)).result).toBe(verdict);
    expect((await run(events.mergeGroup(repair.enqueue()))).result).toContain(verdict);
  });
});

describe('extends', () => {
  const extend = (own = '') => repo.push({ [YML]: `extends: acme/.github\n${own}` });

  test('a shared trial stays a trial while GraphQL is down', async () => {
    extend();
    const body = { content: btoa('trial: true\n') };
    github.fail(({ token }) => token === ORG['org-token'], { answer: { status: 200, body } });
    github.fail('POST /graphql', faults.status(503), Infinity);
    const { result, code } = await look({ ...ORG, 'fail-job': true });
    expect([result, code, shown()]).toEqual(['ERROR reason=api', 0, 'absent']);
  });

  test.each([
    ['supplies a key that the file lacks', '', ORG, 'CLEAN'],
    ["gives way to the file's own key", 'block-on: nit\n', ORG, 'SUGGESTIONS count=1'],
    ['is an error without a token that can read it', '', {}, 'ERROR reason=config'],
    [
      'is an error with a token that has expired',
      '',
      { 'org-token': 'old' },
      'ERROR reason=config',
    ],
  ])('%s', async (_, own, inputs, verdict) => {
    share(LENIENT);
    extend(own);
    reviewWithFindings(pull);
    expect((await look(inputs)).result).toBe(verdict);
  });

  test('an outage is not blamed on the settings', async () => {
    share(LENIENT);
    extend();
    github.fail(({ token }) => token === ORG['org-token'], faults.status(500), Infinity);
    expect((await look(ORG)).result).toBe('ERROR reason=api');
  });

  test('a run that is given no secrets leaves the result alone', async () => {
    share(LENIENT);
    extend();
    const update = openReviewed({ 'package.json': '{}\n' }, { author: DEPENDABOT });
    await lookAt(update, ORG);
    const { code } = await run(events.pullRequest(update), { 'fail-job': true });
    expect([code, shown(update.head)]).toEqual([0, 'pass']);
  });
});

describe('a team among the deciders', () => {
  const TEAM = { ...ORG, deciders: '@acme/payments' };
  const listTeamReads = () => github.sent(({ body }) => /organization\(/.test(body.query));

  function formTeam(...members) {
    github.tokens.set(ORG['org-token'], { viewer: ORG_APP });
    repo.teams.set('payments', members);
  }

  test.each([
    ['a member decides', MAINTAINER, 'CLEAN'],
    ['another writer does not', AUTHOR, 'UNREPLIED count=1'],
  ])('%s', async (_, member, verdict) => {
    formTeam(member);
    clear(reviewWithFindings(pull)[0]);
    expect([(await look(TEAM)).result, listTeamReads().length]).toEqual([verdict, 1]);
  });

  test('costs no request where nobody decided anything', async () => {
    formTeam(MAINTAINER);
    reviewClean(pull);
    expect([(await look(TEAM)).result, listTeamReads()]).toEqual(['CLEAN', []]);
  });

  test.each([
    ['does not exist', { ...TEAM, deciders: '@acme/paymnets' }],
    ['is hidden from the token', { deciders: '@acme/payments' }],
  ])('one that %s is an error that names org-token', async (_, inputs) => {
    formTeam(MAINTAINER);
    clear(reviewWithFindings(pull)[0]);
    const { result, log } = await look(inputs);
    expect([result, log]).toEqual(['ERROR reason=config', expect.stringContaining('org-token')]);
  });
});

describe('a trial', () => {
  const listPublished = () => ({
    runs: repo.checks.runs(pull.head).map(({ name, conclusion }) => [name, conclusion]),
    statuses: repo.checks.statuses(pull.head),
  });
  const NEUTRAL = { runs: [['Interlock (trial)', 'neutral']], statuses: [] };

  test('publishes one neutral check run under a name of its own, and fails no job', async () => {
    reviewWithFindings(pull);
    const { code, result } = await look({ trial: true, 'fail-job': true });
    expect([code, result, listPublished()]).toEqual([0, 'SUGGESTIONS count=1', NEUTRAL]);
  });

  test('asks for no review', async () => {
    github.tokens.set('workflow-token', { viewer: ACTIONS });
    await run(events.pullRequest(pull), { trial: true, 'request-review': true, timeout: 20 });
    expect([pull.comments, listPublished()]).toEqual([[], NEUTRAL]);
  });

  test('stays neutral in an outage, also where the settings file asks for it', async () => {
    repo.push({ [YAML]: 'trial: true\n' });
    github.fail('POST /graphql', faults.status(500), Infinity);
    expect([(await look()).result, listPublished()]).toEqual(['ERROR reason=api', NEUTRAL]);
  });
});
