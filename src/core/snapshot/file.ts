import { z } from 'zod';
import { clip, errorMessage } from '../../lib/text/words.js';
import { Snapshot, SNAPSHOT_VERSION } from './schema.js';

/** The message continues a sentence that starts with the file's name. */
export class SnapshotError extends Error {}

const AGAIN = 'Save it again with `interlock snapshot`.';
const MAX_FAULTS_SHOWN = 3;

function parseSnapshotJson(text: string): unknown {
  if (!text) throw new SnapshotError(`is empty. ${AGAIN}`);
  try {
    return JSON.parse(text);
  } catch (error) {
    if (text.startsWith('PK\u0003\u0004'))
      throw new SnapshotError('is a zip archive. Unpack it, and replay the snapshot.json inside.');
    const isCut = text.startsWith('{') && !text.endsWith('}');
    throw new SnapshotError(
      `is not valid JSON${isCut ? ', and seems to be cut short' : ''} (${clip(errorMessage(error), 120)}). ${AGAIN}`,
    );
  }
}

function checkVersion(json: unknown): void {
  const fields = z.record(z.string(), z.unknown()).safeParse(json).data;
  if (fields && 'verdict' in fields && !('pull' in fields))
    throw new SnapshotError(
      'is a report, not a snapshot. The Action leaves snapshot.json beside it.',
    );
  const version = fields?.version;
  if (version === undefined)
    throw new SnapshotError(`is not a snapshot: it has no version. ${AGAIN}`);
  if (version === SNAPSHOT_VERSION) return;
  throw new SnapshotError(
    typeof version === 'number' && version > SNAPSHOT_VERSION
      ? `is a version ${version} snapshot, newer than the version ${SNAPSHOT_VERSION} that this Interlock reads. Upgrade Interlock.`
      : `is not a snapshot: its version is ${clip(JSON.stringify(version), 40)}, not the number ${SNAPSHOT_VERSION}.`,
  );
}

export function parseSnapshot(text: string): Snapshot {
  // trim() takes a byte-order mark too.
  const json = parseSnapshotJson(text.trim());
  checkVersion(json);
  const { data, error } = Snapshot.safeParse(json);
  if (data) return data;
  const faults = error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`);
  const rest =
    faults.length > MAX_FAULTS_SHOWN ? `; and ${faults.length - MAX_FAULTS_SHOWN} more` : '';
  throw new SnapshotError(
    `is damaged (${faults.slice(0, MAX_FAULTS_SHOWN).join('; ')}${rest}). ${AGAIN}`,
  );
}
