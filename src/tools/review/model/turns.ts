import { clip } from '../../../lib/text/words.js';
import { AGENTS, buildSystemPrompt } from '../prompts/index.js';
import {
  AgentFailure,
  type Completion,
  ContextOverflow,
  MAX_DETAIL_CHARACTERS,
  type ModelMessage,
  type ToolCall,
} from './completion.js';
import type { ChatRequest } from './dialect.js';
import { type ChatMessage, createReceipt, echoMessage, markAsData, writeData } from './messages.js';
import { type AgentResult, type AgentTask, describeAnswer, readAnswer } from './task.js';
import { callTool, TOOL_DEFINITIONS, type ToolResult, type Trees } from './tools.js';

// One agent's exchange with the model. It may call tools until it answers. If no usable answer comes
// of that, it is asked again without tools, and with the answer's format enforced.

// With the request for the answer, and one repair of it, that makes 16.
const MAX_TOOL_TURNS = 14;
const MAX_SHORTENED_LOOKUP_CHARACTERS = 3000;
const NO_RECEIPT = 'did not repeat its receipt, so the server may have cut the prompt';

export interface AgentEnvironment {
  trees: Trees;
  signal: AbortSignal;
  /** Most of the time limit has passed. */
  isLate: () => boolean;
  send: (request: Omit<ChatRequest, 'model'>) => Promise<Completion>;
}

interface Lookup extends ToolResult {
  call: ToolCall['function'];
}

/** An answer that has to be repaired. */
interface FaultyAnswer {
  message: ModelMessage;
  problem: string;
}

function requireWholeMessage({ choices: [{ message, finish_reason }] }: Completion): ModelMessage {
  // What came before the cut may be valid JSON with the findings missing.
  if (finish_reason === 'length') {
    throw new AgentFailure(
      "was cut off (length); raise the output limit or the server's context size",
    );
  }
  if (finish_reason === 'content_filter') throw new AgentFailure('was cut off (content_filter)');
  if (message.refusal) {
    throw new AgentFailure(`refused (${clip(message.refusal, MAX_DETAIL_CHARACTERS)})`);
  }
  return message;
}

export class Exchange<T> {
  readonly #task: AgentTask<T>;
  readonly #environment: AgentEnvironment;
  readonly #schema: Record<string, unknown>;
  readonly #receipt = createReceipt();
  #lookups: Lookup[] = [];

  constructor(task: AgentTask<T>, environment: AgentEnvironment) {
    this.#task = task;
    this.#environment = environment;
    this.#schema = describeAnswer(task.answer);
  }

  async run(): Promise<AgentResult<T>> {
    const message = (await this.#lookUpAndAnswer()) ?? (await this.#askForAnswer(null));
    const answer = await this.#readOrRepair(message);
    return { answer, toolOutput: this.#lookups.map(({ repositoryText }) => repositoryText) };
  }

  /** Null where the model was still calling tools when its turns, its time or its context ran out. */
  async #lookUpAndAnswer(): Promise<ModelMessage | null> {
    const { trees, signal, isLate } = this.#environment;
    const messages: ChatMessage[] = [
      { role: 'user', content: writeData(this.#receipt, this.#task.data) },
    ];
    for (let turn = 0; turn < MAX_TOOL_TURNS && !isLate(); turn++) {
      let message;
      try {
        message = await this.#send(messages, { tools: TOOL_DEFINITIONS });
      } catch (error) {
        if (!(error instanceof ContextOverflow) || this.#lookups.length === 0) throw error;
        this.#shortenLookups();
        return null;
      }
      if (!message.tool_calls?.length) return message;

      messages.push(echoMessage(message, message.tool_calls, this.#receipt));
      for (const { id, function: call } of message.tool_calls) {
        const result = await callTool(call, trees, signal);
        this.#lookups.push({ ...result, call });
        const content = markAsData({ result: result.reply });
        messages.push({ role: 'tool', tool_call_id: id, content });
      }
    }
    return null;
  }

  /** The lookups go in as data, since some servers refuse tool messages in a request without tools. */
  #askForAnswer(faulty: FaultyAnswer | null): Promise<ModelMessage> {
    const data = { ...this.#task.data };
    if (this.#lookups.length > 0) {
      data.your_lookups = this.#lookups.map(({ call, reply }) => ({ call, result: reply }));
    }
    // The system prompt stands before the receipt, and so may have been cut alone.
    const reminder = `Look nothing more up, and answer now. Your task: ${AGENTS[this.#task.agent].prompt}`;
    const messages: ChatMessage[] = [
      { role: 'user', content: `${writeData(this.#receipt, data)}\n\n${reminder}` },
    ];
    if (faulty) {
      messages.push(echoMessage(faulty.message, [], this.#receipt), {
        role: 'user',
        content: `That answer cannot be used: ${faulty.problem}. Send the whole answer again, as JSON that fits the schema and nothing else.`,
      });
    }
    return this.#send(messages);
  }

  async #readOrRepair(message: ModelMessage): Promise<T> {
    const reading = readAnswer(message.content ?? '', this.#task, this.#receipt);
    if (reading.kind === 'usable') return reading.answer;
    // It may be the tools' results that pushed the data out.
    if (reading.kind === 'no-receipt') this.#shortenLookups();

    const salvaged = reading.kind === 'faulty' ? reading.salvaged : undefined;
    const repairing = this.#repair({ message, problem: reading.problem });
    if (salvaged === undefined) return repairing;
    try {
      const repaired = await repairing;
      return this.#task.chooseAnswer?.(salvaged, repaired) ?? repaired;
    } catch (error) {
      if (error instanceof AgentFailure) return salvaged;
      throw error;
    }
  }

  async #repair(faulty: FaultyAnswer): Promise<T> {
    const message = await this.#askForAnswer(faulty);
    const reading = readAnswer(message.content ?? '', this.#task, this.#receipt);
    if (reading.kind === 'usable') return reading.answer;
    if (reading.kind === 'no-receipt') throw new ContextOverflow(NO_RECEIPT);
    if (reading.salvaged !== undefined) return reading.salvaged;
    throw new AgentFailure(
      `gave an unreadable answer twice (${clip(reading.problem, MAX_DETAIL_CHARACTERS)})`,
    );
  }

  #shortenLookups(): void {
    const share = Math.ceil(MAX_SHORTENED_LOOKUP_CHARACTERS / this.#lookups.length);
    this.#lookups = this.#lookups.map((lookup) => ({
      ...lookup,
      reply: clip(lookup.reply, share),
    }));
  }

  async #send(
    messages: readonly ChatMessage[],
    offer: Pick<ChatRequest, 'tools'> = {},
  ): Promise<ModelMessage> {
    const { agent } = this.#task;
    const schema = this.#schema;
    const completion = await this.#environment.send({
      messages: [{ role: 'system', content: buildSystemPrompt(agent, schema) }, ...messages],
      // The endpoint sends this only where no tools go with it.
      response_format: { type: 'json_schema', json_schema: { name: agent, strict: true, schema } },
      ...offer,
    });
    return requireWholeMessage(completion);
  }
}
