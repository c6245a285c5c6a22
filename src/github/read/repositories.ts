// The repositories of an organization, or of a user.
import { z } from 'zod';
import type { GitHub } from '../client.js';
import { GitHubFailure } from '../failure.js';
import { fetchAllPages, PAGE_INFO, pageSchema } from '../paging.js';

// For a user, the default affiliations would add the repositories that they only collaborate on.
const REPOSITORIES = `query($owner: String!, $after: String) { repositoryOwner(login: $owner) {
  repositories(first: 100, after: $after, ownerAffiliations: [OWNER], orderBy: { field: NAME, direction: ASC }) {
    ${PAGE_INFO} nodes { name isArchived isEmpty }
  }
} }`;
const Listed = z.object({ name: z.string(), isArchived: z.boolean(), isEmpty: z.boolean() });
const Answer = z.object({
  repositoryOwner: z.object({ repositories: pageSchema(Listed) }).nullable(),
});

/** The names of the owner's repositories that the token can see and that can have a pull request. */
export async function listRepositories(github: GitHub): Promise<string[]> {
  const fetchPage = async (after: string | null) => {
    const { repositoryOwner } = await github.query(REPOSITORIES, { after }, Answer);
    if (repositoryOwner) return repositoryOwner.repositories;
    const message = `GitHub has no organization or user named ${github.repository.owner}.`;
    throw new GitHubFailure('not-found', message);
  };
  const listed = await fetchAllPages(await fetchPage(null), fetchPage);
  return listed
    .filter(({ isArchived, isEmpty }) => !isArchived && !isEmpty)
    .map(({ name }) => name);
}
