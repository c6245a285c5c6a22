// Phase 5: code writes the review. A model is asked only to shorten what would be too long to post.
import type { Finding } from '../finding.js';
import type { Agents } from '../model/agents.js';
import { Shortened } from '../model/answers.js';
import { commentBody, replyBody } from '../post/comment.js';
import { COMMENT_WORDS, excess, REPLY_WORDS } from '../post/length.js';
import type { Remark } from './revisit.js';

// Room is left for the label, the list of other places, and escapes.
const piece = (id: string, text: string, max_words: number) => ({
  id,
  text,
  max_words,
  max_characters: 230,
});

export async function shorten(
  agents: Agents,
  findings: readonly Finding[],
  remarks: readonly Remark[],
): Promise<{ findings: Finding[]; remarks: Remark[] }> {
  const texts = [
    ...findings
      .filter((finding) => excess(commentBody('pr00000-f000', finding), COMMENT_WORDS))
      .flatMap(({ id, description, suggestion, suggestion_type }) => [
        piece(id, description, 35),
        ...(suggestion_type === 'description' && suggestion
          ? [piece(`${id} fix`, suggestion, 25)]
          : []),
      ]),
    ...remarks
      .filter((remark) => excess(replyBody(remark), REPLY_WORDS))
      .map(({ finding, text }) => piece(finding, text, 40)),
  ];
  const answered =
    texts.length > 0
      ? await agents.ask({ agent: 'output-composer', data: { texts }, answer: Shortened })
      : null;
  const shorter = (id: string) =>
    texts.some((text) => text.id === id)
      ? answered?.answer.texts.find((text) => text.id === id)?.text
      : undefined;
  return {
    findings: findings.map((finding) => ({
      ...finding,
      description: shorter(finding.id) ?? finding.description,
      suggestion: shorter(`${finding.id} fix`) ?? finding.suggestion,
    })),
    remarks: remarks.map((remark) => ({ ...remark, text: shorter(remark.finding) ?? remark.text })),
  };
}
