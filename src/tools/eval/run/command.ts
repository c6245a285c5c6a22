import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { GitError } from '../../../lib/system/git.js';
import { UsageError } from '../../../lib/terminal/exit.js';
import { readIfPresent } from '../../../lib/terminal/files.js';
import { decode } from '../../../lib/text/decode.js';
import { escapeLog } from '../../../lib/text/escape.js';
import { errorMessage } from '../../../lib/text/words.js';
import { repositoryPath, type Case } from '../files/cases.js';
import type { Answer } from '../files/findings.js';
import { parseJson } from '../files/json.js';
import { answerOf } from '../files/results.js';
import { commitNamed } from '../repository.js';
import type { Reviewer } from './batch.js';
import { runProcess } from './process.js';
import { inWorktree, type Workspace } from './worktrees.js';

export interface CommandOptions {
  repository: string;
  command: readonly string[];
  timeoutSeconds: number;
  /** The exit codes of a review that ran to its end. */
  okExits: readonly number[];
}

const INTERPRETER = /^(node|tsx|bun|python[\d.]*|ruby|perl|php|pwsh|(ba|z|da)?sh)(\.exe)?$/;

/** Set inside git hooks. They would point git in a worktree at the user's own index and files. */
const GIT_LOCATION = ['GIT_DIR', 'GIT_WORK_TREE', 'GIT_INDEX_FILE', 'GIT_COMMON_DIR', 'GIT_PREFIX'];

/** The reviewer is today's, so its program and script are looked for here, not in the old commit. */
function anchored([program = '', ...args]: readonly string[]): string[] {
  const [script = '', ...rest] = args;
  const isScript = INTERPRETER.test(basename(program)) && script !== '' && existsSync(script);
  const isPath = /[/\\]/.test(program) && !program.startsWith('{');
  return [isPath ? resolve(program) : program, ...(isScript ? [resolve(script), ...rest] : args)];
}

/** A reviewer that is a program, run once for each case in a checkout of the case's head. */
export function commandReviewer(options: CommandOptions): Reviewer {
  for (const name of GIT_LOCATION) Reflect.deleteProperty(process.env, name);
  return async (item, signal) => {
    for (const sha of [item.base, item.head]) {
      if ((await commitNamed(options.repository, sha)) === null) {
        return { error: `this clone has no commit ${sha}; fetch it, or check --dir` };
      }
    }
    try {
      return await inWorktree(options.repository, item.head, (workspace) =>
        review(item, workspace, options, signal),
      );
    } catch (error) {
      if (error instanceof GitError) return { error: error.message };
      throw error;
    }
  };
}

async function review(
  item: Case,
  { folder, checkout }: Workspace,
  { command, timeoutSeconds, okExits }: CommandOptions,
  signal: AbortSignal,
): Promise<Answer> {
  const values = {
    id: item.id,
    base: item.base,
    head: item.head,
    dir: checkout,
    intent_file: join(folder, 'intent.txt'),
    output_file: join(folder, 'output.json'),
    cwd: process.cwd(),
  };
  await writeFile(values.intent_file, item.intent);
  const known = new Map(Object.entries(values));
  const [program = '', ...args] = anchored(command).map((word) =>
    word.replace(
      /\{([a-z_-]+)\}/g,
      (whole, name: string) => known.get(name.replace('-', '_')) ?? whole,
    ),
  );
  const env: NodeJS.ProcessEnv = { ...process.env, PWD: checkout };
  for (const [name, value] of known) env[`INTERLOCK_${name.toUpperCase()}`] = value;

  const ending = await runProcess({ program, args, cwd: checkout, env, timeoutSeconds, signal });
  const said = escapeLog(ending.stderr).slice(-400);
  const failed = (cause: string): Answer => ({
    error: `the reviewer ${cause}${said && `: ${said}`}`,
  });
  if ('failure' in ending) return failed(ending.failure);
  if (!okExits.includes(ending.code)) return failed(`exited with code ${ending.code}`);

  const output = (await readIfPresent(values.output_file)) ?? decode(ending.stdout);
  if (output.trim() === '')
    return failed('printed nothing, where a quiet one prints {"findings": []}');
  return answerIn(output, checkout);
}

function answerIn(output: string, checkout: string): Answer {
  const where = "the reviewer's output";
  try {
    const answer = answerOf(parseJson(output, where), where);
    if ('error' in answer) return { error: `${where}: ${answer.error}` };
    const root = `${repositoryPath(checkout)}/`;
    const findings = answer.findings.map((finding) =>
      finding.path?.startsWith(root)
        ? { ...finding, path: finding.path.slice(root.length) }
        : finding,
    );
    return { ...answer, findings };
  } catch (error) {
    if (error instanceof UsageError) return { error: errorMessage(error) };
    throw error;
  }
}
