// Each example of docs/teams.md, taken from the page and run through the Action.
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import MarkdownIt from 'markdown-it';
import { coderabbit } from '../support/bodies.js';
import { SimulatedClock } from '../support/clock.js';
import { events } from '../support/events.js';
import {
  ADMIN,
  AUTHOR,
  bot,
  CODERABBIT,
  MAINTAINER,
  startGitHub,
  user,
} from '../support/github/index.js';
import { runInProcess } from '../support/in-process.js';

const TOKENS = new MarkdownIt().parse(readFileSync('docs/teams.md', 'utf8'), {});
const SETTINGS = '.github/interlock.yml';
const SPECIALIST = user('specialist');
const AGENT = bot('acme-agent');

function readExample(heading, language = 'yaml') {
  const start = TOKENS.findIndex(({ content }) => content.endsWith(heading));
  return TOKENS.slice(start).find(({ info }) => info.startsWith(language)).content;
}

let github;
let repo;
beforeEach(async () => {
  github = await startGitHub({ clock: new SimulatedClock(), age: 600_000 });
  repo = github.repo.grant(SPECIALIST, 'write');
  repo.teams.set('payments', [SPECIALIST, AUTHOR]).set('on-call', [SPECIALIST]);
  github.tokens.set('org-token', { viewer: ADMIN });
});
afterEach(() => github.close());

async function judge(pull) {
  const inputs = { timeout: 0, 'org-token': 'org-token' };
  return (await runInProcess(github, { event: events.pullRequest(pull), inputs })).result;
}

function openWithFinding(severity, options = {}) {
  const pull = repo.openPull(options);
  const review = pull.review(CODERABBIT, coderabbit.review(pull, { actionable: 1 }));
  return review.thread(coderabbit.inline({ severity }), { line: 1 });
}

/** Whether a finding holds, after `decider` has answered and resolved it, if there is one. */
async function holds(severity, options, decider) {
  const thread = openWithFinding(severity, options);
  if (decider) thread.reply(decider, 'Intended.').resolve(decider);
  const result = await judge(thread.pull);
  expect(result).toMatch(/^(CLEAN|SUGGESTIONS|UNREPLIED)/);
  return result !== 'CLEAN';
}

test('the trial blocks nothing, and ending it publishes the check', async () => {
  github.addRepository({
    name: '.github',
    files: { [SETTINGS]: readExample("organization's `.github` repository") },
  });
  repo.push({ [SETTINGS]: readExample('Add the caller to each repository') });
  const { pull } = openWithFinding('Major');
  await judge(pull);
  expect(repo.checks.runs(pull.head, 'Interlock (trial)')).toMatchObject([
    { conclusion: 'neutral' },
  ]);
  expect(repo.checks.required(pull.head).state).toBe('absent');

  repo.push({ [SETTINGS]: readExample('Require the check') });
  await judge(pull);
  expect(repo.checks.required(pull.head).state).toBe('hold');
});

const touching = (...paths) => ({
  files: Object.fromEntries(paths.map((path) => [path, 'text\n'])),
});
const PAYMENTS = touching('payments/card.ts');
const RELEASE = { baseBranch: 'release/2.4' };
const BY_AGENT = { author: AGENT, commit: { signature: { signer: null, byGitHub: true } } };

test.each([
  ['A monorepo', 'a nitpick in payments holds', 'Trivial', PAYMENTS, null, true],
  ['A monorepo', 'the team clears it', 'Trivial', PAYMENTS, SPECIALIST, false],
  ['A monorepo', 'another writer does not', 'Trivial', PAYMENTS, MAINTAINER, true],
  ['A monorepo', 'nor does the author, a member', 'Trivial', PAYMENTS, AUTHOR, true],
  ['A monorepo', 'a minor finding in docs passes', 'Minor', touching('docs/a.md'), null, false],
  ['A monorepo', 'unless code changes too', 'Minor', touching('docs/a.md', 'a.ts'), null, true],
  ['Release branches', 'a nitpick passes on main', 'Trivial', {}, null, false],
  [
    'Release branches',
    'a writer cannot clear it on a release',
    'Trivial',
    RELEASE,
    MAINTAINER,
    true,
  ],
  ['Release branches', 'an admin can', 'Trivial', RELEASE, ADMIN, false],
  ['A coding agent', 'it clears its own minor finding', 'Minor', BY_AGENT, AGENT, false],
  ['A coding agent', 'but no major one', 'Major', BY_AGENT, AGENT, true],
  ['A coding agent', 'which a person can', 'Major', BY_AGENT, MAINTAINER, false],
  ['A coding agent', 'nor one on an unsigned commit', 'Minor', { author: AGENT }, AGENT, true],
  ['A coding agent', "nor a person's", 'Minor', {}, AGENT, true],
])('%s: %s', async (heading, _, severity, options, decider, expected) => {
  repo.push({ [SETTINGS]: readExample(heading) });
  expect(await holds(severity, options, decider)).toBe(expected);
});

test('A hotfix: the team on call passes one commit, and nobody else does', async () => {
  repo.push({ [SETTINGS]: readExample('A hotfix') });
  const pull = repo.openPull();
  const command = readExample('A hotfix', 'text').replace('3f2a9c1', pull.head.slice(0, 7));
  pull.comment(MAINTAINER, command);
  expect(await judge(pull)).toBe('PENDING');
  pull.comment(SPECIALIST, command);
  expect(await judge(pull)).toBe('CLEAN by=override');
  pull.push();
  expect(await judge(pull)).toBe('PENDING');
});
