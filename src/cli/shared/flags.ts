// What several commands declare alike.
import { Argument, Option, type CommanderError } from 'commander';
import { printLines } from './output.js';
import { parseValue } from './values.js';

export function createPullArgument(): Argument {
  return new Argument('[pr]', "a number or a URL (default: the current branch's pull request)");
}

export function createRepoOption(): Option {
  const help = "the repository (default: the git remote's)";
  return new Option('-R, --repo <owner/name>', help).argParser(parseValue);
}

/** For `exitOverride`: a mistake on the command line ends stdout on a RESULT line, as every other ending does. */
export function endOnResultLine(error: CommanderError): never {
  if (error.exitCode !== 0) printLines(['RESULT=ERROR reason=config']);
  throw error;
}
