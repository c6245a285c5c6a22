// Phase 2: three agents look for defects in each part of the diff.
import type { Part } from '../diff/parts.js';
import type { Candidate } from '../finding.js';
import type { Agents } from '../model/agents.js';
import { Findings } from '../model/answers.js';
import type { Context } from './context.js';
import { adviceIn } from './excerpts.js';
import type { History, Subject } from './subject.js';

const REVIEWERS = ['convention-checker', 'bug-detector', 'security-reviewer'] as const;

export async function searchForDefects(
  agents: Agents,
  subject: Subject,
  parts: readonly Part[],
  context: Context,
  history: History,
): Promise<Omit<Candidate, 'id'>[]> {
  const shared = {
    ...context.briefing,
    dimensions: subject.rules.dimensions,
    cleanup: subject.isCleanup,
    earlier_findings: adviceIn(history.findings),
  };
  // Models often spell a path as a diff would.
  const inTree = (path: string) =>
    subject.tree.has(path) ? path : path.replace(/^(\.?\/|[ab]\/)/, '');

  const read = async (agent: (typeof REVIEWERS)[number], { files, text }: Part) => {
    const rules = agent === 'convention-checker' && { instructions: subject.instructions };
    const answered = await agents.ask({
      agent,
      data: { ...shared, ...rules, diff: text },
      answer: Findings,
      files,
    });
    const unread =
      answered?.answer.unread_files.map(inTree).filter((path) => files.includes(path)) ?? [];
    if (unread.length > 0)
      agents.lost.push({ what: agent, why: 'said that it left files unread', files: unread });
    return (answered?.answer.findings ?? []).map((claim) => ({
      ...claim,
      file: inTree(claim.file),
      source_agent: agent,
      raised_in: null,
    }));
  };
  return (
    await Promise.all(parts.flatMap((part) => REVIEWERS.map((agent) => read(agent, part))))
  ).flat();
}
