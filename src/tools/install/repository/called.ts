// Reads the reusable workflows of other repositories that may hold the gate.
import type { GitHub } from '../../../github/client.js';
import { GitHubFailure } from '../../../github/failure.js';
import { remember } from '../../../lib/text/collections.js';
import { readFileText } from './files.js';
import { findCalledPath, listJobs, type WorkflowJob } from './gates.js';
import { parseWorkflows, type ParsedWorkflows, type Workflow } from './workflows.js';

const MAX_CALLED_WORKFLOWS = 10;
const REMOTE_PATH = /^([\w.-]+)\/([\w.-]+)\/(\.github\/workflows\/[^@]+)@(.+)$/;

/** Each costs a request, so a call that builds or deploys is not followed. */
function mayLeadToGate({ workflow, jobId, job }: WorkflowJob): boolean {
  const { on, path } = workflow;
  if (on.issue_comment ?? on.pull_request_review ?? job.with.reviewers) return true;
  return /interlock|gate|review/i.test(`${path} ${jobId} ${job.uses ?? ''}`);
}

function listRemoteCalls(jobs: readonly WorkflowJob[]): string[] {
  return jobs.flatMap((job) => findCalledPath(job) ?? []).filter((path) => REMOTE_PATH.test(path));
}

/** One serves a whole organization, whose repositories all call the same few. */
export class CalledWorkflows {
  readonly #github: GitHub;
  readonly #byPath = new Map<string, ParsedWorkflows>();

  constructor(github: GitHub) {
    this.#github = github;
  }

  async read(workflows: readonly Workflow[]): Promise<ParsedWorkflows> {
    const called: ParsedWorkflows = { workflows: [], unreadable: [] };
    const paths = new Set(listRemoteCalls(workflows.flatMap(listJobs).filter(mayLeadToGate)));
    for (const path of paths) {
      if (called.workflows.length + called.unreadable.length >= MAX_CALLED_WORKFLOWS) break;
      const parsed = await remember(this.#byPath, path, () => this.#fetch(path));
      called.workflows.push(...parsed.workflows);
      called.unreadable.push(...parsed.unreadable);
      for (const inner of listRemoteCalls(parsed.workflows.flatMap(listJobs))) paths.add(inner);
    }
    return called;
  }

  async #fetch(path: string): Promise<ParsedWorkflows> {
    const [, owner = '', repo = '', file = '', ref = ''] = REMOTE_PATH.exec(path) ?? [];
    let why = 'there is no such file at that ref';
    try {
      const blob = await readFileText(this.#github.withRepository({ owner, repo }), ref, file);
      if (blob) return parseWorkflows([{ path, text: blob.text }]);
    } catch (error) {
      // An outage is not remembered.
      if (!(error instanceof GitHubFailure) || error.isRetryable) throw error;
      why = 'there is no such repository, or the token cannot see it';
    }
    return { workflows: [], unreadable: [{ path, text: null, why }] };
  }
}
