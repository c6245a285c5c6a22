import { loadSettingsForEveryReviewer } from '../../core/config/every-reviewer.js';
import {
  loadSettings,
  salvageSettings,
  type SettingInputs,
  type Settings,
} from '../../core/config/settings.js';
import type { GitHub } from '../../github/client.js';
import { connect } from '../../github/connect/connect.js';
import { GitHubFailure } from '../../github/failure.js';
import { choosePaint } from '../../lib/terminal/colour.js';
import { EXIT } from '../../lib/terminal/exit.js';
import { Progress } from '../../lib/terminal/progress.js';
import { escapeLog } from '../../lib/text/escape.js';
import type { Paint, Style } from '../../lib/text/paint.js';
import type { Checkup } from '../../tools/install/checkup.js';
import { diagnose, inputsOf, Unread, type Installation } from '../../tools/install/diagnose.js';
import {
  readProtection,
  readRepository,
  readSettingsText,
  readWorkflows,
  readWorkflowState,
} from '../../tools/install/queries.js';
import { survey } from '../../tools/install/survey.js';
import { gatesIn, parseWorkflows } from '../../tools/install/workflows.js';
import { print } from '../shared/output.js';

const DOCTOR_VERSION = 1;
const LABELS: Record<Checkup['state'], [Style, string]> = {
  fine: ['green', '✓ fine'],
  wrong: ['red', '✗ wrong'],
  unchecked: ['yellow', '? could not be checked'],
};

function unread(error: unknown): Unread {
  if (error instanceof GitHubFailure) return new Unread(error.message);
  throw error;
}

async function readInstallation(
  github: GitHub,
  typed: SettingInputs,
  progress: Progress,
): Promise<Installation> {
  const { defaultBranch } = await readRepository(github);
  const files = await readWorkflows(github).catch(unread);
  const settingsFile = await readSettingsText(github).catch(unread);
  const protection = await readProtection(github, defaultBranch);
  const gates = gatesIn(parseWorkflows(files instanceof Unread ? [] : files).workflows);
  const states: Installation['states'] = {};
  for (const { workflow } of gates) {
    const state = await readWorkflowState(github, workflow.path).catch(unread);
    if (typeof state === 'string') states[workflow.path] = state;
  }
  const fileText = settingsFile instanceof Unread ? null : settingsFile;
  const given = { ...inputsOf(gates[0], typed), ...typed };
  let settings: Settings;
  try {
    settings = loadSettings(given, fileText);
  } catch {
    settings = { ...loadSettingsForEveryReviewer(fileText), ...salvageSettings(given, fileText) };
  }
  const pulls = await survey(github, settings, progress.update.bind(progress)).catch(unread);
  const isEnterpriseServer = github.connection.isEnterpriseServer ?? false;
  return { files, states, settingsFile, protection, pulls, isEnterpriseServer };
}

function linesOf(checkups: readonly Checkup[], paint: Paint): string[] {
  const width = Math.max(...checkups.map(({ state }) => LABELS[state][1].length));
  const nameWidth = Math.max(...checkups.map(({ check }) => check.length));
  return checkups.flatMap((checkup) => {
    const [style, label] = LABELS[checkup.state];
    return [
      `${paint(style, label.padEnd(width))}  ${checkup.check.padEnd(nameWidth)}  ${escapeLog(checkup.detail)}`,
      ...(checkup.state === 'wrong'
        ? [`${' '.repeat(width + nameWidth + 4)}${paint('bold', 'Fix:')} ${escapeLog(checkup.fix)}`]
        : []),
    ];
  });
}

export async function doctor(
  typed: SettingInputs,
  { repo, json }: { repo?: string; json?: boolean },
): Promise<number> {
  const github = await connect({ repo });
  const progress = new Progress();
  const installation = await readInstallation(github, typed, progress).finally(() => {
    progress.stop();
  });
  const checks = await diagnose(installation, typed);
  const repository = `${github.connection.owner}/${github.connection.repo}`;
  print(
    json
      ? [JSON.stringify({ version: DOCTOR_VERSION, repository, checks }, null, 2)]
      : linesOf(checks, choosePaint()),
  );
  const has = (state: Checkup['state']) => checks.some((checkup) => checkup.state === state);
  if (has('wrong')) return EXIT.hold;
  return has('unchecked') ? EXIT.pending : EXIT.ok;
}
