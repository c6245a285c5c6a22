// Which pull request belongs to the branch that is checked out.
import { z } from 'zod';
import { UsageError } from '../../lib/terminal/exit.js';
import type { GitHub } from '../client.js';
import { readCurrentBranch } from './checkout.js';

const BRANCH_PULLS = `query($owner: String!, $repo: String!, $branch: String!) {
  repository(owner: $owner, name: $repo) {
    pullRequests(states: OPEN, headRefName: $branch, first: 100) { nodes { number isCrossRepository } }
  }
}`;
const BranchPull = z.object({ number: z.number(), isCrossRepository: z.boolean() });
const BranchPulls = z.object({
  repository: z.object({ pullRequests: z.object({ nodes: z.array(BranchPull) }) }),
});

const HEAD_OWNER = `query($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) { headRepositoryOwner { login } } }
}`;
const Owner = z.object({ login: z.string() });
const HeadOwner = z.object({
  repository: z.object({ pullRequest: z.object({ headRepositoryOwner: Owner.nullable() }) }),
});

/** In lower case, and empty where the fork is gone. */
async function readHeadOwner(github: GitHub, number: number): Promise<string> {
  const { repository } = await github.query(HEAD_OWNER, { number }, HeadOwner);
  return repository.pullRequest.headRepositoryOwner?.login.toLowerCase() ?? '';
}

/** A stranger's fork may have a branch of the same name, so only the forks of `owners` count. */
async function listOpenPulls(
  github: GitHub,
  branch: string,
  owners: readonly string[],
): Promise<number[]> {
  const { repository } = await github.query(BRANCH_PULLS, { branch }, BranchPulls);
  const numbers: number[] = [];
  for (const { number, isCrossRepository } of repository.pullRequests.nodes) {
    if (!isCrossRepository || owners.includes(await readHeadOwner(github, number))) {
      numbers.push(number);
    }
  }
  return numbers;
}

export async function findBranchPull(github: GitHub, directory: string): Promise<number> {
  const branch = await readCurrentBranch(directory);
  if (!branch) {
    throw new UsageError("No branch is checked out here. Give the pull request's number or URL.");
  }
  const trackedPull = /^refs\/pull\/(\d+)\/head$/.exec(branch.tracks)?.[1];
  if (trackedPull) return Number(trackedPull);

  // A branch that tracks the trunk was only started from it.
  const pushedAs = /^refs\/heads\/(?!(?:main|master)$)(.+)$/.exec(branch.tracks)?.[1];
  for (const name of new Set([branch.name, pushedAs ?? branch.name])) {
    const numbers = await listOpenPulls(github, name, branch.owners);
    if (numbers.length > 1) {
      throw new UsageError(
        `The branch ${name} has several open pull requests (#${numbers.join(', #')}). Give the number of one.`,
      );
    }
    if (numbers[0]) return numbers[0];
  }
  const { owner, repo } = github.repository;
  throw new UsageError(
    `${owner}/${repo} has no open pull request for the branch ${branch.name}. Open one, or give a number or URL.`,
  );
}
