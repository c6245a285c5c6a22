// Bots that are not configured. Their findings are findings too.
import { parsePost } from '../../markup/parse.js';
import { everywhere, listLines, listSections } from '../../markup/walk.js';
import type { Reviewer } from '../../reviewers/reviewer.js';
import { looksLikeWork, titleLooksLikeWork } from '../../reviewers/toolkit/work.js';
import { OTHER_BOTS } from '../../reviewers/vendors/table.js';
import { formatLogin, isNamedLoosely, isSameActor } from '../../snapshot/actors.js';
import type { Actor, Review } from '../../snapshot/schema.js';
import { parseTime } from '../../snapshot/timeline.js';
import type { Facts } from '../facts/facts.js';
import { deriveFindingId } from '../facts/ids.js';
import { isReviewerAccount, restorePost } from '../reading/posts.js';
import { type BoundStatement, type Reading, readOtherBot } from '../reading/reading.js';
import type { DecisionContext } from './decide.js';
import { type Finding, type FindingContext, isOpen } from './finding.js';
import { joinRemarks } from './join.js';
import { collectMiscounts } from './miscounts.js';
import { collectBodyFindings, collectNoteFindings } from './notes.js';
import { createFinding, NOTE_RULES } from './rules.js';
import { listThreads, toThreadFinding } from './threads.js';

export interface OtherBot {
  actor: Actor;
  /** Undefined where no reader knows its format. */
  context: FindingContext | undefined;
  isIgnored: boolean;
}

/** Only what it says at this head matters, since nothing of its is followed across pushes. */
function readAtHead(reviewer: Reviewer, facts: Facts): Reading {
  const reading = readOtherBot(reviewer, facts);
  return { ...reading, statements: reading.statements.filter(({ atHead }) => atHead) };
}

export function listOtherBots(
  configured: readonly Reading[],
  { facts, clearings }: DecisionContext,
): OtherBot[] {
  const { snapshot, settings } = facts;
  const authors = [
    ...snapshot.reviews,
    ...snapshot.comments,
    ...snapshot.threads.flatMap(({ comments }) => comments.slice(0, 1)),
  ].flatMap(({ author }) => (author?.type === 'Bot' ? author : []));
  const distinct = new Map(authors.map((actor) => [`${actor.id ?? ''} ${actor.login}`, actor]));

  const bots: OtherBot[] = [];
  for (const actor of distinct.values()) {
    const isIts = (reviewer: Reviewer) => isReviewerAccount(reviewer, actor, snapshot);
    if (configured.some(({ reviewer }) => isIts(reviewer))) continue;
    const reader = settings.readers.find(isIts) ?? OTHER_BOTS.find(isIts);
    // GitHub can show a bot under a login that its reviews do not carry, so a reader's name will do too.
    const isIgnored =
      isNamedLoosely(actor, settings['ignore-bots']) ||
      settings['ignore-bots'].some((name) => name.replace(/^@|\[bot\]$/g, '') === reader?.name);
    const context = reader && {
      reading: readAtHead(reader, facts),
      facts,
      clearings,
      hasFinished: false,
      wasReadByStandIn: () => false,
    };
    bots.push({ actor, context, isIgnored });
  }
  return bots;
}

const isBy = (author: Actor | null, { actor }: OtherBot): boolean =>
  isSameActor(author, actor) && author?.id === actor.id;

function deriveReviewId(review: Review, facts: Facts): string {
  return deriveFindingId('other-review', review.id, restorePost(review, facts).text.body);
}

function asOtherBots(finding: Finding, bot: OtherBot, facts: Facts): Finding {
  // Release 1 held the whole review under one id, and people have dismissed that.
  const reviewIds = finding.thread ? [] : finding.appearances.map(({ reviewId }) => reviewId);
  const reviews = facts.snapshot.reviews.filter(({ id }) => reviewIds.includes(id));
  const isIgnored = bot.isIgnored && isOpen(finding);
  return {
    ...finding,
    hold: 'OTHERBOT',
    reviewer: formatLogin(bot.actor),
    formerIds: [...finding.formerIds, ...reviews.map((review) => deriveReviewId(review, facts))],
    disposition: isIgnored ? { state: 'allowed', setting: 'ignore-bots' } : finding.disposition,
  };
}

