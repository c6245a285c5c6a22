// The files that a step leaves: its summary, and what later steps may upload.
import { appendFileSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Environment } from './environment.js';

export function createReportFolder(environment: Environment): string {
  return mkdtempSync(join(environment.RUNNER_TEMP ?? tmpdir(), 'interlock-'));
}

export function appendSummary(markdown: string, environment: Environment): void {
  if (environment.GITHUB_STEP_SUMMARY) appendFileSync(environment.GITHUB_STEP_SUMMARY, markdown);
}
