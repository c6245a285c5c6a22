// A run fetches only the facts that its own settings need. A saved snapshot must serve any.
import { loadSettingsForEveryReviewer } from '../core/config/every-reviewer.js';
import { MAINTAINER } from '../core/config/schema.js';
import type { Settings } from '../core/config/settings.js';
import { type MissingFacts, nothingMissing } from '../core/gate/facts/facts.js';
import { judge } from '../core/gate/judge.js';
import type { Snapshot } from '../core/snapshot/schema.js';
import type { GitHub } from '../github/client.js';
import { isFailure } from '../github/failure.js';
import { FactFinder } from '../github/read/facts.js';
import type { Organization } from '../github/read/organization.js';
import { judgeWithFacts } from './complete.js';

/** Between them, these ask for every fact that any settings could. */
const VARIANTS: Partial<Settings>[] = [
  { deciders: ['writers'], 'carry-over': false },
  { deciders: ['writers'], 'carry-over': true, 'approval-decides': true },
  // A review says whether its author can push, but not whether they are an admin.
  { deciders: ['admins'], 'carry-over': true },
  { deciders: ['admins'], 'carry-over': false },
];

export async function gatherFacts(
  github: GitHub,
  read: Snapshot,
  organization: Organization,
  warn: (line: string) => void,
): Promise<Snapshot> {
  const finder = new FactFinder(organization);
  const widest = loadSettingsForEveryReviewer(read.settingsFile, {
    fallback: MAINTAINER,
    ...(read.inputs['review-account'] && { 'review-account': read.inputs['review-account'] }),
  });
  const renames = read.files.some(({ isRenamed }) => isRenamed);
  let snapshot = await finder.supply(github, read, { ...nothingMissing(), renames });

  let maySeePermissions = true;
  const supply = async (lacking: Snapshot, missing: MissingFacts) => {
    try {
      return await finder.supply(github, lacking, missing);
    } catch (error) {
      if (!isFailure(error, 'permission') || missing.permissions.length === 0) throw error;
      maySeePermissions = false;
      warn(
        "warning: this token may not look up people's permissions, so a replay may hold where the gate does not.",
      );
      return lacking;
    }
  };
  for (const variant of VARIANTS) {
    const findMissing = (lacking: Snapshot) => {
      const { missing } = judge(lacking, { ...widest, ...variant });
      return { missing: maySeePermissions ? missing : { ...missing, permissions: [] } };
    };
    ({ snapshot } = await judgeWithFacts(snapshot, findMissing, supply));
  }
  return snapshot;
}
