// Judges one merged pull request, as it stood at the merge and as it stands today.
import { SettingsError } from '../../core/config/error.js';
import { loadSettingsForEveryReviewer } from '../../core/config/every-reviewer.js';
import { PRESET_NAMES } from '../../core/config/presets.js';
import { loadSettings, type SettingInputs, type Settings } from '../../core/config/settings.js';
import { findActiveReviewers } from '../../core/gate/activity.js';
import { type MissingFacts, nothingMissing } from '../../core/gate/facts/facts.js';
import { judge } from '../../core/gate/judge.js';
import type { PullEvaluation } from '../../core/gate/waiting/state.js';
import { SEVERITIES } from '../../core/reviewers/severity.js';
import type { SettingsFile, Snapshot } from '../../core/snapshot/schema.js';
import type { GitHub } from '../../github/client.js';
import { FactFinder } from '../../github/read/facts.js';
import type { Organization } from '../../github/read/organization.js';
import { readSnapshot } from '../../github/read/snapshot.js';
import { judgeWithFacts } from '../../run/complete.js';
import { Evaluator } from '../../run/evaluator.js';
import { collectDecisions, combineDecisions, type DecidedPull } from './decisions.js';
import { describeChangesSinceMerge, listPostsEditedSinceMerge, rewindToMerge } from './rewind.js';
import { type Alternatives, buildRow, type Row } from './tally.js';

/** A limit that lasts longer ends the audit. */
const RETRY_BUDGET_MS = 90_000;

export interface AuditSettings {
  inputs: SettingInputs;
  /** Those of `inputs` that were typed, which win over a rule. */
  flagKeys: readonly string[];
  /** No setting names a reviewer, so a review by any that Interlock knows will do. */
  takesAnyReviewer: boolean;
  organization: Organization;
}

interface MergedPull {
  atMerge: PullEvaluation;
  /** The same object, where nothing has changed. */
  today: PullEvaluation;
  changes: string[];
}

export class Auditor {
  /** Those that the settings name or, failing that, that were seen. */
  readonly reviewers = new Set<string>();
  readonly #github: GitHub;
  readonly #settings: AuditSettings;
  readonly #facts: FactFinder;
  /** By the `reviewers` input. Each remembers the permissions that it has looked up. */
  readonly #evaluators = new Map<string | undefined, Evaluator>();
  readonly #alternativeSettings = new Map<string, Settings>();

  constructor(github: GitHub, settings: AuditSettings) {
    this.#github = github.withRetryBudget(RETRY_BUDGET_MS);
    this.#settings = settings;
    this.#facts = new FactFinder(settings.organization);
  }

  async judgePull(number: number): Promise<Row> {
    const { atMerge, today, changes } = await this.#evaluate(number);
    return buildRow(atMerge, today, changes, await this.#judgeAlternatives(atMerge));
  }

  async listDecisions(number: number): Promise<DecidedPull> {
    const { atMerge, today } = await this.#evaluate(number);
    const collect = async ({ snapshot, judgement }: PullEvaluation) => {
      const collected = await this.#complete(snapshot, (lacking) =>
        collectDecisions(lacking, judgement),
      );
      return collected.judgement.decisions;
    };
    const later = today === atMerge ? [] : await collect(today);
    return combineDecisions(atMerge.snapshot, await collect(atMerge), later);
  }

  async #evaluate(number: number): Promise<MergedPull> {
    const snapshot = await this.#readWithHistories(number);
    const evaluator = this.#findEvaluator(this.#chooseInputs(snapshot));
    const changes = describeChangesSinceMerge(snapshot);
    const atMerge = await evaluator.evaluateSnapshot(rewindToMerge(snapshot));
    const { verdict } = atMerge.judgement;
    if (verdict.word === 'ERROR') {
      // What is wrong with the settings is wrong for every other pull request too.
      throw verdict.reason === 'config'
        ? new SettingsError(verdict.message)
        : new Error(verdict.message);
    }
    if (!this.#settings.takesAnyReviewer) {
      for (const name of atMerge.settings.reviewers) this.reviewers.add(name);
    }
    const today = changes.length > 0 ? await evaluator.evaluateSnapshot(snapshot) : atMerge;
    return { atMerge, today, changes };
  }

  /** Other settings can need facts that the repository's own did not, such as a patch for `carry-over`. */
  async #judgeAlternatives(atMerge: PullEvaluation): Promise<Alternatives> {
    let { snapshot } = atMerge;
    const judgeWith = async (flag: SettingInputs) => {
      const settings = this.#loadWithFlag(flag, atMerge.settings.inputs, snapshot.settingsFile);
      const completed = await this.#complete(snapshot, (lacking) => judge(lacking, settings));
      snapshot = completed.snapshot;
      return completed.judgement;
    };
    const alternatives: Alternatives = { byLevel: new Map(), byPreset: new Map() };
    for (const level of SEVERITIES) {
      alternatives.byLevel.set(level, await judgeWith({ 'block-on': level }));
    }
    for (const preset of PRESET_NAMES) {
      alternatives.byPreset.set(preset, await judgeWith({ preset }));
    }
    return alternatives;
  }

  #loadWithFlag(flag: SettingInputs, inputs: SettingInputs, file: SettingsFile): Settings {
    const key = JSON.stringify([flag, inputs.reviewers, file]);
    let settings = this.#alternativeSettings.get(key);
    if (!settings) {
      const flagKeys = [...this.#settings.flagKeys, ...Object.keys(flag)];
      settings = loadSettings({ ...inputs, ...flag }, file, flagKeys);
      this.#alternativeSettings.set(key, settings);
    }
    return settings;
  }

  #complete<T extends { missing: MissingFacts }>(
    snapshot: Snapshot,
    read: (lacking: Snapshot) => T,
  ) {
    return judgeWithFacts(snapshot, read, (lacking, missing) =>
      this.#facts.supply(this.#github, lacking, missing),
    );
  }

  async #readWithHistories(number: number): Promise<Snapshot> {
    const { organization } = this.#settings;
    const { snapshot } = await readSnapshot(this.#github, number, {
      inputs: {},
      withOthers: false,
      organization,
    });
    const histories = listPostsEditedSinceMerge(snapshot).map(({ url }) => url);
    return this.#facts.supply(this.#github, snapshot, { ...nothingMissing(), histories });
  }

  #chooseInputs(snapshot: Snapshot): SettingInputs {
    // A second opinion costs money and changes from day to day, so it is asked only on request.
    const { flagKeys, inputs: given } = this.#settings;
    const inputs = flagKeys.includes('classifier') ? given : { ...given, classifier: 'off' };
    if (!this.#settings.takesAnyReviewer) return inputs;

    const everyReviewer = loadSettingsForEveryReviewer(snapshot.settingsFile, inputs);
    const active = findActiveReviewers(snapshot, everyReviewer).map(({ name }) => name);
    for (const name of active) this.reviewers.add(name);
    const reviewers = active.length > 0 ? active : everyReviewer.reviewers;
    return { require: 'any', ...inputs, reviewers: reviewers.join() };
  }

  #findEvaluator(inputs: SettingInputs): Evaluator {
    let evaluator = this.#evaluators.get(inputs.reviewers);
    if (!evaluator) {
      evaluator = new Evaluator(this.#github, inputs, undefined, this.#settings.flagKeys);
      this.#evaluators.set(inputs.reviewers, evaluator);
    }
    return evaluator;
  }
}
