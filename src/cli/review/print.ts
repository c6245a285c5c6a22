import { Progress } from '../../lib/terminal/progress.js';
import type { ReviewOptions } from '../../tools/review/pipeline/subject.js';
import type { Outline } from '../../tools/review/report/outline.js';
import { asTerminal } from '../../tools/review/report/render.js';

export function print(
  json: unknown,
  outlines: readonly Outline[],
  asJson: boolean | undefined,
): void {
  const hasColour = process.stdout.isTTY && !process.env.NO_COLOR;
  process.stdout.write(
    asJson
      ? `${JSON.stringify(json, null, 2)}\n`
      : outlines.map((outline) => asTerminal(outline, hasColour)).join('\n'),
  );
}

export type Display = Pick<ReviewOptions, 'progress' | 'warn'>;

export async function showingProgress<T>(work: (display: Display) => Promise<T>): Promise<T> {
  const line = new Progress();
  try {
    return await work({ progress: line.update.bind(line), warn: line.note.bind(line) });
  } finally {
    line.stop();
  }
}
