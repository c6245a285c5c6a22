// All that an agent can do: read the pinned commit.
import { posix } from 'node:path';
import type { ChatCompletionFunctionTool } from 'openai/resources/chat/completions';
import { z } from 'zod';
import { clip } from '../../../lib/text/words.js';
import type { Tree } from '../checkout/tree.js';
import { orNull } from '../finding.js';
import { numbered } from '../rules/quotes.js';
import { jsonSchemaOf, parseAnswer } from './answers.js';

const MAX_LINES = 300;
const MAX_CHARACTERS = 24_000;

export interface ToolResult {
  /** What the agent is told. */
  reply: string;
  /** The part of it that is text from the repository, and so can prove something. */
  read: string;
}

const said = (reply: string): ToolResult => ({ reply, read: '' });
const inside = (path: string | null): string =>
  posix.normalize(path || '.').replace(/^\.$|\/$/, '');
const isBelow = (directory: string) => (path: string) =>
  !directory || path === directory || path.startsWith(`${directory}/`);

function page(rows: readonly string[], none: string): string {
  const more =
    rows.length > MAX_LINES ? `\n(${rows.length - MAX_LINES} more; narrow the request)` : '';
  const shown = rows.slice(0, MAX_LINES).map((row) => clip(row, 400));
  return rows.length === 0 ? none : clip(shown.join('\n'), MAX_CHARACTERS) + more;
}

function tool<T>(
  name: string,
  description: string,
  schema: z.ZodType<T>,
  run: (input: T, tree: Tree, signal: AbortSignal) => Promise<ToolResult> | ToolResult,
) {
  const definition: ChatCompletionFunctionTool = {
    type: 'function',
    function: { name, description, parameters: jsonSchemaOf(schema), strict: true },
  };
  const call = (json: string, tree: Tree, signal: AbortSignal) => {
    const input = parseAnswer(json || '{}', schema);
    return 'value' in input
      ? run(input.value, tree, signal)
      : said(`Bad arguments: ${input.problem}`);
  };
  return { definition, call };
}

const TOOLS = [
  tool(
    'read_file',
    `Read up to ${MAX_LINES} numbered lines of a file at the reviewed commit.`,
    z.object({ path: z.string(), start_line: orNull(z.int().min(1)) }),
    async ({ path, start_line }, tree) => {
      const lines = await tree.lines(inside(path));
      if (!lines) return said('The reviewed commit has no such file. Paths start at its root.');
      const start = start_line ?? 1;
      const shown = lines.slice(start - 1, start - 1 + MAX_LINES);
      const reply = `${clip(numbered(shown, start), MAX_CHARACTERS)}\n(the file has ${lines.length} lines)`;
      return { reply, read: clip(shown.join('\n'), MAX_CHARACTERS) };
    },
  ),
  tool(
    'search',
    'Find the lines that contain an exact text, in a directory or the whole reviewed commit.',
    z.object({ text: z.string().min(1), directory: orNull(z.string()) }),
    async ({ text, directory }, tree, signal) => {
      const within = inside(directory);
      if (!tree.paths.some(isBelow(within)))
        return said('The reviewed commit has no such directory.');
      const matches = await tree.search(text.replaceAll('\0', ''), within, signal);
      return { reply: page(matches, 'No line matches.'), read: page(matches, '') };
    },
  ),
  tool(
    'list_files',
    'List the files below a directory of the reviewed commit.',
    z.object({ directory: orNull(z.string()) }),
    ({ directory }, tree) =>
      said(
        page(
          tree.paths.filter(isBelow(inside(directory))),
          'The reviewed commit has no such directory.',
        ),
      ),
  ),
];

export const TOOL_DEFINITIONS = TOOLS.map(({ definition }) => definition);

export async function callTool(
  call: { name: string; arguments: string },
  tree: Tree,
  signal: AbortSignal,
): Promise<ToolResult> {
  const found = TOOLS.find(({ definition }) => definition.function.name === call.name);
  return found ? found.call(call.arguments, tree, signal) : said('There is no such tool.');
}
