// What lies outside the repository: teams, and a shared settings file. Each is read once in a run.
import { z } from 'zod';
import { findExtendedRepository } from '../../core/config/file.js';
import { SETTINGS_FILE } from '../../core/config/schema.js';
import type { SettingsFile } from '../../core/snapshot/schema.js';
import { remember } from '../../lib/text/collections.js';
import { GitHub } from '../client.js';
import { GitHubFailure } from '../failure.js';
import { fetchAllPages, PAGE_INFO, pageSchema } from '../paging.js';
import { readSettingsFileOverRest } from './rest-fallback.js';
import { readSettingsBlobs, type SettingsBlobs, toSettingsFile } from './settings-file.js';

const MEMBERS = `query($org: String!, $slug: String!, $after: String) {
  organization(login: $org) { team(slug: $slug) { members(first: 100, after: $after) { ${PAGE_INFO} nodes { login } } } }
}`;
const Members = z.object({
  organization: z.object({
    team: z.object({ members: pageSchema(z.object({ login: z.string() })) }).nullable(),
  }),
});

/** For `catch`. An outage is still an outage, and no fault of the settings. */
function ignoreRefusal(error: unknown): null {
  if (!(error instanceof GitHubFailure) || error.isRetryable) throw error;
  return null;
}

export class Organization {
  readonly #github: GitHub;
  readonly #teams = new Map<string, string[] | null>();
  readonly #sharedFiles = new Map<string, SettingsBlobs | null>();

  /** `token` is `org-token`, where it is set. */
  constructor(github: GitHub, token?: string) {
    this.#github = token?.trim()
      ? new GitHub({ ...github.connection, token: token.trim() })
      : github;
  }

  /** The members of `@org/team` in lower case. Null where there is no such team, or the token cannot see it. */
  readTeam(team: string): Promise<string[] | null> {
    return remember(this.#teams, team, () => this.#fetchMembers(team).catch(ignoreRefusal));
  }

  /** Adds the file that this one extends, where it names one. */
  async withSharedFile(file: Exclude<SettingsFile, string>): Promise<SettingsFile> {
    if (file === null || 'fault' in file) return file;
    const name = findExtendedRepository(file);
    if (name === undefined) return file.path === SETTINGS_FILE ? file.text : file;

    const [owner = '', repo = ''] = name.split('/');
    const blobs = await remember(this.#sharedFiles, name, () =>
      readSettingsBlobs(this.#github, 'HEAD', { owner, repo }).catch(ignoreRefusal),
    );
    const shared = (blobs && toSettingsFile(blobs)) ?? { path: SETTINGS_FILE, fault: 'unreadable' };
    return { ...file, shared: { ...shared, path: `${name}/${shared.path}` } };
  }

  /** For when GraphQL fails. The shared file may hold the name to publish under, or `trial`. */
  async withSharedFileOverRest(text: string): Promise<SettingsFile> {
    const file = { path: SETTINGS_FILE, text };
    const name = findExtendedRepository(file);
    if (name === undefined) return text;

    const [owner = '', repo = ''] = name.split('/');
    const github = this.#github.withRepository({ owner, repo }).withRetryBudget(0);
    const shared = await readSettingsFileOverRest(github);
    if (shared === undefined) return text;
    return { ...file, shared: { path: `${name}/${SETTINGS_FILE}`, text: shared } };
  }

  async #fetchMembers(team: string): Promise<string[]> {
    const [org, slug] = team.slice('@'.length).split('/');
    const fetchPage = async (after: string | null) => {
      const { organization } = await this.#github.query(MEMBERS, { org, slug, after }, Members);
      if (!organization.team) throw new GitHubFailure('not-found', `There is no team ${team}.`);
      return organization.team.members;
    };
    const members = await fetchAllPages(await fetchPage(null), fetchPage);
    return members.map(({ login }) => login.toLowerCase());
  }
}
