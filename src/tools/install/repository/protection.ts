// Reads which checks a branch requires, from its rulesets and its classic protection.
import { z } from 'zod';
import type { GitHub } from '../../../github/client.js';
import { GitHubFailure } from '../../../github/failure.js';

export interface RequiredCheck {
  name: string;
  /** Null where any source will do. */
  appId: number | null;
}

export interface Protection {
  branch: string;
  checks: RequiredCheck[];
  hasMergeQueue: boolean;
  /** The parts that could not be read, each with the reason. */
  unread: string[];
}

/** GitHub writes "any source" as nothing, or as -1. */
const AppId = z
  .number()
  .nullish()
  .transform((id) => (id && id > 0 ? id : null));

const RuleCheck = z.object({ context: z.string(), integration_id: AppId });
const Rule = z.object({
  type: z.string(),
  parameters: z.object({ required_status_checks: z.array(RuleCheck).optional() }).nullish(),
});

const StatusChecks = z.object({
  enforcement_level: z.string().optional(),
  contexts: z.array(z.string()).default([]),
  checks: z.array(z.object({ context: z.string(), app_id: AppId })).optional(),
});
const ClassicProtection = z.object({
  enabled: z.boolean().optional(),
  required_status_checks: StatusChecks.nullish(),
});
const Branch = z.object({ protected: z.boolean(), protection: ClassicProtection.optional() });

function readRules(github: GitHub, branch: string): Promise<z.infer<typeof Rule>[]> {
  const parameters = { ...github.repository, branch, per_page: 100 };
  return github.readAll(
    (octokit) => octokit.paginate(octokit.rest.repos.getBranchRules, parameters),
    Rule,
  );
}

function listClassicChecks(required: z.infer<typeof StatusChecks>): RequiredCheck[] {
  if (required.enforcement_level === 'off') return [];
  if (!required.checks) return required.contexts.map((name) => ({ name, appId: null }));
  return required.checks.map(({ context, app_id }) => ({ name: context, appId: app_id }));
}

/** The branch itself shows its required checks to any reader. Its full protection takes an admin. */
async function readClassicChecks(github: GitHub, branch: string): Promise<RequiredCheck[]> {
  const parameters = { ...github.repository, branch };
  const summary = await github.read((rest) => rest.repos.getBranch(parameters), Branch);
  if (!summary.protected || summary.protection?.enabled === false) return [];

  let required = summary.protection?.required_status_checks;
  if (!required) {
    const full = await github.read(
      (rest) => rest.repos.getBranchProtection(parameters),
      ClassicProtection,
    );
    required = full.required_status_checks;
  }
  return required ? listClassicChecks(required) : [];
}

function describeFailedRead(part: string, error: unknown): string {
  if (!(error instanceof GitHubFailure)) throw error;
  const reason = error.kind === 'permission' ? 'the token may not' : error.message;
  return `${part} (${reason})`;
}

/** One of the two kinds may be readable where the other is not. */
export async function readProtection(github: GitHub, branch: string): Promise<Protection> {
  const protection: Protection = { branch, checks: [], hasMergeQueue: false, unread: [] };
  try {
    for (const { type, parameters } of await readRules(github, branch)) {
      if (type === 'merge_queue') protection.hasMergeQueue = true;
      for (const { context, integration_id } of parameters?.required_status_checks ?? []) {
        protection.checks.push({ name: context, appId: integration_id });
      }
    }
  } catch (error) {
    protection.unread.push(describeFailedRead('its rulesets', error));
  }
  try {
    protection.checks.push(...(await readClassicChecks(github, branch)));
  } catch (error) {
    protection.unread.push(describeFailedRead('its branch protection', error));
  }
  return protection;
}
