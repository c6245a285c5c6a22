// All that an agent can do: read the pinned commit, and the files as they were before the change.
import { posix } from 'node:path';
import type { ChatCompletionFunctionTool } from 'openai/resources/chat/completions';
import { z } from 'zod';
import { clip } from '../../../lib/text/words.js';
import type { Tree } from '../checkout/tree.js';
import { numberLines } from '../rules/quotes.js';
import { orNull } from '../terms/finding.js';
import { extractJson, toJsonSchema, validateJson } from './json.js';

const MAX_RESULT_LINES = 300;
const MAX_RESULT_CHARACTERS = 24_000;
const MAX_ROW_CHARACTERS = 400;
const NO_SUCH_DIRECTORY = 'The reviewed commit has no such directory.';

// Ollama may take any answer that contains a tool's name for a call of it, and code under review is
// full of words such as "search" and "read_file".
const NAME_PREFIX = 'interlock_';

export interface Trees {
  head: Tree;
  /** The merge base. */
  base: Tree;
}

export interface ToolResult {
  /** What the agent is told. */
  reply: string;
  /** The part of it that is text from the repository, and so can prove something. */
  repositoryText: string;
}

const toPlainReply = (reply: string): ToolResult => ({ reply, repositoryText: '' });

/** The root is ''. */
function normalizePath(path: string | null): string {
  return posix.normalize(path || '.').replace(/^\.$|\/$/, '');
}

function listPaths(tree: Tree, directory: string): string[] {
  if (!directory) return tree.paths;
  return tree.paths.filter((path) => path === directory || path.startsWith(`${directory}/`));
}

function formatRows(rows: readonly string[]): string {
  const shown = rows.slice(0, MAX_RESULT_LINES).map((row) => clip(row, MAX_ROW_CHARACTERS));
  const text = clip(shown.join('\n'), MAX_RESULT_CHARACTERS);
  if (shown.length === rows.length) return text;
  return `${text}\n(${rows.length - shown.length} more; narrow the request)`;
}

const ReadInput = z.object({ path: z.string(), start_line: orNull(z.int().min(1)) });

async function readFile(input: z.infer<typeof ReadInput>, tree: Tree): Promise<ToolResult> {
  const lines = await tree.readLines(normalizePath(input.path));
  if (!lines) return toPlainReply('That commit has no such file. Paths start at its root.');
  const start = input.start_line ?? 1;
  const shown = lines.slice(start - 1, start - 1 + MAX_RESULT_LINES);
  const numbered = clip(numberLines(shown, start), MAX_RESULT_CHARACTERS);
  return {
    reply: `${numbered}\n(the file has ${lines.length} lines)`,
    repositoryText: clip(shown.join('\n'), MAX_RESULT_CHARACTERS),
  };
}

const SearchInput = z.object({ text: z.string().min(1), directory: orNull(z.string()) });

async function searchFiles(
  input: z.infer<typeof SearchInput>,
  tree: Tree,
  signal: AbortSignal,
): Promise<ToolResult> {
  const directory = normalizePath(input.directory);
  if (listPaths(tree, directory).length === 0) return toPlainReply(NO_SUCH_DIRECTORY);
  const matches = await tree.searchLines(input.text.replaceAll('\0', ''), directory, signal);
  if (matches.length === 0) return toPlainReply('No line matches.');
  const text = formatRows(matches);
  return { reply: text, repositoryText: text };
}

const ListInput = z.object({ directory: orNull(z.string()) });

function listFiles(input: z.infer<typeof ListInput>, tree: Tree): ToolResult {
  const paths = listPaths(tree, normalizePath(input.directory));
  return toPlainReply(paths.length > 0 ? formatRows(paths) : NO_SUCH_DIRECTORY);
}

type RunTool<T> = (input: T, trees: Trees, signal: AbortSignal) => Promise<ToolResult> | ToolResult;

function defineTool<T>(name: string, description: string, schema: z.ZodType<T>, run: RunTool<T>) {
  const parameters = toJsonSchema(schema);
  const definition: ChatCompletionFunctionTool = {
    type: 'function',
    function: { name: NAME_PREFIX + name, description, parameters, strict: true },
  };
  const call: RunTool<string> = (text, trees, signal) => {
    const json = extractJson(text || '{}');
    const input = 'value' in json ? validateJson(json.value, schema) : json;
    if ('problem' in input) return toPlainReply(`Bad arguments: ${input.problem}`);
    return run(input.value, trees, signal);
  };
  return { name, definition, call };
}

const TOOLS = [
  defineTool(
    'read_file',
    `Read up to ${MAX_RESULT_LINES} numbered lines of a file at the reviewed commit.`,
    ReadInput,
    (input, { head }) => readFile(input, head),
  ),
  defineTool(
    'read_base_file',
    `Read up to ${MAX_RESULT_LINES} numbered lines of a file as it was before the change.`,
    ReadInput,
    (input, { base }) => readFile(input, base),
  ),
  defineTool(
    'search',
    'Find the lines that contain an exact text, in a directory or the whole reviewed commit.',
    SearchInput,
    (input, { head }, signal) => searchFiles(input, head, signal),
  ),
  defineTool(
    'list_files',
    'List the files below a directory of the reviewed commit.',
    ListInput,
    (input, { head }) => listFiles(input, head),
  ),
];

export const TOOL_DEFINITIONS = TOOLS.map(({ definition }) => definition);

export async function callTool(
  call: { name: string; arguments: string },
  trees: Trees,
  signal: AbortSignal,
): Promise<ToolResult> {
  // Models often leave the prefix out.
  const tool = TOOLS.find(({ name }) => name === call.name.replace(NAME_PREFIX, ''));
  if (!tool) return toPlainReply('There is no such tool.');
  return tool.call(call.arguments, trees, signal);
}
