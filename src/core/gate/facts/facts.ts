import type { Settings } from '../../config/settings.js';
import { formatLogin, isNamed } from '../../snapshot/actors.js';
import type {
  Actor,
  ChangedLine,
  CheckRun,
  Post,
  Revision,
  Snapshot,
} from '../../snapshot/schema.js';
import { headArrivalTime, listKnownCommits } from '../../snapshot/timeline.js';
import { listHeadCommits } from './commits.js';

/** What a judgement wanted and the snapshot lacked. None of it counts towards a pass meanwhile. */
export interface MissingFacts {
  permissions: string[];
  /** Posts, by address. */
  histories: string[];
  /** The paths wanted, by commit. */
  patches: Record<string, string[]>;
  checkRuns: string[];
  renames: boolean;
}

export function nothingMissing(): MissingFacts {
  return { permissions: [], histories: [], patches: {}, checkRuns: [], renames: false };
}

export const isComplete = ({
  permissions,
  histories,
  patches,
  checkRuns,
  renames,
}: MissingFacts): boolean =>
  !renames &&
  [permissions, histories, Object.keys(patches), checkRuns].every((wanted) => !wanted.length);

const own = <T>(record: Record<string, T>, key: string): T | undefined =>
  Object.hasOwn(record, key) ? record[key] : undefined;

/** A snapshot under some settings. Facts that cost a request are read through here, so that only those that matter are fetched. */
export class Facts {
  readonly snapshot: Snapshot;
  readonly settings: Settings;
  readonly headArrivedAt: number;
  readonly commits: readonly string[];
  readonly missing = nothingMissing();
  readonly #pushers: Set<string>;
  readonly #changedPaths: Set<string>;
  #heads: readonly string[] | undefined;

  constructor(snapshot: Snapshot, settings: Settings) {
    this.snapshot = snapshot;
    this.settings = settings;
    this.headArrivedAt = headArrivalTime(snapshot);
    this.commits = listKnownCommits(snapshot);
    this.#changedPaths = new Set(snapshot.files.map(({ path }) => path));
    this.#pushers = new Set(
      snapshot.reviews
        .filter((review) => review.authorCanPush)
        .map(({ author }) => formatLogin(author)),
    );
  }

  /** The head, then, under `carry-over`, the earlier heads that had the same patch. */
  get heads(): readonly string[] {
    return (this.#heads ??= listHeadCommits(this));
  }

  isChanged(path: string | null): boolean {
    return path !== null && this.#changedPaths.has(path);
  }

  isDecider(actor: Actor | null): boolean {
    return this.#decides(actor) === true;
  }

  /** For where it is the cautious reading that they are one. */
  mayBeDecider(actor: Actor | null): boolean {
    return this.#decides(actor) !== false;
  }

  #decides(actor: Actor | null): boolean | undefined {
    const { deciders } = this.settings;
    const logins = deciders.filter((name) => name !== 'writers' && name !== 'admins');
    if (isNamed(actor, logins)) return true;
    if (actor?.type !== 'User' || logins.length === deciders.length) return false;
    const writersDecide = deciders.includes('writers');
    const login = actor.login.toLowerCase();
    const permission = own(this.snapshot.permissions, login);
    if (permission) return permission === 'admin' || (writersDecide && permission === 'write');
    // GitHub says with each review whether its author can push, which saves asking.
    if (writersDecide && this.#pushers.has(formatLogin(actor))) return true;
    this.missing.permissions.push(login);
    return undefined;
  }

  readHistory(post: Post): readonly Revision[] | undefined {
    if (!post.history) this.missing.histories.push(post.url);
    return post.history;
  }

  readPatchDigest(sha: string): string | undefined {
    const patch = own(this.snapshot.patches, sha);
    if (patch === undefined) this.missing.patches[sha] ??= [];
    return patch?.digest ?? undefined;
  }

  readChanges(path: string, sha: string): ChangedLine[] | undefined {
    const patch = own(this.snapshot.patches, sha);
    const changes = patch && own(patch.files, path);
    if (changes === undefined) (this.missing.patches[sha] ??= []).push(path);
    return changes ?? undefined;
  }

  readCheckRuns(sha: string): readonly CheckRun[] {
    const runs =
      sha === this.snapshot.pull.head
        ? this.snapshot.checkRuns
        : own(this.snapshot.earlierCheckRuns, sha);
    if (!runs) this.missing.checkRuns.push(sha);
    return runs ?? [];
  }

  readPreviousPaths(): string[] | undefined {
    const paths = this.snapshot.files
      .filter(({ isRenamed }) => isRenamed)
      .map(({ previousPath }) => previousPath);
    if (paths.every((path) => path !== null)) return paths;
    this.missing.renames = true;
    return undefined;
  }
}
