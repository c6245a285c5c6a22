import { InvalidArgumentError, type Command } from 'commander';
import { MIN_PART_CHARACTERS } from '../../core/config/schema.js';
import { DEFAULT_HARDWARE_SECONDS } from '../../tools/review/checkout/hardware-command.js';
import {
  DEFAULT_CONCURRENCY,
  DEFAULT_PART_CHARACTERS,
} from '../../tools/review/pipeline/options.js';
import { FEEDBACK_RULES_PATH } from '../../tools/review/rules/instructions.js';
import {
  collectTexts,
  createListParser,
  createNumberParser,
  parseSeconds,
  parseText,
  parseValue,
} from '../shared/values.js';
import { runDiscard } from './discard.js';
import { DEFAULT_ACCOUNT, DEFAULT_PULL_LIMIT, runFeedback } from './feedback.js';
import { runLedger } from './ledger.js';
import { type ReviewFlags, runReview } from './run.js';
import { runSync } from './sync.js';

const PULL_HELP = "a pull request's number or URL (default: the current branch's)";
const MAX_TEMPERATURE = 2;

const REVIEW_HELP = `
Exits 0 when the review completed, whatever it found; 1 when coverage was lost or a post needs
a person; 2 when nothing was attempted.

Examples:
  $ interlock review --base main --model-url http://localhost:8080/v1 --model my-model
  $ interlock review 42 --model-url "$MODEL_URL" --model my-model --post`;

function parseTemperature(typed: string): number {
  if (!/^(\d+\.?\d*|\.\d+)$/.test(typed) || Number(typed) > MAX_TEMPERATURE) {
    throw new InvalidArgumentError(`It must be a number from 0 to ${MAX_TEMPERATURE}.`);
  }
  return Number(typed);
}

function addCommonFlags(command: Command): Command {
  return command
    .option('--dir <path>', 'the checkout (default: the current directory)', parseText)
    .option('--repo <owner/name>', "the repository (default: the checkout's remote)", parseText)
    .option('--json', 'print JSON');
}

/** `review` takes its own flags wherever they stand, so a subcommand reads `optsWithGlobals`. */
function addSubcommand(review: Command, name: string, example: string): Command {
  const command = review.command(name);
  command.addHelpText('after', `\nExample:\n  $ interlock review ${example}`);
  return addCommonFlags(command);
}

function registerLedger(review: Command): void {
  const command = addSubcommand(review, 'ledger', 'ledger 42')
    .description('show the reviews and findings that this clone has recorded')
    .argument('[pr]', "a pull request's number or URL (default: all)", parseText);
  command.action(async (pr: string | undefined) => {
    process.exitCode = await runLedger(pr, command.optsWithGlobals());
  });
}

function registerSync(review: Command): void {
  const command = addSubcommand(review, 'sync', 'sync 42 --post')
    .description('record what people did with a pending review')
    .argument('[pr]', PULL_HELP, parseText)
    .option('--post', 'also restore an erased body, and resolve the threads that are finished');
  command.action(async (pr: string | undefined) => {
    process.exitCode = await runSync(pr, command.optsWithGlobals());
  });
}

function registerDiscard(review: Command): void {
  const command = addSubcommand(review, 'discard', 'discard 42')
    .description('give up a draft that is saved or unconfirmed')
    .argument('[pr]', PULL_HELP, parseText)
    .option('--post', 'also delete its pending review on GitHub');
  command.action(async (pr: string | undefined) => {
    process.exitCode = await runDiscard(pr, command.optsWithGlobals());
  });
}

function registerFeedback(review: Command): void {
  const command = addSubcommand(review, 'feedback', 'feedback --limit 100')
    .description('turn reactions and hidden comments into advice')
    .option(
      '--limit <count>',
      `how many recent pull requests to read (default: ${DEFAULT_PULL_LIMIT})`,
      createNumberParser(1),
    )
    .option(
      '--account <logins>',
      `who posts the reviews, besides you (default: ${DEFAULT_ACCOUNT})`,
      createListParser(parseText),
    )
    .option(
      '--accept <ids>',
      `write the advice on these patterns, or all, to ${FEEDBACK_RULES_PATH}`,
      createListParser(parseText),
    );
  command.action(async () => {
    process.exitCode = await runFeedback(command.optsWithGlobals());
  });
}

