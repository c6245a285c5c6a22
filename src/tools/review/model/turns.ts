// One agent's exchange with the model: tool calls, then an answer, which may be repaired once.
import type { ChatCompletionMessageParam } from 'openai/resources/chat/completions';
import type { z } from 'zod';
import { digest } from '../../../lib/text/digest.js';
import { clip } from '../../../lib/text/words.js';
import type { Tree } from '../checkout/tree.js';
import { buildSystemPrompt, type AgentName } from '../prompts/index.js';
import {
  AgentFailure,
  MAX_DETAIL_CHARACTERS,
  type ChatRequest,
  type Completion,
} from './endpoint.js';
import { parseAnswer, toJsonSchema, type ParsedAnswer } from './json.js';
import { callTool, TOOL_DEFINITIONS } from './tools.js';

const MAX_TURNS = 16;

export interface AgentTask<T> {
  agent: AgentName;
  /** Named sections of untrusted input. */
  data: Record<string, unknown>;
  answer: z.ZodType<T>;
  /** What is wrong with an answer that has the right shape, or null. */
  findFault?: (answer: T) => string | null;
  /** The files that go unexamined if the agent fails. */
  files?: readonly string[];
}

export interface AgentResult<T> {
  answer: T;
  /** The text of the repository that its tools returned. */
  toolOutput: string[];
}

export interface AgentEnvironment {
  model: string;
  tree: Tree;
  signal: AbortSignal;
  send: (request: ChatRequest) => Promise<Completion>;
}

/** The tag holds a hash of the content, so the content cannot close it. */
function markAsData(data: Record<string, unknown>): string {
  const tag = `data-${digest([data], 12)}`;
  const sections = [];
  for (const [name, value] of Object.entries(data)) {
    const text = typeof value === 'string' ? value : JSON.stringify(value, null, 1);
    sections.push(`<${tag} name="${name}">\n${text}\n</${tag}>`);
  }
  return sections.join('\n\n');
}

function requireWholeMessage({ choices: [{ message, finish_reason }] }: Completion) {
  // What came before the cut may be valid JSON with the findings missing.
  if (finish_reason === 'length' || finish_reason === 'content_filter') {
    throw new AgentFailure(`was cut off (${finish_reason})`);
  }
  if (message.refusal) {
    throw new AgentFailure(`refused (${clip(message.refusal, MAX_DETAIL_CHARACTERS)})`);
  }
  return message;
}

function readAnswer<T>(text: string, task: AgentTask<T>): ParsedAnswer<T> {
  const parsed = parseAnswer(text, task.answer);
  if ('problem' in parsed) return parsed;
  const fault = task.findFault?.(parsed.value);
  return fault ? { problem: fault } : parsed;
}

export async function runAgent<T>(
  task: AgentTask<T>,
  { model, tree, signal, send }: AgentEnvironment,
): Promise<AgentResult<T>> {
  const schema = toJsonSchema(task.answer);
  const messages: ChatCompletionMessageParam[] = [
    { role: 'system', content: buildSystemPrompt(task.agent, schema) },
    { role: 'user', content: markAsData(task.data) },
  ];
  const request: ChatRequest = {
    model,
    messages,
    tools: TOOL_DEFINITIONS,
    response_format: {
      type: 'json_schema',
      json_schema: { name: task.agent, strict: true, schema },
    },
  };
  const toolOutput: string[] = [];
  let mayRepair = true;

  for (let turn = 0; turn < MAX_TURNS; turn++) {
    const message = requireWholeMessage(await send(request));
    if (message.tool_calls?.length) {
      const calls = message.tool_calls.map((call) => ({ ...call, type: 'function' as const }));
      messages.push({ role: 'assistant', content: message.content ?? null, tool_calls: calls });
      for (const call of calls) {
        const { reply, repositoryText } = await callTool(call.function, tree, signal);
        toolOutput.push(repositoryText);
        messages.push({
          role: 'tool',
          tool_call_id: call.id,
          content: markAsData({ result: reply }),
        });
      }
      continue;
    }

    const parsed = readAnswer(message.content ?? '', task);
    if ('value' in parsed) return { answer: parsed.value, toolOutput };
    if (!mayRepair) {
      throw new AgentFailure(
        `gave an unreadable answer twice (${clip(parsed.problem, MAX_DETAIL_CHARACTERS)})`,
      );
    }
    mayRepair = false;
    messages.push(
      { role: 'assistant', content: message.content || '(nothing)' },
      {
        role: 'user',
        content: `That answer cannot be used: ${parsed.problem}. Send the whole answer again, as JSON that fits the schema and nothing else.`,
      },
    );
  }
  throw new AgentFailure(`had not answered after ${MAX_TURNS} turns`);
}
