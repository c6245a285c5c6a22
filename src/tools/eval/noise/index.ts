import { MAINTAINER } from '../../../core/config/schema.js';
import { checkInputs, type SettingInputs } from '../../../core/config/settings.js';
import type { Severity } from '../../../core/reviewers/severity.js';
import type { GitHub } from '../../../github/client.js';
import { connect } from '../../../github/connect/connect.js';
import { isFailure } from '../../../github/failure.js';
import { recentPulls, type Window } from '../../../github/read/listing.js';
import { EXIT } from '../../../lib/terminal/exit.js';
import { writeOutput } from '../../../lib/terminal/files.js';
import { runInterruptibly } from '../../../lib/terminal/interruption.js';
import { Progress } from '../../../lib/terminal/progress.js';
import { parseSince } from '../../../lib/terminal/since.js';
import { errorMessage } from '../../../lib/text/words.js';
import { EVAL_VERSION } from '../files/json.js';
import { concernsOnePull, pullReader } from '../hosted/reader.js';
import { recordOf } from '../hosted/record.js';
import { noisePage } from '../html/noise.js';
import { noiseOf, type NoiseReport, type Observation } from './summary.js';
import { noiseText } from './text.js';

export interface NoiseOptions {
  repo?: string;
  dir: string;
  reviewers?: string[];
  blockOn?: string;
  limit: number;
  since?: string;
  json?: boolean;
  html?: string;
}

const PATIENCE = 60_000;

async function survey(
  github: GitHub,
  given: SettingInputs,
  window: Window,
  progress: Progress,
): Promise<NoiseReport> {
  const { owner, repo, signal } = github.connection;
  const read = pullReader(github, given, PATIENCE);
  const seen = new Map<string, Observation[]>();
  const gaps: Pick<NoiseReport, 'unread' | 'stopped'> = { unread: [], stopped: null };
  let floor: Severity = checkInputs(given)['block-on'];
  let count = 0;

  progress.update(`Listing the pull requests of ${owner}/${repo}`);
  const pulls = await recentPulls(github, window);
  for (const [index, { number, url, state }] of pulls.entries()) {
    progress.update(`[${index + 1}/${pulls.length}] Reading #${number}`);
    try {
      const { settings, judgement } = await read(number);
      floor = settings['block-on'];
      count++;
      for (const name of settings.reviewers.filter((each) => each !== MAINTAINER)) {
        const observation = {
          pull: { number, url, isOpen: state === 'OPEN' },
          record: recordOf(name, judgement),
        };
        seen.set(name, [...(seen.get(name) ?? []), observation]);
      }
    } catch (error) {
      if (signal?.aborted === true || isFailure(error, 'rate-limit')) {
        gaps.stopped = errorMessage(error);
        break;
      }
      if (!concernsOnePull(error)) throw error;
      gaps.unread.push({ number, error: error.message });
    }
  }

  const reviewers = [...seen]
    .filter(
      ([, observations]) =>
        'reviewers' in given || observations.some(({ record }) => record.isActive),
    )
    .map(([name, observations]) => noiseOf(name, observations, floor));
  return {
    version: EVAL_VERSION,
    repository: `${owner}/${repo}`,
    read: count,
    ...gaps,
    block_on: floor,
    reviewers,
  };
}

/** Prints the report and returns the exit code. */
export function reportNoise(options: NoiseOptions): Promise<number> {
  const { reviewers, blockOn, limit, since } = options;
  const given = {
    ...(reviewers && { reviewers: reviewers.join(',') }),
    ...(blockOn && { 'block-on': blockOn }),
  };
  const window = { limit, since: since === undefined ? undefined : parseSince(since, Date.now()) };
  return runInterruptibly(async (signal) => {
    const github = await connect({ repo: options.repo, directory: options.dir, signal });
    const progress = new Progress();
    const report = await survey(github, given, window, progress).finally(() => {
      progress.stop();
    });
    process.stdout.write(`${options.json ? JSON.stringify(report, null, 2) : noiseText(report)}\n`);
    if (options.html !== undefined) await writeOutput(options.html, noisePage(report));
    return report.stopped === null && report.unread.length === 0 ? EXIT.ok : EXIT.hold;
  });
}
