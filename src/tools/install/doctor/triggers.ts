// Whether every event that can change a verdict starts a run.
import picomatch from 'picomatch';
import { joinWords } from '../../../lib/text/words.js';
import type { Protection } from '../repository/protection.js';
import { findEntry, type Gate } from '../repository/gates.js';
import type { Filters, ParsedWorkflows, Workflow } from '../repository/workflows.js';
import { type Diagnosis, fine, wrong } from './checkup.js';
import { listNeededEvents, type NeededEvent, type Needs } from './events.js';

/** One entry under a workflow's `on`. */
interface Trigger {
  path: string;
  event: string;
  filters: Filters;
}

function findTriggers(needed: NeededEvent, workflows: readonly Workflow[]): Trigger[] {
  const triggers: Trigger[] = [];
  for (const { path, on } of workflows) {
    for (const event of needed.names) {
      const filters = on[event];
      if (filters) triggers.push({ path, event, filters });
    }
  }
  return triggers;
}

/** As in a workflow, the last pattern that matches decides. */
function coversBranch(filters: Filters, branch: string): boolean {
  const exclusions = (filters['branches-ignore'] ?? []).map((pattern) => `!${pattern}`);
  let isCovered = false;
  for (const pattern of (filters.branches ?? ['**']).concat(exclusions)) {
    // picomatch throws on an empty pattern.
    if (/^!*$/.test(pattern)) continue;
    if (picomatch.isMatch(branch, pattern.replace(/^!/, ''))) isCovered = !pattern.startsWith('!');
  }
  return isCovered;
}

function describeMissingTrigger({ names, types, consequence }: NeededEvent, path: string) {
  let trigger = `${names[0]}:`;
  if (types.length > 0) trigger += ` { types: [${types.join(', ')}] }`;
  return wrong(
    `Nothing runs on \`${names[0]}\`, so ${consequence}.`,
    `Add \`${trigger}\` under \`on\` in ${path}.`,
  );
}

function findFilterFault(
  { types, defaultTypes = types, consequence }: NeededEvent,
  triggers: readonly [Trigger, ...Trigger[]],
  branch: string,
): Diagnosis | undefined {
  const [{ path, event }] = triggers;
  const allFilters = triggers.map(({ filters }) => filters);
  if (!allFilters.some((filters) => coversBranch(filters, branch))) {
    return wrong(
      `\`${event}\` leaves out ${branch}, so ${consequence}.`,
      `Remove its branch filter from ${path}.`,
    );
  }
  const onEveryPath = allFilters.filter((filters) => !filters.paths && !filters['paths-ignore']);
  if (onEveryPath.length === 0) {
    return wrong(
      `\`${event}\` is filtered by path, so ${consequence}.`,
      `Remove the filter from ${path}, and use the setting \`exempt-paths\`.`,
    );
  }
  const covered = new Set(onEveryPath.flatMap((filters) => filters.types ?? defaultTypes));
  const lacking = types.filter((type) => !covered.has(type));
  if (lacking.length === 0) return undefined;
  return wrong(
    `\`${event}\` lacks ${joinWords(lacking)}, so ${consequence}.`,
    `Give it \`types: [${[...covered, ...lacking].join(', ')}]\` in ${path}.`,
  );
}

function describeMissingRelay(name: string, gatePath: string): Diagnosis {
  return wrong(
    `${gatePath} waits for the workflow "${name}", and none has that name.`,
    "Add the recipe's relay workflow, or make its `name` match.",
  );
}

export function checkTriggers(
  gates: readonly [Gate, ...Gate[]],
  { workflows }: ParsedWorkflows,
  { branch, hasMergeQueue }: Protection,
  needs: Needs,
): Diagnosis[] {
  const gatePath = findEntry(gates[0]).workflow.path;
  const gateWorkflows = gates.map((gate) => findEntry(gate).workflow);

  // A relay is a workflow whose end starts the gate's, through `workflow_run`.
  const relayNames = gateWorkflows.flatMap(({ on }) => on.workflow_run?.workflows ?? []);
  const existingNames = workflows.map(({ name, path }) => name ?? path);
  const missing = relayNames.filter((name) => !existingNames.includes(name));
  if (missing.length > 0) return missing.map((name) => describeMissingRelay(name, gatePath));
  const relays = workflows.filter(({ name, path }) => relayNames.includes(name ?? path));
  const relayPath = relays[0]?.path;

  const faults: Diagnosis[] = [];
  for (const needed of listNeededEvents(needs, hasMergeQueue)) {
    const [first, ...others] = findTriggers(needed, gateWorkflows.concat(relays));
    if (first) {
      const fault = findFilterFault(needed, [first, ...others], branch);
      if (fault) faults.push(fault);
    } else {
      const belongsInRelay = relayPath !== undefined && needed.names[0].startsWith('pull_request');
      faults.push(describeMissingTrigger(needed, belongsInRelay ? relayPath : gatePath));
    }
  }
  if (faults.length > 0) return faults;
  if (needs.isLean) return [fine('Pushes, check suites, approvals and commands all start a run.')];
  const through = relayPath ? `, some through ${relayPath}` : '';
  return [fine(`Pushes, reviews, replies and comments all start a run${through}.`)];
}
