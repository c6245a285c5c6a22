import { mkdir, readdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import lockfile from 'proper-lockfile';
import { z } from 'zod';
import { writeAtomically } from '../../../lib/system/files.js';
import { parseJson } from '../../../lib/text/json.js';
import { Refusal } from '../coverage.js';
import { emptyLedger, Ledger, LEDGER_VERSION } from './schema.js';

// A lock that a killed run left behind goes stale, and the next run waits just long enough to take it.
const LOCK = {
  realpath: false,
  stale: 5000,
  update: 1000,
  retries: { retries: 28, factor: 1, minTimeout: 250 },
};

/** The ledger of one pull request, for as long as one run holds it. */
export interface LedgerStore {
  readonly ledger: Ledger;
  save(ledger: Ledger): Promise<void>;
}

const codeOf = (error: unknown) => z.object({ code: z.string() }).safeParse(error).data?.code;

/** Null if there is no such file. */
async function readLedger(path: string): Promise<Ledger | null> {
  const text = await readFile(path, 'utf8').catch((error: unknown) => {
    if (codeOf(error) === 'ENOENT') return null;
    throw error;
  });
  if (text === null) return null;
  const json = text.replace(/^\ufeff/, '');
  const ledger = parseJson(json, Ledger);
  if (ledger) return ledger;
  const version = parseJson(json, z.object({ v: z.number() }))?.v ?? 0;
  throw new Refusal(
    version > LEDGER_VERSION
      ? `The ledger ${path} has version ${version}, from a newer Interlock. Upgrade to read it.`
      : `The ledger ${path} is damaged. Move it away, and the next run rebuilds it from the pull request.`,
  );
}

/** Every ledger in the clone, or those of one pull request. */
export async function readLedgers(storage: string, pr?: number): Promise<Ledger[]> {
  const directory = join(storage, 'ledgers');
  const names = await readdir(directory, { recursive: true }).catch(() => []);
  const wanted = new RegExp(`(^|[/\\\\])pr${pr ?? '\\d+'}\\.json$`);
  const ledgers = await Promise.all(
    names.filter((name) => wanted.test(name)).map((name) => readLedger(join(directory, name))),
  );
  return ledgers.filter((ledger) => ledger !== null).sort((a, b) => a.pr - b.pr);
}

/** Holds the lock throughout `work`, so that two runs cannot both review and post. */
export async function withLedger<T>(
  storage: string,
  repo: string,
  pr: number,
  work: (store: LedgerStore) => Promise<T>,
): Promise<T> {
  const path = join(storage, 'ledgers', repo.toLowerCase(), `pr${pr}.json`);
  await mkdir(dirname(path), { recursive: true });
  const lock = { isLost: false };
  const onCompromised = () => (lock.isLost = true);
  const release = await lockfile.lock(path, { ...LOCK, onCompromised }).catch((error: unknown) => {
    if (codeOf(error) !== 'ELOCKED') throw error;
    throw new Refusal(
      `Another review of pull request ${pr} is running in this clone. Wait for it to finish.`,
    );
  });
  try {
    const store = {
      ledger: (await readLedger(path)) ?? emptyLedger(repo, pr),
      async save(ledger: Ledger) {
        if (lock.isLost) throw new Refusal(`Another run took over the lock on ${path}. Run again.`);
        await writeAtomically(path, `${JSON.stringify(ledger, null, 2)}\n`);
        store.ledger = ledger;
      },
    };
    return await work(store);
  } finally {
    if (!lock.isLost) await release();
  }
}

/** For a run that keeps no disk, and rebuilds the ledger from the pull request. */
export function inMemory(repo: string, pr: number): LedgerStore {
  const store = {
    ledger: emptyLedger(repo, pr),
    save(ledger: Ledger) {
      store.ledger = ledger;
      return Promise.resolve();
    },
  };
  return store;
}
