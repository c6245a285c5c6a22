// Settings that name people: by their rights, their logins or their teams.
import { nameList } from './values.js';

const LOGIN = /^@?[\w.-]+(?:\[bot\])?$/;
const TEAM = /^@[\w.-]+\/[\w.-]+$/;

export const isTeam = (name: string): boolean => TEAM.test(name);

export const CODEOWNERS_ADVICE =
  'Interlock does not read CODEOWNERS. Name the team, as in "@acme/payments", in a rule for its paths. For an account of that name, write "@codeowners".';

function findMistake(name: string): string | undefined {
  if (name === 'writer' || name === 'admin') {
    return `Did you mean "${name}s"? For an account of that name, write "@${name}".`;
  }
  if (isTeam(`@${name}`)) return `"${name}" is not a login. For a team, write "@${name}".`;
  if (LOGIN.test(name) || isTeam(name)) return undefined;
  return `${JSON.stringify(name)} is not a login or a team. Separate them with commas.`;
}

function peopleList(examples: readonly string[], check: (names: string[]) => string | undefined) {
  return nameList(examples).superRefine((names, context) => {
    const mistake = names.map(findMistake).find(Boolean) ?? check(names);
    if (mistake) context.addIssue(mistake);
  });
}

export const deciderList = peopleList(['writers', 'admins', '@org/team'], (names) => {
  if (names.length === 0) return 'Name at least one, or no finding could ever be cleared.';
  // Beside other names it is a login that has always been accepted, and `doctor` warns of it.
  return names.join() === 'codeowners' ? CODEOWNERS_ADVICE : undefined;
});

export const overriderList = peopleList(['admins', '@org/team'], (names) => {
  if (names.includes('writers'))
    return 'Name admins, logins or teams. "writers" would be everyone.';
  return names.some((name) => name.endsWith('[bot]')) ? 'Only people may override.' : undefined;
});

export const loginList = (examples: readonly string[]) =>
  nameList(examples).superRefine((logins, context) => {
    const bad = logins.find((login) => !LOGIN.test(login));
    if (bad)
      context.addIssue(`${JSON.stringify(bad)} is not a login. Separate logins with commas.`);
  });
