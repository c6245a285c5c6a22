// snapshot -> readings -> findings -> verdict
import { keepFirstBy } from '../../lib/text/collections.js';
import { digest } from '../../lib/text/digest.js';
import { MAINTAINER } from '../config/schema.js';
import type { Settings } from '../config/settings.js';
import type { Post, Snapshot } from '../snapshot/schema.js';
import { latestTime, parseTime } from '../snapshot/timeline.js';
import { listCommandResults, mergeCommandResults } from './command-results.js';
import {
  collectClearings,
  type IssuedCommand,
  listIssuedCommands,
  listRechecks,
} from './commands/decisions.js';
import { type Completion, findCompletion, type Proofs } from './completion/completion.js';
import { findExemptionObstacle } from './completion/exemptions.js';
import { isOwnPullRequest } from './completion/fallback.js';
import { findMaintainerWord, findOverride } from './completion/stand-ins.js';
import { listReviewerStatuses, type ReviewerStatus, type Timing } from './completion/status.js';
import { Facts, mayHideFinding, nothingMissing } from './facts/facts.js';
import { collectFindings, compareFindings } from './findings/collect.js';
import { type Finding, type FindingContext, isOpen, OWED } from './findings/finding.js';
import { collectPassedSections } from './findings/unreadable.js';
import type { Judgement, LastWrite } from './outcome.js';
import { findUnreadableTeam, listPolicies } from './policy.js';
import { isReviewerAccount } from './reading/posts.js';
import { isCompletion, isCurrent, type Reading, readReviewer } from './reading/reading.js';
import { decideVerdict, rankVerdict, type Verdict } from './verdict.js';

/** What one set of settings makes of the pull request. */
interface Pass {
  facts: Facts;
  issued: IssuedCommand[];
  contexts: FindingContext[];
  statuses: ReviewerStatus[];
  completion: Completion;
  findings: Finding[];
  verdict: Verdict;
}

/** Whether a fallback finished this commit, or another reviewer where any will do. */
function wasReadByStandIn(
  commit: string,
  others: readonly Reading[],
  issued: readonly IssuedCommand[],
  facts: Facts,
): boolean {
  const { reviewers, fallback, require } = facts.settings;
  const standIns = require === 'any' ? [...fallback, ...reviewers] : fallback;
  if (standIns.includes(MAINTAINER) && findMaintainerWord([commit], issued, facts)) return true;
  return others.some(
    ({ reviewer, statements }) =>
      standIns.includes(reviewer.name) &&
      !isOwnPullRequest(reviewer, facts) &&
      statements.some((statement) => isCompletion(statement) && statement.commit === commit),
  );
}

function judgeUnder(facts: Facts, timing: Timing): Pass {
  const { readers, reviewers, fallback } = facts.settings;
  const readings = readers
    .filter(({ name }) => reviewers.includes(name) || fallback.includes(name))
    .map((reviewer) => readReviewer(reviewer, facts));
  const issued = listIssuedCommands(facts);
  const clearings = collectClearings(issued, facts);
  const statuses = listReviewerStatuses(readings, { issued, clearings }, timing, facts);
  const contexts = readings.map((reading): FindingContext => {
    const others = readings.filter((other) => other !== reading);
    const status = statuses.find(({ name }) => name === reading.reviewer.name);
    return {
      reading,
      facts,
      clearings,
      hasFinished: status?.progress.state === 'finished',
      wasReadByStandIn: (commit) => wasReadByStandIn(commit, others, issued, facts),
    };
  });
  const findings = collectFindings(contexts, { facts, clearings });
  const completion = findCompletion(statuses, facts);
  const pass = { facts, issued, contexts, statuses, completion, findings };

  const override = findOverride(issued, facts);
  if (override) {
    const owed = findings.map((finding) =>
      isOpen(finding) ? { ...finding, disposition: OWED } : finding,
    );
    const proofs: Proofs = [override];
    const done: Completion = { isDone: true, proofs, standIn: undefined };
    return {
      ...pass,
      completion: done,
      findings: owed,
      verdict: { word: 'CLEAN', proofs, standIn: undefined },
    };
  }
  const verdict = decideVerdict(completion, findings, facts.settings.require);
  const team = findUnreadableTeam(facts, verdict.word !== 'CLEAN' && verdict.word !== 'PENDING');
  return { ...pass, verdict: team === undefined ? verdict : createTeamError(team) };
}

function createTeamError(team: string): Verdict {
  const message = `The team ${team} could not be read. Check its name, and set \`org-token\` to a token that may read the organization's members.`;
  return { word: 'ERROR', reason: 'config', message, needsOrgToken: true };
}

/** The lower, the more a reader needs to know of it. */
function rankDisposition({ disposition: { state } }: Finding): number {
  if (state === 'open') return 0;
  return state === 'owed' ? 1 : 2;
}

