// Where `audit --decisions` puts each form of its list.
import { resolve } from 'node:path';
import { choosePaint } from '../../lib/terminal/colour.js';
import { UsageError } from '../../lib/terminal/exit.js';
import { writeOutput } from '../../lib/terminal/files.js';
import { formatCsv } from '../../tools/audit/decision-log/csv.js';
import type { DecisionLog } from '../../tools/audit/decision-log/log.js';
import { renderDecisionsPage } from '../../tools/audit/decision-log/page.js';
import { renderDecisions } from '../../tools/audit/decision-log/text.js';
import { listGaps } from '../../tools/audit/decision-log/wording.js';
import { printJson, printLines, printWarning } from '../shared/output.js';

/** A file's name. The flag alone, or `-`, means stdout. */
type Destination = string | true;

export interface FormatOptions {
  json?: boolean;
  csv?: Destination;
  html?: Destination;
}

function isStdout(destination: Destination | undefined): boolean {
  return destination === true || destination === '-';
}

function findFile(destination: Destination | undefined): string | undefined {
  return typeof destination === 'string' && !isStdout(destination) ? destination : undefined;
}

export function checkFormats({ json, csv, html }: FormatOptions): void {
  if ([json, isStdout(csv), isStdout(html)].filter(Boolean).length > 1) {
    throw new UsageError(
      'Only one of --json, --csv and --html can go to stdout. Give --csv or --html a file.',
    );
  }
  const csvFile = findFile(csv);
  const htmlFile = findFile(html);
  if (csvFile && htmlFile && resolve(csvFile) === resolve(htmlFile)) {
    throw new UsageError('--csv and --html name the same file. Give each its own.');
  }
}

/** Stdout comes first, so that a file that cannot be written does not lose what took so long to read. */
export async function writeDecisions(
  log: DecisionLog,
  { json, csv, html }: FormatOptions,
): Promise<void> {
  if (json) printJson(log);
  else if (isStdout(csv)) process.stdout.write(formatCsv(log.decisions));
  else if (isStdout(html)) printLines([renderDecisionsPage(log)]);
  else printLines(renderDecisions(log, choosePaint()));
  // A CSV has no place to say so.
  for (const gap of listGaps(log)) printWarning(`the list is incomplete: ${gap}`);

  const csvFile = findFile(csv);
  const htmlFile = findFile(html);
  if (csvFile) await writeOutput(csvFile, formatCsv(log.decisions));
  if (htmlFile) await writeOutput(htmlFile, renderDecisionsPage(log));
}
