import { join } from 'node:path';
import { choosePaint } from '../../lib/terminal/colour.js';
import { runDialogue } from '../../lib/terminal/dialogue.js';
import { saveFile } from '../../lib/terminal/files.js';
import { renderDifference } from '../../tools/install/init/difference.js';
import { readLocalWorkflows } from '../../tools/install/init/existing.js';
import { planUpdate } from '../../tools/install/init/update.js';
import { printLines, printWarning } from '../shared/output.js';
import type { Checkout, InitOptions } from './options.js';

async function confirmWriting(): Promise<boolean> {
  const answer = await runDialogue((dialogue) => dialogue.ask('Write these changes? [Y/n] '));
  return answer !== null && /^(?:y|yes)?$/i.test(answer.trim());
}

export async function updateWorkflows(
  { root, settingsFile, flagInputs, canAsk }: Checkout,
  { recipe, force = false, dryRun }: InitOptions,
): Promise<void> {
  const files = await readLocalWorkflows(root);
  const { changes, keptConditions } = await planUpdate({
    files,
    settingsFile,
    flagInputs,
    recipe,
    replacesEdits: force,
  });
  for (const change of changes) printLines(renderDifference(change, choosePaint()));
  for (const path of keptConditions) {
    printWarning(
      `the job's \`if\` in ${path} is your own, and stays. Add --force to take the recipe's, and --dry-run to only compare them.`,
    );
  }
  if (changes.length === 0) {
    printLines([
      keptConditions.length > 0 ? 'All else is up to date.' : 'Everything is up to date.',
    ]);
    return;
  }
  if (dryRun) return;
  if (canAsk && !(await confirmWriting())) {
    printLines(['Nothing was written.']);
    return;
  }
  for (const { path, after } of changes) await saveFile(join(root, path), after);
  printLines(changes.map(({ path }) => `Updated ${path}`));
}
