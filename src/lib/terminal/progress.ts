// Progress goes to stderr: one line that redraws itself on a terminal, plain lines elsewhere.
import { escapeLog } from '../text/escape.js';
import { clip } from '../text/words.js';
import { canRedraw, type Screen } from './colour.js';

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;
const CLEAR_LINE = '\r\u001b[K';
const DEFAULT_COLUMNS = 80;

interface Stream extends Screen {
  columns?: number;
  write(text: string): unknown;
}

function formatElapsed(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** `update` and `note` may be passed around as callbacks. */
export class Progress {
  readonly #stream: Stream;
  readonly #canRedraw: boolean;
  readonly #startedAt = Date.now();
  #status = '';
  #timer: NodeJS.Timeout | undefined;

  constructor(stream: Stream = process.stderr, environment = process.env) {
    this.#stream = stream;
    this.#canRedraw = canRedraw(stream, environment);
  }

  /** Says what is happening now. Saying the same again prints nothing. */
  readonly update = (status: string): void => {
    const line = escapeLog(status);
    if (line === this.#status) return;
    this.#status = line;
    if (this.#canRedraw) {
      this.#timer ??= setInterval(this.#draw, FRAME_MS).unref();
      this.#draw();
    } else {
      this.#stream.write(`${line}\n`);
    }
  };

  /** Prints a line that stays. */
  readonly note = (line: string): void => {
    this.#clearLiveLine();
    this.#stream.write(`${escapeLog(line)}\n`);
  };

  /** Clears the live line. Call it before printing a result. */
  stop(): void {
    this.#clearLiveLine();
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#status = '';
  }

  #clearLiveLine(): void {
    if (this.#timer) this.#stream.write(CLEAR_LINE);
  }

  readonly #draw = (): void => {
    const elapsedMs = Date.now() - this.#startedAt;
    const frame = FRAMES.charAt(Math.floor(elapsedMs / FRAME_MS) % FRAMES.length);
    // A line that wraps cannot be redrawn.
    const width = (this.#stream.columns || DEFAULT_COLUMNS) - 1;
    const line = clip(`${frame} ${formatElapsed(elapsedMs)} ${this.#status}`, width);
    this.#stream.write(`${CLEAR_LINE}${line}`);
  };
}

/** Clears the live line when the work ends, however it ends. */
export async function showProgress<T>(work: (progress: Progress) => Promise<T>): Promise<T> {
  const progress = new Progress();
  try {
    return await work(progress);
  } finally {
    progress.stop();
  }
}
