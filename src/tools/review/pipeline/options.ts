// What every review takes, with or without GitHub, and how flags or inputs become that.
import { readFile } from 'node:fs/promises';
import type { ReasoningEffort } from 'openai/resources/shared';
import { refuseToOverwriteInput } from '../../../lib/terminal/files.js';
import { decode } from '../../../lib/text/decode.js';
import { errorMessage } from '../../../lib/text/words.js';
import { DEFAULT_HARDWARE_SECONDS, type HardwareCommand } from '../checkout/hardware-command.js';
import type { SplitOptions } from '../diff/parts.js';
import type { BoardQuestion } from '../evidence/boards.js';
import type { ModelOptions } from '../model/agents.js';
import { parseModelHeaders } from '../model/connection.js';
import { Endpoint } from '../model/endpoint.js';
import { openTranscript } from '../model/transcript.js';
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
  /** Each holds a `Name: value` on every line. */
  modelHeader?: string[] | undefined;
  maxOutputTokens?: number | undefined;
  temperature?: number | undefined;
  reasoningEffort?: string | undefined;
  /** The path of the file to write. */
  transcript?: string | undefined;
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
  hardwareCommand?: string | undefined;
  /** In seconds. */
  hardwareTimeout?: number | undefined;
  signal?: AbortSignal;
}

export interface ReviewLog {
  /** Announces a phase. */
  progress: (message: string) => void;
  warn: (message: string) => void;
  /** Clears a terminal's progress line until the next phase, so that something else can write. */
  pause: () => void;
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
  hardwareCommand: HardwareCommand | undefined;
  /** Left out where there is nobody to ask. */
  askForBoards?: (question: BoardQuestion) => Promise<string[]>;
}

async function readNamedFile(path: string, purpose: string): Promise<string> {
  try {
    return decode(await readFile(path));
  } catch (error) {
    throw new ReviewError(`The ${purpose} file ${path} cannot be read: ${errorMessage(error)}`);
  }
}

function chooseSampling(choices: ReviewChoices): ModelOptions['sampling'] {
  const { maxOutputTokens, temperature, reasoningEffort } = choices;
  const sampling: ModelOptions['sampling'] = {};
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Ollama knows only this name
  if (maxOutputTokens) sampling.max_tokens = maxOutputTokens;
  if (temperature !== undefined) sampling.temperature = temperature;
  // Each server has its own list of efforts, and names it when it refuses one.
  if (reasoningEffort) sampling.reasoning_effort = reasoningEffort.toLowerCase() as ReasoningEffort;
  return sampling;
}

function createEndpoint(choices: ReviewChoices, log: ReviewLog): Endpoint {
  const { modelUrl, key, modelHeader = [], transcript, intentFile, hardware } = choices;
  refuseToOverwriteInput(transcript, [intentFile ?? '', hardware ?? '']);
  return new Endpoint(modelUrl, {
    key: key?.trim(),
    headers: parseModelHeaders(modelHeader),
    transcript: transcript ? openTranscript(transcript, log.warn) : undefined,
  });
}

/** Fills in the defaults, and reads the files that the choices name. */
export async function loadReviewOptions(
  choices: ReviewChoices,
  log: ReviewLog,
): Promise<ReviewOptions> {
  const { intentFile, hardware, hardwareCommand, hardwareTimeout } = choices;
  return {
    models: {
      endpoint: createEndpoint(choices, log),
      sampling: chooseSampling(choices),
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
    hardwareCommand: hardwareCommand
      ? { text: hardwareCommand, timeoutSeconds: hardwareTimeout ?? DEFAULT_HARDWARE_SECONDS }
      : undefined,
    progress: log.progress,
    warn: log.warn,
    pause: log.pause,
  };
}
