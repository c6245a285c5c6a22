// Progress goes to stderr: one line that redraws itself on a terminal, plain lines elsewhere.
import { escapeLog } from '../text/escape.js';
import { clip } from '../text/words.js';
import { canRedraw } from './colour.js';

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_TIME = 100;
const CLEAR_LINE = '\r\u001b[K';

interface Stream {
  isTTY?: boolean;
  columns?: number;
  write(text: string): unknown;
}

export class Progress {
  readonly #stream: Stream;
  readonly #isLive: boolean;
  readonly #startedAt = Date.now();
  #status = '';
  #timer: NodeJS.Timeout | undefined;

  constructor(stream: Stream = process.stderr, environment = process.env) {
    this.#stream = stream;
    this.#isLive = canRedraw(stream, environment);
  }

  /** Says what is happening now. Saying the same again prints nothing. */
  update(status: string): void {
    const line = escapeLog(status);
    if (line === this.#status) return;
    this.#status = line;
    if (!this.#isLive) return void this.#stream.write(`${line}\n`);
    this.#timer ??= setInterval(this.#draw, FRAME_TIME).unref();
    this.#draw();
  }

  /** Prints a line that stays. */
  note(line: string): void {
    this.#stream.write(`${this.#timer ? CLEAR_LINE : ''}${escapeLog(line)}\n`);
  }

  /** Clears the live line. Call it before printing a result. */
  stop(): void {
    if (this.#timer) this.#stream.write(CLEAR_LINE);
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#status = '';
  }

  readonly #draw = (): void => {
    const elapsed = Date.now() - this.#startedAt;
    const frame = FRAMES.charAt(Math.floor(elapsed / FRAME_TIME) % FRAMES.length);
    const seconds = Math.floor(elapsed / 1000);
    const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
    // A line that wraps cannot be redrawn.
    const width = (this.#stream.columns || 80) - 1;
    this.#stream.write(`${CLEAR_LINE}${clip(`${frame} ${time} ${this.#status}`, width)}`);
  };
}