function addHardwareFlags(command: Command): void {
  command
    .option(
      '--selector <path>',
      "the project's board selector, as the base branch has it",
      parseText,
    )
    .option(
      '--boards <list>',
      'the boards chosen for testing: names, all or none (default: ask)',
      createListParser(parseText),
    )
    .option('--hardware <file>', 'hardware results for the head, as JSON', parseText)
    .option(
      '--hardware-command <command>',
      'test the chosen boards with this shell command, in a worktree of the head',
      parseText,
    )
    .option(
      '--hardware-timeout <time>',
      `the time limit of that command (default: ${DEFAULT_HARDWARE_SECONDS / 60}m)`,
      parseSeconds,
    );
}

function addModelFlags(command: Command): void {
  command
    .option(
      '--token-budget <tokens>',
      'stop, as lost coverage, at this many tokens',
      createNumberParser(1),
    )
    .option(
      '--agent-timeout <time>',
      "replace each agent's time limit (default: 60 or 120 seconds)",
      parseSeconds,
    )
    .option(
      '--concurrency <agents>',
      `how many agents run at once (default: ${DEFAULT_CONCURRENCY})`,
      createNumberParser(1),
    )
    .option(
      '--part-size <characters>',
      `how much of the diff an agent gets (default: ${DEFAULT_PART_CHARACTERS})`,
      createNumberParser(MIN_PART_CHARACTERS),
    )
    .option(
      '--max-output-tokens <tokens>',
      "the longest answer (default: the server's)",
      createNumberParser(1),
    )
    .option('--temperature <number>', "from 0 to 2 (default: the server's)", parseTemperature)
    .option(
      '--reasoning-effort <level>',
      "such as none, low or high (default: the server's)",
      parseValue,
    )
    .option(
      '--model-header <header>',
      'send "Name: value" with each request (repeatable; or INTERLOCK_MODEL_HEADERS)',
      collectTexts,
    )
    .option('--transcript <file>', 'write every request and answer to this file', parseValue);
}

export function register(program: Command): void {
  const review = addCommonFlags(program.command('review'))
    .description('review a pull request or a local branch with a model of your choice')
    .argument('[pr]', PULL_HELP, parseText)
    .option('--base <ref>', 'review the local branch against this ref, with no GitHub', parseText)
    .option(
      '--model-url <url>',
      'an OpenAI-compatible API (required; the key is INTERLOCK_MODEL_KEY)',
      parseText,
    )
    .option('--model <name>', 'the model that reviews and verifies (required)', parseText)
    .option('--fast-model <name>', 'the model that gathers context (default: the same)', parseText)
    .option('--post', 'post the review as a pending one, for you to edit and submit')
    .option('--auto', 'with --post, submit it as COMMENT or REQUEST_CHANGES')
    .option('--full', 'review the whole pull request, not only what is new')
    .option('--reason <text>', 'why a head is reviewed a second time', parseText)
    .option('--draft', 'review a draft pull request')
    .option(
      '--intent-file <file>',
      "what the change is for (default: its description, or its commits' messages)",
      parseText,
    )
    .option('--exclude <glob>', 'name these files without reading them (repeatable)', collectTexts)
    .option('--internal', 'the project is an internal service, so medium findings do not block');
  addHardwareFlags(review);
  addModelFlags(review);
  review
    .addHelpText('after', REVIEW_HELP)
    .action(async (pr: string | undefined, flags: ReviewFlags) => {
      process.exitCode = await runReview(pr, flags);
    });

  registerLedger(review);
  registerSync(review);
  registerDiscard(review);
  registerFeedback(review);
}
