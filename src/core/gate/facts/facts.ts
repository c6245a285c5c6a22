// A snapshot under some settings. Facts that cost a request are read through here, so that only those that matter are fetched.
import type { Settings } from '../../config/settings.js';
import type { Place } from '../../reviewers/reviewer.js';
import { formatLogin } from '../../snapshot/actors.js';
import type {
  Actor,
  ChangedLine,
  CheckRun,
  Patch,
  Post,
  Revision,
  SettingsFile,
  Snapshot,
} from '../../snapshot/schema.js';
import { headArrivalTime, listKnownCommits } from '../../snapshot/timeline.js';
import { listHeadCommits } from './commits.js';

/** What a judgement wanted and the snapshot lacked. None of it counts towards a pass meanwhile. */
export interface MissingFacts {
  permissions: string[];
  teams: string[];
  /** Posts, by address, whose every revision is wanted. */
  histories: string[];
  /** Posts whose history is wanted only as far back as their author's last revision. */
  recentHistories: string[];
  /** The paths wanted, by commit. */
  patches: Record<string, string[]>;
  /** Commits other than the head. */
  checkRuns: string[];
  /** Check runs whose app or output the first read could not give. */
  checkDetails: { sha: string; name: string }[];
  renames: boolean;
  proposedSettings: boolean;
  /** Among the patches and check runs is one that `carry-over` needs, which carries holds too. */
  carryOver: boolean;
}

export function nothingMissing(): MissingFacts {
  return {
    permissions: [],
    teams: [],
    histories: [],
    recentHistories: [],
    patches: {},
    checkRuns: [],
    checkDetails: [],
    renames: false,
    proposedSettings: false,
    carryOver: false,
  };
}

/** The other facts can only help a pass, so a verdict without them errs towards a hold. */
export function mayHideFinding(missing: MissingFacts): boolean {
  const { histories, recentHistories, checkDetails, renames, proposedSettings, carryOver } =
    missing;
  const lists = [histories, recentHistories, checkDetails];
  return renames || proposedSettings || carryOver || lists.some((wanted) => wanted.length > 0);
}

export function isComplete(missing: MissingFacts): boolean {
  const lists = [
    missing.permissions,
    missing.teams,
    missing.checkRuns,
    Object.keys(missing.patches),
  ];
  return !mayHideFinding(missing) && lists.every((wanted) => wanted.length === 0);
}

/** A login or a path can be "constructor". */
function lookUp<T>(record: Record<string, T> | undefined, key: string): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

export class Facts {
  readonly snapshot: Snapshot;
  readonly settings: Settings;
  readonly missing: MissingFacts;
  readonly headArrivedAt: number;
  /** Every commit that the pull request is known to have had. */
  readonly commits: readonly string[];
  /** Where findings' lines stand at later commits, as far as that has been worked out. */
  readonly followedPlaces = new Map<string, Place>();
  readonly #pushers: Set<string>;
  readonly #changedPaths: Set<string>;
  #heads: readonly string[] | undefined;

  constructor(snapshot: Snapshot, settings: Settings, missing = nothingMissing()) {
    this.snapshot = snapshot;
    this.settings = settings;
    this.missing = missing;
    this.headArrivedAt = headArrivalTime(snapshot);
    this.commits = listKnownCommits(snapshot);
    this.#changedPaths = new Set(snapshot.files.map(({ path }) => path));
    const byPushers = snapshot.reviews.filter((review) => review.authorCanPush);
    this.#pushers = new Set(byPushers.map(({ author }) => formatLogin(author)));
  }

  /** The head, then, under `carry-over`, the earlier heads that had the same patch. */
  get heads(): readonly string[] {
    return (this.#heads ??= listHeadCommits(this));
  }

  /** Where GitHub does not list the files, any may be. */
  isChanged(path: string | null): boolean {
    if (this.snapshot.pull.hasUnlistedFiles) return true;
    return path !== null && this.#changedPaths.has(path);
  }

  /** Every changed path, a rename's old one too. Undefined where they are not all known. */
  readChangedPaths(): string[] | undefined {
    if (this.snapshot.pull.hasUnlistedFiles) return undefined;
    const paths: string[] = [];
    for (const { path, isRenamed, previousPath } of this.snapshot.files) {
      paths.push(path);
      if (!isRenamed) continue;
      if (previousPath === null) {
        this.missing.renames = true;
        return undefined;
      }
      paths.push(previousPath);
    }
    return paths;
  }

  hasPermission(person: Actor, wanted: 'write' | 'admin'): boolean | undefined {
    const login = person.login.toLowerCase();
    const permission = lookUp(this.snapshot.permissions, login);
    if (permission) return permission === 'admin' || permission === wanted;
    // GitHub says with each review whether its author can push, which saves asking.
    if (wanted === 'write' && this.#pushers.has(formatLogin(person))) return true;
    if (!this.missing.permissions.includes(login)) this.missing.permissions.push(login);
    return undefined;
  }

  /** Its members' logins in lower case. Null where the token may not read it. */
  readTeam(team: string): readonly string[] | null | undefined {
    const members = lookUp(this.snapshot.teams, team);
    if (members === undefined) this.missing.teams.push(team);
    return members;
  }

  readHistory(post: Post): readonly Revision[] | undefined {
    if (post.history && !post.isHistoryPartial) return post.history;
    this.missing.histories.push(post.url);
    return undefined;
  }

  /** At least as far back as the last revision by the post's author. */
  readRecentHistory(post: Post): readonly Revision[] | undefined {
    if (!post.history) this.missing.recentHistories.push(post.url);
    return post.history;
  }

  /** Undefined too where GitHub no longer has the commit, or does not list the files. */
  readPatch(sha: string): Patch | undefined {
    if (this.snapshot.pull.hasUnlistedFiles) return undefined;
    const patch = lookUp(this.snapshot.patches, sha);
    if (patch === undefined) this.missing.patches[sha] ??= [];
    return patch ?? undefined;
  }

  /** For telling whether the commit has the head's patch. */
  readPatchToCarryOver(sha: string): Patch | undefined {
    const { pull, patches } = this.snapshot;
    if (!pull.hasUnlistedFiles && lookUp(patches, sha) === undefined) this.missing.carryOver = true;
    return this.readPatch(sha);
  }

  readChanges(path: string, sha: string): ChangedLine[] | undefined {
    const changes = lookUp(this.readPatch(sha)?.files, path);
    if (changes !== undefined) return changes ?? undefined;
    const isObtainable =
      !this.snapshot.pull.hasUnlistedFiles && lookUp(this.snapshot.patches, sha) !== null;
    if (isObtainable) (this.missing.patches[sha] ??= []).push(path);
    return undefined;
  }

  /** A commit's check runs of one name. One whose output was not read is left out. */
  readCheckRuns(sha: string, name: string): readonly CheckRun[] {
    const { pull, checkRuns, earlierCheckRuns } = this.snapshot;
    const all = sha === pull.head ? checkRuns : lookUp(earlierCheckRuns, sha);
    if (!all) {
      this.missing.checkRuns.push(sha);
      if (this.heads.includes(sha)) this.missing.carryOver = true;
    }
    const named = (all ?? []).filter((run) => run.name === name);
    if (named.some((run) => run.lacksOutput)) this.missing.checkDetails.push({ sha, name });
    return named.filter((run) => !run.lacksOutput);
  }

  readProposedSettings(): SettingsFile | undefined {
    const { proposedSettingsFile } = this.snapshot;
    if (proposedSettingsFile === undefined) this.missing.proposedSettings = true;
    return proposedSettingsFile;
  }
}
