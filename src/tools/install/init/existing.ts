// What is in the checkout already.
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { SETTINGS_FILES } from '../../../core/config/schema.js';
import type { SettingsFile } from '../../../core/snapshot/schema.js';
import { UsageError } from '../../../lib/terminal/exit.js';
import { readIfPresent } from '../../../lib/terminal/files.js';
import { findOwnGates, isOnlyCalled, listJobs } from '../repository/gates.js';
import {
  isWorkflowName,
  parseWorkflows,
  type Workflow,
  type WorkflowFile,
  WORKFLOWS_FOLDER,
} from '../repository/workflows.js';
import type { Change } from './difference.js';
import type { PlannedFile } from './recipes.js';

/** Without the file that it extends. */
export async function readLocalSettings(root: string): Promise<Exclude<SettingsFile, string>> {
  const found: { path: string; text: string }[] = [];
  for (const path of SETTINGS_FILES) {
    const text = await readIfPresent(join(root, path));
    if (text !== null) found.push({ path, text });
  }
  return found.length > 1 ? { path: SETTINGS_FILES[0], fault: 'both-names' } : (found[0] ?? null);
}

/** The job that calls a reusable gate, going by names alone, since the other repository is not read. */
export function findCallingJob(workflow: Workflow): string | undefined {
  const calls = listJobs(workflow).filter(({ job }) => job.uses);
  return calls.find(({ job }) => /interlock/i.test(`${workflow.path} ${job.uses ?? ''}`))?.jobId;
}

export async function readLocalWorkflows(root: string): Promise<WorkflowFile[]> {
  const names = await readdir(join(root, WORKFLOWS_FOLDER)).catch(() => []);
  const files: WorkflowFile[] = [];
  for (const name of names.filter(isWorkflowName)) {
    const path = `${WORKFLOWS_FOLDER}/${name}`;
    files.push({ path, text: await readIfPresent(join(root, path)) });
  }
  return files;
}

/** The planned files that would take the place of different ones. */
export async function listReplacements(
  root: string,
  planned: readonly PlannedFile[],
): Promise<Change[]> {
  const changes: Change[] = [];
  for (const { path, text } of planned) {
    const existing = await readIfPresent(join(root, path));
    const before = existing?.replaceAll('\r\n', '\n');
    if (before !== undefined && before !== text) changes.push({ path, before, after: text });
  }
  return changes;
}

/** Call it before anything is written, so that a recipe is never left half installed. */
export async function refuseToLoseFiles(
  root: string,
  planned: readonly PlannedFile[],
): Promise<void> {
  const [replaced] = await listReplacements(root, planned);
  if (replaced) {
    throw new UsageError(
      `${replaced.path} already exists, so nothing was written. Add --update to bring it up to date and keep your settings, --force to replace it, or --dry-run to see the new one.`,
    );
  }
  // A reusable workflow runs nothing by itself, so it may stand beside a gate.
  if (parseWorkflows(planned).workflows.every(isOnlyCalled)) return;
  const { workflows } = parseWorkflows(await readLocalWorkflows(root));
  for (const workflow of workflows) {
    if (isOnlyCalled(workflow) || planned.some(({ path }) => path === workflow.path)) continue;
    if (findOwnGates(workflow).length === 0 && !findCallingJob(workflow)) continue;
    throw new UsageError(
      `${workflow.path} already runs Interlock, so nothing was written. Add --update to bring it up to date, or --force to write a second workflow.`,
    );
  }
}
