// The commands that need GitHub. A review of a local branch never loads this file.
import { connect, connectToPull } from '../../github/connect/connect.js';
import { EXIT } from '../../lib/terminal/exit.js';
import { plural } from '../../lib/text/words.js';
import { Repository } from '../../tools/review/checkout/repository.js';
import { gatherFeedback } from '../../tools/review/feedback/gather.js';
import { currentFindings } from '../../tools/review/ledger/history.js';
import { withLedger } from '../../tools/review/ledger/store.js';
import type { ReviewOptions } from '../../tools/review/pipeline/subject.js';
import { Session } from '../../tools/review/post/session.js';
import {
  deleteDrafted,
  discard,
  heldThreads,
  requireSettled,
  resolveFinished,
} from '../../tools/review/post/settle.js';
import { reviewPull } from '../../tools/review/pull/review.js';
import { feedbackOutline } from '../../tools/review/report/feedback.js';
import { ledgerOutline } from '../../tools/review/report/ledger.js';
import type { Report } from '../../tools/review/report/report.js';
import type { Flags } from './flags.js';
import { print, showingProgress } from './print.js';

const RECENT_PULLS = 50;

async function inSession<T>(
  repository: Repository,
  pr: string | undefined,
  { repo }: Flags,
  work: (session: Session) => Promise<T>,
): Promise<T> {
  const { github, number } = await connectToPull(pr, { repo, directory: repository.root });
  const name = `${github.connection.owner}/${github.connection.repo}`;
  return withLedger(repository.storage, name, number, async (store) =>
    work(await Session.open(github, store)),
  );
}

export function reviewPullRequest(
  repository: Repository,
  pr: string | undefined,
  flags: Flags,
  options: ReviewOptions,
): Promise<Report> {
  options.progress('Preflight: syncing the ledger and pinning the head');
  const how = flags.auto ? 'automatic' : 'pending';
  return inSession(repository, pr, flags, (session) =>
    reviewPull(repository, session, {
      ...options,
      posting: flags.post ? how : 'off',
      // A reason is only ever given for a second review.
      isForced: Boolean(flags.full ?? flags.reason),
      reason: flags.reason,
      includeDraft: flags.draft ?? false,
      isBare: false,
    }),
  );
}

export async function syncLedger(pr: string | undefined, flags: Flags): Promise<void> {
  const session = await showingProgress(async ({ progress, warn }) => {
    progress('Reading the pull request');
    return inSession(await Repository.open(flags.dir ?? '.'), pr, flags, async (synced) => {
      if (flags.post) await resolveFinished(synced, warn);
      return synced;
    });
  });
  const { ledger } = session;
  const held = heldThreads(session);
  print(
    { ...ledger, findings: currentFindings(ledger), heldThreads: held },
    [ledgerOutline(ledger, held)],
    flags.json,
  );
  const latest = ledger.reviews.at(-1)?.state;
  process.exitCode = latest === 'uncertain' || latest === 'partial' ? EXIT.hold : EXIT.ok;
}

export async function discardDraft(pr: string | undefined, flags: Flags): Promise<void> {
  const discarded = await inSession(
    await Repository.open(flags.dir ?? '.'),
    pr,
    flags,
    async (session) => {
      const count = (await discard(session)) + (flags.post ? await deleteDrafted(session) : 0);
      if (count === 0) requireSettled(session);
      return count;
    },
  );
  const headline = `Discarded ${plural(discarded, 'draft')}.`;
  print(
    { version: 1, discarded },
    [{ headline, tone: 'plain', sections: [], footer: '' }],
    flags.json,
  );
}

export async function showFeedback({
  dir,
  repo,
  json,
  limit = RECENT_PULLS,
  account = ['github-actions[bot]'],
}: Flags): Promise<void> {
  const repository = await (dir ? Repository.open(dir) : Repository.open('.').catch(() => null));
  const github = await connect({ repo, directory: dir, retryBudgetMs: 300_000 });
  const feedback = await showingProgress(({ progress }) => {
    progress(`Reading up to ${plural(limit, 'pull request')}`);
    return gatherFeedback(github, repository, { limit, accounts: account });
  });
  print(feedback, [feedbackOutline(feedback)], json);
}
