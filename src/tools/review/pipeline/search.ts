// Phase 2: three agents look for defects in each part of the diff.
import type { Tree } from '../checkout/tree.js';
import type { DiffPart } from '../diff/parts.js';
import type { Agents } from '../model/agents.js';
import type { AgentName } from '../prompts/index.js';
import { FindingsAnswer } from '../terms/answers.js';
import type { SourcedClaim } from '../terms/finding.js';
import type { Change, ReviewHistory } from './change.js';
import type { ReviewContext } from './context.js';
import { listEarlierAdvice } from './excerpts.js';

const REVIEWING_AGENTS = ['convention-checker', 'bug-detector', 'security-reviewer'] as const;

/** Models often spell a path as a diff would. */
function correctPath(path: string, tree: Tree): string {
  return tree.has(path) ? path : path.replace(/^(\.?\/|[ab]\/)/, '');
}

async function searchPart(
  agents: Agents,
  agent: AgentName,
  change: Change,
  briefing: Record<string, unknown>,
  { files, text }: DiffPart,
): Promise<SourcedClaim[]> {
  const data = { ...briefing };
  if (agent === 'convention-checker') data.instructions = change.instructions;
  data.diff = text;
  const result = await agents.ask({ agent, data, answer: FindingsAnswer, files });
  if (!result) return [];

  const unread = result.answer.unread_files
    .map((path) => correctPath(path, change.tree))
    .filter((path) => files.includes(path));
  if (unread.length > 0) {
    agents.lost.push({ what: agent, why: 'said that it left files unread', files: unread });
  }
  return result.answer.findings.map((claim) => ({
    ...claim,
    file: correctPath(claim.file, change.tree),
    source_agent: agent,
    raised_in: null,
  }));
}

export async function searchForDefects(
  agents: Agents,
  change: Change,
  parts: readonly DiffPart[],
  context: ReviewContext,
  history: ReviewHistory,
): Promise<SourcedClaim[]> {
  const briefing = {
    ...context.briefing,
    dimensions: change.rules.dimensions,
    cleanup: change.isCleanup,
    earlier_findings: listEarlierAdvice(history.findings),
  };
  const searches = [];
  for (const part of parts) {
    for (const agent of REVIEWING_AGENTS) {
      searches.push(searchPart(agents, agent, change, briefing, part));
    }
  }
  const claims = await Promise.all(searches);
  return claims.flat();
}
