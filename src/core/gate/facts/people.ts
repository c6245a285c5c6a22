// Who may decide what. Rights are looked up, never guessed.
import { isTeam } from '../../config/people.js';
import { isAtLeast, type Severity } from '../../reviewers/severity.js';
import { isNamed, isSameActor } from '../../snapshot/actors.js';
import type { Actor } from '../../snapshot/schema.js';
import type { Facts } from './facts.js';

/** Undefined where that rests on a permission or a team that is not known. */
function isAmong(actor: Actor | null, names: readonly string[], facts: Facts): boolean | undefined {
  const logins = names.filter((name) => name !== 'writers' && name !== 'admins' && !isTeam(name));
  if (isNamed(actor, logins)) return true;
  // Rights and teams admit people only. A bot has to be named.
  if (actor?.type !== 'User') return false;

  let answer: boolean | undefined = false;
  if (names.includes('writers')) answer = facts.hasPermission(actor, 'write');
  else if (names.includes('admins')) answer = facts.hasPermission(actor, 'admin');
  // Teams are not read while a permission may yet settle it.
  if (answer !== false) return answer;

  for (const team of names.filter(isTeam)) {
    const members = facts.readTeam(team);
    if (members?.includes(actor.login.toLowerCase())) return true;
    if (!members) answer = undefined;
  }
  return answer;
}

export function isDecider(actor: Actor | null, facts: Facts): boolean {
  return isAmong(actor, facts.settings.deciders, facts) === true;
}

/** For where it is the cautious reading that they are one. */
export function mayBeDecider(actor: Actor | null, facts: Facts): boolean {
  return isAmong(actor, facts.settings.deciders, facts) !== false;
}

export function isOverrider(actor: Actor | null, facts: Facts): boolean {
  return actor?.type === 'User' && isAmong(actor, facts.settings.overriders, facts) === true;
}

export function isAuthor(actor: Actor | null, { snapshot }: Facts): boolean {
  return isSameActor(actor, snapshot.pull.author);
}

export function isInterlock(actor: Actor | null, { snapshot }: Facts): boolean {
  return snapshot.self.some((account) => isSameActor(actor, account));
}

/** Whether `author-may-clear` keeps them from a finding of this severity. */
export function isBarredAsAuthor(
  actor: Actor | null,
  severity: Severity | null,
  facts: Facts,
): boolean {
  const limit = facts.settings['author-may-clear'];
  if (limit === 'all' || !isAuthor(actor, facts)) return false;
  return limit === 'none' || severity === null || !isAtLeast(limit, severity);
}

export function mayClear(actor: Actor | null, severity: Severity | null, facts: Facts): boolean {
  return !isBarredAsAuthor(actor, severity, facts) && isDecider(actor, facts);
}

/** A bot never vouches for its own pull request, and a person only while the author may clear anything. */
export function mayVouch(actor: Actor | null, facts: Facts): boolean {
  if (!isAuthor(actor, facts)) return true;
  return actor?.type === 'User' && facts.settings['author-may-clear'] === 'all';
}
