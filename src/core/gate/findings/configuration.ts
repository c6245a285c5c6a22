import { groupBy } from '../../../lib/text/collections.js';
import { shortSha } from '../../../lib/text/words.js';
import type { Reviewer } from '../../reviewers/reviewer.js';
import { SHA } from '../facts/commits.js';
import { deriveFindingId } from '../facts/ids.js';
import type { Finding, FindingContext } from './finding.js';
import { listSkipsSinceRead } from './lapse.js';
import { createFinding } from './rules.js';

// A pull request can bring the filters that hide its own files from the reviewer.

function createConfigurationFinding(
  about: { commit: string; path: string | null; title: string },
  filtered: readonly [Finding, ...Finding[]],
  { name }: Reviewer,
): Finding {
  return createFinding({
    id: deriveFindingId(name, 'configuration', about.commit),
    reviewer: name,
    kind: 'configuration',
    title: about.title,
    path: about.path,
    quote: filtered.map((file) => file.path).join('\n'),
    url: filtered[0].url,
  });
}

/** Taking the filters out again does not have the files read, where later reviews cover only new commits. */
function collectUndoneChanges(
  filtered: readonly Finding[],
  configuration: RegExp,
  context: FindingContext,
): Finding[] {
  const { reading, facts } = context;
  const unread = filtered.filter(
    (file) => !file.atHead && listSkipsSinceRead(file, context).length > 0,
  );
  const findings: Finding[] = [];
  const byCommit = groupBy(unread, ({ appearances }) => appearances.at(-1)?.commit ?? '');
  for (const [commit, [first, ...others]] of byCommit) {
    if (!first || !SHA.test(commit)) continue;
    const path = facts
      .readPatch(commit)
      ?.changed?.flatMap((file) => [file.path, file.previousPath ?? file.path])
      .find((candidate) => configuration.test(candidate));
    if (path === undefined) continue;
    const title = `Commit ${shortSha(commit)} had other filters for ${reading.reviewer.title}, and the files that they hid are still unread`;
    const about = { commit, path, title };
    findings.push({
      ...createConfigurationFinding(about, [first, ...others], reading.reviewer),
      atHead: false,
    });
  }
  return findings;
}

/** `filtered` are the files that the reviewer's filters kept from it. */
export function collectConfigurationChanges(
  filtered: readonly Finding[],
  context: FindingContext,
): Finding[] {
  const { reading, facts } = context;
  const { reviewer, idCommit } = reading;
  const { configuration } = reviewer;
  const [first, ...others] = filtered;
  if (!first || !configuration) return [];
  const path = facts.readChangedPaths()?.find((candidate) => configuration.test(candidate)) ?? null;
  // Where the files cannot be listed, the configuration may be among them.
  if (path === null && !facts.snapshot.pull.hasUnlistedFiles) {
    return reviewer.isIncremental ? collectUndoneChanges(filtered, configuration, context) : [];
  }
  const title = `This pull request ${path === null ? 'may change' : 'changes'} ${reviewer.title}'s configuration, and its filters kept files from review`;
  return [
    createConfigurationFinding({ commit: idCommit, path, title }, [first, ...others], reviewer),
  ];
}
