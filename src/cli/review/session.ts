// What `review` and its subcommands work on: a checkout, and in it one pull request.
import { connectToPull } from '../../github/connect/connect.js';
import { Repository } from '../../tools/review/checkout/repository.js';
import { withLockedLedger } from '../../tools/review/ledger/store.js';
import { PullSession } from '../../tools/review/post/session.js';

export interface CommonFlags {
  dir?: string;
  repo?: string;
  json?: boolean;
}

export function openCheckout({ dir }: CommonFlags): Promise<Repository> {
  return Repository.open(dir ?? '.');
}

/** Syncs the pull request's ledger, and holds its lock throughout `work`. */
export async function withPullSession<T>(
  repository: Repository,
  pr: string | undefined,
  { repo }: CommonFlags,
  work: (session: PullSession) => Promise<T>,
): Promise<T> {
  const { github, number } = await connectToPull(pr, { repo, directory: repository.root });
  const name = `${github.repository.owner}/${github.repository.repo}`;
  return withLockedLedger(repository.storage, name, number, async (store) => {
    const session = await PullSession.open(github, store);
    return work(session);
  });
}
