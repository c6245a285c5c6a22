// One look: read a pull request, fetch what the judgement lacks, and judge.
import { SettingsError } from '../core/config/error.js';
import {
  type SettingInputs,
  type Settings,
  tryLoadSettings,
  withoutSecrets,
} from '../core/config/settings.js';
import type { Timing } from '../core/gate/completion/status.js';
import { judge } from '../core/gate/judge.js';
import { isRequestComment } from '../core/gate/reading/requests.js';
import { judgeUnderBrokenSettings, loadRepairSettings } from '../core/gate/repair.js';
import { combineEvaluations, isNewPass } from '../core/gate/waiting/shared-head.js';
import type { CommitEvaluation, PullEvaluation } from '../core/gate/waiting/state.js';
import { reuseDocuments } from '../core/markup/parse.js';
import { explainJudgement } from '../core/report/explain.js';
import type { Actor, SettingsFile, Snapshot } from '../core/snapshot/schema.js';
import { listPosts } from '../core/snapshot/timeline.js';
import { GitHub } from '../github/client.js';
import { GitHubFailure, isFailure, isMissingPull, StaleRead } from '../github/failure.js';
import { FactFinder } from '../github/read/facts.js';
import { Organization } from '../github/read/organization.js';
import { readSnapshot } from '../github/read/snapshot.js';
import { readViewer } from '../github/write/request-review.js';
import { PLAIN } from '../lib/text/paint.js';
import type { Classifier } from './classifier/classifier.js';
import { judgeWithFacts } from './complete.js';
import { OpenPullIndex } from './open-pulls.js';

export interface EvaluateOptions {
  /** In place of the evaluator's own, for another retry budget. */
  github?: GitHub;
  timing?: Timing;
}

export type Log = (line: string) => void;

// A pull request that changes under each of this many reads ends the look.
const MAX_READS = 3;

export class Evaluator {
  readonly github: GitHub;
  readonly inputs: SettingInputs;
  readonly log: Log;
  readonly organization: Organization;
  readonly openPulls = new OpenPullIndex();
  /** As of the latest read, which may have failed later on. Undefined before the first. */
  settingsFile: SettingsFile | undefined;
  /** The latest snapshot that was read whole. */
  latest: Snapshot | undefined;
  readonly #flagKeys: string[];
  readonly #facts: FactFinder;
  #loaded: { key: string; settings: Settings | SettingsError } | undefined;
  #requesterAccount: Actor | undefined;
  #classifier: Classifier | undefined;

  /** `flagKeys` are those of `inputs` that were typed on the command line. */
  constructor(
    github: GitHub,
    inputs: SettingInputs,
    log: Log = () => undefined,
    flagKeys: readonly string[] = [],
  ) {
    this.github = github;
    this.inputs = inputs;
    this.log = log;
    this.organization = new Organization(github, inputs['org-token']);
    this.#flagKeys = [...flagKeys];
    this.#facts = new FactFinder(this.organization);
  }

  /** Calls GitHub as whoever asks for reviews. A run has several tokens, so a failure says which was rejected. */
  async asRequester<T>(call: (github: GitHub) => Promise<T>): Promise<T> {
    const token = this.inputs['request-token']?.trim();
    if (!token) return call(this.github);
    try {
      return await call(new GitHub({ ...this.github.connection, token }, 0));
    } catch (error) {
      if (!isFailure(error, 'token') && !isFailure(error, 'permission')) throw error;
      throw new GitHubFailure(error.kind, `\`request-token\` does not work. ${error.message}`);
    }
  }

  debug(line: string): void {
    this.github.connection.debug?.(line);
  }

  /** The settings under this file, or what is wrong with them. */
  loadSettings(file: SettingsFile): Settings | SettingsError {
    const key = JSON.stringify(file);
    if (this.#loaded?.key !== key) {
      this.#loaded = { key, settings: tryLoadSettings(this.inputs, file, this.#flagKeys) };
    }
    return this.#loaded.settings;
  }

