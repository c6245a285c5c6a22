import { connect, connectToOrganization } from '../../github/connect/connect.js';
import { choosePaint } from '../../lib/terminal/colour.js';
import { EXIT } from '../../lib/terminal/exit.js';
import { runInterruptibly } from '../../lib/terminal/interruption.js';
import { showProgress } from '../../lib/terminal/progress.js';
import { findWorstState, type State } from '../../tools/install/doctor/checkup.js';
import { diagnoseInstallation } from '../../tools/install/doctor/diagnose.js';
import {
  buildFleetJson,
  examineFleet,
  renderFleet,
  toRepositoryRow,
} from '../../tools/install/doctor/fleet.js';
import { InstallationReader } from '../../tools/install/doctor/installation.js';
import { buildDoctorJson, renderCheckups } from '../../tools/install/doctor/report.js';
import { printJson, printLines } from '../shared/output.js';
import { readSettingFlags } from '../shared/setting-flags.js';
import { readOrgToken } from '../shared/settings.js';

export interface DoctorOptions {
  repo?: string;
  org?: string;
  waitForQuota?: boolean;
  json?: boolean;
}

const EXIT_CODES: Record<State, number> = {
  wrong: EXIT.hold,
  unchecked: EXIT.pending,
  warning: EXIT.ok,
  fine: EXIT.ok,
};

async function checkRepository(options: DoctorOptions): Promise<number> {
  const flagInputs = readSettingFlags(options);
  const github = await connect({ repo: options.repo });
  const reader = new InstallationReader(github, {
    flagInputs,
    orgToken: readOrgToken(),
    savesQuota: false,
  });
  const installation = await showProgress(({ update }) => {
    update('Reading the workflows, the rules and the latest pull requests');
    return reader.read(github);
  });
  const examination = diagnoseInstallation(installation, flagInputs);

  if (options.json) printJson(buildDoctorJson(github.repository, examination));
  else printLines(renderCheckups(examination.checks, choosePaint()));
  return EXIT_CODES[findWorstState(examination.checks)];
}

async function checkOrganization(
  name: string,
  options: DoctorOptions,
  signal: AbortSignal,
): Promise<number> {
  const flagInputs = readSettingFlags(options);
  const github = await connectToOrganization(name, { signal });
  const fleet = await showProgress(({ update }) =>
    examineFleet(github, {
      flagInputs,
      orgToken: readOrgToken(),
      waitsForQuota: options.waitForQuota ?? false,
      onProgress: update,
    }),
  );

  if (options.json) printJson(buildFleetJson(fleet));
  else printLines(renderFleet(fleet, choosePaint()));
  // An empty list is no sign of health.
  if (fleet.rows.length === 0) return EXIT.pending;
  return EXIT_CODES[findWorstState(fleet.rows.map(toRepositoryRow))];
}

export function runDoctor(options: DoctorOptions): Promise<number> {
  const { org } = options;
  if (org === undefined) return checkRepository(options);
  return runInterruptibly((signal) => checkOrganization(org, options, signal));
}
