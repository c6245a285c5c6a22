// Every line of `interlock doctor`, from what was read.
import { SettingsError } from '../../core/config/error.js';
import { MAINTAINER, SETTINGS_FILE } from '../../core/config/schema.js';
import {
  loadSettings,
  salvageSettings,
  type SettingInputs,
  type Settings,
} from '../../core/config/settings.js';
import { joinWords, plural } from '../../lib/text/words.js';
import { about, type Checkup } from './checkup.js';
import { checkPermissions } from './permissions.js';
import { checkRequired, checkSource, type Protection } from './required.js';
import type { Surveyed } from './survey.js';
import { checkTriggers } from './triggers.js';
import {
  gatesIn,
  isExpression,
  parseWorkflows,
  plainInputs,
  type Gate,
  type WorkflowFile,
} from './workflows.js';

/** A read that failed, which is never taken for an empty one. */
export class Unread {
  readonly why: string;

  constructor(why: string) {
    this.why = why;
  }
}

export interface Installation {
  files: WorkflowFile[] | Unread;
  /** By path, where GitHub told. */
  states: Record<string, string>;
  settingsFile: string | null | Unread;
  protection: Protection;
  pulls: Surveyed[] | Unread;
  isEnterpriseServer: boolean;
}

type Parsed = ReturnType<typeof parseWorkflows>;

// Only their check run says that they have finished.
const ENDING_ON_A_CHECK = ['bugbot', 'greptile', 'claude'];

function checkWorkflow(
  { files, states, protection: { branch } }: Installation,
  { unreadable }: Parsed,
  gates: readonly Gate[],
): Checkup {
  const { fine, wrong, unchecked } = about('workflow');
  if (files instanceof Unread) return unchecked(files.why);
  const paths = [...new Set(gates.map(({ workflow }) => workflow.path))];
  const disabled = Object.keys(states).find((path) => states[path]?.startsWith('disabled'));
  if (disabled) return wrong(`${disabled} is disabled.`, 'Enable it in the Actions tab.');
  if (paths.length)
    return fine(`${joinWords(paths)} ${paths.length > 1 ? 'are' : 'is'} on ${branch}.`);
  const broken = unreadable.find(({ path, text }) => /interlock/i.test(`${path} ${text ?? ''}`));
  return broken
    ? wrong(
        `${broken.path} is not a valid workflow: ${broken.why}.`,
        'Correct it, or replace it with `interlock init --force`.',
      )
    : wrong(
        `No workflow on ${branch} runs Interlock.`,
        `Run \`interlock init\`, and merge what it writes into ${branch}.`,
      );
}

function checkJobNames(
  { files }: Installation,
  { workflows, unreadable }: Parsed,
  checkName: string,
): Checkup[] {
  const { fine, wrong, unchecked } = about('job names');
  if (files instanceof Unread) return [unchecked('The workflows could not be read.')];
  const clashes = workflows.flatMap(({ path, jobs }) =>
    Object.entries(jobs)
      .filter(([id, { name }]) => (name ?? id).trim().toLowerCase() === checkName.toLowerCase())
      .map(([id]) =>
        wrong(
          `The job \`${id}\` in ${path} shares the name \`${checkName}\`, and would satisfy the rule even when skipped.`,
          'Give the job another `name`.',
        ),
      ),
  );
  if (clashes.length) return clashes;
  const [broken] = unreadable;
  return [
    broken
      ? unchecked(`${broken.path} could not be read: ${broken.why}.`)
      : fine(`No job is named \`${checkName}\`.`),
  ];
}

async function checkSettings(
  given: SettingInputs,
  { files, settingsFile }: Installation,
  gate: Gate | undefined,
): Promise<{ line: Checkup; settings?: Settings }> {
  const { fine, wrong, unchecked } = about('settings');
  if (settingsFile instanceof Unread) return { line: unchecked(settingsFile.why) };
  if (!gate && settingsFile === null && !given.reviewers)
    return { line: unchecked('There is neither a workflow nor a settings file to check.') };
  const isHidden =
    !given.reviewers && (isExpression(gate?.inputs.reviewers) || files instanceof Unread);
  try {
    const settings = loadSettings(
      isHidden ? { ...given, reviewers: MAINTAINER } : given,
      settingsFile,
    );
    return isHidden
      ? { line: unchecked('The reviewers are not known before a run. Name them with --reviewers.') }
      : { settings, line: fine(`They are valid, and name ${joinWords(settings.reviewers)}.`) };
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error;
    return {
      line: wrong(
        error.message,
        `Correct ${gate ? `the step in ${gate.workflow.path}, or ` : ''}${SETTINGS_FILE}.`,
      ),
    };
  }
}

