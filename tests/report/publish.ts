// Applies planned writes to a story, as GitHub would.
import { findPublishedName } from '../../src/core/config/settings.js';
import { digestEvaluation } from '../../src/core/report/digest.js';
import { buildPublication } from '../../src/core/report/publication.js';
import { planWrites } from '../../src/core/report/writes.js';
import { findPublished } from '../../src/core/snapshot/stamp.js';
import { evaluate } from '../gate/support/watch.js';
import { ACTIONS, type PullRequest } from '../support/snapshots.js';

/** Judges the pull request and publishes the result. Returns the writes that it took. */
export function publish(pr: PullRequest, inputs = {}, options = {}) {
  const evaluation = evaluate(pr, inputs);
  const { judgement, settings, snapshot } = evaluation.own;
  const name = findPublishedName(settings);
  const digest = digestEvaluation(evaluation);
  const wanted = buildPublication(judgement, { isTrial: settings.trial, digest, ...options });
  const writes = planWrites(findPublished(snapshot, name), wanted);

  for (const write of writes) {
    if (write.to === 'status') {
      pr.status(ACTIONS, name, write.state, wanted.description);
      continue;
    }
    const run =
      pr.state.checkRuns.find(({ id }) => id === write.run?.id) ?? pr.check(ACTIONS, name);
    const state = write.conclusion ?? wanted.state;
    run.isCompleted = state !== 'pending';
    run.conclusion = run.isCompleted ? state : null;
    run.externalId = write.externalId ?? run.externalId;
  }
  return writes;
}
