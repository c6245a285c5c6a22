import { parsePullReference, parseRepository } from '../../github/connect/address.js';
import { EXIT, UsageError } from '../../lib/terminal/exit.js';
import { listCurrentFindings } from '../../tools/review/ledger/history.js';
import type { Ledger } from '../../tools/review/ledger/schema.js';
import { readLedgers } from '../../tools/review/ledger/store.js';
import { outlineLedger, outlineRuns } from '../../tools/review/report/ledger-outline.js';
import { readRuns } from '../../tools/review/report/runs.js';
import { printResult } from './output.js';
import { openCheckout, type CommonFlags } from './session.js';

function addFindings(ledger: Ledger) {
  return { ...ledger, findings: listCurrentFindings(ledger) };
}

function requireOneLedger([ledger, other]: readonly Ledger[], number: number): Ledger {
  if (!ledger) {
    throw new UsageError(
      `This clone has no ledger for pull request ${number}. \`interlock review sync ${number}\` builds one from GitHub.`,
    );
  }
  if (other) {
    throw new UsageError(
      `Both ${ledger.repo} and ${other.repo} have a ledger for that number. Choose with --repo.`,
    );
  }
  return ledger;
}

/** Reads only the clone, so it needs no token. */
export async function runLedger(pr: string | undefined, flags: CommonFlags): Promise<number> {
  const { storage } = await openCheckout(flags);
  const pull = pr === undefined ? undefined : parsePullReference(pr);
  const repository = pull?.repository ?? parseRepository(flags.repo ?? '');
  let ledgers = await readLedgers(storage, pull?.number);
  if (repository) {
    const name = `${repository.owner}/${repository.repo}`.toLowerCase();
    ledgers = ledgers.filter(({ repo }) => repo.toLowerCase() === name);
  }

  if (pull) {
    const ledger = requireOneLedger(ledgers, pull.number);
    printResult(flags, addFindings(ledger), [outlineLedger(ledger)]);
  } else {
    const runs = await readRuns(storage);
    const json = { version: 1, ledgers: ledgers.map(addFindings), runs };
    const outlines = ledgers.map((ledger) => outlineLedger(ledger));
    printResult(flags, json, [...outlines, outlineRuns(runs)]);
  }
  return EXIT.ok;
}
