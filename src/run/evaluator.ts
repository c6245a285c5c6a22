// One look: read a pull request, fetch what the judgement lacks, and judge.
import {
  loadSettings,
  withoutSecrets,
  type SettingInputs,
  type Settings,
} from '../core/config/settings.js';
import { isRequestComment } from '../core/gate/completion/requests.js';
import type { Timing } from '../core/gate/completion/status.js';
import { compareWorstFirst, judge } from '../core/gate/judge.js';
import type { CommitEvaluation, PullEvaluation } from '../core/gate/waiting/state.js';
import { reuseDocuments } from '../core/markup/parse.js';
import { explainJudgement } from '../core/report/explain.js';
import type { Actor, Snapshot } from '../core/snapshot/schema.js';
import { listPosts } from '../core/snapshot/timeline.js';
import { GitHub } from '../github/client.js';
import { FactFinder } from '../github/read/facts.js';
import type { OpenPull } from '../github/read/shapes.js';
import { readSnapshot } from '../github/read/snapshot.js';
import { readViewer } from '../github/write/request-review.js';
import { PLAIN } from '../lib/text/paint.js';
import type { Classifier } from './classifier/classifier.js';
import { judgeWithFacts } from './complete.js';

export interface EvaluateOptions {
  /** In place of the evaluator's own, for another retry budget. */
  github?: GitHub;
  timing?: Timing;
  /** The open pull requests, where they were just listed. */
  listed?: readonly OpenPull[] | undefined;
}

export type Log = (line: string) => void;

export class Evaluator {
  readonly github: GitHub;
  readonly inputs: SettingInputs;
  readonly log: Log;
  /** As of the latest read, which may have failed later on. Undefined before the first. */
  settingsFile: string | null | undefined;
  /** The latest snapshot that was read whole. */
  latest: Snapshot | undefined;
  /** As of the latest `see`. */
  openPulls: readonly OpenPull[] = [];
  readonly #facts = new FactFinder();
  #loaded: { file: string | null; settings: Settings } | undefined;
  #requesterAccount: Actor | undefined;
  #classifier: Classifier | undefined;

  constructor(github: GitHub, inputs: SettingInputs, log: Log = () => undefined) {
    this.github = github;
    this.inputs = inputs;
    this.log = log;
  }

  /** The client that asks for reviews. */
  get requester(): GitHub {
    const token = this.inputs['request-token']?.trim();
    return token ? new GitHub({ ...this.github.connection, token }, 0) : this.github;
  }

  debug(line: string): void {
    this.github.connection.debug?.(line);
  }

  /** One pull request by itself. */
  async evaluatePull(number: number, options: EvaluateOptions = {}): Promise<PullEvaluation> {
    return this.evaluateSnapshot((await this.#read(number, false, options)).snapshot, options);
  }

  /** Results attach to commits, so the open pull requests that share this one's head get the worst of their verdicts. */
  async evaluateCommit(number: number, options: EvaluateOptions = {}): Promise<CommitEvaluation> {
    const { listed } = options;
    const { snapshot, others } = await this.#read(number, !listed, options);
    this.openPulls = listed ?? others;
    const own = await this.evaluateSnapshot(snapshot, options);
    const looks = [own];
    for (const other of this.openPulls) {
      if (other.number !== number && other.head === snapshot.pull.head && !other.isDraft)
        looks.push(await this.evaluatePull(other.number, options));
    }
    this.latest = snapshot;
    const live = looks.filter(
      ({ snapshot: { pull } }) =>
        pull.state === 'OPEN' && !pull.isDraft && pull.head === snapshot.pull.head,
    );
    const [worst = own] = live.sort((a, b) => compareWorstFirst(a.judgement, b.judgement));
    const isShared = live.length > 1 || worst !== own;
    return {
      own,
      worst: isShared ? { ...worst, judgement: { ...worst.judgement, shared: 'head' } } : worst,
    };
  }

  /** Judges a snapshot under this observer's settings, completing it on the way. */
  async evaluateSnapshot(
    read: Snapshot,
    { github = this.github, timing = 'look' }: EvaluateOptions = {},
  ): Promise<PullEvaluation> {
    if (this.#loaded?.file !== read.settingsFile) {
      this.#loaded = {
        file: read.settingsFile,
        settings: loadSettings(this.inputs, read.settingsFile),
      };
    }
    const { settings } = this.#loaded;
    const { snapshot, judgement } = await judgeWithFacts(
      await this.#withRequester(read),
      (lacking) => judge(lacking, settings, timing),
      (lacking, missing) => this.#facts.supply(github, lacking, missing),
    );
    const { debug } = this.github.connection;
    if (debug) {
      for (const line of explainJudgement(judgement, snapshot, settings, PLAIN)) debug(line);
    }
    if (!judgement.mayAskClassifier) return { snapshot, settings, judgement };
    this.#classifier ??= new (await import('./classifier/classifier.js')).Classifier(
      settings,
      this.log,
      this.github.connection.signal,
    );
    const classified = {
      ...snapshot,
      opinion: await this.#classifier.classify(judgement.passedSections),
    };
    return { snapshot: classified, settings, judgement: judge(classified, settings, timing) };
  }

  async #read(number: number, withOthers: boolean, { github = this.github }: EvaluateOptions) {
    const onSettings = (text: string | null) => (this.settingsFile = text);
    const read = await readSnapshot(github, number, {
      inputs: withoutSecrets(this.inputs),
      withOthers,
      onSettings,
    });
    if (this.latest) reuseDocuments(listPosts(this.latest), listPosts(read.snapshot));
    this.latest = read.snapshot;
    return read;
  }

  /** A request made with `request-token` is Interlock's own, whatever that account's rights. */
  async #withRequester(snapshot: Snapshot): Promise<Snapshot> {
    if (!this.inputs['request-token'] || !snapshot.comments.some(isRequestComment)) return snapshot;
    this.#requesterAccount ??= await readViewer(this.requester);
    return { ...snapshot, self: [...snapshot.self, this.#requesterAccount] };
  }
}
