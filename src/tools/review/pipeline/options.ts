// What every review takes, with or without GitHub, and how flags or inputs become that.
import { readFile } from 'node:fs/promises';
import { decode } from '../../../lib/text/decode.js';
import { errorMessage } from '../../../lib/text/words.js';
import type { SplitOptions } from '../diff/parts.js';
import type { ModelOptions } from '../model/agents.js';
import { Endpoint } from '../model/endpoint.js';
import { ReviewError } from '../terms/errors.js';

export const DEFAULT_PART_CHARACTERS = 60_000;
// Three reviewing agents for each of six groups.
export const DEFAULT_CONCURRENCY = 18;

/** What the user chose, by flag or by input. */
export interface ReviewChoices {
  modelUrl: string;
  model: string;
  fastModel?: string | undefined;
  key?: string | undefined;
  tokenBudget?: number | undefined;
  /** In seconds. */
  agentTimeout?: number | undefined;
  concurrency?: number | undefined;
  partSize?: number | undefined;
  exclude?: string[] | undefined;
  intentFile?: string | undefined;
  internal?: boolean | undefined;
  selector?: string | undefined;
  boards?: string[] | undefined;
  /** The path of the file of results. */
  hardware?: string | undefined;
  signal?: AbortSignal;
}

export interface ReviewLog {
  /** Announces a phase. */
  progress: (message: string) => void;
  warn: (message: string) => void;
}

export interface ReviewOptions extends SplitOptions, ReviewLog {
  models: ModelOptions;
  /** The author's account of the change, in place of the pull request's or the commits'. */
  intent: string | undefined;
  isInternal: boolean;
  selector: string | undefined;
  /** Undefined is no choice at all, which is not the same as `none`. */
  boards: string[] | undefined;
  hardware: { name: string; text: string } | undefined;
}

async function readNamedFile(path: string, purpose: string): Promise<string> {
  try {
    return decode(await readFile(path));
  } catch (error) {
    throw new ReviewError(`The ${purpose} file ${path} cannot be read: ${errorMessage(error)}`);
  }
}

/** Fills in the defaults, and reads the files that the choices name. */
export async function loadReviewOptions(
  choices: ReviewChoices,
  log: ReviewLog,
): Promise<ReviewOptions> {
  const { intentFile, hardware } = choices;
  return {
    models: {
      endpoint: new Endpoint(choices.modelUrl, choices.key?.trim()),
      strong: choices.model,
      fast: choices.fastModel ?? choices.model,
      tokenBudget: choices.tokenBudget,
      timeLimitSeconds: choices.agentTimeout,
      concurrency: choices.concurrency ?? DEFAULT_CONCURRENCY,
      signal: choices.signal,
    },
    partSize: choices.partSize ?? DEFAULT_PART_CHARACTERS,
    exclude: choices.exclude ?? [],
    intent: intentFile && (await readNamedFile(intentFile, 'intent')),
    isInternal: choices.internal ?? false,
    selector: choices.selector,
    boards: choices.boards?.length ? choices.boards : undefined,
    hardware: hardware
      ? { name: hardware, text: await readNamedFile(hardware, 'hardware') }
      : undefined,
    progress: log.progress,
    warn: log.warn,
  };
}
