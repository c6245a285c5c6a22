// Writes the check run and the commit status.
import { z } from 'zod';
import type { Annotation, Publication } from '../../core/report/publication.js';
import { isVisible, planWrites, type StatusState, type Write } from '../../core/report/writes.js';
import type { CheckRun } from '../../core/snapshot/schema.js';
import { findPublished, isStamped, type Published } from '../../core/snapshot/stamp.js';
import type { GitHub, RestCall } from '../client.js';
import { GitHubFailure } from '../failure.js';
import { listCheckRunsByName, RestCheckRun } from '../read/check-runs.js';
import { readChecks } from '../read/checks.js';

/** The verdict was reached, and could not be written. */
export class PublishFailure extends Error {
  readonly failure: GitHubFailure;

  constructor(failure: GitHubFailure) {
    super(`Could not publish the verdict. ${failure.message}`);
    this.failure = failure;
  }
}

const CHECKS = '`checks: write`';
const STATUSES = '`statuses: write`';

const Status = z.object({
  id: z.number(),
  context: z.string(),
  state: z.string(),
  description: z.string().nullable(),
  created_at: z.string(),
});
type Status = z.infer<typeof Status>;

interface RunFields {
  external_id: string;
  status?: 'in_progress' | 'completed';
  conclusion?: 'success' | 'failure' | 'neutral';
  completed_at?: string;
  output?: { title: string; summary: string; annotations?: Annotation[] };
}

/** One name on one commit. */
export class CommitWriter {
  readonly #github: GitHub;
  readonly #name: string;
  readonly #sha: string;

  constructor(github: GitHub, name: string, sha: string) {
    this.#github = github;
    this.#name = name;
    this.#sha = sha;
  }

  /** Returns whether it changed anything that people see. */
  async publish(
    published: Published,
    wanted: Publication,
    onWritten: (run: CheckRun) => void,
  ): Promise<boolean> {
    const writes = planWrites(published, wanted);
    let url = published.runs.at(-1)?.url ?? wanted.url;
    let firstFailure: GitHubFailure | undefined;
    for (const write of writes) {
      try {
        if (write.to === 'status') {
          await this.setStatus(write.state, wanted.description, url);
          continue;
        }
        const run = await this.#writeRun(write.run, this.#listFields(write, wanted), published);
        onWritten(run);
        if (write.to === 'report') url = run.url;
      } catch (error) {
        if (!(error instanceof GitHubFailure)) throw error;
        firstFailure ??= error;
        // A hold goes wherever it can still be written. A pass goes everywhere or no further.
        if (wanted.state === 'success') break;
      }
    }
    if (firstFailure) throw new PublishFailure(firstFailure);
    return writes.some(isVisible);
  }

  async read(): Promise<Published> {
    return findPublished(await readChecks(this.#github, this.#sha), this.#name);
  }

  /** For when GraphQL is what fails. It cannot tell which app we are, so it takes every run with our stamp. */
  async readOverRest(): Promise<Published> {
    const runs = (await this.#listRuns()).filter(({ externalId }) => isStamped(externalId));
    const [status] = await this.statuses();
    return {
      runs,
      status: status && {
        context: status.context,
        state: status.state,
        description: status.description ?? '',
        creator: null,
        at: status.created_at,
        isOwn: true,
      },
    };
  }

  /** The latest statuses of this name, newest first. */
  async statuses(): Promise<Status[]> {
    const all = await this.#github.read(
      (rest) =>
        rest.repos.listCommitStatusesForRef({
          ...this.#github.repository,
          ref: this.#sha,
          per_page: 100,
        }),
      z.array(Status),
    );
    return all.filter(({ context }) => context === this.#name);
  }

  setStatus(state: StatusState, description: string, url: string | undefined): Promise<Status> {
    const readBack = async () => {
      const [latest] = await this.statuses();
      return latest?.state === state && latest.description === description ? latest : undefined;
    };
    const parameters = {
      ...this.#github.repository,
      sha: this.#sha,
      context: this.#name,
      state,
      description,
      ...(url && { target_url: url }),
    };
    return this.#github.write((rest) => rest.repos.createCommitStatus(parameters), Status, {
      permission: STATUSES,
      readBack,
    });
  }

  #listRuns(): Promise<CheckRun[]> {
    return listCheckRunsByName(this.#github, this.#sha, this.#name);
  }

  #listFields(write: Exclude<Write, { to: 'status' }>, wanted: Publication): RunFields {
    if (write.to === 'digest') return { external_id: write.externalId };
    const now = new Date(this.#github.clock.now()).toISOString().replace(/\.\d+/, '');
    const completed = { status: 'completed', completed_at: now } as const;
    if (write.to === 'superseded') {
      return {
        ...completed,
        conclusion: write.conclusion,
        external_id: write.run.externalId,
        output: { title: 'Superseded', summary: 'A newer check run of this name has the report.' },
      };
    }
    const { state, title, summary } = wanted;
    const report = {
      external_id: write.externalId,
      output: { title, summary, annotations: write.annotations },
    };
    if (state === 'pending') return { status: 'in_progress', ...report };
    return { ...completed, conclusion: state, ...report };
  }

  /** Without `run`, it makes a new one. */
  #writeRun(run: CheckRun | undefined, fields: RunFields, before: Published): Promise<CheckRun> {
    const isTarget = ({ id }: CheckRun) =>
      run ? id === run.id : !before.runs.some((known) => known.id === id);
    const hasLanded = (found: CheckRun) =>
      isTarget(found) &&
      found.externalId === fields.external_id &&
      (fields.status === undefined || found.conclusion === (fields.conclusion ?? null));
    const readBack = async () => (await this.#listRuns()).find(hasLanded);

    const parameters = { ...this.#github.repository, ...fields };
    const call: RestCall = run
      ? (rest) => rest.checks.update({ ...parameters, check_run_id: run.id })
      : (rest) => rest.checks.create({ ...parameters, name: this.#name, head_sha: this.#sha });
    return this.#github.write(call, RestCheckRun, { permission: CHECKS, readBack });
  }
}
