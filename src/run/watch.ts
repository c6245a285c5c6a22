// The waiting loop: look, and look again until the verdict is final and what is shown agrees with it.
import { salvageSettings, type Settings } from '../core/config/settings.js';
import type { ReviewerStatus } from '../core/gate/completion/status.js';
import { listAwaitedReviewers, listJustAnsweredThreads, listReviewersToAsk } from '../core/gate/waiting/reviewers.js';
import { parseTime } from '../core/snapshot/timeline.js';
import { GitHubFailure } from '../github/failure.js';
import { ChangeDetector, isAnyResolved } from '../github/read/changes.js';
import type { OpenPull } from '../github/read/shapes.js';
import { ask, recheckIn } from './asking.js';
import type { CommitEvaluation, Evaluator } from './evaluator.js';
import { Settling } from './settling.js';

// Conditional requests see nearly every change. This catches the rest.
const FULL_READ_EVERY = 180_000;
const RESOLVE_WATCH = 60_000;
const REPLY_IS_RECENT = 120_000;
const MOST_REWRITES = 8;
const MOST_WAITING_REWRITES = 2;

export interface WatchOptions {
  number: number;
  /** Wait for the reviewer, as opposed to looking once. */
  waits: boolean;
  /** The comment that started the run, in case it is a recheck or a reply. */
  commentId?: string;
  /** A reply in a thread may have started the run. */
  followsReply?: boolean;
  /** Judge it even if it is closed. */
  evenIfClosed?: boolean;
  /** The event is about this commit, and concerns the pull request only while that is its head. */
  onlyAt?: string;
  /** The open pull requests, where they were just listed. */
  listed?: readonly OpenPull[];
}

/** Where a run shows how things stand. The Action publishes; the CLI prints. */
export interface RunOutput {
  /** Returns whether it wrote anything, which is a reason to look once more. */
  show(sight: CommitEvaluation, stage: 'settling' | 'waiting' | 'final'): Promise<boolean>;
  /** Of several overlapping runs, says yes to one. `isAnswered` says that a request for this round exists. */
  mayAsk(
    sight: CommitEvaluation,
    member: ReviewerStatus,
    round: string,
    isAnswered: boolean,
  ): Promise<boolean>;
  /** A read failed, and the run will try again. */
  interrupted(failure: GitHubFailure): Promise<void>;
}

export interface WatchResult {
  /** With `moved`, `sight` is the last look at the old head. With `closed`, there was nothing to judge. */
  why: 'final' | 'moved' | 'closed';
  evaluation: CommitEvaluation;
}

class Watch {
  readonly #observer: Evaluator;
  readonly #assignment: WatchOptions;
  readonly #display: RunOutput;
  readonly #changes: ChangeDetector;
  readonly #startedAt: number;
  /** When the time of each reviewer that this run has waited for is up. */
  readonly #deadlines = new Map<string, number>();
  readonly #settling = new Settling();
  readonly #asked: string[] = [];
  #waits: boolean;
  #settings: Settings | undefined;
  #deadline: number;
  #rewrites = 0;
  #waitingRewrites = 0;
  #hasBaseline = false;

  constructor(observer: Evaluator, assignment: WatchOptions, display: RunOutput) {
    this.#observer = observer;
    this.#assignment = assignment;
    this.#display = display;
    this.#changes = new ChangeDetector(observer.github);
    this.#startedAt = this.#now();
    this.#waits = assignment.waits;
    this.#deadline = this.#startedAt + salvageSettings(observer.inputs, null).timeout * 1000;
  }

  async run(): Promise<WatchResult> {
    let previous: CommitEvaluation | undefined;
    for (;;) {
      try {
        const sight = await this.#see();
        const { head, state } = sight.own.snapshot.pull;
        if (previous && head !== previous.own.snapshot.pull.head)
          return { why: 'moved', evaluation: previous };
        const { evenIfClosed, onlyAt = head } = this.#assignment;
        const isClosed = state !== 'OPEN' && sight.worst === sight.own && !evenIfClosed;
        if (isClosed || head !== onlyAt) return { why: 'closed', evaluation: sight };
        previous = sight;
        if (await this.#act(sight)) return { why: 'final', evaluation: sight };
      } catch (error) {
        await this.#rideOut(error);
      }
    }
  }

  #now(): number {
    return this.#observer.github.connection.clock.now();
  }

