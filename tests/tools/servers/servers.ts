// Starts a real model server with the toy model: on loopback, with one thread, and a home of its own.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { openSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';

/** The toy model takes a token for each character, so this holds the prompts and a small diff. */
export const CONTEXT_TOKENS = 12_288;

const MAX_START_SECONDS = 60;

const MODELFILE = `FROM ./toy.gguf
PARAMETER num_thread 1
TEMPLATE """{{ if .Tools }}<|tools|>{{ .Tools }}{{ end }}
{{ range .Messages }}<|{{ .Role }}|>{{ .Content }}{{ range .ToolCalls }}{"name": "{{ .Function.Name }}", "arguments": {{ .Function.Arguments }}}{{ end }}
{{ end }}<|assistant|>"""
`;

async function findFreePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function start(folder, program, args, { port, env }) {
  const logPath = join(folder, `${program}.log`);
  const log = openSync(logPath, 'w');
  const child = spawn(program, args, { cwd: folder, env, stdio: ['ignore', log, log] });
  await once(child, 'spawn');
  const closed = once(child, 'close');
  async function stop() {
    child.kill();
    await closed;
  }

  const url = `http://127.0.0.1:${port}/v1`;
  for (let second = 0; second < MAX_START_SECONDS && child.exitCode === null; second++) {
    await setTimeout(1000);
    const response = await fetch(`${url}/models`).catch(() => null);
    if (response?.ok) return { url, stop };
  }
  await stop();
  throw new Error(`${program} did not start. See ${logPath}.`);
}

export async function startLlamaCpp(folder) {
  const port = await findFreePort();
  const args = `--model toy.gguf --host 127.0.0.1 --port ${port} --ctx-size ${CONTEXT_TOKENS} --threads 1 --threads-batch 1 --parallel 1 --jinja --offline`;
  const env = { PATH: process.env.PATH, HOME: folder };
  return start(folder, 'llama-server', args.split(' '), { port, env });
}

export async function startOllama(folder) {
  const port = await findFreePort();
  const env = {
    PATH: process.env.PATH,
    HOME: folder,
    OLLAMA_HOST: `127.0.0.1:${port}`,
    OLLAMA_CONTEXT_LENGTH: String(CONTEXT_TOKENS),
    OLLAMA_NUM_PARALLEL: '1',
    OLLAMA_NO_CLOUD: '1',
  };
  const server = await start(folder, 'ollama', ['serve'], { port, env });
  try {
    writeFileSync(join(folder, 'Modelfile'), MODELFILE);
    execFileSync('ollama', ['create', 'toy'], { cwd: folder, env, stdio: 'pipe' });
  } catch (error) {
    await server.stop();
    throw error;
  }
  return server;
}
