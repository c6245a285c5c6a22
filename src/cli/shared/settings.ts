// Where a command's settings come from, besides its flags.
import { SettingsError } from '../../core/config/error.js';
import { findSharedFile, readSettingsFile } from '../../core/config/file.js';
import { SHARED } from '../../core/config/schema.js';
import type { SettingInputs } from '../../core/config/settings.js';
import type { SettingsFile } from '../../core/snapshot/schema.js';
import type { GitHub } from '../../github/client.js';
import { ignoreGitHubFailure } from '../../github/failure.js';
import { Organization } from '../../github/read/organization.js';
import { readSettingsBlobs, toSettingsFile } from '../../github/read/settings-file.js';
import { readWorkflows } from '../../tools/install/repository/files.js';
import {
  findGates,
  parseWorkflows,
  readLiteralInputs,
} from '../../tools/install/repository/workflows.js';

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

/** A broken file counts as naming them: it is reported when the settings load, and nothing may stand in for it. */
export function namesReviewers(inputs: SettingInputs, file: SettingsFile): boolean {
  if ('reviewers' in inputs) return true;
  try {
    return [file, findSharedFile(file)].some((each) => 'reviewers' in readSettingsFile(each));
  } catch {
    return true;
  }
}

async function repositoryNamesReviewers(github: GitHub): Promise<boolean> {
  try {
    const file = toSettingsFile(await readSettingsBlobs(github, 'HEAD'));
    const organization = new Organization(github, readCredentials()['org-token']);
    return namesReviewers({}, await organization.withSharedFile(file));
  } catch (error) {
    if (error instanceof SettingsError) return true;
    throw error;
  }
}

async function readWorkflowInputs(
  github: GitHub,
  note: (line: string) => void,
): Promise<SettingInputs> {
  const files = await readWorkflows(github.withRetryBudget(0)).catch(ignoreGitHubFailure);
  const [gate] = findGates(parseWorkflows(files ?? []).workflows);
  if (!gate) return {};
  note(`Using the settings of ${gate.workflow.path}.`);
  const inputs = Object.entries(readLiteralInputs(gate));
  return Object.fromEntries(inputs.filter(([key]) => key in SHARED));
}

/**
 * The flags, and the credentials from the environment. The recipes give their settings as the
 * step's inputs, so where nothing else names a reviewer, those fill in what was not typed.
 */
export async function gatherInputs(
  github: GitHub,
  flagInputs: SettingInputs,
  note: (line: string) => void,
): Promise<SettingInputs> {
  const isNamed = 'reviewers' in flagInputs || (await repositoryNamesReviewers(github));
  const workflowInputs = isNamed ? {} : await readWorkflowInputs(github, note);
  return { ...workflowInputs, ...flagInputs, ...readCredentials() };
}
