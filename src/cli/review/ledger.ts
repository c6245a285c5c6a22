import { parsePullReference, parseRepository } from '../../github/connect/address.js';
import { UsageError } from '../../lib/terminal/exit.js';
import { Repository } from '../../tools/review/checkout/repository.js';
import { readRuns } from '../../tools/review/feedback/runs.js';
import { currentFindings } from '../../tools/review/ledger/history.js';
import { readLedgers } from '../../tools/review/ledger/store.js';
import { ledgerOutline, runsOutline } from '../../tools/review/report/ledger.js';
import type { Flags } from './flags.js';
import { print } from './print.js';

/** Reads only the clone, so it needs no token. */
export async function showLedger(pr: string | undefined, flags: Flags): Promise<void> {
  const { storage } = await Repository.open(flags.dir ?? '.');
  const { number, repository = parseRepository(flags.repo ?? '') } =
    pr === undefined ? {} : parsePullReference(pr);
  const wanted = repository && `${repository.owner}/${repository.repo}`.toLowerCase();
  const ledgers = (await readLedgers(storage, number))
    .filter(({ repo }) => !wanted || repo.toLowerCase() === wanted)
    .map((ledger) => ({ ...ledger, findings: currentFindings(ledger) }));
  if (number === undefined) {
    const runs = await readRuns(storage);
    print(
      { version: 1, ledgers, runs },
      [...ledgers.map((ledger) => ledgerOutline(ledger)), runsOutline(runs)],
      flags.json,
    );
    return;
  }
  const [ledger, other] = ledgers;
  if (!ledger)
    throw new UsageError(
      `This clone has no ledger for pull request ${number}. \`interlock review sync ${number}\` builds one from GitHub.`,
    );
  if (other)
    throw new UsageError(
      `Both ${ledger.repo} and ${other.repo} have a ledger for that number. Choose with --repo.`,
    );
  print(ledger, [ledgerOutline(ledger)], flags.json);
}
