import type { SettingInputs } from '../../core/config/settings.js';
import { connect } from '../../github/connect/connect.js';
import { EXIT } from '../../lib/terminal/exit.js';
import { writeOutput } from '../../lib/terminal/files.js';
import { runInterruptibly } from '../../lib/terminal/interruption.js';
import { showProgress } from '../../lib/terminal/progress.js';
import { parseSince } from '../../lib/terminal/since.js';
import { renderNoisePage } from '../../tools/eval/noise/page.js';
import { surveyNoise } from '../../tools/eval/noise/survey.js';
import { renderNoise } from '../../tools/eval/noise/text.js';
import { printJson, printLines } from '../shared/output.js';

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

function readInputs({ reviewers, blockOn }: NoiseOptions): SettingInputs {
  const inputs: Record<string, string> = {};
  if (reviewers) inputs.reviewers = reviewers.join(',');
  if (blockOn) inputs['block-on'] = blockOn;
  return inputs;
}

export function runNoise(options: NoiseOptions): Promise<number> {
  const since = options.since === undefined ? undefined : parseSince(options.since, Date.now());
  return runInterruptibly(async (signal) => {
    const github = await connect({ repo: options.repo, directory: options.dir, signal });
    const report = await showProgress(({ update }) =>
      surveyNoise(github, readInputs(options), { limit: options.limit, since }, update),
    );
    if (options.json) printJson(report);
    else printLines(renderNoise(report));
    if (options.html !== undefined) await writeOutput(options.html, renderNoisePage(report));

    const isComplete = report.stopped === null && report.unread.length === 0;
    return isComplete ? EXIT.ok : EXIT.hold;
  });
}
