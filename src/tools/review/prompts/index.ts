import { digest } from '../../../lib/text/digest.js';
import { bugDetector } from './bug-detector.js';
import { commentScanner } from './comment-scanner.js';
import { contextCollector } from './context-collector.js';
import { conventionChecker } from './convention-checker.js';
import { disputeJudge } from './dispute-judge.js';
import { evidenceVerifier } from './evidence-verifier.js';
import { fixVerifier } from './fix-verifier.js';
import { groundRules } from './ground-rules.js';
import { outputComposer } from './output-composer.js';
import { prSummarizer } from './pr-summarizer.js';
import { securityReviewer } from './security-reviewer.js';
import { toolingSummarizer } from './tooling-summarizer.js';

const fast = (prompt: string) => ({ prompt, tier: 'fast', seconds: 60 }) as const;
const strong = (prompt: string) => ({ prompt, tier: 'strong', seconds: 120 }) as const;

export const AGENTS = {
  'context-collector': fast(contextCollector),
  'pr-summarizer': fast(prSummarizer),
  'comment-scanner': fast(commentScanner),
  'convention-checker': strong(conventionChecker),
  'bug-detector': strong(bugDetector),
  'security-reviewer': strong(securityReviewer),
  'evidence-verifier': strong(evidenceVerifier),
  'fix-verifier': strong(fixVerifier),
  'dispute-judge': strong(disputeJudge),
  'tooling-summarizer': strong(toolingSummarizer),
  'output-composer': strong(outputComposer),
};
export type AgentName = keyof typeof AGENTS;

export function buildSystemPrompt(agent: AgentName, schema: unknown): string {
  return [
    groundRules,
    `You are the ${agent}. ${AGENTS[agent].prompt}`,
    `Answer with one JSON object and nothing else. The first line of the data gives a token: copy it into the field receipt, and leave that empty if you cannot see the line. The answer's schema:\n${JSON.stringify(schema)}`,
  ].join('\n\n');
}

/** Recorded with every run, so that a change in results can be traced to a change of prompts. */
export const PROMPTS_HASH = digest(
  (Object.keys(AGENTS) as AgentName[]).map((agent) => buildSystemPrompt(agent, null)),
);