  #sleepUntil(time: number): Promise<void> {
    const { clock, signal } = this.#observer.github.connection;
    // A timer may fire a millisecond early, which would cost another read.
    return clock.sleep(Math.ceil(time - this.#now()) + 1, signal);
  }

  async #see(): Promise<CommitEvaluation> {
    const waitedOut = [...this.#deadlines]
      .filter(([, deadline]) => deadline <= this.#now())
      .map(([name]) => name);
    const { number, listed, commentId } = this.#assignment;
    const isFirst = !this.#settings;
    // With no time to wait in, deadlines are those of a single look. The file's timeout is known only after a read.
    const isTimed = this.#waits && this.#settings?.timeout !== 0;
    const sight = await this.#observer.evaluateCommit(
      number,
      isTimed ? { waitedOut } : 'look',
      isFirst ? listed : undefined,
    );
    const { settings } = sight.own;
    this.#settings = settings;
    if (!isFirst) return sight;
    this.#deadline = this.#startedAt + settings.timeout * 1000;
    this.#waits ||= recheckIn(sight, commentId) !== undefined;
    return isTimed === (this.#waits && settings.timeout > 0) || !this.#lacksReview(sight)
      ? sight
      : this.#see();
  }

  #lacksReview({ worst }: CommitEvaluation): boolean {
    return ['PENDING', 'TIMEOUT', 'NOT_REVIEWED'].includes(worst.judgement.verdict.word);
  }

  /** Takes one step, and returns whether the run is over. */
  async #act(sight: CommitEvaluation): Promise<boolean> {
    const { judgement, settings } = sight.worst;
    const settledAt = this.#settling.nextLook(sight);
    if (settledAt !== undefined) {
      await this.#display.show(sight, 'settling');
      await this.#sleepUntil(settledAt);
      return false;
    }

    const recheck = recheckIn(sight, this.#assignment.commentId);
    const toAsk = this.#waits
      ? listReviewersToAsk(judgement, settings, { asked: this.#asked, isRecheck: Boolean(recheck) })
      : [];
    const awaited =
      this.#waits && settings.timeout > 0 ? listAwaitedReviewers(judgement, settings) : [];
    if (toAsk.length || awaited.length) {
      const wrote = await this.#display.show(sight, 'waiting');
      for (const member of toAsk) {
        this.#asked.push(member.name);
        await ask(member, { sight, recheck, observer: this.#observer, display: this.#display });
      }
      if (!toAsk.length) await this.#wait(sight, awaited, wrote);
      return false;
    }

    // Runs overlap and there is no lock, so whoever writes looks once more. Past the bound, only a hold is written.
    const isSpent = this.#rewrites >= MOST_REWRITES;
    if (isSpent && judgement.verdict.word === 'CLEAN') return true;
    if (await this.#display.show(sight, 'final')) return this.#rewrites++ >= MOST_REWRITES;
    return !(await this.#awaitResolve(sight));
  }

  /** Returns when there is reason to read again. */
  async #wait(
    { worst }: CommitEvaluation,
    awaited: readonly ReviewerStatus[],
    wrote: boolean,
  ): Promise<void> {
    const { snapshot, settings, judgement } = worst;

    for (const { name, role } of awaited) {
      if (!this.#deadlines.has(name))
        this.#deadlines.set(
          name,
          (role === 'reviewer' ? this.#startedAt : this.#now()) + settings.timeout * 1000,
        );
    }
    const deadline = Math.min(...awaited.map(({ name }) => this.#deadlines.get(name) ?? 0));
    this.#deadline = Math.max(this.#deadline, deadline);
    const reviewers = judgement.readings.map(({ reviewer }) => reviewer);
    if (!this.#hasBaseline) {
      await this.#changes.hasChanged(snapshot, reviewers);
      this.#hasBaseline = true;
      return;
    }
    // A write is checked at once, unless another waiting run keeps answering it with a different view.
    this.#waitingRewrites = wrote ? this.#waitingRewrites + 1 : 0;
    if (wrote && this.#waitingRewrites <= MOST_WAITING_REWRITES) return;
    const readAt = Math.min(deadline, this.#now() + FULL_READ_EVERY);
    while (this.#now() < readAt) {
      await this.#sleepUntil(Math.min(readAt, this.#now() + settings.interval * 1000));
      if (this.#now() < readAt && (await this.#changes.hasChanged(snapshot, reviewers))) return;
    }
  }

  /** Resolving a thread fires no event, and usually follows a reply. Returns whether one was resolved. */
  async #awaitResolve({
    own: { snapshot, settings, judgement },
  }: CommitEvaluation): Promise<boolean> {
    const { followsReply, commentId } = this.#assignment;
    const threads = followsReply
      ? listJustAnsweredThreads(
          judgement,
          snapshot.threads,
          ({ id, at }) => id === commentId || parseTime(at) > this.#startedAt - REPLY_IS_RECENT,
        )
      : [];
    const deadline = this.#startedAt + Math.min(RESOLVE_WATCH, settings.timeout * 1000);
    while (threads.length && this.#now() < deadline) {
      await this.#sleepUntil(Math.min(deadline, this.#now() + settings.interval * 1000));
      if (await isAnyResolved(this.#observer.github, threads)) return true;
    }
    return false;
  }

  /** A waiting run outlasts an outage for as long as it has time. */
  async #rideOut(error: unknown): Promise<void> {
    if (!(error instanceof GitHubFailure && error.isRetryable && this.#waits)) throw error;
    const retryAt =
      this.#now() + Math.max(error.retryAfterMs ?? 0, (this.#settings?.interval ?? 10) * 1000);
    if (retryAt >= this.#deadline) throw error;
    await this.#display.interrupted(error);
    await this.#sleepUntil(retryAt);
  }
}

export const watchPull = (
  observer: Evaluator,
  assignment: WatchOptions,
  display: RunOutput,
): Promise<WatchResult> => new Watch(observer, assignment, display).run();
