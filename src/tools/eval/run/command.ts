// A reviewer that is a program, run once for each case in a checkout of the case's head.
import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { normalizePath } from '../../../core/findings-file/finding.js';
import { findCommit, GitError } from '../../../lib/system/git.js';
import {
  removeAbandonedWorktrees,
  runInWorktree,
  type Workspace,
} from '../../../lib/system/worktrees.js';
import { UsageError } from '../../../lib/terminal/exit.js';
import { readIfPresent } from '../../../lib/terminal/files.js';
import { decode } from '../../../lib/text/decode.js';
import { escapeLog } from '../../../lib/text/escape.js';
import type { Case } from '../files/cases.js';
import { parseJson } from '../files/json.js';
import { type CaseReview, parseReview } from '../files/results.js';
import { checkRepository } from '../git/repository.js';
import type { CaseReviewer } from './batch.js';
import { runProcess } from './process.js';

export interface CommandOptions {
  directory: string;
  command: readonly string[];
  timeoutSeconds: number;
  /** The exit codes of a review that ran to its end. */
  okExitCodes: readonly number[];
}

const MAX_QUOTED_CHARACTERS = 400;
const INTERPRETER = /^(node|tsx|bun|python[\d.]*|ruby|perl|php|pwsh|(ba|z|da)?sh)(\.exe)?$/;

/** Set inside git hooks. They would point git in a worktree at the user's own index and files. */
const GIT_LOCATION = ['GIT_DIR', 'GIT_WORK_TREE', 'GIT_INDEX_FILE', 'GIT_COMMON_DIR', 'GIT_PREFIX'];

/** The reviewer is today's, so its program and script are looked for here, not in the old commit. */
function resolveCommand(command: readonly string[]): string[] {
  const words = [...command];
  const [program = '', script] = command;
  if (/[/\\]/.test(program) && !program.startsWith('{')) words[0] = resolve(program);
  if (script && INTERPRETER.test(basename(program)) && existsSync(script)) {
    words[1] = resolve(script);
  }
  return words;
}

/** An unknown name in braces is the reviewer's own business. */
function fillPlaceholders(word: string, values: ReadonlyMap<string, string>): string {
  return word.replace(
    /\{([a-z_-]+)\}/g,
    (placeholder, name: string) => values.get(name.replace('-', '_')) ?? placeholder,
  );
}

function parseOutput(output: string, checkout: string): CaseReview {
  const where = "the reviewer's output";
  let review: CaseReview;
  try {
    review = parseReview(parseJson(output, where), where);
  } catch (error) {
    if (error instanceof UsageError) return { error: error.message };
    throw error;
  }
  if ('error' in review) return { error: `${where}: ${review.error}` };

  const root = `${normalizePath(checkout)}/`;
  for (const finding of review.findings) {
    for (const place of [finding, ...(finding.also_affects ?? [])]) {
      if (place.path?.startsWith(root)) place.path = place.path.slice(root.length);
    }
  }
  return review;
}

function describeFailure(cause: string, stderr: string): CaseReview {
  const lastWords = escapeLog(stderr).slice(-MAX_QUOTED_CHARACTERS);
  if (lastWords === '') return { error: `the reviewer ${cause}` };
  return { error: `the reviewer ${cause}: ${lastWords}` };
}

async function runCommand(
  item: Case,
  { folder, checkout }: Workspace,
  { command, timeoutSeconds, okExitCodes }: CommandOptions,
  signal: AbortSignal,
): Promise<CaseReview> {
  const intentFile = join(folder, 'intent.txt');
  const outputFile = join(folder, 'output.json');
  await writeFile(intentFile, item.intent);
  const values = new Map([
    ['id', item.id],
    ['base', item.base],
    ['head', item.head],
    ['dir', checkout],
    ['intent_file', intentFile],
    ['output_file', outputFile],
    ['cwd', process.cwd()],
  ]);
  const words = resolveCommand(command).map((word) => fillPlaceholders(word, values));
  const [program = '', ...args] = words;
  const env: NodeJS.ProcessEnv = { ...process.env, PWD: checkout, INTERLOCK_EVAL: '1' };
  for (const [name, value] of values) env[`INTERLOCK_${name.toUpperCase()}`] = value;

  const exit = await runProcess({ program, args, cwd: checkout, env, timeoutSeconds, signal });
  if ('failure' in exit) return describeFailure(exit.failure, exit.stderr);
  if (!okExitCodes.includes(exit.code)) {
    return describeFailure(`exited with code ${exit.code}`, exit.stderr);
  }
  const output = (await readIfPresent(outputFile)) ?? decode(exit.stdout);
  if (output.trim() === '') {
    const cause = 'printed nothing, where a quiet one prints {"findings": []}';
    return describeFailure(cause, exit.stderr);
  }
  return parseOutput(output, checkout);
}

async function reviewCase(
  item: Case,
  options: CommandOptions,
  signal: AbortSignal,
): Promise<CaseReview> {
  for (const sha of [item.base, item.head]) {
    if ((await findCommit(options.directory, sha)) === null) {
      return { error: `this clone has no commit ${sha}; fetch it, or check --dir` };
    }
  }
  try {
    const worktree = { command: 'eval', directory: options.directory, commit: item.head };
    return await runInWorktree(worktree, (workspace) =>
      runCommand(item, workspace, options, signal),
    );
  } catch (error) {
    if (error instanceof GitError) return { error: error.message };
    throw error;
  }
}

export async function createCommandReviewer(options: CommandOptions): Promise<CaseReviewer> {
  for (const name of GIT_LOCATION) Reflect.deleteProperty(process.env, name);
  await checkRepository(options.directory);
  await removeAbandonedWorktrees('eval', options.directory);
  return (item, signal) => reviewCase(item, options, signal);
}
