// Whether the gate can read the teams and the shared file that the settings name.
import { CODEOWNERS_ADVICE, isTeam } from '../../../core/config/people.js';
import type { Settings } from '../../../core/config/settings.js';
import type { GitHubFailure } from '../../../github/failure.js';
import { plural } from '../../../lib/text/words.js';
import { findEntry, type Gate } from '../repository/gates.js';
import { usesWorkflowToken } from '../repository/grants.js';
import { type Diagnosis, fine, unchecked, warning, wrong } from './checkup.js';

type Members = string[] | null | GitHubFailure;

function listPeople(settings: Settings): string[] {
  const policies = [settings, ...settings.rules.map((rule) => rule.settings)];
  return [...new Set(policies.flatMap(({ deciders, overriders }) => [...deciders, ...overriders]))];
}

export function listTeams(settings: Settings): string[] {
  return listPeople(settings).filter(isTeam);
}

export function checkCodeOwners(settings: Settings): Diagnosis[] {
  if (!listPeople(settings).includes('codeowners')) return [];
  return [warning('"codeowners" is taken for the login of one account.', CODEOWNERS_ADVICE)];
}

/** The workflow's token sees no team, and no private repository but its own. */
function lacksOrgToken(gate: Gate | undefined): gate is Gate {
  return gate !== undefined && usesWorkflowToken(gate) && !('org-token' in gate.inputs);
}

function adviseOrgToken(gate: Gate, what: string): string {
  const advice = `Give the step in ${gate.workflow.path} an \`org-token\` that may read ${what}`;
  if (gate.callers.length === 0) return `${advice}.`;
  return `${advice}, and pass the secret from ${findEntry(gate).workflow.path}.`;
}

function checkTeam(team: string, members: Members): Diagnosis {
  if (members instanceof Error) return unchecked(`${team} could not be read. ${members.message}`);
  if (members === null) {
    return wrong(
      `There is no team ${team}, or this token cannot see it.`,
      "Correct the name. If it is right, set INTERLOCK_ORG_TOKEN to the workflow's `org-token`, and run this again.",
    );
  }
  if (members.length === 0)
    return warning(`${team} has no members.`, 'Add some, or name another team.');
  return fine(`${team} has ${plural(members.length, 'member')}.`);
}

export function checkTeams(teams: Record<string, Members>, gate: Gate | undefined): Diagnosis[] {
  const diagnoses = Object.entries(teams).map(([team, members]) => checkTeam(team, members));
  if (diagnoses.length > 0 && lacksOrgToken(gate)) {
    const fix = adviseOrgToken(gate, "the organization's members");
    diagnoses.push(wrong("The workflow's token cannot read a team.", fix));
  }
  return diagnoses;
}

export function checkSharedFile(
  settings: Settings,
  isPrivate: boolean,
  gate: Gate | undefined,
): Diagnosis[] {
  const name = settings.extends;
  if (name === undefined) return [];
  if (!isPrivate || !lacksOrgToken(gate)) return [fine(`They extend those of ${name}.`)];
  const fix = adviseOrgToken(gate, "that repository's contents");
  return [
    wrong(`They extend ${name}, which is private, so the workflow's token cannot read it.`, fix),
  ];
}
