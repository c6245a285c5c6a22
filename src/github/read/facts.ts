// Fetches what a judgement found missing. Answers are kept for the run, so later looks get them free.
import { z } from 'zod';
import { findExtendedRepository } from '../../core/config/file.js';
import type { MissingFacts } from '../../core/gate/facts/facts.js';
import { buildPatch, type ComparedFile } from '../../core/snapshot/build-patch.js';
import type { CheckRun, Post, SettingsFile, Snapshot } from '../../core/snapshot/schema.js';
import { listPosts } from '../../core/snapshot/timeline.js';
import { remember } from '../../lib/text/collections.js';
import { digest } from '../../lib/text/digest.js';
import type { GitHub } from '../client.js';
import { isFailure } from '../failure.js';
import { listCheckRunsByName } from './check-runs.js';
import { readChecks } from './checks.js';
import { HistoryReader } from './histories.js';
import type { Organization } from './organization.js';
import { compare, readPreviousPaths } from './patches.js';
import { readProposedSettingsFile } from './settings-file.js';

type Permission = Snapshot['permissions'][string];

async function readPermission(github: GitHub, login: string): Promise<Permission> {
  try {
    const { permission } = await github.read(
      (rest) =>
        rest.repos.getCollaboratorPermissionLevel({ ...github.repository, username: login }),
      z.object({ permission: z.string() }),
    );
    if (permission === 'admin') return 'admin';
    return permission === 'write' || permission === 'maintain' ? 'write' : 'none';
  } catch (error) {
    if (isFailure(error, 'not-found')) return 'none';
    throw error;
  }
}

/** A snapshot can be shared, so it names no member of a team who took no part. */
function listParticipants(snapshot: Snapshot): Set<string | undefined> {
  const actors = [
    snapshot.pull.author,
    ...listPosts(snapshot).map(({ author }) => author),
    ...snapshot.threads.map(({ resolvedBy }) => resolvedBy),
    ...snapshot.events.map(({ actor }) => actor),
  ];
  return new Set(actors.map((actor) => actor?.login.toLowerCase()));
}

export class FactFinder {
  readonly #organization: Organization;
  readonly #histories = new HistoryReader();
  readonly #permissions = new Map<string, Permission>();
  readonly #comparisons = new Map<string, ComparedFile[] | null>();
  readonly #checkRuns = new Map<string, CheckRun[]>();
  readonly #renames = new Map<string, Map<string, string>>();
  readonly #proposedSettings = new Map<string, SettingsFile>();

  constructor(organization: Organization) {
    this.#organization = organization;
  }

  async supply(github: GitHub, lacking: Snapshot, missing: MissingFacts): Promise<Snapshot> {
    let snapshot = await this.#withRights(github, lacking, missing);
    snapshot = await this.#withPatches(github, snapshot, missing);
    snapshot = await this.#withCheckRuns(github, snapshot, missing);
    snapshot = await this.#withHistories(github, snapshot, missing);
    if (missing.renames) return this.#withRenames(github, snapshot);
    // Which copy would be left depends on the renames, so it waits for them.
    return missing.proposedSettings ? this.#withProposedSettings(github, snapshot) : snapshot;
  }

  async #withRights(github: GitHub, snapshot: Snapshot, missing: MissingFacts): Promise<Snapshot> {
    const permissions = { ...snapshot.permissions };
    for (const login of missing.permissions) {
      permissions[login] = await remember(this.#permissions, login, () =>
        readPermission(github, login),
      );
    }
    if (missing.teams.length === 0) return { ...snapshot, permissions };

