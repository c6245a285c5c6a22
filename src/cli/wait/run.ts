import { checkInputs, type SettingInputs } from '../../core/config/settings.js';
import type { Outcome } from '../../core/gate/judge.js';
import type { CommitEvaluation } from '../../core/gate/waiting/state.js';
import { writeHeadline } from '../../core/report/headline.js';
import { renderTerminalReport } from '../../core/report/terminal.js';
import type { Snapshot } from '../../core/snapshot/schema.js';
import { askGit } from '../../github/connect/checkout.js';
import { connectToPull } from '../../github/connect/connect.js';
import { choosePaint } from '../../lib/terminal/colour.js';
import { EXIT } from '../../lib/terminal/exit.js';
import { runInterruptibly } from '../../lib/terminal/interruption.js';
import { Progress } from '../../lib/terminal/progress.js';
import { shortSha } from '../../lib/text/words.js';
import { Evaluator } from '../../run/evaluator.js';
import { watchPull, type RunOutput } from '../../run/watch.js';
import { conclude, concludeFailed, jsonLine, say } from '../shared/output.js';
import { credentialsIn, withWorkflowInputs } from '../shared/settings.js';

function statusOf(
  { worst: { judgement } }: CommitEvaluation,
  stage: 'settling' | 'waiting',
): string {
  if (stage === 'settling')
    return 'The reviewer has just written; making sure that it has finished';
  const working = judgement.statuses.find(({ progress }) => progress.state === 'working');
  return working
    ? `${working.title} is reviewing commit ${shortSha(judgement.head)}`
    : writeHeadline(judgement);
}

/** Shows progress, and writes nothing to GitHub. */
function displayOn(progress: Progress): RunOutput {
  return {
    show(sight, stage) {
      if (stage !== 'final') progress.update(statusOf(sight, stage));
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
async function follow(
  observer: Evaluator,
  number: number,
  progress: Progress,
): Promise<CommitEvaluation> {
  for (;;) {
    const { why, evaluation: sight } = await watchPull(
      observer,
      { number, waits: true },
      displayOn(progress),
    );
    if (why !== 'moved') return sight;
    progress.note(`The head moved on from ${shortSha(sight.own.judgement.head)}. Following it.`);
  }
}

async function warnOfOtherCommit({ head }: Snapshot['pull']): Promise<void> {
  const local = await askGit('.', 'rev-parse', '--verify', '--quiet', 'HEAD');
  if (local && local !== head)
    say(
      `warning: the verdict is about ${shortSha(head)}, and your checkout is at ${shortSha(local)}. Push or pull, then run this again.`,
    );
}

const aboutOf = (snapshot: Snapshot | undefined): Pick<Outcome, 'head' | 'pull'> => ({
  head: snapshot?.pull.head ?? null,
  pull: snapshot ? { number: snapshot.pull.number, url: snapshot.pull.url } : null,
});

/** Whatever was last seen, a wait that was cut short has no verdict. */
function concludeInterrupted(snapshot: Snapshot | undefined, isJson: boolean): void {
  const outcome: Outcome = {
    verdict: { word: 'PENDING', reviewers: [], fallbacks: [] },
    ...{ findings: [], statuses: [], rejected: [], opinion: null },
    ...aboutOf(snapshot),
  };
  const words = {
    headline: 'Interrupted before there was a verdict',
    next: 'Run the command again.',
  };
  conclude(outcome, [isJson ? jsonLine(outcome, words) : `${words.headline}.`]);
}

interface Flags {
  repo?: string;
  json?: boolean;
}

async function waitUntilStopped(
  pull: string | undefined,
  typed: SettingInputs,
  { repo, json = false }: Flags,
  signal: AbortSignal,
): Promise<number> {
  const progress = new Progress();
  const note = progress.note.bind(progress);
  let observer: Evaluator | undefined;
  try {
    const { timeout } = checkInputs(typed);
    const retryBudgetMs = 'timeout' in typed ? timeout * 1000 : undefined;
    const { github, number } = await connectToPull(pull, {
      repo,
      retryBudgetMs,
      signal,
    });
    const given = {
      ...(await withWorkflowInputs(github, typed, note)),
      ...credentialsIn(process.env),
      // Only the user can ask for a write, and a repository's settings are not the user.
      'request-review': typed['request-review'] ?? 'false',
    };
    observer = new Evaluator(github, given, note);
    progress.update(`Reading ${github.connection.owner}/${github.connection.repo}#${number}`);
    const { own, worst } = await follow(observer, number, progress);
    progress.stop();
    if (pull === undefined) await warnOfOtherCommit(own.snapshot.pull);
    const { judgement } = worst;
    return conclude(
      judgement,
      json
        ? [jsonLine(judgement, { pullRequestState: own.snapshot.pull.state.toLowerCase() })]
        : renderTerminalReport(judgement, own.snapshot, choosePaint()),
    );
  } catch (error) {
    progress.stop();
    if (!signal.aborted) return concludeFailed(error, json, aboutOf(observer?.latest));
    concludeInterrupted(observer?.latest, json);
    return EXIT.pending;
  }
}

export const wait = (
  pull: string | undefined,
  typed: SettingInputs,
  flags: Flags,
): Promise<number> => runInterruptibly((signal) => waitUntilStopped(pull, typed, flags, signal));
