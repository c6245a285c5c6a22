// What is in the checkout already.
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { UsageError } from '../../../lib/terminal/exit.js';
import { readIfPresent } from '../../../lib/terminal/files.js';
import {
  findGates,
  isWorkflowName,
  parseWorkflows,
  type WorkflowFile,
  WORKFLOWS_FOLDER,
} from '../repository/workflows.js';
import type { PlannedFile } from './recipes.js';

async function readLocalWorkflows(root: string): Promise<WorkflowFile[]> {
  const names = await readdir(join(root, WORKFLOWS_FOLDER)).catch(() => []);
  const files: WorkflowFile[] = [];
  for (const name of names.filter(isWorkflowName)) {
    const path = `${WORKFLOWS_FOLDER}/${name}`;
    files.push({ path, text: await readIfPresent(join(root, path)) });
  }
  return files;
}

/** Call it before anything is written, so that a recipe is never left half installed. */
export async function refuseToLoseFiles(
  root: string,
  planned: readonly PlannedFile[],
): Promise<void> {
  for (const { path, text } of planned) {
    const existing = await readIfPresent(join(root, path));
    if (existing !== null && existing.replaceAll('\r\n', '\n') !== text) {
      throw new UsageError(
        `${path} already exists, so nothing was written. Add --force to replace it, or --dry-run to see the new one.`,
      );
    }
  }
  const plannedPaths = planned.map(({ path }) => path);
  const { workflows } = parseWorkflows(await readLocalWorkflows(root));
  const otherGate = findGates(workflows).find((gate) => !plannedPaths.includes(gate.workflow.path));
  if (otherGate) {
    throw new UsageError(
      `${otherGate.workflow.path} already runs Interlock, so nothing was written. Remove it first, or add --force to write a second workflow.`,
    );
  }
}
