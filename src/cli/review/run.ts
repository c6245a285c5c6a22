import { parsePullReference } from '../../github/connect/address.js';
import { runDialogue } from '../../lib/terminal/dialogue.js';
import { EXIT, UsageError } from '../../lib/terminal/exit.js';
import { errorMessage } from '../../lib/text/words.js';
import { reviewBranch } from '../../tools/review/branch.js';
import type { Repository } from '../../tools/review/checkout/repository.js';
import {
  loadReviewOptions,
  type ReviewChoices,
  type ReviewLog,
  type ReviewOptions,
} from '../../tools/review/pipeline/options.js';
import type { PostingMode } from '../../tools/review/post/post.js';
import { reviewPull } from '../../tools/review/pull/review.js';
import type { PullReviewOptions } from '../../tools/review/pull/run.js';
import { decideEnding, type ReviewReport } from '../../tools/review/report/report.js';
import { recordRun } from '../../tools/review/report/runs.js';
import { outlineReport } from '../../tools/review/report/summary.js';
import { promptForBoards } from './board-prompt.js';
import { printResult, withProgress } from './output.js';
import { type CommonFlags, openCheckout, withPullSession } from './session.js';

export interface ReviewFlags extends CommonFlags, Partial<Omit<ReviewChoices, 'key' | 'signal'>> {
  base?: string;
  post?: boolean;
  auto?: boolean;
  full?: boolean;
  reason?: string;
  draft?: boolean;
}

const PULL_REQUEST_FLAGS = ['post', 'auto', 'reason', 'draft', 'repo'] as const;
const EXIT_CODES = { done: EXIT.ok, unfinished: EXIT.hold, refused: EXIT.error };

function checkFlags(pr: string | undefined, flags: ReviewFlags): ReviewChoices {
  const { modelUrl, model, base } = flags;
  // A misspelt subcommand arrives here, and is the first thing to mention.
  if (pr !== undefined) parsePullReference(pr);
  if (!modelUrl) {
    throw new UsageError(
      '--model-url is required: the address of an OpenAI-compatible API, such as http://localhost:8080/v1. There is no default.',
    );
  }
  if (!model) throw new UsageError('--model is required: the name of a model that the API serves.');
  if (base && pr) {
    throw new UsageError(
      'Give a pull request or --base, not both. A pull request has its own base.',
    );
  }
  const pullRequestFlag = PULL_REQUEST_FLAGS.find((flag) => flags[flag]);
  if (base && pullRequestFlag) {
    throw new UsageError(
      `--${pullRequestFlag} needs a pull request, and --base reviews a local branch.`,
    );
  }
  if (flags.auto && !flags.post) {
    throw new UsageError('--auto says how to post, so it needs --post.');
  }
  if (flags.hardware && flags.hardwareCommand) {
    throw new UsageError(
      'Give --hardware or --hardware-command, not both. Each supplies the rows.',
    );
  }
  const { INTERLOCK_MODEL_KEY: key, INTERLOCK_MODEL_HEADERS: headers = '' } = process.env;
  return { ...flags, modelUrl, model, key, modelHeader: [headers, ...(flags.modelHeader ?? [])] };
}

function choosePosting({ post, auto }: ReviewFlags): PostingMode {
  if (!post) return 'off';
  return auto ? 'automatic' : 'pending';
}

function reviewPullRequest(
  repository: Repository,
  pr: string | undefined,
  flags: ReviewFlags,
  options: ReviewOptions,
): Promise<ReviewReport> {
  const pullOptions: PullReviewOptions = {
    ...options,
    posting: choosePosting(flags),
    // A reason is only ever given for a second review.
    isForced: Boolean(flags.full ?? flags.reason),
    reason: flags.reason,
    includeDraft: flags.draft ?? false,
    headSource: pr === undefined ? 'checkout' : 'fetch',
  };
  options.progress('Preflight: syncing the ledger and pinning the head');
  return withPullSession(repository, pr, flags, (session) =>
    reviewPull(repository, session, pullOptions),
  );
}

async function reviewAndRecord(
  pr: string | undefined,
  flags: ReviewFlags,
  log: ReviewLog,
): Promise<ReviewReport> {
  const choices = checkFlags(pr, flags);
  const [repository, options] = await Promise.all([
    openCheckout(flags),
    loadReviewOptions(choices, log),
  ]);
  if (process.stdin.isTTY && process.stdout.isTTY && !flags.json) {
    options.askForBoards = (question) =>
      runDialogue((dialogue) => promptForBoards(dialogue, question));
  }
  const report = flags.base
    ? await reviewBranch(repository, flags.base, options)
    : await reviewPullRequest(repository, pr, flags, options);
  try {
    // `eval run` sets this. Its cases are old changes, chosen for their bugs.
    if (!process.env.INTERLOCK_EVAL) await recordRun(repository.storage, report, choices.model);
  } catch (error) {
    log.warn(`The run's statistics were not recorded: ${errorMessage(error)}`);
  }
  // The JSON goes to a program, and a person must still hear of a loss.
  if (flags.json) {
    for (const { what, why } of report.lost) log.warn(`coverage lost: ${what} ${why}`);
    for (const limitation of report.limitations) log.warn(limitation);
  }
  return report;
}

export async function runReview(pr: string | undefined, flags: ReviewFlags): Promise<number> {
  const report = await withProgress((log) => reviewAndRecord(pr, flags, log));
  printResult(flags, report, [outlineReport(report)]);
  return EXIT_CODES[decideEnding(report)];
}
