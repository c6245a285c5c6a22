// The messages of one agent's exchange with the model.
import { randomBytes } from 'node:crypto';
import type { ChatCompletionMessageParam } from 'openai/resources/chat/completions';
import { digest } from '../../../lib/text/digest.js';
import { type ModelMessage, pickThoughts, type ToolCall } from './completion.js';

export type ChatMessage = ChatCompletionMessageParam;

const RECEIPT_BYTES = 6;

export const createReceipt = (): string => randomBytes(RECEIPT_BYTES).toString('hex');

/** The tag holds a hash of the content, so the content cannot close it. */
export function markAsData(data: Record<string, unknown>): string {
  const tag = `data-${digest([data], 12)}`;
  const sections = [];
  for (const [name, value] of Object.entries(data)) {
    const text = typeof value === 'string' ? value : JSON.stringify(value, null, 1);
    sections.push(`<${tag} name="${name}">\n${text}\n</${tag}>`);
  }
  return sections.join('\n\n');
}

/** A server that cuts a prompt cuts its start, so a model that has the receipt has all of the data. */
export function writeData(receipt: string, data: Record<string, unknown>): string {
  return `receipt: ${receipt}\n\n${markAsData(data)}`;
}

/**
 * The model's message, to be sent back to it. The receipt is blanked, or the model could copy it
 * from there once the data had been cut away.
 */
export function echoMessage(
  message: ModelMessage,
  calls: readonly ToolCall[],
  receipt: string,
): ChatMessage {
  const blank = (text: string) => text.replaceAll(receipt, 'TOKEN');
  const thoughts = pickThoughts(message);
  thoughts.reasoning &&= blank(thoughts.reasoning);
  thoughts.reasoning_content &&= blank(thoughts.reasoning_content);
  const content = blank(message.content ?? '');
  if (calls.length === 0)
    return { ...thoughts, role: 'assistant', content: content || '(nothing)' };
  const tool_calls = calls.map((call) => ({ ...call, type: 'function' as const }));
  return { ...thoughts, role: 'assistant', content: content || null, tool_calls };
}
