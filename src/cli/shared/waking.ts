// Having the gate look again.
import { formatLogin } from '../../core/snapshot/actors.js';
import type { Snapshot } from '../../core/snapshot/schema.js';
import { printWarning } from './output.js';

export const RECHECK_COMMAND = '/interlock recheck';

const WORKFLOW_ACCOUNT = 'github-actions[bot]';

/** GitHub starts no workflow for what is written with a workflow's own token. */
export function warnIfCallerWakesNothing({ self }: Snapshot): void {
  if (formatLogin(self[0] ?? null) !== WORKFLOW_ACCOUNT) return;
  printWarning(
    "what a workflow's own token writes starts no workflow, so the check will change only with the next event or sweep. Use an App's token or a person's.",
  );
}
