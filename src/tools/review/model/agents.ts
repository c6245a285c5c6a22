import { setMaxListeners } from 'node:events';
import type { ChatCompletionMessageParam } from 'openai/resources/chat/completions';
import pLimit, { type LimitFunction } from 'p-limit';
import type { z } from 'zod';
import { digest } from '../../../lib/text/digest.js';
import { clip, errorMessage } from '../../../lib/text/words.js';
import type { Tree } from '../checkout/tree.js';
import type { Loss } from '../coverage.js';
import { AGENTS, systemPrompt, type AgentName } from '../prompts/index.js';
import { jsonSchemaOf, parseAnswer } from './answers.js';
import { AgentFailure, type ChatRequest, type Endpoint } from './endpoint.js';
import { Meter } from './meter.js';
import { callTool, TOOL_DEFINITIONS } from './tools.js';

const MAX_TURNS = 16;
const GIVE_UP_AFTER = 3;
const LONGEST_TIMER = 2 ** 31 - 1;

export interface Models {
  endpoint: Endpoint;
  strong: string;
  fast: string;
  tokenBudget: number | undefined;
  /** In seconds. It replaces every agent's own limit. */
  timeLimit: number | undefined;
  concurrency: number;
  /** Cancels the run. */
  signal?: AbortSignal;
}

export interface Task<T> {
  agent: AgentName;
  /** Named sections of untrusted input. */
  data: Record<string, unknown>;
  answer: z.ZodType<T>;
  /** What is wrong with an answer that has the right shape, or null. */
  fault?: (answer: T) => string | null;
  /** The files that go unexamined if the agent fails. */
  files?: readonly string[];
}

export interface Answered<T> {
  answer: T;
  toolOutput: string[];
}

/** The tag holds a hash of the content, so the content cannot close it. */
function framed(data: Record<string, unknown>): string {
  const tag = `data-${digest([data], 12)}`;
  return Object.entries(data)
    .map(([name, value]) => {
      const text = typeof value === 'string' ? value : JSON.stringify(value, null, 1);
      return `<${tag} name="${name}">\n${text}\n</${tag}>`;
    })
    .join('\n\n');
}

/** Runs agents against one commit. An agent either answers or is written down in `lost`. */
export class Agents {
  readonly lost: Loss[] = [];
  readonly meter: Meter;
  readonly #models: Models;
  readonly #tree: Tree;
  readonly #slots: LimitFunction;
  readonly #failures = new Map<string, number>();
  readonly #responsive = new Set<string>();

  constructor(models: Models, tree: Tree) {
    this.#models = models;
    this.#tree = tree;
    this.#slots = pLimit(models.concurrency);
    this.meter = new Meter(models.tokenBudget);
  }

  /** Null means "not known". The time limit starts when the agent does, not while it queues. */
  ask<T>(task: Task<T>): Promise<Answered<T> | null> {
    return this.#slots(async () => {
      const lose = (why: string) => {
        this.lost.push({ what: task.agent, why, files: [...new Set(task.files)] });
        return null;
      };
      const model = this.#models[AGENTS[task.agent].tier];
      const failures = this.#failures.get(model) ?? 0;
      if (failures >= GIVE_UP_AFTER && !this.#responsive.has(model) && !this.meter.isSpent)
        return lose('was not started, since the model has answered no request');
      const seconds = this.#models.timeLimit ?? AGENTS[task.agent].seconds;
      const { signal: cancelled } = this.#models;
      const limit = AbortSignal.timeout(Math.ceil(Math.min(seconds * 1000, LONGEST_TIMER)));
      const signal = cancelled ? AbortSignal.any([limit, cancelled]) : limit;
      // The client leaves a listener behind for every request.
      setMaxListeners(0, signal);
      try {
        return await this.#converse(task, signal, Date.now() + seconds * 1000);
      } catch (error) {
        cancelled?.throwIfAborted();
        const failure =
          error instanceof AgentFailure ? error.message : `failed (${errorMessage(error)})`;
        this.#failures.set(model, (this.#failures.get(model) ?? 0) + 1);
        return lose(limit.aborted ? `timed out after ${seconds} s` : failure);
      }
    });
  }

  async #converse<T>(task: Task<T>, signal: AbortSignal, deadline: number): Promise<Answered<T>> {
    const schema = jsonSchemaOf(task.answer);
    const messages: ChatCompletionMessageParam[] = [
      { role: 'system', content: systemPrompt(task.agent, schema) },
      { role: 'user', content: framed(task.data) },
    ];
    const request: ChatRequest = {
      model: this.#models[AGENTS[task.agent].tier],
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
      const { choices } = await this.meter.spend(request, () =>
        this.#models.endpoint.complete(request, signal, deadline),
      );
      this.#responsive.add(request.model);
      const [{ message, finish_reason }] = choices;
      // What came before the cut may be valid JSON with the findings missing.
      if (finish_reason === 'length' || finish_reason === 'content_filter')
        throw new AgentFailure(`was cut off (${finish_reason})`);
      if (message.refusal) throw new AgentFailure(`refused (${clip(message.refusal, 160)})`);

      if (message.tool_calls?.length) {
        const calls = message.tool_calls.map((call) => ({ ...call, type: 'function' as const }));
        messages.push({ role: 'assistant', content: message.content ?? null, tool_calls: calls });
        for (const call of calls) {
          const { reply, read } = await callTool(call.function, this.#tree, signal);
          toolOutput.push(read);
          messages.push({
            role: 'tool',
            tool_call_id: call.id,
            content: framed({ result: reply }),
          });
        }
        continue;
      }

      const parsed = parseAnswer(message.content ?? '', task.answer);
      const problem = 'value' in parsed ? task.fault?.(parsed.value) : parsed.problem;
      if ('value' in parsed && !problem) return { answer: parsed.value, toolOutput };
      if (!mayRepair)
        throw new AgentFailure(`gave an unreadable answer twice (${clip(problem ?? '', 160)})`);
      mayRepair = false;
      messages.push(
        { role: 'assistant', content: message.content || '(nothing)' },
        {
          role: 'user',
          content: `That answer cannot be used: ${problem ?? ''}. Send the whole answer again, as JSON that fits the schema and nothing else.`,
        },
      );
    }
    throw new AgentFailure(`had not answered after ${MAX_TURNS} turns`);
  }
}
