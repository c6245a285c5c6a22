import { UsageError } from '../../../lib/terminal/exit.js';
import { shortSha } from '../../../lib/text/words.js';

/** The review declines to go on, and nothing was sent. The message says what to do about it. */
export class ReviewError extends UsageError {}

export class HeadMovedError extends ReviewError {
  constructor(from: string, to: string) {
    super(
      `The head moved from ${shortSha(from)} to ${shortSha(to)}, so nothing was posted. Run again to review the new head.`,
    );
  }
}
