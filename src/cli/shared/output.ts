// Results go to stdout and everything else to stderr, so that `--json` can be piped.
import { escapeLog } from '../../lib/text/escape.js';

export function printLines(lines: readonly string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

export function printJson(value: unknown): void {
  printLines([JSON.stringify(value, null, 2)]);
}

export function printNote(line: string): void {
  process.stderr.write(`${escapeLog(line)}\n`);
}

export function printWarning(line: string): void {
  printNote(`warning: ${line}`);
}
