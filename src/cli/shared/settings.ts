// Where a command's settings come from, besides its flags.
import { readSettingsFile } from '../../core/config/file.js';
import { SHARED } from '../../core/config/schema.js';
import type { SettingInputs } from '../../core/config/settings.js';
import type { GitHub } from '../../github/client.js';
import type { Environment } from '../../github/connect/address.js';
import { ignoreGitHubFailure } from '../../github/failure.js';
import { readSettingsText, readWorkflows } from '../../tools/install/queries.js';
import { gatesIn, parseWorkflows, plainInputs } from '../../tools/install/workflows.js';

/** Credentials are never flags, which other users of a machine can read. */
export function credentialsIn(environment: Environment): SettingInputs {
  const variables = {
    'request-token': environment.INTERLOCK_REQUEST_TOKEN,
    'classifier-key': environment.INTERLOCK_CLASSIFIER_KEY,
  };
  return Object.fromEntries(
    Object.entries(variables).flatMap(([key, secret]) => (secret?.trim() ? [[key, secret]] : [])),
  );
}

export function namesReviewers(given: SettingInputs, fileText: string | null): boolean {
  if ('reviewers' in given) return true;
  try {
    return 'reviewers' in readSettingsFile(fileText);
  } catch {
    // A broken file is reported when the settings load. Nothing may stand in for it.
    return true;
  }
}

/** The recipes give their settings as inputs. Where nothing else names a reviewer, those are the repository's settings. */
export async function withWorkflowInputs(
  github: GitHub,
  given: SettingInputs,
  note: (line: string) => void,
): Promise<SettingInputs> {
  if ('reviewers' in given || namesReviewers(given, await readSettingsText(github))) return given;
  const files = await readWorkflows(github.withRetryBudget(0)).catch(ignoreGitHubFailure);
  const [gate] = gatesIn(parseWorkflows(files ?? []).workflows);
  if (!gate) return given;
  note(`Using the settings of ${gate.workflow.path}.`);
  const shared = Object.entries(plainInputs(gate)).filter(([key]) => key in SHARED);
  return { ...Object.fromEntries(shared), ...given };
}
