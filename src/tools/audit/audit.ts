// Judges merged pull requests one after another, and stops early rather than lose what it has.
import { SettingsError } from '../../core/config/error.js';
import { loadSettingsForEveryReviewer } from '../../core/config/every-reviewer.js';
import type { SettingInputs } from '../../core/config/settings.js';
import { findActiveReviewers } from '../../core/gate/activity.js';
import { nothingMissing } from '../../core/gate/facts/facts.js';
import { formatResultLine } from '../../core/report/result.js';
import type { Snapshot } from '../../core/snapshot/schema.js';
import type { GitHub } from '../../github/client.js';
import { isFailure } from '../../github/failure.js';
import { FactFinder } from '../../github/read/facts.js';
import type { ListedPull } from '../../github/read/listing.js';
import { readSnapshot } from '../../github/read/snapshot.js';
import { errorMessage } from '../../lib/text/words.js';
import { Evaluator } from '../../run/evaluator.js';
import { editedSinceMerge, rewound } from './rewind.js';
import { rowOf, type Row } from './tally.js';

/** For each pull request. A limit that lasts longer ends the audit. */
const PATIENCE = 90_000;
const MOST_FAILURES_IN_A_ROW = 3;
// The token's other uses share its quota, so a tenth of what was there is left to them.
const RESERVE = { share: 0.1, least: 3, most: 100 };

export interface Audit {
  rows: Row[];
  /** The reviewers that the settings name or, failing that, that were seen. */
  reviewers: string[];
  failures: { number: number; url: string; error: string }[];
  /** Why it ended before the last pull request. */
  stopped: 'interrupted' | 'rate-limit' | 'errors' | null;
}

export interface Assignment {
  given: SettingInputs;
  /** No setting names a reviewer, so a review by any that Interlock knows will do. */
  takesAnyReviewer: boolean;
  onProgress: (pull: ListedPull, position: number) => void;
}

const lowestQuota = ({ quota }: GitHub): number =>
  Math.min(quota.rest?.remaining ?? Infinity, quota.graphql?.remaining ?? Infinity);

class Auditor {
  readonly reviewers = new Set<string>();
  /** The lower of the REST and GraphQL quotas, as far as they have been seen. */
  quota: number;
  readonly #github: GitHub;
  readonly #assignment: Assignment;
  /** By reviewers. Each remembers the permissions that it has looked up. */
  readonly #observers = new Map<string, Evaluator>();

  constructor(github: GitHub, assignment: Assignment) {
    this.#github = github.withRetryBudget(PATIENCE);
    this.#assignment = assignment;
    this.quota = lowestQuota(github);
  }

  async rowFor(number: number): Promise<Row> {
    const github = this.#github;
    const { snapshot: read } = await readSnapshot(github, number, {
      inputs: {},
      withOthers: false,
    });
    const quota = lowestQuota(github);
    const histories = editedSinceMerge(read).map(({ url }) => url);
    const today = await new FactFinder().supply(github, read, { ...nothingMissing(), histories });
    const observer = await this.#observerFor(today);
    const { snapshot, changes } = rewound(today);
    const look = await observer.evaluateSnapshot(snapshot);
    const now = changes.length ? await observer.evaluateSnapshot(today) : look;
    this.quota = Math.min(quota, lowestQuota(github));
    const { verdict } = look.judgement;
    if (verdict.word === 'ERROR') throw new Error(verdict.message);
    if (!this.#assignment.takesAnyReviewer)
      for (const name of look.settings.reviewers) this.reviewers.add(name);
    return rowOf(look, { changes, result: formatResultLine(now.judgement) });
  }

  async #observerFor(snapshot: Snapshot): Promise<Evaluator> {
    // A second opinion costs money and changes from day to day, so it is asked only on request.
    let given: SettingInputs = { classifier: 'off', ...this.#assignment.given };
    if (this.#assignment.takesAnyReviewer) {
      const widest = loadSettingsForEveryReviewer(snapshot.settingsFile, given);
      const active = findActiveReviewers(snapshot, widest).map(({ name }) => name);
      for (const name of active) this.reviewers.add(name);
      given = {
        require: 'any',
        ...given,
        reviewers: (active.length ? active : widest.reviewers).join(),
      };
    }
    const observer =
      this.#observers.get(given.reviewers ?? '') ?? new Evaluator(this.#github, given);
    this.#observers.set(given.reviewers ?? '', observer);
    return observer;
  }
}

export async function auditPulls(
  github: GitHub,
  pulls: readonly ListedPull[],
  assignment: Assignment,
): Promise<Audit> {
  const auditor = new Auditor(github, assignment);
  const reserve = Math.max(RESERVE.least, Math.min(RESERVE.most, auditor.quota * RESERVE.share));
  const rows: Row[] = [];
  const failures: Audit['failures'] = [];
  const ending = (stopped: Audit['stopped']): Audit => ({
    rows,
    failures,
    stopped,
    reviewers: [...auditor.reviewers],
  });
  let failuresInARow = 0;
  for (const [index, pull] of pulls.entries()) {
    if (auditor.quota <= reserve) return ending('rate-limit');
    if (failuresInARow >= MOST_FAILURES_IN_A_ROW) return ending('errors');
    assignment.onProgress(pull, index + 1);
    try {
      rows.push(await auditor.rowFor(pull.number));
      failuresInARow = 0;
    } catch (error) {
      if (github.connection.signal?.aborted) return ending('interrupted');
      if (isFailure(error, 'rate-limit')) return ending('rate-limit');
      if (error instanceof SettingsError) throw error;
      failures.push({ number: pull.number, url: pull.url, error: errorMessage(error) });
      if (isFailure(error, 'transient') || isFailure(error, 'token')) failuresInARow++;
    }
  }
  return ending(null);
}
