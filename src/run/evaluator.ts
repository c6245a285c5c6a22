// One look: read a pull request, fetch what the judgement lacks, and judge.
import { loadSettings, withoutSecrets, type SettingInputs, type Settings } from '../core/config/settings.js';
import { isRequestComment } from '../core/gate/completion/requests.js';
import type { Timing } from '../core/gate/completion/status.js';
import { isComplete } from '../core/gate/facts/facts.js';
import { compareWorstFirst, judge, type Judgement } from '../core/gate/judge.js';
import { reuseDocuments } from '../core/markup/parse.js';
import type { Actor, Snapshot } from '../core/snapshot/schema.js';
import { listPosts } from '../core/snapshot/timeline.js';
import { GitHub } from '../github/client.js';
import { FactFinder } from '../github/read/facts.js';
import type { OpenPull } from '../github/read/shapes.js';
import { readSnapshot } from '../github/read/snapshot.js';
import { readViewer } from '../github/write/request-review.js';
import type { Classifier } from './classifier/classifier.js';

// Each round can uncover more: a history holds a finding, which needs a patch. What is never found counts against a pass.
const MOST_ROUNDS = 30;

export interface PullEvaluation {
  snapshot: Snapshot;
  settings: Settings;
  judgement: Judgement;
}

/** A look at a commit: the pull request that was asked about, and the one whose verdict stands on the commit. */
export interface CommitEvaluation {
  own: PullEvaluation;
  worst: PullEvaluation;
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
  readonly #facts: FactFinder;
  #loaded: { file: string | null; settings: Settings } | undefined;
  #requester: Actor | undefined;
  #classifier: Classifier | undefined;

  constructor(github: GitHub, given: SettingInputs, log: Log = () => undefined) {
    this.github = github;
    this.inputs = given;
    this.log = log;
    this.#facts = new FactFinder(github);
  }

  /** The client that asks for reviews. */
  get requests(): GitHub {
    const token = this.inputs['request-token']?.trim();
    return token ? new GitHub({ ...this.github.connection, token }, 0) : this.github;
  }

  /** One pull request by itself. */
  async evaluatePull(number: number, timing: Timing = 'look'): Promise<PullEvaluation> {
    return this.evaluateSnapshot((await this.#read(number, false)).snapshot, timing);
  }

  /** Results attach to commits, so the open pull requests that share this one's head get the worst of their verdicts. */
  async evaluateCommit(
    number: number,
    timing: Timing,
    listed?: readonly OpenPull[],
  ): Promise<CommitEvaluation> {
    const { snapshot, others } = await this.#read(number, !listed);
    this.openPulls = listed ?? others;
    const own = await this.evaluateSnapshot(snapshot, timing);
    const looks = [own];
    for (const other of this.openPulls) {
      if (other.number !== number && other.head === snapshot.pull.head && !other.isDraft)
        looks.push(await this.evaluatePull(other.number, timing));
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
  async evaluateSnapshot(read: Snapshot, timing: Timing = 'look'): Promise<PullEvaluation> {
    if (this.#loaded?.file !== read.settingsFile) {
      this.#loaded = {
        file: read.settingsFile,
        settings: loadSettings(this.inputs, read.settingsFile),
      };
    }
    const { settings } = this.#loaded;
    let snapshot = await this.#withRequester(read);
    let judgement = judge(snapshot, settings, timing);
    for (let round = 0; round < MOST_ROUNDS && !isComplete(judgement.missing); round++) {
      snapshot = await this.#facts.supply(snapshot, judgement.missing);
      judgement = judge(snapshot, settings, timing);
    }
    if (!judgement.mayAskClassifier) return { snapshot, settings, judgement };
    this.#classifier ??= new (await import('./classifier/classifier.js')).Classifier(
      settings,
      this.log,
      this.github.connection.signal,
    );
    snapshot = { ...snapshot, opinion: await this.#classifier.classify(judgement.passedSections) };
    return { snapshot, settings, judgement: judge(snapshot, settings, timing) };
  }

  async #read(number: number, withOthers: boolean) {
    const onSettings = (text: string | null) => (this.settingsFile = text);
    const read = await readSnapshot(this.github, number, {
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
    this.#requester ??= await readViewer(this.requests);
    return { ...snapshot, self: [...snapshot.self, this.#requester] };
  }
}
