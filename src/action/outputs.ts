// What the Action hands back: the log, the job summary, the outputs and the files.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { info, setOutput } from '@actions/core';
import { buildJsonReport } from '../core/report/json.js';
import { renderLog } from '../core/report/log.js';
import { listSecrets, scrubSnapshot } from '../core/report/scrub.js';
import { renderSummary } from '../core/report/summary.js';
import type { RunResult } from '../run/job.js';
import { type Environment, readInputs } from './environment.js';
import { appendSummary, createReportFolder } from './files.js';

// A step's summary takes 1 MiB, and each report up to 64 KiB.
const MAX_SUMMARIES = 15;

/** Returns the report's path. */
function writeReportFiles(
  report: ReturnType<typeof buildJsonReport>,
  snapshot: RunResult['snapshot'],
  environment: Environment,
): string {
  const folder = createReportFolder(environment);
  const reportPath = join(folder, 'report.json');
  writeFileSync(reportPath, JSON.stringify(report, null, 2));
  if (snapshot) {
    const scrubbed = scrubSnapshot(snapshot, listSecrets(readInputs(environment)));
    writeFileSync(join(folder, 'snapshot.json'), JSON.stringify(scrubbed));
  }
  return reportPath;
}

function renderJobSummary(results: readonly RunResult[], notices: readonly string[]): string {
  const parts = notices.map((notice) => `> ${notice}`);
  for (const { outcome } of results.slice(0, MAX_SUMMARIES)) {
    if (results.length > 1 && outcome.pull) parts.push(`Pull request #${outcome.pull.number}`);
    parts.push(renderSummary(outcome));
  }
  if (results.length > MAX_SUMMARIES) {
    parts.push(`${results.length - MAX_SUMMARIES} more pull requests are in the log.`);
  }
  return `${parts.join('\n\n')}\n`;
}

/** The first result is logged last, next to the RESULT line that it gives. */
function logResults(results: readonly RunResult[]): void {
  for (const { outcome } of results.toReversed()) {
    if (results.length > 1 && outcome.pull) info(`Pull request #${outcome.pull.number}`);
    for (const line of renderLog(outcome)) info(line);
  }
}

/** The first result gives the outputs. `notices` say what became of the run itself. */
export function writeOutputs(
  results: readonly [RunResult, ...RunResult[]],
  notices: readonly string[],
  environment: Environment,
): void {
  const [{ outcome, snapshot }] = results;
  const report = buildJsonReport(outcome);
  const reportPath = writeReportFiles(report, snapshot, environment);
  setOutput('verdict', report.verdict);
  setOutput('result', report.result);
  setOutput('head-sha', report.head ?? '');
  setOutput('report-path', reportPath);

  appendSummary(renderJobSummary(results, notices), environment);

  logResults(results);
  for (const notice of notices) info(notice);
  info(report.result);
}
