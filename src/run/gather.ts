// A run fetches only the facts that its own settings need. A saved snapshot must serve any.
import { SettingsError } from '../core/config/error.js';
import { loadSettingsForEveryReviewer } from '../core/config/every-reviewer.js';
import { isTeam } from '../core/config/people.js';
import { MAINTAINER } from '../core/config/schema.js';
import { type Settings, tryLoadSettings } from '../core/config/settings.js';
import { type MissingFacts, nothingMissing } from '../core/gate/facts/facts.js';
import { judge } from '../core/gate/judge.js';
import type { Snapshot } from '../core/snapshot/schema.js';
import type { GitHub } from '../github/client.js';
import { isFailure } from '../github/failure.js';
import { FactFinder } from '../github/read/facts.js';
import type { Organization } from '../github/read/organization.js';
import { judgeWithFacts } from './complete.js';

/** Between them, these ask for every fact that any settings could. */
const VARIANTS: Partial<Settings>[] = [
  { deciders: ['writers'], 'carry-over': false },
  { deciders: ['writers'], 'carry-over': true, 'approval-decides': true },
  // A review says whether its author can push, but not whether they are an admin.
  { deciders: ['admins'], 'carry-over': true },
  { deciders: ['admins'], 'carry-over': false },
];

/** Those that the settings or any of their rules name, whether or not this verdict needs them. */
function listNamedTeams({ inputs, settingsFile }: Snapshot): string[] {
  const names: string[] = [];
  // An input can hide the file's team, and a replay's flag can name that team again.
  for (const given of [inputs, {}]) {
    const settings = tryLoadSettings({ ...given, reviewers: MAINTAINER }, settingsFile);
    if (settings instanceof SettingsError) continue;
    for (const each of [settings, ...settings.rules.map((rule) => rule.settings)]) {
      names.push(...each.deciders, ...each.overriders);
    }
  }
  return [...new Set(names)].filter(isTeam);
}

/** A team that is saved as unreadable makes a replay an ERROR, even where no verdict needs it. */
async function keepReadableTeams(
  teams: readonly string[],
  organization: Organization,
  warn: (line: string) => void,
): Promise<string[]> {
  const readable: string[] = [];
  for (const team of teams) {
    if (await organization.readTeam(team)) readable.push(team);
    else
      warn(`warning: the team ${team} could not be read, so a replay knows none of its members.`);
  }
  return readable;
}

export async function gatherFacts(
  github: GitHub,
  read: Snapshot,
  organization: Organization,
  warn: (line: string) => void,
): Promise<Snapshot> {
  const finder = new FactFinder(organization);
  const widest = loadSettingsForEveryReviewer(read.settingsFile, {
    fallback: MAINTAINER,
    ...(read.inputs['review-account'] && { 'review-account': read.inputs['review-account'] }),
  });
  const renames = read.files.some(({ isRenamed }) => isRenamed);
  const teams = await keepReadableTeams(listNamedTeams(read), organization, warn);
  let snapshot = await finder.supply(github, read, { ...nothingMissing(), renames, teams });

  let maySeePermissions = true;
  const supply = async (lacking: Snapshot, missing: MissingFacts) => {
    try {
      return await finder.supply(github, lacking, missing);
    } catch (error) {
      if (!isFailure(error, 'permission') || missing.permissions.length === 0) throw error;
      maySeePermissions = false;
      warn(
        "warning: this token may not look up people's permissions, so a replay may hold where the gate does not.",
      );
      return lacking;
    }
  };
  for (const variant of VARIANTS) {
    const findMissing = (lacking: Snapshot) => {
      const { missing } = judge(lacking, { ...widest, ...variant });
      const permissions = maySeePermissions ? missing.permissions : [];
      return { missing: { ...missing, permissions, teams: [] } };
    };
    ({ snapshot } = await judgeWithFacts(snapshot, findMissing, supply));
  }
  return snapshot;
}
