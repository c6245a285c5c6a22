// What a reviewer says of the change as a whole.
import { isAtLeast, worstSeverity } from '../../reviewers/severity.js';
import { sortPosts } from '../../snapshot/timeline.js';
import type { Facts } from '../facts/facts.js';
import { createFinding, deriveFindingId, isOpen, type Finding } from './finding.js';
import { isCompletion, type BoundStatement, type Reading } from '../reading/reading.js';
import { isReviewerAccount } from '../reading/posts.js';
import { commitKey, findingFrom, isCurrent, raisedIn } from './raised.js';
import type { BodyFinding } from './standing.js';
import type { ThreadFinding } from './threads.js';

/** A review's assessment comes with that review's findings; a summary's with all those at the head. */
function listAccompanyingFindings(
  said: BoundStatement,
  threads: readonly ThreadFinding[],
  bodies: readonly BodyFinding[],
): Finding[] {
  const isReview = said.source.surface === 'review';
  return [
    ...threads.filter(
      ({ thread: { first }, atHead }) =>
        (isReview ? first.reviewId === said.source.id : atHead) ||
        said.claim?.threads?.includes(first.id),
    ),
    ...bodies.filter(({ raised, atHead }) =>
      isReview ? raised.all.some(({ evidence }) => evidence === said) : atHead,
    ),
  ];
}

/** `threads` and `bodies` have their final dispositions. */
export function collectAssessments(
  reading: Reading,
  threads: readonly ThreadFinding[],
  bodies: readonly BodyFinding[],
  facts: Facts,
): Finding[] {
  return raisedIn(reading, 'risk', ({ title }, said) =>
    isCurrent(said) ? [commitKey(reading), title] : undefined,
  ).map((raised) => {
    const risk = findingFrom(raised, reading, facts, { kind: 'risk', hold: 'RISK' });
    const rounds = raised.all.map(({ evidence }) =>
      listAccompanyingFindings(evidence, threads, bodies),
    );
    const levels = rounds.flat().map(({ severity }) => severity);
    const worst = worstSeverity(levels);
    const isAccountedFor =
      rounds.every((round) => round.length > 0) &&
      (risk.severity === null || (worst !== null && isAtLeast(worst, risk.severity)));
    if (!isAccountedFor) return risk;
    if (rounds.flat().some(isOpen))
      return {
        ...risk,
        severity: risk.severity ?? (levels.includes(null) ? null : worst),
        clearsWithFindings: true,
      };
    return {
      ...risk,
      severity: risk.severity ?? worst,
      disposition: { state: 'addressed', why: 'every finding that came with it is cleared' },
    };
  });
}

/** A pull request can bring the filters that hide its own files from the reviewer. */
export function collectFilteredFiles(reading: Reading, facts: Facts): Finding[] {
  const { name, title, configuration } = reading.reviewer;
  const changed = new Set(facts.snapshot.files.map(({ path }) => path));
  const disposition = { state: 'noted', why: "the repository's filters exclude it" } as const;
  const files = raisedIn(reading, 'filtered', ({ path }, said) =>
    said.atHead || changed.has(path ?? '') ? [path] : undefined,
  ).map((raised) =>
    findingFrom(raised, reading, facts, { kind: 'filtered-file', hold: 'RISK', disposition }),
  );
  if (!files[0]) return files;
  const path = [...changed, ...(facts.readPreviousPaths() ?? [])].find((candidate) =>
    configuration?.test(candidate),
  );
  if (path === undefined) return files;
  const id = deriveFindingId(name, 'configuration', commitKey(reading));
  const text = `This pull request changes ${title}'s configuration, and its filters kept files from review`;
  const quote = files.map((file) => file.path).join('\n');
  return [
    ...files,
    createFinding({
      id,
      reviewer: name,
      kind: 'configuration',
      hold: 'RISK',
      title: text,
      path,
      quote,
      url: files[0].url,
    }),
  ];
}

export function findChangesRequested(
  { reviewer, statements: evidence }: Reading,
  { snapshot }: Facts,
): Finding[] {
  const own = sortPosts(
    snapshot.reviews.filter(({ author }) => isReviewerAccount(reviewer, author, snapshot)),
  );
  const supersedes = (id: string) =>
    reviewer.neverApproves && evidence.some((said) => said.source.id === id && isCompletion(said));
  const last = own.findLast(({ id, state }) =>
    state === 'COMMENTED' ? supersedes(id) : state !== 'PENDING',
  );
  if (last?.state !== 'CHANGES_REQUESTED') return [];
  const id = deriveFindingId('changes-requested', last.id);
  return [
    createFinding({
      id,
      reviewer: reviewer.name,
      kind: 'changes-requested',
      hold: 'SUGGESTIONS',
      title: `${reviewer.title} requests changes`,
      url: last.url,
      count: 0,
    }),
  ];
}
