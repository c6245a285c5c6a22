import { parsePullReference } from '../../github/connect/address.js';
import { UsageError } from '../../lib/terminal/exit.js';
import { errorMessage } from '../../lib/text/words.js';
import { Repository } from '../../tools/review/checkout/repository.js';
import { recordRun } from '../../tools/review/feedback/runs.js';
import { reviewBranch } from '../../tools/review/local.js';
import { optionsFrom } from '../../tools/review/options.js';
import { exitCodeOf } from '../../tools/review/report/report.js';
import { summaryOf } from '../../tools/review/report/summary.js';
import type { Flags } from './flags.js';
import { print, showingProgress } from './print.js';

const FOR_PULL_REQUESTS = ['post', 'auto', 'reason', 'draft', 'repo'] as const;

function check(pr: string | undefined, flags: Flags): { modelUrl: string; model: string } {
  const { modelUrl, model, base } = flags;
  // A misspelt subcommand arrives here, and is the first thing to mention.
  if (pr !== undefined) parsePullReference(pr);
  if (!modelUrl)
    throw new UsageError(
      '--model-url is required: the address of an OpenAI-compatible API, such as http://localhost:8080/v1. There is no default.',
    );
  if (!model) throw new UsageError('--model is required: the name of a model that the API serves.');
  if (base && pr)
    throw new UsageError(
      'Give a pull request or --base, not both. A pull request has its own base.',
    );
  const misplaced = FOR_PULL_REQUESTS.find((flag) => base && flags[flag]);
  if (misplaced)
    throw new UsageError(`--${misplaced} needs a pull request, and --base reviews a local branch.`);
  if (flags.auto && !flags.post)
    throw new UsageError('--auto says how to post, so it needs --post.');
  return { modelUrl, model };
}

export async function runReview(pr: string | undefined, flags: Flags): Promise<void> {
  const choices = { ...flags, ...check(pr, flags), key: process.env.INTERLOCK_MODEL_KEY };
  const report = await showingProgress(async (display) => {
    const [repository, options] = await Promise.all([
      Repository.open(flags.dir ?? '.'),
      optionsFrom(choices, display),
    ]);
    const result = flags.base
      ? await reviewBranch(repository, flags.base, options)
      : await (await import('./pull.js')).reviewPullRequest(repository, pr, flags, options);
    await recordRun(repository.storage, result, choices.model).catch((error: unknown) => {
      display.warn(`The run's statistics were not recorded: ${errorMessage(error)}`);
    });
    // The JSON goes to a program, and a person must still hear of a loss.
    if (flags.json)
      for (const { what, why } of result.lost) display.warn(`coverage lost: ${what} ${why}`);
    return result;
  });
  print(report, [summaryOf(report)], flags.json);
  process.exitCode = exitCodeOf(report);
}
