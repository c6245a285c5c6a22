import type { Account } from './accounts.js';
import type { Repository } from './repository.js';

export type Scope =
  'contents' | 'pull-requests' | 'checks' | 'statuses' | 'issues' | 'actions' | 'members';
export type Level = 'read' | 'write';
export type Permissions = Partial<Record<Scope, Level>>;

/** What the recipes grant. */
export const GATE_PERMISSIONS: Permissions = {
  contents: 'read',
  'pull-requests': 'read',
  checks: 'write',
  statuses: 'write',
};

/** What a run from a fork gets. */
export const READ_ONLY: Permissions = { ...GATE_PERMISSIONS, checks: 'read', statuses: 'read' };

export interface Token {
  viewer: Account;
  /** Everything, when left out. */
  permissions?: Permissions;
}

/** Thrown by a route or resolver to answer as GitHub does when it says no. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export function found<T>(value: T | null | undefined, message = 'Not Found'): T {
  if (value === undefined || value === null) throw new Refusal(404, message);
  return value;
}

/** What every route and resolver is given. */
export interface Caller {
  repo: Repository;
  /** Every repository of the server. `repo` is the one that the request names. */
  repos: Repository[];
  viewer: Account;
  /** Refuses unless the token has the permission. */
  need(scope: Scope, level?: Level): void;
}

export const createCaller = (
  repo: Repository,
  repos: Repository[],
  { viewer, permissions }: Token,
): Caller => ({
  repo,
  repos,
  viewer,
  need(scope, level = 'read') {
    if (permissions && permissions[scope] !== 'write' && permissions[scope] !== level)
      throw new Refusal(403, 'Resource not accessible by integration');
  },
});
