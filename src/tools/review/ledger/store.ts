// Where a ledger is kept: in a file of the clone, under a lock, or in memory.
import { mkdir, readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import lockfile from 'proper-lockfile';
import { z } from 'zod';
import { writeAtomically } from '../../../lib/system/files.js';
import { readIfPresent } from '../../../lib/terminal/files.js';
import { parseJson } from '../../../lib/text/json.js';
import { ReviewError } from '../terms/errors.js';
import { createLedger, Ledger, LEDGER_VERSION } from './schema.js';

// A lock that a killed run left behind goes stale, and the next run waits just long enough to take it.
const LOCK_OPTIONS = {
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

/** The version that a stored file states, even where the rest cannot be read. 0 if it states none. */
export function readStoredVersion(json: string): number {
  return parseJson(json, z.object({ v: z.number() }))?.v ?? 0;
}

/** Null if there is no such file. */
async function readLedger(path: string): Promise<Ledger | null> {
  const json = await readIfPresent(path);
  if (json === null) return null;
  const ledger = parseJson(json, Ledger);
  if (ledger) return ledger;
  const version = readStoredVersion(json);
  if (version > LEDGER_VERSION) {
    throw new ReviewError(
      `The ledger ${path} has version ${version}, from a newer Interlock. Upgrade to read it.`,
    );
  }
  throw new ReviewError(
    `The ledger ${path} is damaged. Move it away, and the next run rebuilds it from the pull request.`,
  );
}

/** Every ledger in the clone, or those of one pull request. */
export async function readLedgers(storage: string, pr?: number): Promise<Ledger[]> {
  const directory = join(storage, 'ledgers');
  const names = await readdir(directory, { recursive: true }).catch(() => []);
  const wanted = new RegExp(`(^|[/\\\\])pr${pr ?? '\\d+'}\\.json$`);
  const paths = names.filter((name) => wanted.test(name)).map((name) => join(directory, name));
  const ledgers = await Promise.all(paths.map(readLedger));
  return ledgers.filter((ledger) => ledger !== null).sort((a, b) => a.pr - b.pr);
}

async function lockLedger(path: string, pr: number, onCompromised: () => void) {
  await mkdir(dirname(path), { recursive: true });
  try {
    return await lockfile.lock(path, { ...LOCK_OPTIONS, onCompromised });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
    throw new ReviewError(
      `Another review of pull request ${pr} is running in this clone. Wait for it to finish.`,
    );
  }
}

/** Holds the lock throughout `work`, so that two runs cannot both review and post. */
export async function withLockedLedger<T>(
  storage: string,
  repo: string,
  pr: number,
  work: (store: LedgerStore) => Promise<T>,
): Promise<T> {
  const path = join(storage, 'ledgers', repo.toLowerCase(), `pr${pr}.json`);
  const lock = { isLost: false };
  const release = await lockLedger(path, pr, () => {
    lock.isLost = true;
  });
  try {
    const store = {
      ledger: (await readLedger(path)) ?? createLedger(repo, pr),
      async save(ledger: Ledger) {
        if (lock.isLost) {
          throw new ReviewError(`Another run took over the lock on ${path}. Run again.`);
        }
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
export function createMemoryStore(repo: string, pr: number): LedgerStore {
  const store = {
    ledger: createLedger(repo, pr),
    save(ledger: Ledger) {
      store.ledger = ledger;
      return Promise.resolve();
    },
  };
  return store;
}
