// The events that can change a verdict.
import type { Reviewer } from '../../../core/reviewers/reviewer.js';

export interface NeededEvent {
  /** Any one of them will do. */
  names: [string, ...string[]];
  types: string[];
  /** What a trigger that names no types runs on, if that is not all of them. */
  defaultTypes?: string[];
  /** What goes wrong without it. */
  consequence: string;
}

/** What decides which events a workflow needs. */
export interface Needs {
  bots: readonly Reviewer[];
  isLean: boolean;
}

const ALWAYS_NEEDED: NeededEvent[] = [
  {
    names: ['pull_request', 'pull_request_target'],
    types: ['opened', 'synchronize', 'reopened', 'ready_for_review'],
    defaultTypes: ['opened', 'synchronize', 'reopened'],
    consequence: 'some commits get no verdict',
  },
  {
    names: ['pull_request_review'],
    types: ['submitted'],
    consequence: 'a late review goes unseen',
  },
];

const COMMANDS: NeededEvent = {
  names: ['issue_comment'],
  types: ['created'],
  consequence: 'commands go unseen',
};

const CONVERSATION: NeededEvent[] = [
  {
    names: ['pull_request_review_comment'],
    types: ['created'],
    consequence: 'a reply in a thread clears nothing',
  },
  {
    names: ['issue_comment'],
    types: ['created', 'edited'],
    consequence: "commands and the reviewer's summary go unseen",
  },
];

const CHECK_COMPLETED: NeededEvent = {
  names: ['check_suite', 'check_run'],
  types: ['completed'],
  consequence: "the reviewer's check run goes unseen",
};

const MERGE_GROUP: NeededEvent = {
  names: ['merge_group'],
  types: [],
  consequence: 'the merge queue waits for ever',
};

export function listNeededEvents({ bots, isLean }: Needs, hasMergeQueue: boolean): NeededEvent[] {
  const needed = ALWAYS_NEEDED.concat(isLean ? COMMANDS : CONVERSATION);
  if (isLean || bots.some(({ endsOnCheck }) => endsOnCheck)) needed.push(CHECK_COMPLETED);
  if (hasMergeQueue) needed.push(MERGE_GROUP);
  return needed;
}
