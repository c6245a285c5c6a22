import { join } from 'node:path';
import { findExtendedRepository } from '../../core/config/file.js';
import { checkInputs } from '../../core/config/settings.js';
import type { SettingsFile } from '../../core/snapshot/schema.js';
import { connect } from '../../github/connect/connect.js';
import { Organization } from '../../github/read/organization.js';
import { askGit } from '../../lib/system/git.js';
import { choosePaint } from '../../lib/terminal/colour.js';
import { EXIT, UsageError } from '../../lib/terminal/exit.js';
import { saveFile } from '../../lib/terminal/files.js';
import { renderDifference } from '../../tools/install/init/difference.js';
import {
  listReplacements,
  readLocalSettings,
  refuseToLoseFiles,
} from '../../tools/install/init/existing.js';
import {
  CALLER_HAS_NO_SETTINGS,
  fillCaller,
  type PlannedFile,
} from '../../tools/install/init/recipes.js';
import { renderCallerPlan, renderPlan } from '../../tools/install/init/report.js';
import { printLines, printWarning } from '../shared/output.js';
import { readSettingFlags } from '../shared/setting-flags.js';
import { readOrgToken } from '../shared/settings.js';
import type { Checkout, InitOptions } from './options.js';
import { draftPlan, settlePreset } from './plan.js';
import { updateWorkflows } from './update.js';

async function readSettings(root: string, { repo }: InitOptions): Promise<SettingsFile> {
  const file = await readLocalSettings(root);
  if (findExtendedRepository(file) === undefined) return file;
  return new Organization(await connect({ repo }), readOrgToken()).withSharedFile(file);
}

async function openCheckout(options: InitOptions): Promise<Checkout> {
  const flagInputs = readSettingFlags(options);
  checkInputs(flagInputs);
  const root = (await askGit('.', ['rev-parse', '--show-toplevel'])) || '.';
  // A caller is written whatever the settings are.
  const needsSettings = options.recipe !== 'caller';
  return {
    root,
    settingsFile: needsSettings ? await readSettings(root, options) : null,
    flagInputs,
    canAsk: process.stdin.isTTY && process.stdout.isTTY && !options.dryRun,
  };
}

async function writeFiles(
  root: string,
  files: PlannedFile[],
  report: string[],
  { dryRun }: InitOptions,
): Promise<void> {
  if (dryRun) {
    printLines(files.map(({ path, text }) => `---\n# ${path}\n${text.trimEnd()}`));
    return;
  }
  for (const change of await listReplacements(root, files)) {
    printLines(renderDifference(change, choosePaint()));
    printWarning(
      `--force replaces ${change.path}, and drops the lines marked "-". In its place, --update keeps your settings, comments and runner.`,
    );
  }
  for (const { path, text } of files) await saveFile(join(root, path), text);
  printLines(report);
}

async function install(checkout: Checkout, options: InitOptions): Promise<void> {
  const { root, flagInputs, settingsFile } = checkout;
  const { recipe } = options;
  const mayReplace = options.force ?? options.dryRun;
  if (recipe === 'caller') {
    if (Object.keys(flagInputs).length > 0) throw new UsageError(CALLER_HAS_NO_SETTINGS);
    const github = await connect({ repo: options.repo });
    const { owner } = github.repository;
    const files = await fillCaller(owner);
    if (!mayReplace) await refuseToLoseFiles(root, files);
    return writeFiles(root, files, renderCallerPlan(files, owner), options);
  }
  const draft = await draftPlan({ flagInputs, file: settingsFile, recipe }, options);
  // Checked before the question too, so that nobody answers it in vain.
  if (!mayReplace) await refuseToLoseFiles(root, draft.plan.files);
  const plan = await settlePreset(draft, checkout, options);
  if (!mayReplace) await refuseToLoseFiles(root, plan.files);
  return writeFiles(root, plan.files, renderPlan(plan), options);
}

export async function runInit(options: InitOptions): Promise<number> {
  const checkout = await openCheckout(options);
  if (options.update) await updateWorkflows(checkout, options);
  else await install(checkout, options);
  return EXIT.ok;
}
