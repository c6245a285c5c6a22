import { events } from '../support/events.js';
import { runInProcess } from '../support/in-process.js';
import { eachWorld, type World } from '../support/world.js';

/** The current test's world. These bindings are live. */
export let github: World['github'], repo: World['repo'], pull: World['pull'], clock: World['clock'];

eachWorld((world) => ({ github, repo, pull, clock } = world));

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;

export const run = (event, inputs = {}, job = {}) =>
  runInProcess(github, { event, inputs, ...job });
/** A run that waits for the reviewer. */
export const wait = (inputs?, job?) => run(events.pullRequest(pull), inputs, job);
/** A run that looks once. */
export const look = (inputs?, job?) =>
  run({ ...events.pullRequest(pull, 'submitted'), name: 'pull_request_review' }, inputs, job);

/** 'pass', 'hold', 'mixed' or 'absent'. */
export const shown = (sha = pull.head, name?) => repo.checks.required(sha, name).state;
/** Every state that the commit status has had. */
export const history = (sha = pull.head) =>
  repo.checks.statuses(sha, 'Interlock').map(({ state }) => state);

/** Makes the next bill cover only what follows. */
export function newBill() {
  github.requests = [];
}
