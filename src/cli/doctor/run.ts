import { connect } from '../../github/connect/connect.js';
import { choosePaint } from '../../lib/terminal/colour.js';
import { EXIT } from '../../lib/terminal/exit.js';
import { showProgress } from '../../lib/terminal/progress.js';
import { diagnoseInstallation } from '../../tools/install/doctor/diagnose.js';
import { readInstallation } from '../../tools/install/doctor/installation.js';
import { buildDoctorJson, renderCheckups } from '../../tools/install/doctor/report.js';
import { printJson, printLines } from '../shared/output.js';
import { readSettingFlags } from '../shared/setting-flags.js';

export interface DoctorOptions {
  repo?: string;
  json?: boolean;
}

export async function runDoctor(options: DoctorOptions): Promise<number> {
  const flagInputs = readSettingFlags(options);
  const github = await connect({ repo: options.repo });
  const installation = await showProgress((progress) =>
    readInstallation(github, flagInputs, progress.update),
  );
  const checkups = diagnoseInstallation(installation, flagInputs);

  if (options.json) printJson(buildDoctorJson(github.repository, checkups));
  else printLines(renderCheckups(checkups, choosePaint()));

  const states = checkups.map(({ state }) => state);
  if (states.includes('wrong')) return EXIT.hold;
  if (states.includes('unchecked')) return EXIT.pending;
  return EXIT.ok;
}
