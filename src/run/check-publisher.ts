// What the Action shows on commits, and how it takes a pass back when it can no longer vouch for it.
import { findPublishedName } from '../core/config/settings.js';
import type { Outcome } from '../core/gate/outcome.js';
import type { CommitEvaluation, Stage } from '../core/gate/waiting/state.js';
import { digestEvaluation } from '../core/report/digest.js';
import { buildPublication, isWaiting, type Publication } from '../core/report/publication.js';
import { isVisible, planWrites, showsPass } from '../core/report/writes.js';
import type { CheckRun } from '../core/snapshot/schema.js';
import {
  findPublished,
  isPassing,
  listStampedPulls,
  type Published,
} from '../core/snapshot/stamp.js';
import { parseTime } from '../core/snapshot/timeline.js';
import type { GitHub } from '../github/client.js';
import { ignoreGitHubFailure } from '../github/failure.js';
import { CommitWriter } from '../github/write/publish.js';
import type { RequestClaim } from './asking.js';

// A run that announced a request and never made it has died by now.
const CLAIM_LIFETIME_MS = 120_000;

/** A pass that was written, and not yet confirmed by another look. */
export interface UnconfirmedPass {
  sha: string;
  checkName: string;
}

/** The settings need `org-token`, and GitHub gives this run no secrets. Its error says nothing about the pull request. */
export class LacksSecrets extends Error {}

function checkSecrets({ verdict }: Outcome, options: CheckPublisherOptions): void {
  if (options.lacksSecrets && verdict.word === 'ERROR' && verdict.needsOrgToken) {
    throw new LacksSecrets(verdict.message);
  }
}

function buildHeadPublication(
  evaluation: CommitEvaluation,
  stage: Stage,
  renewsDigest: boolean,
): Publication {
  const { own, worst, sharers } = evaluation;
  return buildPublication(worst.judgement, {
    isOpenEnded: stage === 'waiting' || isWaiting(worst.judgement),
    isTrial: own.settings.trial,
    sharers,
    digest: stage === 'final' ? digestEvaluation(evaluation) : '',
    renewsDigest: renewsDigest && stage === 'final',
  });
}

export interface CheckPublisherOptions {
  /** GitHub may have withheld `org-token` from this run. */
  lacksSecrets?: boolean;
  /** A digest that is out of date is worth a write of its own. */
  renewsDigests?: boolean;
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

  /** Returns whether it changed what people see. */
  async show(evaluation: CommitEvaluation, stage: Stage, github: GitHub): Promise<boolean> {
    const { snapshot, settings } = evaluation.own;
    const { judgement } = evaluation.worst;
    checkSecrets(judgement, this.#options);
    const checkName = findPublishedName(settings);
    const published = findPublished(snapshot, checkName);
    // While evidence settles, the only thing that cannot wait is a pass that has stopped being true.
    const isWithdrawal = judgement.verdict.word !== 'CLEAN' && showsPass(published);
    if (stage === 'settling' && (!isWithdrawal || settings.trial)) return false;
    const mustTry = stage === 'waiting' && this.#options.mayBeReadOnly && !this.#hasWritten;
    // To force a write, take the status for missing. A trial has only its check run.
    const lacking = { runs: settings.trial ? [] : published.runs, status: undefined };
    return this.write(
      github,
      { sha: snapshot.pull.head, checkName },
      mustTry ? lacking : published,
      buildHeadPublication(evaluation, stage, this.#options.renewsDigests ?? false),
    );
  }

  /** For a merge group's own pull request: takes back a pass, or renews a digest, and gives no new pass. */
  async refreshHead(evaluation: CommitEvaluation, github: GitHub): Promise<void> {
    const { snapshot, settings } = evaluation.own;
    const target = { sha: snapshot.pull.head, checkName: findPublishedName(settings) };
    const published = findPublished(snapshot, target.checkName);
    const wanted = buildHeadPublication(evaluation, 'final', true);
    const isWithdrawal = !isPassing(wanted.state) && showsPass(published);
    if (isWithdrawal || !planWrites(published, wanted).some(isVisible)) {
      await this.write(github, target, published, wanted);
    }
  }

  async write(
    github: GitHub,
    target: UnconfirmedPass,
    published: Published,
    wanted: Publication,
  ): Promise<boolean> {
    const isNewPass = wanted.state === 'success' && planWrites(published, wanted).some(isVisible);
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
        isAnswered || parseTime(own.created_at) - parseTime(created_at) < CLAIM_LIFETIME_MS,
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
    { onlyOverPass, isTrial = false }: { onlyOverPass: boolean; isTrial?: boolean },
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
    // The next look must still find the pull requests that share the commit.
    const sharers = listStampedPulls(seen?.runs ?? runs);
    return this.write(
      github,
      target,
      seen ?? { runs, status: undefined },
      buildPublication(outcome, { isOpenEnded: false, isTrial, sharers }),
    );
  }

  #remember(sha: string, runs: readonly CheckRun[]): void {
    this.#runs.set(
      sha,
      new Map([...(this.#runs.get(sha) ?? []), ...runs.map((run) => [run.id, run] as const)]),
    );
  }
}
