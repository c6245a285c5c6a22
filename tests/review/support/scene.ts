// One pull request that exists twice, with the same commit ids: in a real checkout and on the loopback GitHub.
import { afterEach } from '@jest/globals';
import { SimulatedClock } from '../../support/clock.js';
import { events } from '../../support/events.js';
import { ACTIONS, MAINTAINER, startGitHub } from '../../support/github/index.js';
import { runInProcess } from '../../support/in-process.js';
import { Checkout } from './checkout.js';
import { interlockReview, MODEL, model } from './command.js';
import { REVIEWING } from './github.js';
import { CART } from './samples.js';

const servers = [];
afterEach(() => Promise.all(servers.splice(0).map((server) => server.close())));

const branches = new Map();

function branchOf(before, files) {
  const key = JSON.stringify([before, files]);
  if (!branches.has(key)) branches.set(key, new Checkout(before)).get(key).commit(files);
  return branches.get(key).copy();
}

export async function openScene({
  before = { 'src/cart.js': CART.before },
  files = { 'src/cart.js': CART.buggy },
  ...options
} = {}) {
  const checkout = branchOf(before, files);
  const github = (await startGitHub({ clock: new SimulatedClock() })).extend(REVIEWING);
  servers.push(github);
  github.tokens.set('personal', { viewer: MAINTAINER }).set('reviewing', { viewer: ACTIONS });
  github.repo.push(before, 'main', { sha: checkout.base });
  const pull = github.repo.openPull({ files, commit: { sha: checkout.head }, ...options });

  const command = (...args) =>
    interlockReview([...args, '--dir', checkout.dir], {
      GITHUB_API_URL: github.url,
      GH_TOKEN: 'personal',
      GH_REPO: 'acme/shop',
    });
  return {
    ...{ checkout, github, pull, command },
    push: (edits) => pull.push(edits, { sha: checkout.commit(edits) }),
    /** Runs the command as the maintainer, with a fresh script. */
    review(script, ...flags) {
      model.reset(script);
      return command('1', ...MODEL, '--json', ...flags);
    },
    ledger: async () => (await command('sync', '1', '--json')).json,
    action(script, inputs = {}, run = runInProcess) {
      model.reset(script);
      return run(github, {
        event: events.pullRequest(pull),
        inputs: {
          mode: 'review',
          'model-url': model.url,
          model: 'strong',
          'github-token': 'reviewing',
          ...inputs,
        },
        env: { GITHUB_WORKSPACE: checkout.dir },
      });
    },
    async gate(inputs = {}) {
      const job = {
        event: events.pullRequest(pull),
        inputs: { reviewers: 'interlock', timeout: 0, settle: 0, ...inputs },
      };
      return (await runInProcess(github, job)).result;
    },
  };
}
