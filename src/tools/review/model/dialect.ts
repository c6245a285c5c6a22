// Fits a request to what one model's server has been seen to accept.
import type { ChatCompletionCreateParamsNonStreaming } from 'openai/resources/chat/completions';
import type { Complaint } from './server-errors.js';

export type ChatRequest = ChatCompletionCreateParamsNonStreaming;

/** What the server has refused so far. */
export type Dialect = Set<Complaint>;

export function adaptRequest(request: ChatRequest, dialect: Dialect): ChatRequest {
  const sent = { ...request };
  if (dialect.has('tools')) delete sent.tools;
  // llama.cpp and vLLM never call a tool when the answer's format is enforced too.
  if (sent.tools || dialect.has('format')) delete sent.response_format;
  if (sent.tools && dialect.has('reasoning-with-tools')) sent.reasoning_effort = 'none';
  /* eslint-disable @typescript-eslint/no-deprecated -- Ollama knows only the older name */
  if (sent.max_tokens && dialect.has('output-limit-name')) {
    sent.max_completion_tokens = sent.max_tokens;
    delete sent.max_tokens;
  }
  /* eslint-enable @typescript-eslint/no-deprecated */
  return sent;
}

/** Whether the request has what the server complained of, so that another could do without. */
export function canAvoid(complaint: Complaint, sent: ChatRequest): boolean {
  switch (complaint) {
    case 'reasoning-with-tools':
      return sent.tools !== undefined && sent.reasoning_effort !== 'none';
    case 'output-limit-name':
      return 'max_tokens' in sent;
    case 'format':
      return sent.response_format !== undefined;
    case 'tools':
      // A server that has just called a tool has them. Its complaint is about something else.
      return sent.tools !== undefined && !sent.messages.some(({ role }) => role === 'tool');
    case 'too-long':
      return false;
  }
}

/** How the review is weaker for it, or null. */
export function describeLimitation(model: string, dialect: Dialect): string | null {
  if (dialect.has('tools')) {
    return `The server refuses tools for ${model}, so its agents could not look anything up in the repository.`;
  }
  if (dialect.has('reasoning-with-tools')) {
    return `The server allows tools for ${model} only without reasoning, so its agents ran with reasoning effort none.`;
  }
  return null;
}
