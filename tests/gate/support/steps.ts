// The steps that the gate's stories share.
import { isOpen } from '../../../src/core/gate/findings/finding.js';
import { MAINTAINER, numbered, type PullRequest } from '../../support/snapshots.js';

export const listOpenFindings = (pr: PullRequest, inputs = {}) =>
  pr.judge(inputs).findings.filter(isOpen);

export const listOpenIds = (pr: PullRequest, inputs = {}) =>
  listOpenFindings(pr, inputs).map(({ id }) => id);

export const dismissAll = (pr: PullRequest, inputs = {}, by = MAINTAINER) =>
  pr.comment(by, `/interlock dismiss ${listOpenIds(pr, inputs).join(',')} We accept this.`);

export const markAllFixed = (pr: PullRequest, inputs = {}, by = MAINTAINER) =>
  pr.comment(by, `/interlock fixed ${listOpenIds(pr, inputs).join(',')}`);

export const listDispositions = (pr: PullRequest, inputs = {}) =>
  pr.judge(inputs).findings.map(({ disposition }) => disposition);

/** Why each command that did nothing was not accepted. */
export const listRejections = (pr: PullRequest, inputs = {}) =>
  pr.judge(inputs).rejected.map(({ why }) => why);

/** Pushes the usual change to src/cart.ts, with these lines changed as well. */
export const pushLines = (pr: PullRequest, lines: Record<number, string>) =>
  pr.push({ 'src/cart.ts': numbered({ 1: 'const total = sum(prices);', ...lines }) });

/** Changes the line below the one that a finding names by default. */
export const pushFix = (pr: PullRequest) => pushLines(pr, { 2: 'handle.close();' });

/** Interlock publishes its first result, and the default `timeout` passes. */
export function letTimeRunOut(pr: PullRequest) {
  pr.publishResult();
  pr.wait(900);
}

/** The snapshot as first read, before any fact that costs a request of its own. */
export const withoutFacts = (snapshot) => ({
  ...JSON.parse(JSON.stringify(snapshot, (key, value) => (key === 'history' ? undefined : value))),
  permissions: {},
  patches: {},
  earlierCheckRuns: {},
});
