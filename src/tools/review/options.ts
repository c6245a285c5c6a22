// Turns flags or inputs into a review's options, reading the files that they name.
import { readFile } from 'node:fs/promises';
import { errorMessage } from '../../lib/text/words.js';
import { Refusal } from './coverage.js';
import { Endpoint } from './model/endpoint.js';
import type { ReviewOptions } from './pipeline/subject.js';

const PART_SIZE = 60_000;
// Three reviewing agents for each of six groups.
const CONCURRENCY = 18;

export interface Choices {
  modelUrl: string;
  model: string;
  fastModel?: string | undefined;
  key?: string | undefined;
  tokenBudget?: number | undefined;
  agentTimeout?: number | undefined;
  concurrency?: number | undefined;
  partSize?: number | undefined;
  exclude?: string[] | undefined;
  intentFile?: string | undefined;
  internal?: boolean | undefined;
  selector?: string | undefined;
  boards?: string[] | undefined;
  hardware?: string | undefined;
  signal?: AbortSignal;
}

/** PowerShell writes UTF-16, and other Windows programs a byte-order mark. */
async function readText(path: string, what: string): Promise<string> {
  const bytes = await readFile(path).catch((error: unknown) => {
    throw new Refusal(`The ${what} file ${path} cannot be read: ${errorMessage(error)}`);
  });
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  return new TextDecoder(encoding ?? 'utf-8').decode(bytes);
}

export async function optionsFrom(
  choices: Choices,
  display: Pick<ReviewOptions, 'progress' | 'warn'>,
): Promise<ReviewOptions> {
  const { intentFile, hardware, signal } = choices;
  return {
    models: {
      endpoint: new Endpoint(choices.modelUrl, choices.key?.trim()),
      strong: choices.model,
      fast: choices.fastModel ?? choices.model,
      tokenBudget: choices.tokenBudget,
      timeLimit: choices.agentTimeout,
      concurrency: choices.concurrency ?? CONCURRENCY,
      ...(signal && { signal }),
    },
    partSize: choices.partSize ?? PART_SIZE,
    exclude: choices.exclude ?? [],
    intent: intentFile && (await readText(intentFile, 'intent')),
    isInternal: choices.internal ?? false,
    selector: choices.selector,
    boards: choices.boards?.length ? choices.boards : undefined,
    hardware: hardware ? { name: hardware, text: await readText(hardware, 'hardware') } : undefined,
    ...display,
  };
}
