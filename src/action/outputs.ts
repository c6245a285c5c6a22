// What the Action hands back: the log, the job summary, the outputs and the files.
import { appendFileSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { info, setOutput } from '@actions/core';
import { buildJsonReport } from '../core/report/json.js';
import { renderLog } from '../core/report/log.js';
import { listSecrets, scrubSnapshot } from '../core/report/scrub.js';
import { renderSummary } from '../core/report/summary.js';
import type { RunResult } from '../run/job.js';
import { type Environment, readInputs } from './environment.js';

// A step's summary takes 1 MiB, and each report up to 64 KiB.
const MAX_SUMMARIES = 15;

/** The first result gives the outputs. `notices` say what became of the run itself. */
export function writeOutputs(
  results: readonly [RunResult, ...RunResult[]],
  notices: readonly string[],
  environment: Environment,
): void {
  const [{ outcome, snapshot }] = results;
  const report = buildJsonReport(outcome);
  const folder = mkdtempSync(join(environment.RUNNER_TEMP ?? tmpdir(), 'interlock-'));
  const reportPath = join(folder, 'report.json');
  writeFileSync(reportPath, JSON.stringify(report, null, 2));
  if (snapshot)
    writeFileSync(
      join(folder, 'snapshot.json'),
      JSON.stringify(scrubSnapshot(snapshot, listSecrets(readInputs(environment)))),
    );

  const outputs = {
    verdict: report.verdict,
    result: report.result,
    'head-sha': report.head ?? '',
    'report-path': reportPath,
  };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value);

  const label = ({ outcome: { pull } }: RunResult) =>
    results.length > 1 && pull ? [`Pull request #${pull.number}`] : [];
  const omitted =
    results.length > MAX_SUMMARIES
      ? [`${results.length - MAX_SUMMARIES} more pull requests are in the log.`]
      : [];
  const parts = [
    ...notices.map((notice) => `> ${notice}`),
    ...results
      .slice(0, MAX_SUMMARIES)
      .flatMap((result) => [...label(result), renderSummary(result.outcome)]),
    ...omitted,
  ];
  if (environment.GITHUB_STEP_SUMMARY)
    appendFileSync(environment.GITHUB_STEP_SUMMARY, `${parts.join('\n\n')}\n`);

  for (const line of [
    ...results.toReversed().flatMap((result) => [...label(result), ...renderLog(result.outcome)]),
    ...notices,
    report.result,
  ])
    info(line);
}
