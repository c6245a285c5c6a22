// A run fetches only the facts that its own settings need. A saved snapshot must serve any.
import { loadSettingsForEveryReviewer } from '../core/config/every-reviewer.js';
import { MAINTAINER } from '../core/config/schema.js';
import type { Settings } from '../core/config/settings.js';
import { isComplete } from '../core/gate/facts/facts.js';
import { judge } from '../core/gate/judge.js';
import type { Snapshot } from '../core/snapshot/schema.js';
import type { GitHub } from '../github/client.js';
import { isFailure } from '../github/failure.js';
import { FactFinder } from '../github/read/facts.js';

const MOST_ROUNDS = 30;

/** Between them, these ask for every fact that any settings could. */
const VARIANTS: Partial<Settings>[] = [
  { deciders: ['writers'], 'carry-over': false },
  { deciders: ['writers'], 'carry-over': true },
  // A review says whether its author can push, but not whether they are an admin.
  { deciders: ['admins'], 'carry-over': true },
  { deciders: ['admins'], 'carry-over': false },
];

export async function gatherFacts(
  github: GitHub,
  read: Snapshot,
  warn: (line: string) => void,
): Promise<Snapshot> {
  const finder = new FactFinder(github);
  const widest = loadSettingsForEveryReviewer(read.settingsFile, {
    fallback: MAINTAINER,
    ...(read.inputs['review-account'] && { 'review-account': read.inputs['review-account'] }),
  });
  const renames = read.files.some(({ isRenamed }) => isRenamed);
  let snapshot = await finder.supply(read, {
    permissions: [],
    histories: [],
    patches: {},
    checkRuns: [],
    renames,
  });
  let maySeePermissions = true;
  for (const variant of VARIANTS) {
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const { missing } = judge(snapshot, { ...widest, ...variant });
      const wanted = maySeePermissions ? missing : { ...missing, permissions: [] };
      if (isComplete(wanted)) break;
      try {
        snapshot = await finder.supply(snapshot, wanted);
      } catch (error) {
        if (!isFailure(error, 'permission') || !wanted.permissions.length) throw error;
        maySeePermissions = false;
        warn(
          "warning: this token may not look up people's permissions, so a replay may hold where the gate does not.",
        );
      }
    }
  }
  return snapshot;
}
