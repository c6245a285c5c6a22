// While the default branch's settings are invalid, the pull request that mends them must still be able to pass.
import { OrganizationError, type SettingsError } from '../config/error.js';
import { salvageSettings } from '../config/salvage.js';
import { MAINTAINER } from '../config/schema.js';
import {
  checkInputs,
  loadSettings,
  type SettingInputs,
  type Settings,
} from '../config/settings.js';
import type { SettingsFile, Snapshot } from '../snapshot/schema.js';
import { NEVER } from '../snapshot/timeline.js';
import { listCommandResults } from './command-results.js';
import { listIssuedCommands } from './commands/decisions.js';
import { findMaintainerProgress } from './completion/stand-ins.js';
import { Facts } from './facts/facts.js';
import { checkProposedSettings, isSettingsPath } from './findings/settings-change.js';
import { createBareOutcome, type Judgement } from './outcome.js';
import type { Verdict } from './verdict.js';

const WAY_OUT =
  "A pull request that changes only the settings file, and leaves it valid, passes on an admin's approval.";

/** Nothing in the broken file or in the proposed one is obeyed, but for the name to publish under. */
export function loadRepairSettings(inputs: SettingInputs, file: SettingsFile): Settings {
  const salvaged = salvageSettings(inputs, file);
  return loadSettings(
    {
      'check-name': salvaged['check-name'],
      'fail-job': String(salvaged['fail-job']),
      trial: String(salvaged.trial),
      timeout: '0',
      reviewers: MAINTAINER,
      deciders: 'admins',
    },
    null,
  );
}

function judgeRepair(snapshot: Snapshot, settings: Settings, error: SettingsError): Judgement {
  const facts = new Facts(snapshot, settings);
  const { head, number, url, isDraft } = snapshot.pull;
  const message = `${error.message} ${WAY_OUT}`;
  const refusal: Verdict = {
    word: 'ERROR',
    reason: 'config',
    message,
    needsOrgToken: error instanceof OrganizationError,
  };
  const judgement: Judgement = {
    ...createBareOutcome(refusal, { pull: { number, url } }),
    head,
    readings: [],
    rechecks: [],
    mayAskClassifier: false,
    passedSections: [],
    lastWrite: { at: NEVER, digest: '', awaitsReaction: false },
    missing: facts.missing,
  };
  if (isDraft || !touchesOnlySettings(facts)) return judgement;
  const proposed = facts.readProposedSettings();
  if (proposed === undefined) return judgement;
  const fault = checkProposedSettings(proposed, snapshot.inputs);
  if (fault !== undefined) {
    const stillBroken = `This pull request does not mend the settings: ${fault} On the default branch: ${error.message}`;
    return { ...judgement, verdict: { ...refusal, message: stillBroken } };
  }

  const issued = listIssuedCommands(facts);
  const progress = findMaintainerProgress(issued, facts);
  return {
    ...judgement,
    verdict:
      progress.state === 'finished'
        ? { word: 'CLEAN', proofs: [progress.proof], standIn: undefined }
        : { ...refusal, message: error.message },
    commands: listCommandResults(issued, [], facts),
    policies: [settings],
    isRepair: true,
  };
}

function touchesOnlySettings(facts: Facts): boolean {
  const { files } = facts.snapshot;
  if (files.length === 0 || !files.every(({ path }) => isSettingsPath(path))) return false;
  return facts.readChangedPaths()?.every(isSettingsPath) === true;
}

/** For a snapshot whose settings failed to load. A bad input is thrown, since no pull request can mend it. */
export function judgeUnderBrokenSettings(
  snapshot: Snapshot,
  inputs: SettingInputs,
  error: SettingsError,
): Judgement {
  const isInputsFault = checkProposedSettings(null, inputs) === error.message;
  // A missing `reviewers` is the exception, which a settings file can supply.
  if (isInputsFault && 'reviewers' in inputs) throw error;
  checkInputs(inputs);
  const settings = loadRepairSettings(inputs, snapshot.settingsFile);
  return judgeRepair({ ...snapshot, inputs }, settings, error);
}
