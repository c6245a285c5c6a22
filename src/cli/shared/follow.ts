// The Action's waiting loop, as a terminal needs it.
import type { CommitEvaluation } from '../../core/gate/waiting/state.js';
import { writeHeadline } from '../../core/report/headline.js';
import type { Progress } from '../../lib/terminal/progress.js';
import { shortSha } from '../../lib/text/words.js';
import type { Evaluator } from '../../run/evaluator.js';
import { watchPull, type RunOutput } from '../../run/watch.js';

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

/** The Action leaves a new head to that head's own run. Here there is no other, so this one follows. */
export async function followPull(
  evaluator: Evaluator,
  number: number,
  progress: Progress,
): Promise<CommitEvaluation> {
  const output = createOutput(progress);
  for (;;) {
    const { why, evaluation } = await watchPull(evaluator, { number, waits: true }, output);
    if (why !== 'moved') return evaluation;
    const oldHead = shortSha(evaluation.own.judgement.head);
    progress.note(`The head moved on from ${oldHead}. Following it.`);
  }
}
