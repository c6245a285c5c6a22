// Passes every request on to a real server, and adds to the answer the two things that the toy model
// cannot do: call a tool, and copy the receipt from a prompt that the server did not cut.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { CONTEXT_TOKENS } from './servers.js';

const TOOL_CALL = {
  id: 'call00001',
  type: 'function',
  function: { name: 'interlock_list_files', arguments: '{"directory": null}' },
};

function completeAnswer({ messages, tools }, { choices: [{ message }] }) {
  if (tools && !messages.some(({ role }) => role === 'tool')) message.tool_calls = [TOOL_CALL];
  const [, receipt] = /^receipt: (\w+)/.exec(messages[1].content);
  message.content = message.content?.replace(/"receipt":\s*""/, `"receipt":"${receipt}"`);
}

/** Ollama either cuts the tokens down to the context, or leaves whole messages out. */
function wasCut({ messages }, { usage }) {
  const characters = messages.reduce((sum, { content }) => sum + (content?.length ?? 0), 0);
  return usage.prompt_tokens >= CONTEXT_TOKENS - 1 || usage.prompt_tokens < characters;
}

export async function startRelay(serverUrl) {
  const counts = { requests: 0, cut: 0, refused: 0 };
  async function relay(request, response) {
    const body = await text(request);
    const headers = { 'content-type': 'application/json' };
    const answer = await fetch(`${serverUrl}/chat/completions`, { method: 'POST', headers, body });
    const json = await answer.json();
    counts.requests++;
    if (!answer.ok) {
      counts.refused++;
    } else if (wasCut(JSON.parse(body), json)) {
      counts.cut++;
    } else {
      completeAnswer(JSON.parse(body), json);
    }
    response.writeHead(answer.status, headers).end(JSON.stringify(json));
  }

  const server = createServer((request, response) =>
    relay(request, response).catch((error) => response.destroy(error)),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/v1`,
    counts,
    close: () => server.close().closeAllConnections(),
  };
}
