import type { Command } from 'commander';
import { createListParser, parseSeconds, parseText, createNumberParser } from '../shared/values.js';
import type { Flags } from './flags.js';

const PULL = "a pull request's number or URL (default: the current branch's)";
const SMALLEST_PART = 1000;

const repeated = (value: string, earlier: string[] = []) => [...earlier, parseText(value)];

// `review` takes these flags wherever they stand, so a subcommand reads them from its parent.
const flagsOf = (command: Command): Flags => command.optsWithGlobals();

const located = (command: Command): Command =>
  command
    .option('--dir <path>', 'the checkout (default: the current directory)', parseText)
    .option('--repo <owner/name>', "the repository (default: the checkout's remote)", parseText)
    .option('--json', 'print JSON');

function subcommand(review: Command, usage: string, description: string, example: string): Command {
  return located(review.command(usage).description(description)).addHelpText(
    'after',
    `\nExample:\n  $ interlock review ${example}`,
  );
}

export function register(program: Command): void {
  const review = located(program.command('review'))
    .description('review a pull request or a local branch with a model of your choice')
    .argument('[pr]', PULL, parseText)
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
    .option('--exclude <glob>', 'name these files without reading them (repeatable)', repeated)
    .option('--internal', 'the project is an internal service, so medium findings do not block')
    .option(
      '--selector <path>',
      "the project's board selector, as the base branch has it",
      parseText,
    )
    .option(
      '--boards <list>',
      'the boards chosen for testing: names, all or none',
      createListParser(parseText),
    )
    .option('--hardware <file>', 'hardware results for the head, as JSON', parseText)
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
      'how many agents run at once (default: 18)',
      createNumberParser(1),
    )
    .option(
      '--part-size <characters>',
      'how much of the diff an agent gets (default: 60000)',
      createNumberParser(SMALLEST_PART),
    )
    .addHelpText(
      'after',
      `
Exits 0 when the review completed, whatever it found; 1 when coverage was lost or a post needs
a person; 2 when nothing was attempted.

Examples:
  $ interlock review --base main --model-url http://localhost:8080/v1 --model my-model
  $ interlock review 42 --model-url "$MODEL_URL" --model my-model --post`,
    )
    .action(async (pr: string | undefined, flags: Flags) => {
      await (await import('./run.js')).runReview(pr, flags);
    });

  subcommand(
    review,
    'ledger',
    'show the reviews and findings that this clone has recorded',
    'ledger 42',
  )
    .argument('[pr]', "a pull request's number or URL (default: all)", parseText)
    .action(async (pr: string | undefined, _: unknown, command: Command) => {
      await (await import('./ledger.js')).showLedger(pr, flagsOf(command));
    });

  subcommand(review, 'sync', 'record what people did with a pending review', 'sync 42 --post')
    .argument('[pr]', PULL, parseText)
    .option('--post', 'also resolve the threads whose fix note or concession is published')
    .action(async (pr: string | undefined, _: unknown, command: Command) => {
      await (await import('./pull.js')).syncLedger(pr, flagsOf(command));
    });

  subcommand(review, 'discard', 'give up a draft that is saved or unconfirmed', 'discard 42')
    .argument('[pr]', PULL, parseText)
    .option('--post', 'also delete its pending review on GitHub')
    .action(async (pr: string | undefined, _: unknown, command: Command) => {
      await (await import('./pull.js')).discardDraft(pr, flagsOf(command));
    });

  subcommand(
    review,
    'feedback',
    'turn reactions and hidden comments into advice',
    'feedback --limit 100',
  )
    .option(
      '--limit <count>',
      'how many recent pull requests to read (default: 50)',
      createNumberParser(1),
    )
    .option(
      '--account <logins>',
      'who posts the reviews, besides you (default: github-actions[bot])',
      createListParser(parseText),
    )
    .action(async (_: unknown, command: Command) => {
      await (await import('./pull.js')).showFeedback(flagsOf(command));
    });
}
