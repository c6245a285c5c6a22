import { buffer } from 'node:stream/consumers';
import { SettingsError } from '../../core/config/error.js';
import { loadSettingsForEveryReviewer } from '../../core/config/every-reviewer.js';
import { checkInputs, type SettingInputs, tryLoadSettings } from '../../core/config/settings.js';
import { findActiveReviewers } from '../../core/gate/activity.js';
import { judge } from '../../core/gate/judge.js';
import { judgeUnderBrokenSettings, loadRepairSettings } from '../../core/gate/repair.js';
import type { PullEvaluation } from '../../core/gate/waiting/state.js';
import { weighEvidence } from '../../core/report/evidence.js';
import { explainJudgement } from '../../core/report/explain.js';
import { parseSnapshot, SnapshotError } from '../../core/snapshot/file.js';
import type { Snapshot } from '../../core/snapshot/schema.js';
import { choosePaint } from '../../lib/terminal/colour.js';
import { UsageError } from '../../lib/terminal/exit.js';
import { readIfPresent } from '../../lib/terminal/files.js';
import { decode } from '../../lib/text/decode.js';
import { formatJsonLine, printFailure, printOutcome } from '../shared/conclusion.js';
import { readSettingFlags } from '../shared/setting-flags.js';
import { namesReviewers } from '../shared/settings.js';

const STDIN = '-';

export interface ReplayOptions {
  json?: boolean;
}

async function loadSnapshot(file: string): Promise<Snapshot> {
  const text = file === STDIN ? decode(await buffer(process.stdin)) : await readIfPresent(file);
  if (text === null) throw new UsageError(`There is no such file: ${file}`);
  try {
    return parseSnapshot(text);
  } catch (error) {
    if (!(error instanceof SnapshotError)) throw error;
    const source = file === STDIN ? 'The input' : file;
    throw new UsageError(`${source} ${error.message}`);
  }
}

function replay(snapshot: Snapshot, flagInputs: SettingInputs): PullEvaluation {
  const { settingsFile } = snapshot;
  const inputs = { ...snapshot.inputs, ...flagInputs };
  if (!namesReviewers(inputs, settingsFile)) {
    const active = findActiveReviewers(snapshot, loadSettingsForEveryReviewer(settingsFile));
    const names = active.map(({ name }) => name).join(',') || 'NAME';
    throw new UsageError(
      `The snapshot does not say which reviewers must finish. Add --reviewers ${names}.`,
    );
  }
  const flagKeys = [...(snapshot.flagKeys ?? []), ...Object.keys(flagInputs)];
  const settings = tryLoadSettings(inputs, settingsFile, flagKeys);
  if (!(settings instanceof SettingsError)) {
    return { snapshot, settings, judgement: judge(snapshot, settings) };
  }
  const judgement = judgeUnderBrokenSettings(snapshot, inputs, settings);
  if (!judgement.isRepair) throw settings;
  return { snapshot, settings: loadRepairSettings(inputs, settingsFile), judgement };
}

export async function runReplay(file: string, options: ReplayOptions): Promise<number> {
  try {
    const flagInputs = readSettingFlags(options);
    checkInputs(flagInputs);
    const snapshot = await loadSnapshot(file);
    const { settings, judgement } = replay(snapshot, flagInputs);
    if (options.json) {
      const evidence = weighEvidence(judgement, snapshot, settings);
      const json = formatJsonLine(judgement, { evidence, missing: judgement.missing });
      return printOutcome(judgement, [json]);
    }
    return printOutcome(judgement, explainJudgement(judgement, snapshot, settings, choosePaint()));
  } catch (error) {
    return printFailure(error, options);
  }
}
