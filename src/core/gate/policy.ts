// Which settings a pull request must pass under.
import { isTeam } from '../config/people.js';
import type { Rule, Settings } from '../config/settings.js';
import { isNamedLoosely } from '../snapshot/actors.js';
import { touchesOnly } from './completion/exemptions.js';
import { isAllByAuthor } from './facts/commits.js';
import type { Facts } from './facts/facts.js';

function matches(rule: Rule, facts: Facts): boolean {
  const { snapshot } = facts;
  const { author, baseBranch, head } = snapshot.pull;
  // A snapshot of release 1 names no branch. A rule that can only add then applies, and no other.
  if (rule.base && !(baseBranch === undefined ? rule.paths : rule.base(baseBranch))) return false;
  if (rule.authors && !(isNamedLoosely(author, rule.authors) && isAllByAuthor(head, snapshot))) {
    return false;
  }
  if (rule.onlyPaths && !touchesOnly(rule.onlyPaths, facts)) return false;
  if (!rule.paths || snapshot.files.some(({ path }) => rule.paths?.(path))) return true;
  return facts.readChangedPaths()?.some(rule.paths) ?? true;
}

/** Anyone can touch one more file, so a rule with `paths` never takes the place of another. It adds. */
export function listPolicies(facts: Facts): [Settings, ...Settings[]] {
  const { settings } = facts;
  const first = settings.rules.find((rule) => !rule.paths && matches(rule, facts));
  const added = settings.rules.filter((rule) => rule.paths && matches(rule, facts));
  return [first?.settings ?? settings, ...added.map((rule) => rule.settings)];
}

/** A team that cannot be read leaves nobody able to clear a hold, so it is an error and not a quiet "no". */
export function findUnreadableTeam(facts: Facts, isNeeded: boolean): string | undefined {
  const { snapshot, settings } = facts;
  // The workflow's token can read no team, which is better learnt on the first run than on the first finding.
  if (isNeeded || settings['org-token'] === undefined) {
    for (const team of settings.deciders.filter(isTeam)) facts.readTeam(team);
  }
  return [...settings.deciders, ...settings.overriders].find(
    (name) => isTeam(name) && snapshot.teams?.[name] === null,
  );
}
