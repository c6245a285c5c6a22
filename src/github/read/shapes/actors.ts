import { z } from 'zod';
import type { Actor } from '../../../core/snapshot/schema.js';

export const ACTOR = '{ __typename login ... on Bot { databaseId } ... on User { databaseId } }';
export const USER = '{ __typename login databaseId }';

/** Some fields are typed User even for a bot, and then keep the `[bot]` of its login. */
function toActorType(typename: string, login: string): Actor['type'] {
  if (typename === 'Bot' || login.endsWith('[bot]')) return 'Bot';
  return typename === 'User' ? 'User' : 'Other';
}

export const GraphActor = z
  .object({
    __typename: z.string().default('User'),
    login: z.string().default(''),
    databaseId: z.number().nullish(),
  })
  .transform(({ __typename, login, databaseId }): Actor => ({
    type: toActorType(__typename, login),
    id: databaseId ?? null,
    login: login.replace(/\[bot\]$/, ''),
  }));
export const MaybeActor = GraphActor.nullable();
