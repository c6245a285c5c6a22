// From a target to published verdicts.
import { salvageSettings } from '../config/settings.js';
import { worstFirst, type Outcome } from '../gate/judge.js';
import { GitHubFailure } from '../github/failure.js';
import { Publisher, PublishFailure } from '../github/publish.js';
import { openPulls, pullsInGroup } from '../github/read/pulls.js';
import { pullOverRest, settingsFileOverRest } from '../github/read/rest-fallback.js';
import { publicationOf } from '../report/publication.js';
import type { Snapshot } from '../snapshot/schema.js';
import type { Board } from './board.js';
import { outcomeOfFailure } from './failure.js';
import type { Look, Observer, Sight } from './observer.js';
import { watch, type Assignment, type Display } from './watch.js';

const MOST_GROUP_REWRITES = 4;

/** Where an event says to look. `sha` on a pull request is a hint, for when nothing can be read. */
export type Target =
  | ({ kind: 'pull'; sha?: string } & Assignment)
  | { kind: 'commit'; sha: string; waits: boolean; followsReply?: boolean }
  | { kind: 'group'; sha: string; branch: string; number: number | undefined }
  | { kind: 'all' }
  | { kind: 'none' };

export interface Result {
  outcome: Outcome;
  snapshot: Snapshot | undefined;
  /** The head moved on while the run was at work. */
  isStale?: boolean;
  unpublished?: GitHubFailure;
}

interface Run {
  observer: Observer;
  board: Board;
}

/** Where to publish a failure. A commit that may be no pull request's head is only written to over a pass. */
interface Scene {
  number?: number;
  sha: string | undefined;
  onlyOverPass: boolean;
}

async function publishFailure(
  error: unknown,
  scene: Scene,
  { observer, board }: Run,
): Promise<Result> {
  const { github, given, latest } = observer;
  github.connection.signal?.throwIfAborted();
  const snapshot = latest?.pull.number === scene.number ? latest : undefined;
  // Reads have had their retries. What follows gets a last few.
  const { deadline } = github;
  github.deadline = 0;
  let outcome = outcomeOfFailure(error, {
    pull: snapshot ? { number: snapshot.pull.number, url: snapshot.pull.url } : null,
  });
  try {
    const pull =
      snapshot?.pull ??
      (scene.number === undefined ? undefined : await pullOverRest(github, scene.number));
    const sha = outcome.head ?? pull?.head ?? scene.sha;
    outcome = { ...outcome, head: sha ?? null };
    // What a merged head shows is the record of how it was merged.
    if (pull?.mergedAt) return { outcome, snapshot };
    if (sha === undefined)
      return {
        outcome,
        snapshot,
        unpublished: new GitHubFailure('transient', 'The commit to publish on could not be read.'),
      };
    const file =
      given['check-name'] === undefined && observer.settingsFile === undefined
        ? await settingsFileOverRest(github)
        : observer.settingsFile;
    const { 'check-name': checkName } = await salvageSettings(given, file ?? null);
    await board.withdraw({ sha, checkName }, outcome, scene.onlyOverPass);
    return { outcome, snapshot };
  } catch (failure) {
    if (!(failure instanceof PublishFailure)) throw failure;
    return { outcome, snapshot, unpublished: failure.failure };
  } finally {
    github.deadline = deadline;
  }
}

async function gatePull(
  assignment: Assignment,
  sha: string | undefined,
  run: Run,
): Promise<Result[]> {
  const { observer, board } = run;
  const scene = { number: assignment.number, sha, onlyOverPass: false };
  let shown: Sight | undefined;
  const display: Display = {
    show: (sight, stage) => board.show((shown = sight), stage),
    mayAsk: (...asking) => board.mayAsk(...asking),
    interrupted: async (failure) => {
      observer.log(`${failure.message} Trying again.`);
      await publishFailure(failure, { ...scene, onlyOverPass: true }, run);
    },
  };
  try {
    const { why, sight } = await watch(observer, assignment, display);
    return why === 'closed'
      ? []
      : [
          {
            outcome: sight.worst.judgement,
            snapshot: sight.worst.snapshot,
            isStale: why === 'moved',
          },
        ];
  } catch (error) {
    if (error instanceof PublishFailure && shown)
      return [
        {
          outcome: shown.worst.judgement,
          snapshot: shown.worst.snapshot,
          unpublished: error.failure,
        },
      ];
    const { latest } = observer;
    const isClosed = latest?.pull.number === assignment.number && latest.pull.state !== 'OPEN';
    return [await publishFailure(error, { ...scene, onlyOverPass: isClosed }, run)];
  }
}

async function gateGroup(
  group: Target & { kind: 'group' },
  { observer, board }: Run,
): Promise<Result> {
  const { github } = observer;
  for (let rewrites = 0; ; rewrites++) {
    const looks: Look[] = [];
    for (const number of await pullsInGroup(github, group)) looks.push(await observer.look(number));
    const [worst] = looks.sort((a, b) => worstFirst(a.judgement, b.judgement));
    // An empty list is not a clean one.
    if (!worst)
      throw new GitHubFailure(
        'not-found',
        'The merge queue does not list this group. Add the pull request to the queue again.',
      );
    const outcome: Outcome = { ...worst.judgement, shared: 'queue' };
    const result = { outcome: { ...outcome, head: group.sha }, snapshot: worst.snapshot };
    const checkName = worst.settings['check-name'];
    if (rewrites >= MOST_GROUP_REWRITES && outcome.verdict.word === 'CLEAN') return result;
    try {
      // Nothing wakes a group again, so a hold is a failure, which frees the queue, and never pending.
      const wrote = await board.write(
        { sha: group.sha, checkName },
        await new Publisher(github, checkName, group.sha).read(),
        publicationOf(outcome, false),
      );
      if (!wrote || outcome.verdict.word !== 'CLEAN') return result;
    } catch (error) {
      if (error instanceof PublishFailure) return { ...result, unpublished: error.failure };
      throw error;
    }
  }
}

async function gateListed(
  target: Target & { kind: 'commit' | 'all' },
  run: Run,
): Promise<Result[]> {
  const pulls = (await openPulls(run.observer.github)).filter(
    ({ head }) => target.kind === 'all' || head === target.sha,
  );
  const manner =
    target.kind === 'commit'
      ? { waits: target.waits, followsReply: target.followsReply ?? false }
      : { waits: false };
  const results: Result[] = [];
  // A look covers every pull request that shares the head.
  for (const { number, head } of new Map(pulls.map((pull) => [pull.head, pull])).values()) {
    results.push(...(await gatePull({ number, ...manner }, head, run)));
  }
  return results;
}

/** One result for each commit that was judged. Rejects only when the run is cancelled. */
export async function gate(target: Target, run: Run): Promise<Result[]> {
  if (target.kind === 'none') return [];
  if (target.kind === 'pull') return gatePull(target, target.sha, run);
  try {
    return target.kind === 'group' ? [await gateGroup(target, run)] : await gateListed(target, run);
  } catch (error) {
    return [
      await publishFailure(
        error,
        {
          sha: target.kind === 'all' ? undefined : target.sha,
          onlyOverPass: target.kind !== 'group',
        },
        run,
      ),
    ];
  }
}
