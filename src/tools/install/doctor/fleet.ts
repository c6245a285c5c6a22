// `doctor --org`: a row for each repository.
import type { GitHub } from '../../../github/client.js';
import { escapeLog } from '../../../lib/text/escape.js';
import { alignColumns, type Paint } from '../../../lib/text/paint.js';
import { plural } from '../../../lib/text/words.js';
import {
  describeStop,
  type Fleet,
  type FleetOptions,
  type FleetRow,
  visitRepositories,
} from '../../../run/fleet.js';
import { type Checkup, findWorstState, type State } from './checkup.js';
import { diagnoseInstallation, type Examination, type Stage } from './diagnose.js';
import { InstallationReader, type ReadOptions } from './installation.js';
import { DOCTOR_VERSION, LABELS } from './report.js';

/** These are the keys of a repository in `doctor --org --json`. */
export interface RepositoryRow {
  repository: string;
  stage: Stage;
  state: State;
  checks: Checkup[];
  /** Why it was not examined. */
  error: string | null;
}

const STAGE_NAMES: Record<Stage, string> = {
  required: 'required',
  'not-required': 'not required',
  trial: 'on trial',
  absent: 'not installed',
  unknown: 'not known',
};

export function examineFleet(
  github: GitHub,
  options: FleetOptions & Omit<ReadOptions, 'savesQuota'>,
): Promise<Fleet<Examination>> {
  const reader = new InstallationReader(github, { ...options, savesQuota: true });
  const examine = async (client: GitHub) =>
    diagnoseInstallation(await reader.read(client), options.flagInputs);
  return visitRepositories(github, examine, options);
}

export function toRepositoryRow(row: FleetRow<Examination>): RepositoryRow {
  const { repository } = row;
  if (row.state !== 'read') {
    const error = row.state === 'failed' ? row.error : 'It was not reached.';
    return { repository, stage: 'unknown', state: 'unchecked', checks: [], error };
  }
  const { stage, checks } = row.value;
  // With no workflow, no pull request was read, and the other lines only say that there is none.
  const isTelling = ({ check, state }: Checkup) => state === 'wrong' && check !== 'reviewer';
  const kept = stage === 'absent' ? checks.filter(isTelling) : checks;
  return { repository, stage, state: findWorstState(kept), checks: kept, error: null };
}

export function buildFleetJson({ organization, stopped, rows }: Fleet<Examination>) {
  return {
    version: DOCTOR_VERSION,
    organization,
    stopped,
    repositories: rows.map(toRepositoryRow),
  };
}

function describeRow({ state, checks, error }: RepositoryRow): string {
  if (error !== null) return error;
  const faults = checks.filter((checkup) => checkup.state !== 'fine');
  const worst = faults.find((checkup) => checkup.state === state);
  if (!worst) return '';
  return faults.length > 1 ? `${worst.detail} (${faults.length - 1} more)` : worst.detail;
}

function countStages(rows: readonly RepositoryRow[]): string {
  const counts: string[] = [];
  for (const [stage, name] of Object.entries(STAGE_NAMES)) {
    const count = rows.filter((row) => row.stage === stage).length;
    if (count > 0) counts.push(`${count} ${name}`);
  }
  return `${plural(rows.length, 'repository', 'repositories')}: ${counts.join(', ')}.`;
}

export function renderFleet(fleet: Fleet<Examination>, paint: Paint): string[] {
  const rows = fleet.rows.map(toRepositoryRow);
  if (rows.length === 0) return [`The token sees no active repository of ${fleet.organization}.`];
  const cells = rows.map((row) => [
    LABELS[row.state].text,
    row.repository,
    STAGE_NAMES[row.stage],
    escapeLog(describeRow(row)),
  ]);
  const table = alignColumns(cells);
  const lines = rows.map(({ state }, index) => {
    const { style, text } = LABELS[state];
    return paint(style, text) + (table[index] ?? '').slice(text.length);
  });

  lines.push('', countStages(rows));
  const faulty = rows.find(({ state, error }) => state !== 'fine' && error === null);
  if (faulty)
    lines.push(`For a repository's fixes, run \`interlock doctor --repo ${faulty.repository}\`.`);
  const stop = describeStop(fleet);
  return stop ? [...lines, stop] : lines;
}
