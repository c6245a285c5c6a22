import { buffer } from 'node:stream/consumers';
import { loadSettingsForEveryReviewer } from '../../core/config/every-reviewer.js';
import { checkInputs, loadSettings, type SettingInputs } from '../../core/config/settings.js';
import { findActiveReviewers } from '../../core/gate/activity.js';
import { judge } from '../../core/gate/judge.js';
import { weighEvidence } from '../../core/report/evidence.js';
import { explainJudgement } from '../../core/report/explain.js';
import { parseSnapshot, SnapshotError } from '../../core/snapshot/file.js';
import type { Snapshot } from '../../core/snapshot/schema.js';
import { choosePaint } from '../../lib/terminal/colour.js';
import { UsageError } from '../../lib/terminal/exit.js';
import { readIfPresent } from '../../lib/terminal/files.js';
import { decode } from '../../lib/text/decode.js';
import { conclude, concludeFailed, jsonLine } from '../shared/output.js';
import { namesReviewers } from '../shared/settings.js';

async function load(file: string): Promise<Snapshot> {
  const text = file === '-' ? decode(await buffer(process.stdin)) : await readIfPresent(file);
  if (text === null) throw new UsageError(`There is no such file: ${file}`);
  try {
    return parseSnapshot(text);
  } catch (error) {
    if (!(error instanceof SnapshotError)) throw error;
    throw new UsageError(`${file === '-' ? 'The input' : file} ${error.message}`);
  }
}

export async function replay(
  file: string,
  typed: SettingInputs,
  { json = false }: { json?: boolean },
): Promise<number> {
  try {
    checkInputs(typed);
    const snapshot = await load(file);
    const given = { ...snapshot.inputs, ...typed };
    if (!namesReviewers(given, snapshot.settingsFile)) {
      const active = findActiveReviewers(
        snapshot,
        loadSettingsForEveryReviewer(snapshot.settingsFile),
      );
      const names = active.map(({ name }) => name).join(',') || 'NAME';
      throw new UsageError(
        `The snapshot does not say which reviewers must finish. Add --reviewers ${names}.`,
      );
    }
    const settings = loadSettings(given, snapshot.settingsFile);
    const judgement = judge(snapshot, settings);
    return conclude(
      judgement,
      json
        ? [
            jsonLine(judgement, {
              evidence: weighEvidence(judgement, snapshot, settings),
              missing: judgement.missing,
            }),
          ]
        : explainJudgement(judgement, snapshot, settings, choosePaint()),
    );
  } catch (error) {
    return concludeFailed(error, json);
  }
}
