// The Action's waiting loop, as a terminal needs it.
import type { CommitEvaluation, PullEvaluation } from '../../core/gate/waiting/state.js';
import { writeHeadline } from '../../core/report/headline.js';
import type { Progress } from '../../lib/terminal/progress.js';
import { shortSha } from '../../lib/text/words.js';
import { type RunOutput, watchPull } from '../../run/watch.js';
import { type OpenedPull, requireValidSettings } from './pull.js';

function describeWait({ worst: { judgement } }: CommitEvaluation): string {
  const working = judgement.statuses.find(({ progress }) => progress.state === 'working');
  if (working) return `${working.title} is reviewing commit ${shortSha(judgement.head)}`;
  return writeHeadline(judgement);
}

/** Shows progress, and writes nothing to GitHub. */
function createOutput(progress: Progress): RunOutput {
  return {
    show(evaluation, stage) {
      if (stage === 'waiting') {
        progress.update(describeWait(evaluation));
      } else if (stage === 'settling') {
        progress.update('The reviewer has just written; making sure that it has finished');
      }
      return Promise.resolve('unchanged');
    },
    claimRequest: ({ isAnswered }) => Promise.resolve(!isAnswered),
    showOutage({ message }) {
      progress.note(`${message} Trying again.`);
      return Promise.resolve();
    },
  };
}

/** Only the user can ask for a write, and a repository's settings are not the user. */
export const NO_REQUESTS = { 'request-review': 'false' };

/** That `NO_REQUESTS` hides the settings file's value is nothing for the user to mend. */
function dropRequestNote({ judgement, ...rest }: PullEvaluation): PullEvaluation {
  const policies = judgement.policies.map((settings) => ({
    ...settings,
    hidden: settings.hidden.filter(({ key }) => key !== 'request-review'),
  }));
  return { ...rest, judgement: { ...judgement, policies } };
}

/** The Action leaves a new head to that head's own run. Here there is no other, so this one follows. */
export async function followPull(
  { evaluator, number }: OpenedPull,
  { waits }: { waits: boolean },
  progress: Progress,
): Promise<CommitEvaluation> {
  const output = createOutput(progress);
  for (;;) {
    const { why, evaluation } = await watchPull(evaluator, { number, waits }, output);
    if (why !== 'moved') {
      requireValidSettings(evaluation.worst.judgement);
      return { ...evaluation, worst: dropRequestNote(evaluation.worst) };
    }
    const oldHead = shortSha(evaluation.own.judgement.head);
    progress.note(`The head moved on from ${oldHead}. Following it.`);
  }
}
