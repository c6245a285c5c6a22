// Whether a workflow runs the gate, and no job can pass for its check.
import { joinWords } from '../../../lib/text/words.js';
import { findEntry, type Gate } from '../repository/gates.js';
import { namesInterlock, type ParsedWorkflows } from '../repository/workflows.js';
import { type Diagnosis, fine, unchecked, wrong } from './checkup.js';
import type { Installation } from './installation.js';

function describeGate(gate: Gate): string {
  const { path } = findEntry(gate).workflow;
  return gate.callers.length > 0 ? `${path}, which calls ${gate.workflow.path},` : path;
}

export function checkWorkflow(
  installation: Installation,
  parsed: ParsedWorkflows,
  gates: readonly Gate[],
): Diagnosis {
  const { files, called, workflowStates } = installation;
  const { branch } = installation.protection;
  if (files instanceof Error) return unchecked(files.message);

  for (const [path, state] of Object.entries(workflowStates)) {
    if (state.startsWith('disabled')) {
      return wrong(`${path} is disabled.`, 'Enable it in the Actions tab.');
    }
  }
  const paths = new Set(gates.map(describeGate));
  if (paths.size > 0) {
    const verb = paths.size === 1 ? 'is' : 'are';
    return fine(`${joinWords([...paths])} ${verb} on ${branch}.`);
  }
  const broken = parsed.unreadable.find(namesInterlock);
  if (broken) {
    return wrong(
      `${broken.path} is not a valid workflow: ${broken.why}.`,
      'Correct it, or replace it with `interlock init --force`.',
    );
  }
  const [unread] = called.unreadable;
  if (unread)
    return unchecked(`A workflow calls ${unread.path}, which could not be read: ${unread.why}.`);
  return wrong(
    `No workflow on ${branch} runs Interlock.`,
    `Run \`interlock init\`, and merge what it writes into ${branch}.`,
  );
}

export function checkJobNames(
  { files }: Installation,
  parsed: ParsedWorkflows,
  checkName: string,
): Diagnosis[] {
  if (files instanceof Error) return [unchecked('The workflows could not be read.')];

  const clashes: Diagnosis[] = [];
  for (const { path, jobs } of parsed.workflows) {
    for (const [id, { name }] of Object.entries(jobs)) {
      if ((name ?? id).trim().toLowerCase() !== checkName.toLowerCase()) continue;
      const detail = `The job \`${id}\` in ${path} shares the name \`${checkName}\`, and would satisfy the rule even when skipped.`;
      clashes.push(wrong(detail, 'Give the job another `name`.'));
    }
  }
  if (clashes.length > 0) return clashes;
  const [broken] = parsed.unreadable;
  if (broken) return [unchecked(`${broken.path} could not be read: ${broken.why}.`)];
  return [fine(`No job is named \`${checkName}\`.`)];
}
