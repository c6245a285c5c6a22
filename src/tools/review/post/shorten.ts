// Code writes the review. A model is asked only to shorten what would be too long to post.
import type { Agents } from '../model/agents.js';
import type { Remark } from '../pipeline/revisit.js';
import { ShortenedAnswer } from '../terms/answers.js';
import type { Finding } from '../terms/finding.js';
import { formatComment, formatReply } from './comment.js';
import { checkLength, MAX_COMMENT_WORDS, MAX_REPLY_WORDS } from './length.js';

// These leave room for the label, the list of other places, and escapes.
const MAX_DESCRIPTION_WORDS = 35;
const MAX_FIX_WORDS = 25;
const MAX_REMARK_WORDS = 40;
const MAX_TEXT_CHARACTERS = 230;
// A finding gets its id only when the review is drafted.
const LONG_FINDING_ID = 'pr00000-f000';

function requestText(id: string, text: string, maxWords: number) {
  return { id, text, max_words: maxWords, max_characters: MAX_TEXT_CHARACTERS };
}

const getFixId = ({ id }: Finding): string => `${id} fix`;

function listTextsToShorten(findings: readonly Finding[], remarks: readonly Remark[]) {
  const texts = [];
  for (const finding of findings) {
    if (!checkLength(formatComment(LONG_FINDING_ID, finding), MAX_COMMENT_WORDS)) continue;
    texts.push(requestText(finding.id, finding.description, MAX_DESCRIPTION_WORDS));
    if (finding.suggestion_type === 'description' && finding.suggestion) {
      texts.push(requestText(getFixId(finding), finding.suggestion, MAX_FIX_WORDS));
    }
  }
  for (const remark of remarks) {
    if (checkLength(formatReply(remark), MAX_REPLY_WORDS)) {
      texts.push(requestText(remark.finding, remark.text, MAX_REMARK_WORDS));
    }
  }
  return texts;
}

export async function shortenTexts(
  agents: Agents,
  findings: Finding[],
  remarks: Remark[],
): Promise<{ findings: Finding[]; remarks: Remark[] }> {
  const texts = listTextsToShorten(findings, remarks);
  if (texts.length === 0) return { findings, remarks };
  const result = await agents.ask({
    agent: 'output-composer',
    data: { texts },
    answer: ShortenedAnswer,
  });

  // The agent may rewrite only what it was given.
  const shorter = new Map<string, string | undefined>();
  for (const { id } of texts) {
    shorter.set(id, result?.answer.texts.find((answer) => answer.id === id)?.text);
  }
  return {
    findings: findings.map((finding) => ({
      ...finding,
      description: shorter.get(finding.id) ?? finding.description,
      suggestion: shorter.get(getFixId(finding)) ?? finding.suggestion,
    })),
    remarks: remarks.map((remark) => ({
      ...remark,
      text: shorter.get(remark.finding) ?? remark.text,
    })),
  };
}
