// Bots that are not configured. Their findings are findings too.
import { formatLogin, isNamedLoosely } from '../../snapshot/actors.js';
import type { Actor, Review } from '../../snapshot/schema.js';
import { parseTime } from '../../snapshot/timeline.js';
import type { Facts } from '../facts/facts.js';
import { deriveFindingId } from '../facts/ids.js';
import { isReviewerAccount, restorePost } from '../reading/posts.js';
import { readReviewer, type Reading } from '../reading/reading.js';
import { isOpen, type Finding } from './finding.js';
import { isDeclaredHarmless } from './notes.js';
import { createFinding } from './rules.js';
import { listThreads, toThreadFinding } from './threads.js';

const QUIET_NOTES = new Set(['harmless', 'drift', 'filtered']);

function isCleanOrRefusal(review: Review, reading: Reading | undefined, facts: Facts): boolean {
  const said =
    reading?.statements.filter(
      ({ source }) => source.surface === 'review' && source.id === review.id,
    ) ?? [];
  return (
    said.length > 0 &&
    said.every((evidence) => {
      const { signal, claim, notes } = evidence;
      const isPositive =
        signal.is === 'refused' ||
        (signal.is !== 'unreadable' && (claim ? claim.count === 0 : signal.is === 'finished'));
      return (
        isPositive &&
        notes.every((note) => QUIET_NOTES.has(note.kind) || isDeclaredHarmless(note, facts))
      );
    })
  );
}

export function collectOtherBotFindings(configured: readonly Reading[], facts: Facts): Finding[] {
  const { snapshot, settings } = facts;
  const isOther = (author: Actor | null) =>
    author?.type === 'Bot' &&
    !configured.some(({ reviewer }) => isReviewerAccount(reviewer, author, snapshot));
  const readings = new Map<string, Reading | undefined>();
  const readingOf = (author: Actor | null) => {
    const reviewer = settings.readers.find((candidate) =>
      isReviewerAccount(candidate, author, snapshot),
    );
    if (reviewer && !readings.has(reviewer.name))
      readings.set(reviewer.name, readReviewer({ ...reviewer, rewritesSummary: false }, facts));
    return reviewer && readings.get(reviewer.name);
  };
  // GitHub can show a bot under a login that its reviews do not carry, so a reader's name will do too.
  const ignored = settings['ignore-bots'];
  const isIgnored = (author: Actor | null) =>
    isNamedLoosely(author, ignored) ||
    ignored.some((name) => name.replace(/^@|\[bot\]$/g, '') === readingOf(author)?.reviewer.name);
  const isAtHead = ({ commit, at }: Review) =>
    commit === null ? parseTime(at) >= facts.headArrivedAt : facts.heads.includes(commit);
  const asOther = (finding: Finding, author: Actor | null): Finding => ({
    ...finding,
    hold: 'OTHERBOT',
    reviewer: formatLogin(author),
    ...(isOpen(finding) &&
      isIgnored(author) && {
        disposition: { state: 'allowed', setting: 'ignore-bots' },
      }),
  });

  const threads = listThreads(isOther, facts).map((thread) =>
    asOther(toThreadFinding(thread, readingOf(thread.first.author), facts), thread.first.author),
  );
  const reviews = snapshot.reviews
    .filter((review) => isOther(review.author) && review.state !== 'PENDING' && isAtHead(review))
    .flatMap((review) => {
      const { body } = restorePost(review, facts).text;
      if (body?.trim() === '' || isCleanOrRefusal(review, readingOf(review.author), facts))
        return [];
      const title = 'A review that does not say that it is clean';
      const id = deriveFindingId('other-review', review.id, body);
      return [
        asOther(
          createFinding({
            id,
            reviewer: '',
            kind: 'other-review',
            title,
            url: review.url,
            quote: body ?? review.body,
          }),
          review.author,
        ),
      ];
    });
  return [...threads, ...reviews];
}
