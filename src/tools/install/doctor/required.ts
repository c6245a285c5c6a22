// Whether the branch requires the check, and accepts it from the account that publishes it.
import { DEFAULT_CHECK_NAME } from '../../../core/config/schema.js';
import { findPublishedName } from '../../../core/config/settings.js';
import { joinWords } from '../../../lib/text/words.js';
import type { Protection } from '../repository/protection.js';
import type { Gate } from '../repository/gates.js';
import { usesWorkflowToken } from '../repository/grants.js';
import { type Diagnosis, fine, unchecked, warning, wrong } from './checkup.js';
import type { Installation } from './installation.js';

/** On github.com. An Enterprise Server gives it another. */
export const ACTIONS_APP_ID = 15368;

/** A reusable workflow's job is listed as `CALLER / JOB`. */
function isGateJob(requiredName: string, gates: readonly Gate[]): boolean {
  const jobNames = gates.map(({ job, jobId }) => job.name ?? jobId);
  return jobNames.some((name) => requiredName === name || requiredName.endsWith(` / ${name}`));
}

function resembles(requiredName: string, checkName: string): boolean {
  const name = requiredName.toLowerCase();
  return name.includes(checkName.toLowerCase()) || name.includes('interlock');
}

function nameTrial(checkName: string): string {
  return findPublishedName({ 'check-name': checkName, trial: true });
}

export function checkTrial({ branch, checks, unread }: Protection, checkName: string): Diagnosis {
  const names = checks.map(({ name }) => name);
  const trialName = nameTrial(checkName);
  if (names.includes(checkName)) {
    return wrong(
      `${branch} requires \`${checkName}\`, and nothing reports under that name during a trial, so nothing can merge.`,
      `Remove \`trial\` from the settings, or stop requiring \`${checkName}\`.`,
    );
  }
  if (names.includes(trialName)) {
    return warning(
      `${branch} requires \`${trialName}\`, which holds nothing now, and would block every merge once the trial ends.`,
      `Stop requiring \`${trialName}\`. To hold merges, remove \`trial\` and require \`${checkName}\`.`,
    );
  }
  if (unread.length > 0)
    return unchecked(`Of the rules for ${branch}, ${joinWords(unread)} could not be read.`);
  return fine(`This is a trial: \`${trialName}\` says what would hold, and blocks nothing.`);
}

/** Interlock's names that the branch still requires, although no gate publishes them. */
export function findAbandonedNames(
  { branch, checks }: Protection,
  checkName: string,
  published: readonly string[],
): Diagnosis[] {
  const own = new Set([checkName, DEFAULT_CHECK_NAME].flatMap((name) => [name, nameTrial(name)]));
  const abandoned = [...own].filter(
    (name) => !published.includes(name) && checks.some((check) => check.name === name),
  );
  return abandoned.map((name) =>
    wrong(
      `${branch} requires \`${name}\`, and nothing reports under that name, so nothing can merge.`,
      `Stop requiring \`${name}\` until a workflow publishes it.`,
    ),
  );
}

export function checkRequired(
  { branch, checks, unread }: Protection,
  gates: readonly Gate[],
  checkName: string,
): Diagnosis {
  const names = checks.map(({ name }) => name);
  if (names.includes(checkName)) return fine(`${branch} requires \`${checkName}\`.`);
  if (unread.length > 0) {
    return unchecked(`Of the rules for ${branch}, ${joinWords(unread)} could not be read.`);
  }

  const detail = `${branch} does not require \`${checkName}\`.`;
  const fix = `In the branch's ruleset or protection rule, require the status check \`${checkName}\``;
  const job = names.find((name) => isGateJob(name, gates));
  if (job) {
    return wrong(
      `${detail} It requires the job \`${job}\`, which succeeds whatever the verdict.`,
      `${fix} in place of \`${job}\`.`,
    );
  }
  const similar = names.find((name) => resembles(name, checkName));
  if (similar) {
    return wrong(`${detail} It requires \`${similar}\`.`, `${fix} in place of \`${similar}\`.`);
  }
  return wrong(detail, `${fix}.`);
}

function findPublisherAppId(installation: Installation, gate: Gate): number | undefined {
  const { pulls, isEnterpriseServer } = installation;
  if (usesWorkflowToken(gate) && !isEnterpriseServer) return ACTIONS_APP_ID;
  if (pulls instanceof Error) return undefined;
  return pulls.find(({ publisherAppId }) => publisherAppId)?.publisherAppId;
}

export function checkSource(
  installation: Installation,
  gate: Gate | undefined,
  checkName: string,
): Diagnosis {
  const rules = installation.protection.checks.filter(({ name }) => name === checkName);
  if (rules.length === 0) return unchecked('No rule that requires the check was found.');
  if (!gate) return unchecked('Without the workflow, nothing says who publishes the check.');

  const acceptedIds = rules.flatMap(({ appId }) => appId ?? []);
  const isApp = !usesWorkflowToken(gate);
  const publisher = isApp ? 'your App' : 'GitHub Actions';
  const fix = `Set the source of the required check \`${checkName}\` to ${publisher}.`;
  if (acceptedIds.length === 0) {
    if (!isApp) return fine('The rule accepts the check from any source.');
    return wrong('The rule accepts the check from any source, so the App protects nothing.', fix);
  }
  if (isApp && !installation.isEnterpriseServer && acceptedIds.includes(ACTIONS_APP_ID)) {
    return wrong(
      'The rule accepts only GitHub Actions, and the workflow publishes with another token.',
      fix,
    );
  }

  const publisherId = findPublisherAppId(installation, gate);
  if (publisherId === undefined) {
    return unchecked(
      `The rule accepts only app ${acceptedIds.join(', ')}, and no recent pull request shows who publishes the check.`,
    );
  }
  const otherId = acceptedIds.find((id) => id !== publisherId);
  if (otherId !== undefined) {
    return wrong(
      `The rule accepts only app ${otherId}, and the check comes from ${publisher} (app ${publisherId}).`,
      fix,
    );
  }
  return fine(`The rule accepts the check from ${publisher}, which publishes it.`);
}
