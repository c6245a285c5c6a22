// A lean workflow never waits, so it depends on each reviewer's check suite to wake it.
import type { Settings } from '../../../core/config/settings.js';
import type { Reviewer } from '../../../core/reviewers/reviewer.js';
import { findEntry, type Gate } from './gates.js';

/** GitHub starts no workflow for a check suite of its own Actions. */
const ACTIONS_APP_SLUG = 'github-actions';

/** The bots that can be asked for a review: as reviewers or fallbacks, under any rule. */
export function listConfiguredBots(settings: Settings): Reviewer[] {
  const policies = [settings, ...settings.rules.map((rule) => rule.settings)];
  const names = policies.flatMap(({ reviewers, fallback }) => [...reviewers, ...fallback]);
  return settings.readers.filter(({ name }) => names.includes(name));
}

/** The slug of the app whose check suite ends this reviewer's work, if one does. */
export function findSuiteApp({ check }: Reviewer): string | undefined {
  return check?.appSlug && check.appSlug !== ACTIONS_APP_SLUG ? check.appSlug : undefined;
}

export function explainLeanMisfit({ name, check }: Reviewer): string {
  const reason =
    check?.appSlug === ACTIONS_APP_SLUG
      ? 'its check runs in GitHub Actions, whose check suites start no workflow'
      : 'it has no check suite of a known app';
  return `A lean workflow never waits, and the end of a review by ${name} is no event that wakes it: ${reason}.`;
}

/** It never waits, and a reply starts no job. */
export function isLean(gate: Gate, { timeout }: Pick<Settings, 'timeout'>): boolean {
  const { on } = findEntry(gate).workflow;
  if (timeout !== 0 || on.workflow_run) return false;
  if (!on.pull_request_review_comment) return Boolean(on.check_suite);
  const condition = gate.job.if ?? '';
  return condition.includes('pull_request_review_comment') && !condition.includes('in_reply_to_id');
}