function checkReviewers(
  names: readonly string[] | undefined,
  pulls: Installation['pulls'],
): Checkup[] {
  const { fine, wrong, unchecked } = about('reviewer');
  if (!names) return [unchecked('It takes valid settings to know which reviewer to look for.')];
  if (pulls instanceof Unread) return [unchecked(pulls.why)];
  if (!pulls.length) return [unchecked('There is no pull request yet.')];
  const sample = `the latest ${plural(pulls.length, 'pull request')}`;
  const seen = pulls.flatMap(({ reviewers }) => reviewers);
  return names.map((name) => {
    if (name === MAINTAINER) return fine('A maintainer reviews, which needs no bot.');
    const own = seen.filter((activity) => activity.name === name);
    const reviewed = own.filter(({ onlyRefused }) => !onlyRefused).length;
    if (reviewed) return fine(`${name} was active on ${reviewed} of ${sample}.`);
    if (own.length)
      return wrong(
        `${name} has only declined to review in ${sample}.`,
        'Check its quota and its own settings.',
      );
    const others = [...new Set(seen.map((activity) => activity.name))].filter(
      (other) => !names.includes(other),
    );
    return wrong(
      `${name} has not been active on ${sample}.`,
      `Install or enable it for this repository, or change \`reviewers\`${others.length ? ` to ${joinWords(others, 'or')}` : ''}.`,
    );
  });
}

/** The step's inputs. A flag fills in one that the workflow leaves to an expression, or stands in for a missing workflow. */
export function inputsOf(gate: Gate | undefined, typed: SettingInputs): SettingInputs {
  if (!gate) return typed;
  const filled = Object.entries(typed).filter(([key]) => isExpression(gate.inputs[key]));
  return { ...plainInputs(gate), ...Object.fromEntries(filled) };
}

export async function diagnose(
  installation: Installation,
  typed: SettingInputs,
): Promise<Checkup[]> {
  const { files, settingsFile, protection, pulls, isEnterpriseServer } = installation;
  const parsed = parseWorkflows(files instanceof Unread ? [] : files);
  const gates = gatesIn(parsed.workflows);
  const [gate, ...others] = gates;
  const given = inputsOf(gate, typed);
  const { line, settings } = await checkSettings(given, installation, gate);
  const otherSettings = await Promise.all(
    others.map((other) => checkSettings(inputsOf(other, typed), installation, other)),
  );
  const { 'check-name': checkName } = salvageSettings(
    { ...given, ...typed },
    settingsFile instanceof Unread ? null : settingsFile,
  );
  const reviewers = typed.reviewers?.toLowerCase().split(/\s*,\s*/) ?? settings?.reviewers;

  const needs = {
    branch: protection.branch,
    checks: reviewers?.some((name) => ENDING_ON_A_CHECK.includes(name)) ?? false,
    queue: protection.hasMergeQueue,
  };
  const running = gate
    ? [
        ...checkTriggers([gate, ...others], parsed.workflows, needs),
        ...gates.map((each) =>
          checkPermissions(each, parsed.workflows, settings?.['request-review'] ?? false),
        ),
      ]
    : ['triggers', 'permissions'].map((check) =>
        about(check).unchecked('There is no workflow to check.'),
      );
  const seenAppId =
    pulls instanceof Unread ? undefined : pulls.find(({ publisher }) => publisher)?.publisher;
  const naming =
    isExpression(gate?.inputs['check-name']) && !typed['check-name']
      ? ['required', 'source', 'job names'].map((check) =>
          about(check).unchecked(
            '`check-name` is not known before a run. Give it with --check-name.',
          ),
        )
      : [
          checkRequired(protection, checkName, gates),
          checkSource(protection, checkName, { gate, isEnterpriseServer, seenAppId }),
          ...checkJobNames(installation, parsed, checkName),
        ];
  return [
    checkWorkflow(installation, parsed, gates),
    ...running,
    ...naming,
    line,
    ...otherSettings.map((other) => other.line).filter(({ state }) => state === 'wrong'),
    ...checkReviewers(reviewers, pulls),
  ];
}