/** The lower, the worse. A pass that someone stood in for, or overrode, must not hide behind a plain one. */
function rankPass({ verdict }: Pass): number {
  const rank = rankVerdict(verdict);
  if (verdict.word !== 'CLEAN' || verdict.proofs[0].by === 'override') return rank;
  const isVouchedFor = verdict.proofs.some(({ by }) => by === 'maintainer' || by === 'dismissal');
  if (verdict.standIn !== undefined || isVouchedFor) return rank + 1;
  return verdict.proofs[0].by === 'reviewer' ? rank + 2 : rank + 3;
}

/** A finding holds if it does under any of the settings, and then names the rule that makes it. */
function mergeFindings(passes: readonly Pass[]): Finding[] {
  const merged = new Map<string, Finding>();
  for (const { findings, facts } of passes) {
    for (const finding of findings) {
      const earlier = merged.get(finding.id);
      if (earlier && rankDisposition(earlier) <= rankDisposition(finding)) continue;
      merged.set(finding.id, { ...finding, ruleName: facts.settings.ruleName });
    }
  }
  return [...merged.values()].sort(compareFindings);
}

/** What overrules the evidence. */
function guardVerdict(verdict: Verdict, { snapshot, missing }: Facts): Verdict {
  if (snapshot.pull.isDraft) {
    return { word: 'ERROR', reason: 'draft', message: 'Interlock does not judge a draft.' };
  }
  if (verdict.word !== 'CLEAN' || !mayHideFinding(missing)) return verdict;
  const message = 'An edit history, a check run or a file that could hold a finding was not read.';
  return { word: 'ERROR', reason: 'api', message };
}

function findLastWrite(readings: readonly Reading[], { snapshot }: Facts): LastWrite {
  const isByReviewer = ({ author }: Post) =>
    readings.some(({ reviewer }) => isReviewerAccount(reviewer, author, snapshot));
  const threads = snapshot.threads
    .flatMap(({ comments }) => comments.slice(0, 1))
    .filter(isByReviewer);
  const statements = readings.flatMap((reading) => reading.statements.filter(isCurrent));
  return {
    at: latestTime([
      ...statements.map(({ source }) => source.at),
      ...threads.map(({ at }) => parseTime(at)),
    ]),
    digest: digest([statements, threads.map(({ id }) => id)]),
    awaitsReaction: statements.some(({ awaitsReaction }) => awaitsReaction),
  };
}

/** The whole decision, as a pure function. Where `missing` is not empty, fetch that and judge again. */
export function judge(snapshot: Snapshot, settings: Settings, timing: Timing = 'look'): Judgement {
  const missing = nothingMissing();
  const [policy, ...added] = listPolicies(new Facts(snapshot, settings, missing));
  let worst = judgeUnder(new Facts(snapshot, policy, missing), timing);
  const others: Pass[] = [];
  for (const addedPolicy of added) {
    const pass = judgeUnder(new Facts(snapshot, addedPolicy, missing), timing);
    const isWorse = rankPass(pass) < rankPass(worst);
    others.push(isWorse ? worst : pass);
    if (isWorse) worst = pass;
  }

  const passes = [worst, ...others];
  const { facts, issued, completion } = worst;
  const findings = mergeFindings(passes);
  const verdict =
    'findings' in worst.verdict
      ? decideVerdict(completion, findings, facts.settings.require)
      : worst.verdict;
  const contexts = keepFirstBy(
    passes.flatMap((pass) => pass.contexts),
    ({ reading }) => reading.reviewer.name,
  );
  const readings = contexts.map(({ reading }) => reading);
  const mayAskClassifier = settings.classifier !== 'off' && completion.isDone;
  const commands = mergeCommandResults(
    passes.map((pass) => ({
      // Its own findings come last, and so are the ones that a command is checked against.
      commands: listCommandResults(pass.issued, [...findings, ...pass.findings], pass.facts),
      holds: pass.verdict.word !== 'CLEAN',
    })),
  );
  const rechecks = listRechecks(issued, facts);
  const { head, number, url } = snapshot.pull;
  return {
    head,
    pull: { number, url },
    findings,
    statuses: keepFirstBy(
      passes.flatMap((pass) => pass.statuses),
      ({ name }) => name,
    ),
    commands,
    opinion: snapshot.opinion,
    policies: passes.map((pass) => pass.facts.settings),
    exemptionObstacle: completion.isDone ? undefined : findExemptionObstacle(facts),
    readings,
    rechecks,
    mayAskClassifier,
    passedSections: mayAskClassifier ? contexts.flatMap(collectPassedSections).filter(isOpen) : [],
    lastWrite: findLastWrite(readings, facts),
    verdict: guardVerdict(verdict, facts),
    missing,
  };
}
