// Whether every event that can change a verdict starts a run.
import picomatch from 'picomatch';
import { joinWords } from '../../lib/text/words.js';
import { about, type Checkup } from './checkup.js';
import { callersOf, type Filters, type Gate, type Workflow } from './workflows.js';

const { fine, wrong } = about('triggers');

interface Need {
  /** Any one of them will do. */
  events: [string, ...string[]];
  types: string[];
  orElse: string;
}

const PULL_REQUEST: Need = {
  events: ['pull_request', 'pull_request_target'],
  types: ['opened', 'synchronize', 'reopened', 'ready_for_review'],
  orElse: 'some commits get no verdict',
};
const ALWAYS: Need[] = [
  PULL_REQUEST,
  { events: ['pull_request_review'], types: ['submitted'], orElse: 'a late review goes unseen' },
  {
    events: ['pull_request_review_comment'],
    types: ['created'],
    orElse: 'a reply in a thread clears nothing',
  },
  {
    events: ['issue_comment'],
    types: ['created', 'edited'],
    orElse: "commands and the reviewer's summary go unseen",
  },
];
const CHECKS: Need = {
  events: ['check_suite', 'check_run'],
  types: ['completed'],
  orElse: "the reviewer's check run goes unseen",
};
const QUEUE: Need = {
  events: ['merge_group'],
  types: [],
  orElse: 'the merge queue waits for ever',
};

// Other events run on all their types unless some are named.
const DEFAULT_PULL_TYPES = ['opened', 'synchronize', 'reopened'];

/** As in a workflow, the last pattern that matches decides. */
function runsFor(
  branch: string,
  { branches = ['**'], 'branches-ignore': ignored = [] }: Filters,
): boolean {
  const last = [...branches, ...ignored.map((pattern) => `!${pattern}`)].findLast(
    (pattern) => /[^!]/.test(pattern) && picomatch.isMatch(branch, pattern.replace(/^!/, '')),
  );
  return last !== undefined && !last.startsWith('!');
}

function faultIn(
  need: Need,
  branch: string,
  workflows: readonly Workflow[],
  home: string,
): Checkup[] {
  const { events, types, orElse } = need;
  const found = workflows.flatMap(({ path, on }) =>
    events.flatMap((event) => (on[event] ? [{ path, event, filters: on[event] }] : [])),
  );
  const [first] = found;
  if (!first) {
    const trigger = types.length
      ? `${events[0]}: { types: [${types.join(', ')}] }`
      : `${events[0]}:`;
    return [
      wrong(
        `Nothing runs on \`${events[0]}\`, so ${orElse}.`,
        `Add \`${trigger}\` under \`on\` in ${home}.`,
      ),
    ];
  }
  const { path, event } = first;
  if (!found.some(({ filters }) => runsFor(branch, filters))) {
    return [
      wrong(
        `\`${event}\` leaves out ${branch}, so ${orElse}.`,
        `Remove its branch filter from ${path}.`,
      ),
    ];
  }
  const unfiltered = found.filter(({ filters }) => !filters.paths && !filters['paths-ignore']);
  if (!unfiltered.length) {
    return [
      wrong(
        `\`${event}\` is filtered by path, so ${orElse}.`,
        `Remove the filter from ${path}, and use the setting \`exempt-paths\`.`,
      ),
    ];
  }
  const typesOf = (filters: Filters) =>
    filters.types ?? (need === PULL_REQUEST ? DEFAULT_PULL_TYPES : types);
  const covered = unfiltered.flatMap(({ filters }) => typesOf(filters));
  const lacking = types.filter((type) => !covered.includes(type));
  if (!lacking.length) return [];
  const all = [...new Set([...covered, ...lacking])].join(', ');
  return [
    wrong(
      `\`${event}\` lacks ${joinWords(lacking)}, so ${orElse}.`,
      `Give it \`types: [${all}]\` in ${path}.`,
    ),
  ];
}

export function checkTriggers(
  gates: readonly [Gate, ...Gate[]],
  workflows: readonly Workflow[],
  needs: { branch: string; checks: boolean; queue: boolean },
): Checkup[] {
  const direct = gates.flatMap((gate) => [
    gate.workflow,
    ...callersOf(gate, workflows).map(({ workflow }) => workflow),
  ]);
  const relayNames = direct.flatMap(({ on }) => on.workflow_run?.workflows ?? []);
  const nameOf = ({ name, path }: Workflow) => name ?? path;
  const relays = workflows.filter((workflow) => relayNames.includes(nameOf(workflow)));
  const home = gates[0].workflow.path;
  const lost = relayNames.filter((name) => !relays.some((relay) => nameOf(relay) === name));
  if (lost.length) {
    return lost.map((name) =>
      wrong(
        `${home} waits for the workflow "${name}", and none has that name.`,
        "Add the recipe's relay workflow, or make its `name` match.",
      ),
    );
  }
  const faults = [
    ...ALWAYS,
    ...(needs.checks ? [CHECKS] : []),
    ...(needs.queue ? [QUEUE] : []),
  ].flatMap((need) =>
    faultIn(
      need,
      needs.branch,
      [...direct, ...relays],
      need.events[0].startsWith('pull_request') ? (relays[0]?.path ?? home) : home,
    ),
  );
  return faults.length
    ? faults
    : [
        fine(
          `Pushes, reviews, replies and comments all start a run${relays[0] ? `, some through ${relays[0].path}` : ''}.`,
        ),
      ];
}
