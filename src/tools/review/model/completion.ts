// A server's answer to one request, and the ways in which an agent can be left without one.
import { z } from 'zod';

/** How much of a server's or a model's own words a failure repeats. */
export const MAX_DETAIL_CHARACTERS = 160;

const ToolCall = z.object({
  id: z.string(),
  function: z.object({ name: z.string(), arguments: z.string() }),
  /** Gemini's signature of its thoughts. */
  extra_content: z.unknown().optional(),
});
export type ToolCall = z.infer<typeof ToolCall>;

/** A thinking model's server refuses the next request unless these come back. */
const Thoughts = z.object({
  reasoning_content: z.string().optional().catch(undefined),
  reasoning: z.string().optional().catch(undefined),
  reasoning_details: z.array(z.unknown()).optional().catch(undefined),
  thinking_blocks: z.array(z.unknown()).optional().catch(undefined),
  extra_content: z.unknown().optional(),
});
const Message = Thoughts.extend({
  content: z.string().nullish(),
  refusal: z.string().nullish(),
  tool_calls: z.array(ToolCall).nullish(),
});
export type ModelMessage = z.infer<typeof Message>;

export const pickThoughts = (message: ModelMessage) => Thoughts.parse(message);

const Choice = z.object({ finish_reason: z.string().nullish(), message: Message });
const Count = z.number().nonnegative();
export const Completion = z.object({
  choices: z.tuple([Choice], z.unknown()),
  usage: z.object({ prompt_tokens: Count, completion_tokens: Count }).nullish().catch(null),
});
export type Completion = z.infer<typeof Completion>;

/** Why an agent has no answer, worded to follow its name. */
export class AgentFailure extends Error {}

/** The request did not fit the model's context. A smaller one may. */
export class ContextOverflow extends AgentFailure {
  constructor(sign: string) {
    super(`${sign}; raise the server's context size (OLLAMA_CONTEXT_LENGTH, llama.cpp's -c)`);
  }
}
