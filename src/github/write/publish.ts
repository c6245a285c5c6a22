// Writes the check run and the commit status.
import { z } from 'zod';
import { planWrites, type Publication, type Write } from '../../core/report/publication.js';
import type { CheckRun } from '../../core/snapshot/schema.js';
import { findPublished, type Published } from '../../core/snapshot/stamp.js';
import type { GitHub } from '../client.js';
import { GitHubFailure } from '../failure.js';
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

const Run = z.object({
  id: z.number(),
  html_url: z.string().nullish(),
  external_id: z.string().nullish(),
  status: z.string(),
  conclusion: z.string().nullable(),
  started_at: z.string().nullish(),
});
type Run = z.infer<typeof Run>;
const Status = z.object({
  id: z.number(),
  context: z.string(),
  state: z.string(),
  description: z.string().nullable(),
  created_at: z.string(),
});
type Status = z.infer<typeof Status>;

const asCheckRun = (run: Run, name: string): CheckRun => ({
  ...{ name, title: '', summary: '', text: '', app: null, completedAt: null },
  id: run.id,
  url: run.html_url ?? '',
  isCompleted: run.status === 'completed',
  conclusion: run.conclusion,
  externalId: run.external_id ?? '',
  startedAt: run.started_at ?? '',
});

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

  /** Returns whether it had anything to write. */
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
        if (write.to === 'status') await this.setStatus(wanted.state, wanted.description, url);
        else {
          const run = asCheckRun(await this.#writeRun(write, wanted, published), this.#name);
          onWritten(run);
          if (write.to === 'report') url = run.url;
        }
      } catch (error) {
        if (!(error instanceof GitHubFailure)) throw error;
        firstFailure ??= error;
        // A hold goes wherever it can still be written. A pass goes everywhere or no further.
        if (wanted.state === 'success') break;
      }
    }
    if (firstFailure) throw new PublishFailure(firstFailure);
    return writes.length > 0;
  }

  async read(): Promise<Published> {
    return findPublished(await readChecks(this.#github, this.#sha), this.#name);
  }

  /** For when GraphQL is what fails. It cannot tell which app we are, so it takes every run with our stamp. */
  async readOverRest(): Promise<Published> {
    const runs = (await this.#runs()).filter((run) => run.external_id?.startsWith('interlock:'));
    const [status] = await this.statuses();
    return {
      runs: runs.toSorted((a, b) => a.id - b.id).map((run) => asCheckRun(run, this.#name)),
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

  setStatus(
    state: Publication['state'],
    description: string,
    url: string | undefined,
  ): Promise<Status> {
    const readBack = async () =>
      (await this.statuses())
        .slice(0, 1)
        .find((status) => status.state === state && status.description === description);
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

  async #runs(): Promise<Run[]> {
    const parameters = {
      ...this.#github.repository,
      ref: this.#sha,
      check_name: this.#name,
      filter: 'all' as const,
      per_page: 100,
    };
    return this.#github.readAll(
      (octokit) => octokit.paginate(octokit.rest.checks.listForRef, parameters),
      Run,
    );
  }

  #writeRun(
    write: Exclude<Write, { to: 'status' }>,
    wanted: Publication,
    published: Published,
  ): Promise<Run> {
    const { run } = write;
    const isReport = write.to === 'report';
    const state = isReport ? wanted.state : write.conclusion;
    const conclusion = state === 'pending' ? null : state;
    const externalId = isReport ? write.externalId : write.run.externalId;
    const output = isReport
      ? { title: wanted.title, summary: wanted.summary, annotations: write.annotations }
      : { title: 'Superseded', summary: 'A newer check run of this name has the report.' };
    const completedAt = new Date(this.#github.connection.clock.now())
      .toISOString()
      .replace(/\.\d+/, '');
    const fields = {
      ...this.#github.repository,
      ...(isReport && { external_id: externalId }),
      output,
      ...(conclusion
        ? { status: 'completed' as const, conclusion, completed_at: completedAt }
        : { status: 'in_progress' as const }),
    };
    const isIt = ({ id }: Run) =>
      run ? id === run.id : !published.runs.some((known) => known.id === id);
    const readBack = async () =>
      (await this.#runs()).find(
        (found) =>
          isIt(found) &&
          (found.external_id ?? '') === externalId &&
          found.conclusion === conclusion,
      );
    const options = { permission: CHECKS, readBack };
    return run
      ? this.#github.write(
          (rest) => rest.checks.update({ check_run_id: run.id, ...fields }),
          Run,
          options,
        )
      : this.#github.write(
          (rest) => rest.checks.create({ name: this.#name, head_sha: this.#sha, ...fields }),
          Run,
          options,
        );
  }
}
