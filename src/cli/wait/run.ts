import { checkInputs, type Given } from '../../core/config/settings.js';
import { interruptibly } from '../../lib/terminal/interruption.js';
import type { Outcome } from '../../core/gate/judge.js';
import { headline } from '../../core/report/headline.js';
import { terminalReport } from '../../core/report/terminal.js';
import { Observer, type Sight } from '../../run/observer.js';
import { watch, type Display } from '../../run/watch.js';
import type { Snapshot } from '../../core/snapshot/schema.js';
import { shortSha } from '../../lib/text/words.js';
import { askGit } from '../../github/connect/checkout.js';
import { connectToPull } from '../../github/connect/connect.js';
import { EXIT } from '../../lib/terminal/exit.js';
import { conclude, concludeFailed, jsonLine, paintFor, say } from '../output.js';
import { Progress } from '../../lib/terminal/progress.js';
import { credentialsIn, withWorkflowInputs } from '../settings.js';

function statusOf({ worst: { judgement } }: Sight, stage: 'settling' | 'waiting'): string {
  if (stage === 'settling')
    return 'The reviewer has just written; making sure that it has finished';
  const working = judgement.roster.find(({ progress }) => progress.state === 'working');
  return working
    ? `${working.title} is reviewing commit ${shortSha(judgement.head)}`
    : headline(judgement);
}

/** Shows progress, and writes nothing to GitHub. */
function displayOn(progress: Progress): Display {
  return {
    show(sight, stage) {
      if (stage !== 'final') progress.update(statusOf(sight, stage));
      return Promise.resolve(false);
    },
    mayAsk: (_sight, _member, _round, isAnswered) => Promise.resolve(!isAnswered),
    interrupted({ message }) {
      progress.note(`${message} Trying again.`);
      return Promise.resolve();
    },
  };
}

/** The Action leaves a new head to that head's own run. Here there is no other, so this one follows. */
async function follow(observer: Observer, number: number, progress: Progress): Promise<Sight> {
  for (;;) {
    const { why, sight } = await watch(observer, { number, waits: true }, displayOn(progress));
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
    ...{ findings: [], roster: [], rejected: [], opinion: null },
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
  typed: Given,
  { repo, json = false }: Flags,
  signal: AbortSignal,
): Promise<number> {
  const progress = new Progress();
  const note = progress.note.bind(progress);
  let observer: Observer | undefined;
  try {
    const { timeout } = checkInputs(typed);
    const patience = 'timeout' in typed ? timeout * 1000 : undefined;
    const { github, number } = await connectToPull(pull, {
      repo,
      patience,
      signal,
    });
    const given = {
      ...(await withWorkflowInputs(github, typed, note)),
      ...credentialsIn(process.env),
      // Only the user can ask for a write, and a repository's settings are not the user.
      'request-review': typed['request-review'] ?? 'false',
    };
    observer = new Observer(github, given, note);
    progress.update(`Reading ${github.connection.owner}/${github.connection.repo}#${number}`);
    const { own, worst } = await follow(observer, number, progress);
    progress.stop();
    if (pull === undefined) await warnOfOtherCommit(own.snapshot.pull);
    const { judgement } = worst;
    return conclude(
      judgement,
      json
        ? [jsonLine(judgement, { pullRequestState: own.snapshot.pull.state.toLowerCase() })]
        : terminalReport(judgement, own.snapshot, paintFor()),
    );
  } catch (error) {
    progress.stop();
    if (!signal.aborted) return concludeFailed(error, json, aboutOf(observer?.latest));
    concludeInterrupted(observer?.latest, json);
    return EXIT.pending;
  }
}

export const wait = (pull: string | undefined, typed: Given, flags: Flags): Promise<number> =>
  interruptibly((signal) => waitUntilStopped(pull, typed, flags, signal));
