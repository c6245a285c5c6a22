// What the Action shows on commits, and how it takes a pass back when it can no longer vouch for it.
import type { Outcome } from '../core/gate/judge.js';
import type { CommitEvaluation, Stage } from '../core/gate/waiting/state.js';
import {
  buildPublication,
  planWrites,
  showsPass,
  type Publication,
} from '../core/report/publication.js';
import type { CheckRun } from '../core/snapshot/schema.js';
import { findPublished, type Published } from '../core/snapshot/stamp.js';
import { parseTime } from '../core/snapshot/timeline.js';
import type { GitHub } from '../github/client.js';
import { ignoreGitHubFailure } from '../github/failure.js';
import { CommitWriter } from '../github/write/publish.js';
import type { RequestClaim } from './asking.js';

// A run that announced a request and never made it has died by now.
const CLAIM_LASTS = 120_000;

/** A pass that was written, and not yet confirmed by another look. */
export interface UnconfirmedPass {
  sha: string;
  checkName: string;
}

export interface CheckPublisherOptions {
  /** The token may be unable to write, which a run must find out before it waits. */
  mayBeReadOnly?: boolean;
  /** Hears of it before the write, so that a later step can withdraw the pass if this one is killed. */
  onUnconfirmed?: (pass: UnconfirmedPass | undefined) => void;
}

export class CheckPublisher {
  readonly #options: CheckPublisherOptions;
  /** The check runs that this run has seen or made, by commit and id. */
  readonly #runs = new Map<string, Map<number, CheckRun>>();
  #hasWritten = false;

  constructor(options: CheckPublisherOptions = {}) {
    this.#options = options;
  }

  async show(
    { own: { snapshot, settings }, worst: { judgement } }: CommitEvaluation,
    stage: Stage,
    github: GitHub,
  ): Promise<boolean> {
    const checkName = settings['check-name'];
    const published = findPublished(snapshot, checkName);
    // While evidence settles, the only thing that cannot wait is a pass that has stopped being true.
    if (stage === 'settling' && (judgement.verdict.word === 'CLEAN' || !showsPass(published)))
      return false;
    const mustTry = stage === 'waiting' && this.#options.mayBeReadOnly && !this.#hasWritten;
    const wanted = buildPublication(
      judgement,
      stage === 'waiting' || judgement.verdict.word === 'PENDING',
    );
    return this.write(
      github,
      { sha: snapshot.pull.head, checkName },
      mustTry ? { ...published, status: undefined } : published,
      wanted,
    );
  }

  async write(
    github: GitHub,
    target: UnconfirmedPass,
    published: Published,
    wanted: Publication,
  ): Promise<boolean> {
    const isNewPass = wanted.state === 'success' && planWrites(published, wanted).length > 0;
    if (isNewPass) this.#options.onUnconfirmed?.(target);
    this.#remember(target.sha, published.runs);
    const wrote = await new CommitWriter(github, target.checkName, target.sha).publish(
      published,
      wanted,
      (run) => {
        this.#remember(target.sha, [run]);
      },
    );
    if (!isNewPass) this.#options.onUnconfirmed?.(undefined);
    this.#hasWritten ||= wrote;
    return wrote;
  }

  /** Each run announces itself in a status. Statuses are kept in order, so the earliest announcement wins. */
  async claimRequest(
    { evaluation, reviewer: name, round, isAnswered }: RequestClaim,
    github: GitHub,
  ): Promise<boolean> {
    const { snapshot, settings } = evaluation.own;
    const publisher = new CommitWriter(github, settings['check-name'], snapshot.pull.head);
    const own = await publisher.setStatus(
      'pending',
      `PENDING: Asking ${name} for a review (${round})`,
      snapshot.pull.url,
    );
    const rivals = (await publisher.statuses()).filter(
      ({ id, description }) => id < own.id && description === own.description,
    );
    return !rivals.some(
      ({ created_at }) =>
        isAnswered || parseTime(own.created_at) - parseTime(created_at) < CLAIM_LASTS,
    );
  }

  /**
   * Publishes a failure without trusting that reads work. With `onlyOverPass`, it leaves alone a commit
   * that is seen to show no pass. Returns whether it wrote.
   */
  async withdraw(
    github: GitHub,
    target: UnconfirmedPass,
    outcome: Outcome,
    onlyOverPass: boolean,
  ): Promise<boolean> {
    const seen = await new CommitWriter(github, target.checkName, target.sha)
      .readOverRest()
      .catch(ignoreGitHubFailure);
    if (onlyOverPass && seen && !showsPass(seen)) return false;
    // Unseen, any run that we know of may be showing a pass.
    const runs = [...(this.#runs.get(target.sha)?.values() ?? [])].map((run) => ({
      ...run,
      isCompleted: true,
      conclusion: 'success',
    }));
    return this.write(
      github,
      target,
      seen ?? { runs, status: undefined },
      buildPublication(outcome, false),
    );
  }

  #remember(sha: string, runs: readonly CheckRun[]): void {
    this.#runs.set(
      sha,
      new Map([...(this.#runs.get(sha) ?? []), ...runs.map((run) => [run.id, run] as const)]),
    );
  }
}