    const participants = listParticipants(snapshot);
    const teams = { ...snapshot.teams };
    for (const team of new Set(missing.teams)) {
      const members = await this.#organization.readTeam(team);
      teams[team] = members && members.filter((login) => participants.has(login));
    }
    return { ...snapshot, permissions, teams };
  }

  async #withPatches(github: GitHub, snapshot: Snapshot, missing: MissingFacts): Promise<Snapshot> {
    const { base } = snapshot.pull;
    const patches = { ...snapshot.patches };
    for (const [sha, paths] of Object.entries(missing.patches)) {
      const files = await remember(this.#comparisons, `${base} ${sha}`, () =>
        compare(github, base, sha),
      );
      const known = Object.keys(patches[sha]?.files ?? {});
      patches[sha] = files && buildPatch(files, [...new Set([...known, ...paths])]);
    }
    return { ...snapshot, patches };
  }

  async #withCheckRuns(
    github: GitHub,
    snapshot: Snapshot,
    missing: MissingFacts,
  ): Promise<Snapshot> {
    const { head } = snapshot.pull;
    const byCommit = { ...snapshot.earlierCheckRuns, [head]: snapshot.checkRuns };
    for (const sha of missing.checkRuns) {
      byCommit[sha] = await remember(this.#checkRuns, sha, async () => {
        const { checkRuns } = await readChecks(github, sha);
        return checkRuns;
      });
    }
    for (const { sha, name } of missing.checkDetails) {
      const listed = (byCommit[sha] ?? []).filter((run) => run.name === name);
      if (!listed.some(({ lacksOutput }) => lacksOutput)) continue;
      // They are read again only once the list shows that one has begun or ended.
      const key = digest([sha, listed]);
      const whole = await remember(this.#checkRuns, key, () =>
        listCheckRunsByName(github, sha, name),
      );
      byCommit[sha] = [...(byCommit[sha] ?? []).filter((run) => run.name !== name), ...whole];
    }
    const { [head]: checkRuns = [], ...earlierCheckRuns } = byCommit;
    return { ...snapshot, checkRuns, earlierCheckRuns };
  }

  async #withHistories(
    github: GitHub,
    snapshot: Snapshot,
    { histories, recentHistories }: MissingFacts,
  ): Promise<Snapshot> {
    const wanted = new Set([...histories, ...recentHistories]);
    if (wanted.size === 0) return snapshot;
    const posts = listPosts(snapshot).filter(({ url }) => wanted.has(url));
    const wantedWhole = new Set(histories);
    const whole = posts.filter(({ url }) => wantedWhole.has(url));
    await this.#histories.fetch(github, whole, 'whole');
    await this.#histories.fetch(github, posts, 'recent');

    const complete = <T extends Post>(post: T): T =>
      wanted.has(post.url) ? this.#histories.complete(post) : post;
    return {
      ...snapshot,
      reviews: snapshot.reviews.map(complete),
      comments: snapshot.comments.map(complete),
      threads: snapshot.threads.map((thread) => ({
        ...thread,
        comments: thread.comments.map(complete),
      })),
    };
  }

  async #withRenames(github: GitHub, snapshot: Snapshot): Promise<Snapshot> {
    const { pull } = snapshot;
    const renames = await remember(this.#renames, `${pull.number} ${pull.base} ${pull.head}`, () =>
      readPreviousPaths(github, pull.number),
    );
    const files = snapshot.files.map((file) => ({
      ...file,
      previousPath: renames.get(file.path) ?? file.previousPath,
    }));
    const lacksOldPath = files.some((file) => file.isRenamed && file.previousPath === null);
    return { ...snapshot, files, pull: lacksOldPath ? { ...pull, hasUnlistedFiles: true } : pull };
  }

  async #withProposedSettings(github: GitHub, snapshot: Snapshot): Promise<Snapshot> {
    const { pull, settingsFile } = snapshot;
    const key = digest([pull.number, pull.head, settingsFile]);
    const proposedSettingsFile = await remember(this.#proposedSettings, key, async () => {
      const file = await readProposedSettingsFile(github, snapshot);
      // An outsider must not point the organization's token at a repository of their choice.
      const isRepointed = findExtendedRepository(file) !== findExtendedRepository(settingsFile);
      return pull.isFork && isRepointed ? file : this.#organization.withSharedFile(file);
    });
    return { ...snapshot, proposedSettingsFile };
  }
}
