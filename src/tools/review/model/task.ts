// What an agent is asked, and how its answer is read.
import { z } from 'zod';
import type { AgentName } from '../prompts/index.js';
import { extractJson, toJsonSchema, validateJson } from './json.js';

export interface AgentTask<T> {
  agent: AgentName;
  /** Named sections of untrusted input. */
  data: Record<string, unknown>;
  answer: z.ZodObject & z.ZodType<T>;
  /** What is wrong with an answer that has the right shape, or null. */
  findFault?: (answer: T) => string | null;
  /** The files that go unexamined if the agent fails. */
  files?: readonly string[];
  /** Reads what can be used of an answer that does not fit its schema. */
  salvage?: (json: unknown) => T | undefined;
  /** Chooses between what was salvaged and the repaired answer. By default the repair wins. */
  chooseAnswer?: (salvaged: T, repaired: T) => T;
}

export interface AgentResult<T> {
  answer: T;
  /** The text of the repository that its tools returned. */
  toolOutput: string[];
}

export type AnswerReading<T> =
  | { kind: 'usable'; answer: T }
  | { kind: 'faulty'; problem: string; salvaged?: T | undefined }
  | { kind: 'no-receipt'; problem: string };

const Receipt = z.object({ receipt: z.string() });

const schemasWithReceipt = new Map<z.ZodObject, z.ZodObject>();

/** The schema leaves the receipt open: a server that enforced its value would prove nothing. */
export function describeAnswer(answer: z.ZodObject): Record<string, unknown> {
  const schema = schemasWithReceipt.get(answer) ?? Receipt.extend(answer.shape);
  schemasWithReceipt.set(answer, schema);
  return toJsonSchema(schema);
}

export function readAnswer<T>(text: string, task: AgentTask<T>, receipt: string): AnswerReading<T> {
  const json = extractJson(text);
  if ('problem' in json) return { kind: 'faulty', problem: json.problem };
  if (!Receipt.safeParse(json.value).data?.receipt.includes(receipt)) {
    return { kind: 'no-receipt', problem: 'receipt must repeat the token that opens the data' };
  }
  const parsed = validateJson<T>(json.value, task.answer);
  if ('problem' in parsed) {
    return { kind: 'faulty', problem: parsed.problem, salvaged: task.salvage?.(json.value) };
  }
  const problem = task.findFault?.(parsed.value);
  return problem ? { kind: 'faulty', problem } : { kind: 'usable', answer: parsed.value };
}
