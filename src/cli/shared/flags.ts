// What several commands declare alike.
import { Argument, Option, type CommanderError } from 'commander';
import { printLines } from './output.js';
import { parseValue } from './values.js';

const PULL_HELP = "a number or a URL (default: the current branch's pull request)";

export function createPullArgument(): Argument {
  return new Argument('[pr]', PULL_HELP);
}

/** For a command whose arguments are something else. */
export function createPullOption(): Option {
  return new Option('--pr <pr>', PULL_HELP).argParser(parseValue);
}

export function createRepoOption(): Option {
  const help = "the repository (default: the git remote's)";
  return new Option('-R, --repo <owner/name>', help).argParser(parseValue);
}

export function createOrgOption(): Option {
  const help = 'every repository of this organization, a row for each';
  return new Option('--org <name>', help).argParser(parseValue).conflicts('repo');
}

export function createWaitForQuotaOption(): Option {
  return new Option('--wait-for-quota', "with --org, wait when the token's quota runs short");
}

/** For `exitOverride`: a mistake on the command line ends stdout on a RESULT line, as every other ending does. */
export function endOnResultLine(error: CommanderError): never {
  if (error.exitCode !== 0) printLines(['RESULT=ERROR reason=config']);
  throw error;
}