  /** One pull request by itself. */
  evaluatePull(number: number, options: EvaluateOptions = {}): Promise<PullEvaluation> {
    return this.#readAndEvaluate(number, false, options);
  }

  /** Results attach to commits, so the open pull requests that share this one's head get the worst of their verdicts. */
  async evaluateCommit(number: number, options: EvaluateOptions = {}): Promise<CommitEvaluation> {
    const own = await this.#readAndEvaluate(number, true, options);
    const others = new Map<number, PullEvaluation | undefined>();
    const addSharers = async () => {
      for (const other of this.openPulls.listSharers(own.snapshot)) {
        if (!others.has(other)) others.set(other, await this.#evaluateSharer(other, options));
      }
      return combineEvaluations(
        own,
        [...others.values()].filter((other) => other !== undefined),
      );
    };
    try {
      const evaluation = await addSharers();
      if (!isNewPass(evaluation)) return evaluation;
      await this.openPulls.listAll(options.github ?? this.github);
      return await addSharers();
    } finally {
      this.latest = own.snapshot;
    }
  }

  /** Judges a snapshot under this evaluator's inputs, completing it on the way. */
  async evaluateSnapshot(
    read: Snapshot,
    { github = this.github, timing = 'look' }: EvaluateOptions = {},
  ): Promise<PullEvaluation> {
    const loaded = this.loadSettings(read.settingsFile);
    const { snapshot, judgement } = await judgeWithFacts(
      await this.#withRequester(read),
      (lacking) =>
        loaded instanceof SettingsError
          ? judgeUnderBrokenSettings(lacking, this.inputs, loaded)
          : judge(lacking, loaded, timing),
      (lacking, missing) => this.#facts.supply(github, lacking, missing),
    );
    const settings =
      loaded instanceof SettingsError ? loadRepairSettings(this.inputs, read.settingsFile) : loaded;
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
    const opinion = await this.#classifier.classify(judgement.passedSections);
    const classified = { ...snapshot, opinion };
    return { snapshot: classified, settings, judgement: judge(classified, settings, timing) };
  }

  /** A commit's result can name a pull request that is gone, which must not hold it for ever. */
  async #evaluateSharer(
    number: number,
    options: EvaluateOptions,
  ): Promise<PullEvaluation | undefined> {
    try {
      return await this.evaluatePull(number, options);
    } catch (error) {
      if (isMissingPull(error)) return undefined;
      throw error;
    }
  }

  async #readAndEvaluate(
    number: number,
    withOthers: boolean,
    options: EvaluateOptions,
  ): Promise<PullEvaluation> {
    for (let reads = 1; ; reads++) {
      try {
        return await this.evaluateSnapshot(await this.#read(number, withOthers, options), options);
      } catch (error) {
        if (!(error instanceof StaleRead) || reads >= MAX_READS) throw error;
      }
    }
  }

  async #read(
    number: number,
    withOthers: boolean,
    { github = this.github }: EvaluateOptions,
  ): Promise<Snapshot> {
    const { snapshot, others } = await readSnapshot(github, number, {
      inputs: withoutSecrets(this.inputs),
      withOthers,
      organization: this.organization,
      onSettings: (file) => (this.settingsFile = file),
    });
    if (others) this.openPulls.setRecent(others);
    if (this.latest) reuseDocuments(listPosts(this.latest), listPosts(snapshot));
    this.latest = { ...snapshot, flagKeys: this.#flagKeys };
    return this.latest;
  }

  /** A request made with `request-token` is Interlock's own, whatever that account's rights. */
  async #withRequester(snapshot: Snapshot): Promise<Snapshot> {
    if (!this.inputs['request-token'] || !snapshot.comments.some(isRequestComment)) return snapshot;
    this.#requesterAccount ??= await this.asRequester(readViewer);
    return { ...snapshot, self: [...snapshot.self, this.#requesterAccount] };
  }
}
