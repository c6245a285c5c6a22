// Where a command's settings come from, besides its flags.
import { findSharedFile, readSettingsFile } from '../../core/config/file.js';
import { SHARED } from '../../core/config/schema.js';
import type { SettingInputs } from '../../core/config/settings.js';
import type { SettingsFile } from '../../core/snapshot/schema.js';
import type { GitHub } from '../../github/client.js';
import { GitHubFailure } from '../../github/failure.js';
import { CalledWorkflows } from '../../tools/install/repository/called.js';
import { readWorkflows } from '../../tools/install/repository/files.js';
import { findGates, readLiteralInputs } from '../../tools/install/repository/gates.js';
import { parseWorkflows } from '../../tools/install/repository/workflows.js';

/** Credentials are never flags, which other users of a machine can read. */
const CREDENTIAL_VARIABLES = {
  'request-token': 'INTERLOCK_REQUEST_TOKEN',
  'org-token': 'INTERLOCK_ORG_TOKEN',
  'classifier-key': 'INTERLOCK_CLASSIFIER_KEY',
};

function readCredentials(): SettingInputs {
  const credentials: Record<string, string> = {};
  for (const [key, variable] of Object.entries(CREDENTIAL_VARIABLES)) {
    const secret = process.env[variable];
    if (secret?.trim()) credentials[key] = secret;
  }
  return credentials;
}

/** Without it, the user's own token reads teams and the shared settings file. */
export function readOrgToken(): string | undefined {
  return readCredentials()['org-token'];
}

/** A broken file counts as naming them: it is reported when the settings load, and nothing may stand in for it. */
export function namesReviewers(inputs: SettingInputs, file: SettingsFile): boolean {
  if ('reviewers' in inputs) return true;
  try {
    return [file, findSharedFile(file)].some((each) => 'reviewers' in readSettingsFile(each));
  } catch {
    return true;
  }
}

async function readWorkflowInputs(
  github: GitHub,
  note: (line: string) => void,
  calledWorkflows: CalledWorkflows,
): Promise<SettingInputs> {
  const { workflows } = parseWorkflows(await readWorkflows(github));
  const called = await calledWorkflows.read(workflows);
  const [gate] = findGates(workflows, called.workflows);
  if (!gate) {
    for (const { path, why } of called.unreadable)
      note(`Any settings in ${path} are left out: ${why}.`);
    return {};
  }
  note(`Using the settings of ${gate.workflow.path}.`);
  const inputs = Object.entries(readLiteralInputs(gate)).filter(([key]) => key in SHARED);
  // A workflow that never waits saves runner minutes, which a terminal does not spend.
  const skipsWaiting = (key: string, value: string) =>
    key === 'timeout' && SHARED.timeout.safeParse(value).data === 0;
  return Object.fromEntries(inputs.filter(([key, value]) => !skipsWaiting(key, value)));
}

/**
 * The flags, the credentials from the environment and, unless a flag names the reviewers, the inputs
 * of the workflow's step. For many repositories, pass one `calledWorkflows` to read their reusable workflow once.
 */
export async function gatherInputs(
  github: GitHub,
  flagInputs: SettingInputs,
  note: (line: string) => void,
  calledWorkflows = new CalledWorkflows(github),
): Promise<SettingInputs> {
  const typed = { ...flagInputs, ...readCredentials() };
  if ('reviewers' in flagInputs) return typed;
  try {
    return { ...(await readWorkflowInputs(github, note, calledWorkflows)), ...typed };
  } catch (error) {
    // Judging without the step's inputs could pass what the gate holds, so an outage is an error.
    if (!(error instanceof GitHubFailure) || error.kind !== 'permission') throw error;
    note(`The workflows could not be read, so their settings are left out. ${error.message}`);
    return typed;
  }
}
