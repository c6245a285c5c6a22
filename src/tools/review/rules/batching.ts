// G4: one mistake that is made in many files gets one comment.
import { groupFindings } from '../../../core/report/grouping.js';
import { digest } from '../../../lib/text/digest.js';
import type { Finding } from '../terms/finding.js';
import { extractGist, listPlaces, mergeFindings } from './duplicates.js';

const MAX_UNBATCHED_FILES = 3;

function makeBatchKey({ category, description, id }: Finding): string {
  return `${category}-${digest([extractGist(description) || id], 8)}`;
}

function averageConfidence(batch: Finding, instances: readonly Finding[]): number {
  const places = listPlaces(batch);
  let sum = 0;
  for (const { file, line } of places) {
    const instance = instances.find(
      (other) => other.file === file && other.line === line && other.category === batch.category,
    );
    sum += (instance ?? batch).adjusted_confidence;
  }
  return Math.round(sum / places.length);
}

function mergeBatch(
  members: readonly Finding[],
  files: string[],
  instances: readonly Finding[],
): Finding {
  const merged = members.reduce((kept, other) => mergeFindings(kept, other, listPlaces(other)));
  return {
    ...merged,
    adjusted_confidence: averageConfidence(merged, instances),
    batched: true,
    batch_key: makeBatchKey(merged),
    batch_files: files,
  };
}

/** A finding in the form that the gate's grouping takes. Every place counts, not only the first. */
function listOccurrences(finding: Finding) {
  const title = makeBatchKey(finding);
  const { severity } = finding;
  return listPlaces(finding).map(({ file }) => ({
    title,
    path: file,
    lines: null,
    severity,
    finding,
  }));
}

/** `instances` are the findings as they were verified, whose confidences make a batch's mean. */
export function batchFindings(
  findings: readonly Finding[],
  instances: readonly Finding[],
): Finding[] {
  const batches: Finding[] = [];
  const batchedKeys = new Set<string>();
  for (const { members, paths } of groupFindings(findings.flatMap(listOccurrences))) {
    if (paths.length <= MAX_UNBATCHED_FILES) continue;
    const distinct = new Set(members.map(({ finding }) => finding));
    batches.push(mergeBatch([...distinct], paths, instances));
    batchedKeys.add(members[0].title);
  }
  return [...batches, ...findings.filter((finding) => !batchedKeys.has(makeBatchKey(finding)))];
}
