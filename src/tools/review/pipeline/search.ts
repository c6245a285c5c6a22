import { findFile } from '../diff/lines.js';
import { type DiffPart, dividePart } from '../diff/parts.js';
import type { Agents } from '../model/agents.js';
import type { AgentTask } from '../model/task.js';
import type { AgentName } from '../prompts/index.js';
import { FEEDBACK_RULES_PATH, governsPath, type InstructionFile } from '../rules/instructions.js';
import { FindingsAnswer } from '../terms/answers.js';
import type { SourcedClaim } from '../terms/finding.js';
import { type FoundClaims, salvageFindings } from '../terms/salvage.js';
import type { Change, ReviewHistory } from './change.js';
import type { ReviewContext } from './context.js';
import { describeFiles, listEarlierAdvice } from './excerpts.js';

// Phase 2: three agents look for defects in each part of the diff.

const REVIEWING_AGENTS = ['convention-checker', 'bug-detector', 'security-reviewer'] as const;

interface Search {
  agent: AgentName;
  change: Change;
  briefing: Record<string, unknown>;
}

/** Models often spell a path as a diff would, or use the name from before a rename. */
function correctPath(path: string, { tree, files }: Change): string {
  if (tree.has(path) || findFile(files, path)) return path;
  const bare = path.replace(/^(\.?\/+|[ab]\/)/, '');
  if (tree.has(bare)) return bare;
  return files.find(({ previousPath }) => previousPath === bare)?.path ?? bare;
}

function listGoverningRules({ instructions }: Change, { files }: DiffPart): InstructionFile[] {
  return instructions.filter(({ path }) => files.some((file) => governsPath(path, file)));
}

const countClaims = ({ findings, malformed = [] }: FoundClaims): number =>
  findings.length + malformed.length;

function createSearchTask(
  { agent, change, briefing }: Search,
  part: DiffPart,
): AgentTask<FoundClaims> {
  const data = { ...briefing };
  if (agent === 'convention-checker') data.instructions = listGoverningRules(change, part);
  data.other_files = describeFiles(change.files.filter(({ path }) => !part.files.includes(path)));
  data.diff = part.text;
  return {
    agent,
    data,
    answer: FindingsAnswer,
    files: part.files,
    salvage: salvageFindings,
    // A model that is asked to repair one finding may send that one alone, or leave it out.
    chooseAnswer: (salvaged, repaired) =>
      countClaims(repaired) < countClaims(salvaged) ? salvaged : repaired,
  };
}

async function searchPart(agents: Agents, search: Search, part: DiffPart): Promise<SourcedClaim[]> {
  const { agent, change } = search;
  const pieces = await agents.askInPieces(part, {
    createTask: (piece) => createSearchTask(search, piece),
    divide: dividePart,
  });

  const claims = [];
  for (const { input, result } of pieces) {
    if (!result) continue;
    const { findings, malformed = [], unread_files } = result.answer;
    const unread = unread_files
      .map((path) => correctPath(path, change))
      .filter((path) => input.files.includes(path));
    if (unread.length > 0) {
      agents.lost.push({ what: agent, why: 'said that it left files unread', files: unread });
    }
    for (const claim of [...findings, ...malformed]) {
      const file = correctPath(claim.file, change);
      claims.push({ ...claim, file, source_agent: agent, raised_in: null });
    }
  }
  return claims;
}

export async function searchForDefects(
  agents: Agents,
  change: Change,
  parts: readonly DiffPart[],
  context: ReviewContext,
  history: ReviewHistory,
): Promise<SourcedClaim[]> {
  const briefing: Record<string, unknown> = {
    ...context.briefing,
    dimensions: change.rules.dimensions,
    cleanup: change.isCleanup,
    earlier_findings: listEarlierAdvice(history.findings),
  };
  const feedback = change.instructions.find(({ path }) => path === FEEDBACK_RULES_PATH);
  if (feedback) briefing.accepted_feedback = feedback;

  const searches = [];
  for (const part of parts) {
    const hasRules = listGoverningRules(change, part).length > 0;
    for (const agent of REVIEWING_AGENTS) {
      if (agent === 'convention-checker' && !hasRules) continue;
      searches.push(searchPart(agents, { agent, change, briefing }, part));
    }
  }
  const claims = await Promise.all(searches);
  return claims.flat();
}
