// Whether a workflow that never waits is woken by its reviewers.
import type { Settings } from '../../../core/config/settings.js';
import type { Gate } from '../repository/gates.js';
import { explainLeanMisfit, findSuiteApp, isLean, listConfiguredBots } from '../repository/lean.js';
import { type Diagnosis, fine, warning, wrong } from './checkup.js';

const SLIM_RUNNER = 'ubuntu-slim';
const SLIM_RUNNER_SECONDS = 15 * 60;

function checkSlimRunner({ job, workflow }: Gate, { timeout }: Settings): Diagnosis[] {
  if (job['runs-on'] !== SLIM_RUNNER || timeout < SLIM_RUNNER_SECONDS) return [];
  return [
    warning(
      `${SLIM_RUNNER} stops a job after 15 minutes, and a run can wait longer.`,
      `Set \`timeout: 0\`, or choose another runner in ${workflow.path}.`,
    ),
  ];
}

export function checkLean(gate: Gate, settings: Settings): Diagnosis[] {
  if (!isLean(gate, settings)) return checkSlimRunner(gate, settings);

  const condition = gate.job.if ?? '';
  const quoted = condition.split(/['"]/);
  const faults: Diagnosis[] = [];
  for (const bot of listConfiguredBots(settings)) {
    const app = findSuiteApp(bot);
    if (app === undefined) {
      faults.push(wrong(explainLeanMisfit(bot), 'Run `interlock init --recipe default --force`.'));
    } else if (condition.includes('check_suite.app.slug') && !quoted.includes(app)) {
      const detail = `The job's \`if\` leaves out the check suite of ${bot.name}, so its review goes unseen.`;
      faults.push(
        wrong(detail, `Add "${app}" to the apps that it lists in ${gate.workflow.path}.`),
      );
    }
  }
  if (faults.length > 0) return faults;
  return [
    fine(
      "It never waits, and the reviewer's check suite wakes it. A reply needs `/interlock recheck`.",
    ),
  ];
}
