import type { Actor } from './schema.js';

/** The login as people write it, with `[bot]` for a bot. */
export const formatLogin = (actor: Actor | null): string =>
  actor ? `${actor.login}${actor.type === 'Bot' ? '[bot]' : ''}` : 'ghost';

/** Deleted accounts are never the same as anyone. */
export const isSameActor = (a: Actor | null | undefined, b: Actor | null | undefined): boolean =>
  Boolean(a && b && formatLogin(a).toLowerCase() === formatLogin(b).toLowerCase());

/** Whether `logins` names the actor exactly: a bot only with its `[bot]`. */
export const isNamed = (actor: Actor | null, logins: readonly string[]): boolean =>
  actor !== null &&
  logins.some((login) => login.replace(/^@/, '') === formatLogin(actor).toLowerCase());

/** The same, for settings that are about bots, where people leave the suffix off. */
export const isNamedLoosely = (actor: Actor | null, logins: readonly string[]): boolean =>
  isNamed(actor, logins) || (actor !== null && isNamed({ ...actor, type: 'User' }, logins));
