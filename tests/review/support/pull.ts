// One pull request that exists twice, with the same commit ids: in a real checkout and on the loopback GitHub.
import { afterEach, expect } from '@jest/globals';
import { SimulatedClock } from '../../support/clock.js';
import { events } from '../../support/events.js';
import { ACTIONS, MAINTAINER, startGitHub } from '../../support/github/index.js';
import { runInProcess } from '../../support/in-process.js';
import { Checkout } from './checkout.js';
import { interlockReview, model, MODEL_FLAGS } from './command.js';
import { REVIEWING } from './github.js';
import { CART, claim, reporting } from './samples.js';

const servers = [];
afterEach(() => Promise.all(servers.splice(0).map((server) => server.close())));

const originals = new Map();

function copyCheckout(before, files) {
  const key = JSON.stringify([before, files]);
  if (!originals.has(key)) {
    const checkout = Checkout.create(before);
    checkout.commit(files);
    originals.set(key, checkout);
  }
  return originals.get(key).copy();
}

/** Pull request 1, which puts a bug in the cart unless `files` says otherwise. */
export async function openPull({
  before = { 'src/cart.js': CART.before },
  files = { 'src/cart.js': CART.buggy },
  ...options
} = {}) {
  const checkout = copyCheckout(before, files);
  const github = await startGitHub({ clock: new SimulatedClock() });
  servers.push(github);
  github.extend(REVIEWING);
  github.tokens.set('personal', { viewer: MAINTAINER });
  github.tokens.set('reviewing', { viewer: ACTIONS });
  github.repo.push(before, 'main', { sha: checkout.base });
  const pull = github.repo.openPull({ files, commit: { sha: checkout.head }, ...options });

  /** Runs `interlock review` with these arguments, as the maintainer. */
  function runCommand(...args) {
    const env = { GITHUB_API_URL: github.url, GH_TOKEN: 'personal', GH_REPO: 'acme/shop' };
    return interlockReview(['--dir', checkout.dir, ...args], env);
  }

  /** `script` is what the model's agents answer. */
  function review(script, ...flags) {
    model.reset(script);
    return runCommand('1', ...MODEL_FLAGS, '--json', ...flags);
  }

  async function syncLedger() {
    const { json } = await runCommand('sync', '1', '--json');
    return json;
  }

  function runReviewMode(script, inputs = {}, run = runInProcess) {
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
  }

  async function runGate(inputs = {}) {
    const { result } = await runInProcess(github, {
      event: events.pullRequest(pull),
      inputs: { reviewers: 'interlock', timeout: 0, settle: 0, ...inputs },
    });
    return result;
  }

  function push(edits) {
    return pull.push(edits, { sha: checkout.commit(edits) });
  }

  return { checkout, github, pull, push, runCommand, review, syncLedger, runReviewMode, runGate };
}

/** The same, once a review has been posted. `thread` holds its finding. */
export async function openReviewedPull() {
  const opened = await openPull();
  await opened.review(reporting(claim()), '--post', '--auto');
  return { ...opened, thread: opened.pull.threads[0] };
}

/** What a person does in the browser. */
export function submitPendingReview(pull) {
  const pending = pull.reviews.findLast(({ state }) => state === 'PENDING');
  pending.state = 'COMMENTED';
}

/** Matches a command that attempted nothing and said why. */
export function errorSaying(message) {
  return { code: 2, stderr: expect.stringMatching(message) };
}
