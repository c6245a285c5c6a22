// GitHub Actions, as far as a recipe needs it: triggers, the job's `if`, concurrency groups and billing.
import {
  findConcurrencyGroup,
  getFirstJob,
  startsJob,
  type Workflow,
} from '../../../recipes/workflow.js';
import type { WorkflowEvent } from '../../../support/events.js';
import type { LoopbackGitHub } from '../../../support/github/index.js';
import { runInProcess } from '../../../support/in-process.js';
import type { SharedClock } from './clock.js';

/** From the event to the Action's first request. An assumption, and billed as part of the job. */
const RUNNER_START_MS = 10_000;
const MINUTE_MS = 60_000;

export interface FinishedJob {
  event: string;
  minutes: number;
  hasFailed: boolean;
  result: string | undefined;
}

export class Actions {
  jobs: FinishedJob[] = [];
  readonly github: LoopbackGitHub;
  readonly clock: SharedClock;
  readonly #workflow: Workflow;
  readonly #inputs: Record<string, string | number>;
  /** The groups in which a job is running, each with the one event that may wait behind it. */
  readonly #busyGroups = new Map<string, WorkflowEvent | undefined>();
  #runCount = 0;

  constructor(github: LoopbackGitHub, clock: SharedClock, workflow: Workflow, moreInputs = {}) {
    this.github = github;
    this.clock = clock;
    this.#workflow = workflow;
    // The number is an expression, which is empty for every event but a manual run.
    this.#inputs = { ...getFirstJob(workflow).steps[0].with, 'pull-request': '', ...moreInputs };
  }

  wouldStartJob(event: WorkflowEvent): boolean {
    return startsJob(this.#workflow, event);
  }

  send(event: WorkflowEvent): void {
    if (!this.wouldStartJob(event)) {
      return;
    }
    // Run ids are far above any pull request's number.
    const group = findConcurrencyGroup(this.#workflow, event, 1e9 + this.#runCount++);
    if (this.#busyGroups.has(group)) {
      this.#busyGroups.set(group, event);
    } else {
      this.#busyGroups.set(group, undefined);
      this.clock.start(() => this.#runGroup(group, event));
    }
  }

  async #runGroup(group: string, first: WorkflowEvent): Promise<void> {
    let event: WorkflowEvent | undefined = first;
    while (event) {
      await this.#runJob(event);
      event = this.#busyGroups.get(group);
      this.#busyGroups.set(group, undefined);
    }
    this.#busyGroups.delete(group);
  }

  async #runJob(event: WorkflowEvent): Promise<void> {
    const startedAt = this.clock.now();
    await this.clock.sleep(RUNNER_START_MS);
    const { code, result } = await runInProcess(this.github, { event, inputs: this.#inputs });
    this.jobs.push({
      event: event.name,
      minutes: Math.ceil((this.clock.now() - startedAt) / MINUTE_MS),
      hasFailed: code !== 0 || Boolean(result?.startsWith('ERROR')),
      result,
    });
  }
}
