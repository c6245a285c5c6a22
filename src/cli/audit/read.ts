// Reads the merged pull requests of a repository, or of each in an organization, under its own settings.
import { MAINTAINER } from '../../core/config/schema.js';
import { loadSettings, type SettingInputs } from '../../core/config/settings.js';
import type { GitHub } from '../../github/client.js';
import { type ListedPull, listMergedPulls, type PullWindow } from '../../github/read/listing.js';
import { Organization } from '../../github/read/organization.js';
import type { Progress } from '../../lib/terminal/progress.js';
import { awaitQuota, type Fleet, visitRepositories } from '../../run/fleet.js';
import type { AuditSettings } from '../../tools/audit/auditor.js';
import {
  type Batch,
  createEmptyBatch,
  type Examine,
  examinePulls,
  reserveQuota,
} from '../../tools/audit/batch.js';
import { CalledWorkflows } from '../../tools/install/repository/called.js';
import { fetchSettingsFile } from '../../tools/install/repository/files.js';
import { gatherInputs, namesReviewers, readOrgToken } from '../shared/settings.js';

export interface AuditRequest<T> {
  flagInputs: SettingInputs;
  window: PullWindow;
  /** Someone who gave a period and no limit expects all of it. */
  expectsAll: boolean;
  examine: Examine<T>;
  progress: Pick<Progress, 'update' | 'note'>;
}

/** What repositories share is read once: a settings file that they extend, and a workflow that they call. */
class SettingsReader {
  readonly #organization: Organization;
  readonly #calledWorkflows: CalledWorkflows;
  readonly #flagInputs: SettingInputs;

  constructor(github: GitHub, flagInputs: SettingInputs) {
    this.#organization = new Organization(github, readOrgToken());
    this.#calledWorkflows = new CalledWorkflows(github);
    this.#flagInputs = flagInputs;
  }

  /** Bad settings are an error. */
  async read(github: GitHub, note: (line: string) => void): Promise<AuditSettings> {
    const organization = this.#organization;
    const inputs = await gatherInputs(github, this.#flagInputs, note, this.#calledWorkflows);
    const file = await fetchSettingsFile(github, organization);
    const takesAnyReviewer = !namesReviewers(inputs, file);
    const flagKeys = Object.keys(this.#flagInputs);
    loadSettings(takesAnyReviewer ? { ...inputs, reviewers: MAINTAINER } : inputs, file, flagKeys);
    return { inputs, flagKeys, takesAnyReviewer, organization };
  }
}

async function listPulls(github: GitHub, request: AuditRequest<unknown>): Promise<ListedPull[]> {
  const { window, expectsAll, progress } = request;
  const pulls = await listMergedPulls(github, window);
  if (expectsAll && pulls.length === window.limit) {
    const { owner, repo } = github.repository;
    progress.note(
      `Only the latest ${pulls.length} are judged in ${owner}/${repo}. Raise --limit for more.`,
    );
  }
  return pulls;
}

export async function auditRepository<T>(
  github: GitHub,
  request: AuditRequest<T>,
): Promise<Batch<T>> {
  const { flagInputs, examine, progress } = request;
  const { owner, repo } = github.repository;
  progress.update(`Listing the merged pull requests of ${owner}/${repo}`);
  const settings = await new SettingsReader(github, flagInputs).read(github, progress.note);
  const pulls = await listPulls(github, request);
  const hasQuota = reserveQuota(github);
  return examinePulls(github, pulls, {
    ...settings,
    examine,
    hasQuota,
    onProgress: progress.update,
  });
}

export function auditOrganization<T>(
  home: GitHub,
  request: AuditRequest<T>,
  waitsForQuota: boolean,
): Promise<Fleet<Batch<T>>> {
  const { flagInputs, examine, progress } = request;
  const reader = new SettingsReader(home, flagInputs);
  const visit = async (github: GitHub, onProgress: (status: string) => void) => {
    // Many repositories are quiet, and then their settings are not worth a request.
    const pulls = await listPulls(github, request);
    if (pulls.length === 0) return createEmptyBatch<T>(github);
    const settings = await reader.read(github, onProgress);
    const hasQuota = () => awaitQuota(github, { waitsForQuota, onProgress });
    return examinePulls(github, pulls, { ...settings, examine, hasQuota, onProgress });
  };
  return visitRepositories(home, visit, { waitsForQuota, onProgress: progress.update });
}
