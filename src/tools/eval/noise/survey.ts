// Reads the latest pull requests for how each reviewer's findings were answered.
import { MAINTAINER } from '../../../core/config/schema.js';
import { checkInputs, type SettingInputs } from '../../../core/config/settings.js';
import type { PullEvaluation } from '../../../core/gate/waiting/state.js';
import type { GitHub } from '../../../github/client.js';
import { isFailure } from '../../../github/failure.js';
import { type ListedPull, listRecentPulls, type PullWindow } from '../../../github/read/listing.js';
import { errorMessage } from '../../../lib/text/words.js';
import { EVAL_VERSION } from '../files/json.js';
import { concernsOnePull, createPullReader } from '../hosted/reader.js';
import { buildRecord } from '../hosted/record.js';
import { type NoiseReport, type ReviewedPull, summarizeNoise } from './summary.js';

function addRecords(
  pullsByReviewer: Map<string, ReviewedPull[]>,
  { number, url, state }: ListedPull,
  { settings, judgement }: PullEvaluation,
): void {
  for (const name of settings.reviewers) {
    if (name === MAINTAINER) continue;
    const pulls = pullsByReviewer.get(name) ?? [];
    pulls.push({ number, url, isOpen: state === 'OPEN', record: buildRecord(name, judgement) });
    pullsByReviewer.set(name, pulls);
  }
}

/** An interruption or a rate limit ends the reading, and what was read is still reported. */
export async function surveyNoise(
  github: GitHub,
  inputs: SettingInputs,
  window: PullWindow,
  onProgress: (status: string) => void,
): Promise<NoiseReport> {
  const report: NoiseReport = {
    version: EVAL_VERSION,
    repository: `${github.repository.owner}/${github.repository.repo}`,
    read: 0,
    unread: [],
    stopped: null,
    block_on: checkInputs(inputs)['block-on'],
    reviewers: [],
  };
  onProgress(`Listing the pull requests of ${report.repository}`);
  const listed = await listRecentPulls(github, window);

  const readPull = createPullReader(github, inputs);
  const pullsByReviewer = new Map<string, ReviewedPull[]>();
  for (const [index, pull] of listed.entries()) {
    onProgress(`[${index + 1}/${listed.length}] Reading #${pull.number}`);
    try {
      const evaluation = await readPull(pull.number);
      // The repository's settings file comes with each pull request.
      report.block_on = evaluation.settings['block-on'];
      report.read += 1;
      addRecords(pullsByReviewer, pull, evaluation);
    } catch (error) {
      if (github.connection.signal?.aborted || isFailure(error, 'rate-limit')) {
        report.stopped = errorMessage(error);
        break;
      }
      if (!concernsOnePull(error)) throw error;
      report.unread.push({ number: pull.number, error: error.message });
    }
  }

  for (const [name, pulls] of pullsByReviewer) {
    if ('reviewers' in inputs || pulls.some(({ record }) => record.isActive)) {
      report.reviewers.push(summarizeNoise(name, pulls, report.block_on));
    }
  }
  return report;
}