function isUnderstood({ signal, claim, isKnownLayout }: BoundStatement): boolean {
  if (signal.is === 'unreadable') return false;
  return signal.is !== 'nothing' || claim !== undefined || isKnownLayout === true;
}

function listReviewStatements(review: Review, { context }: OtherBot): BoundStatement[] {
  const statements = context?.reading.statements ?? [];
  return statements.filter(({ source }) => source.surface === 'review' && source.id === review.id);
}

/** Its reviews and comments that its reader could read. The other reviews are held whole. */
function keepUnderstood(context: FindingContext): FindingContext {
  const { reading } = context;
  const unread = new Set(
    reading.statements
      .filter((statement) => statement.source.surface === 'review' && !isUnderstood(statement))
      .map(({ source }) => source),
  );
  const statements = reading.statements.filter(
    ({ source }) =>
      (source.surface === 'review' || source.surface === 'comment') && !unread.has(source),
  );
  return { ...context, reading: { ...reading, statements } };
}

/** Its threads, from any commit, and its body findings at this head. */
export function collectOtherBotRemarks(bot: OtherBot, facts: Facts): Finding[] {
  const { context } = bot;
  // What it said of a thread on an earlier commit, such as its severity, still describes that thread.
  const whole = context && readOtherBot(context.reading.reviewer, facts);
  const threads = listThreads((author) => isBy(author, bot), facts).map((thread) =>
    toThreadFinding(thread, whole, facts),
  );
  const inBodies = context
    ? collectBodyFindings(NOTE_RULES.bodyFinding, keepUnderstood(context))
    : [];
  return joinRemarks(threads, inBodies).map((finding) => asOtherBots(finding, bot, facts));
}

function looksHarmless(review: Review, bot: OtherBot, facts: Facts): boolean {
  const { text } = restorePost(review, facts);
  const { root, damage } = parsePost(text);
  if (text.body === null || damage) return false;
  const notes = listReviewStatements(review, bot).flatMap((statement) => statement.notes);
  return (
    !notes.some(({ kind }) => kind === 'finding') &&
    !listLines(root).some(looksLikeWork) &&
    !listSections(root, everywhere).some(titleLooksLikeWork)
  );
}

function collectUnreadReviews(bot: OtherBot, remarks: readonly Finding[], facts: Facts): Finding[] {
  const findings: Finding[] = [];
  for (const review of facts.snapshot.reviews) {
    const { id, commit, at, state } = review;
    const isAtHead =
      commit === null ? parseTime(at) >= facts.headArrivedAt : facts.heads.includes(commit);
    if (!isBy(review.author, bot) || state === 'PENDING' || !isAtHead) continue;
    const { body } = restorePost(review, facts).text;
    const statements = listReviewStatements(review, bot);
    if (body?.trim() === '' || (statements.length > 0 && statements.every(isUnderstood))) continue;

    const threads = remarks.filter(({ thread }) => thread?.first.reviewId === id);
    const isHarmless = looksHarmless(review, bot, facts);
    if (isHarmless && state === 'APPROVED') continue;
    const finding = createFinding({
      id: deriveReviewId(review, facts),
      reviewer: '',
      kind: 'other-review',
      title: 'A review that does not say that it is clean',
      url: review.url,
      quote: body ?? review.body,
    });
    if (!isHarmless || threads.length === 0) findings.push(finding);
    else if (threads.some(isOpen)) findings.push({ ...finding, clearsWithFindings: true });
    else
      findings.push({ ...finding, disposition: { state: 'addressed', cause: 'findings-cleared' } });
  }
  return findings;
}

/** All else that it said at this head. `remarks` are its own, with their final dispositions. */
export function collectOtherBotRest(
  bot: OtherBot,
  remarks: readonly Finding[],
  facts: Facts,
): Finding[] {
  const findings = collectUnreadReviews(bot, remarks, facts);
  if (bot.context) {
    const context = keepUnderstood(bot.context);
    findings.push(...collectMiscounts(remarks, context));
    findings.push(...collectNoteFindings(NOTE_RULES.unknownSection, context));
    const { assessment, failedCheck, namedUnreadFile, unnamedUnreadFiles } = NOTE_RULES;
    for (const rule of [assessment, failedCheck, namedUnreadFile, unnamedUnreadFiles]) {
      findings.push(...collectNoteFindings({ ...rule, noted: 'not-required' }, context));
    }
  }
  return findings.map((finding) => asOtherBots(finding, bot, facts));
}
