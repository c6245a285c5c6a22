// Judges one merged pull request, as it stood at the merge and as it stands today.
import { loadSettingsForEveryReviewer } from '../../core/config/every-reviewer.js';
import type { SettingInputs } from '../../core/config/settings.js';
import { findActiveReviewers } from '../../core/gate/activity.js';
import { nothingMissing } from '../../core/gate/facts/facts.js';
import type { Snapshot } from '../../core/snapshot/schema.js';
import type { GitHub } from '../../github/client.js';
import { FactFinder } from '../../github/read/facts.js';
import { Organization } from '../../github/read/organization.js';
import { readSnapshot } from '../../github/read/snapshot.js';
import { Evaluator } from '../../run/evaluator.js';
import { describeChangesSinceMerge, listPostsEditedSinceMerge, rewindToMerge } from './rewind.js';
import { buildRow, type Row } from './tally.js';

/** A limit that lasts longer ends the audit. */
const RETRY_BUDGET_MS = 90_000;

export interface AuditSettings {
  inputs: SettingInputs;
  /** No setting names a reviewer, so a review by any that Interlock knows will do. */
  takesAnyReviewer: boolean;
}

function readLowestQuota({ quota }: GitHub): number {
  return Math.min(quota.rest?.remaining ?? Infinity, quota.graphql?.remaining ?? Infinity);
}

export class Auditor {
  /** Those that the settings name or, failing that, that were seen. */
  readonly reviewers = new Set<string>();
  /** The lower of the REST and GraphQL quotas, as far as they have been seen. */
  remainingQuota: number;
  readonly #github: GitHub;
  readonly #settings: AuditSettings;
  readonly #organization: Organization;
  /** By the `reviewers` input. Each remembers the permissions that it has looked up. */
  readonly #evaluators = new Map<string | undefined, Evaluator>();

  constructor(github: GitHub, settings: AuditSettings) {
    this.#github = github.withRetryBudget(RETRY_BUDGET_MS);
    this.#settings = settings;
    this.#organization = new Organization(this.#github, settings.inputs['org-token']);
    this.remainingQuota = readLowestQuota(github);
  }

  async judgePull(number: number): Promise<Row> {
    const snapshot = await this.#readWithHistories(number);
    const evaluator = this.#findEvaluator(this.#chooseInputs(snapshot));
    const changes = describeChangesSinceMerge(snapshot);
    const atMerge = await evaluator.evaluateSnapshot(rewindToMerge(snapshot));
    const today = changes.length > 0 ? await evaluator.evaluateSnapshot(snapshot) : atMerge;
    this.remainingQuota = readLowestQuota(this.#github);

    const { verdict } = atMerge.judgement;
    if (verdict.word === 'ERROR') throw new Error(verdict.message);
    if (!this.#settings.takesAnyReviewer) {
      for (const name of atMerge.settings.reviewers) this.reviewers.add(name);
    }
    return buildRow(atMerge, today, changes);
  }

  async #readWithHistories(number: number): Promise<Snapshot> {
    const { snapshot } = await readSnapshot(this.#github, number, {
      inputs: {},
      withOthers: false,
      organization: this.#organization,
    });
    const histories = listPostsEditedSinceMerge(snapshot).map(({ url }) => url);
    return new FactFinder(this.#organization).supply(this.#github, snapshot, {
      ...nothingMissing(),
      histories,
    });
  }

  #chooseInputs(snapshot: Snapshot): SettingInputs {
    // A second opinion costs money and changes from day to day, so it is asked only on request.
    const inputs = { classifier: 'off', ...this.#settings.inputs };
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
      evaluator = new Evaluator(this.#github, inputs);
      this.#evaluators.set(inputs.reviewers, evaluator);
    }
    return evaluator;
  }
}
