// How a finding was answered. docs/eval.md states this rule.

export const ANSWERS = ['fixed', 'wrong', 'intentional', 'not_important', 'unclear'] as const;
export type AnswerKind = (typeof ANSWERS)[number];

const anyOf = (...phrases: string[]): RegExp => new RegExp(`\\b(?:${phrases.join('|')})\\b`, 'g');

const PHRASES: [AnswerKind, RegExp][] = [
  [
    'fixed',
    anyOf(
      'fixed|addressed|done|applied|corrected|updated|removed|renamed|added|changed',
      'resolved (?:in|by)|(?:good|nice|great) catch',
    ),
  ],
  [
    'wrong',
    anyOf(
      'false (?:positive|alarm)|wrong|incorrect|invalid|mistaken|hallucinat\\w+',
      'not (?:true|correct|right|valid|applicable|possible|a bug|an issue|a problem|the case)',
      'can ?not happen|does not apply|already (?:handled|checked|covered|validated|guarded)',
    ),
  ],
  [
    'intentional',
    anyOf(
      'intentional(?:ly)?|intended|deliberate(?:ly)?|by design|on purpose|as designed|expected behaviou?r|is expected',
    ),
  ],
  [
    'not_important',
    anyOf(
      'not (?:important|worth|needed|necessary|a priority|a big deal)|unimportant|does not matter',
      '(?:will not|wont) ?fix|out of scope|low priority|follow[- ]?up|(?:separate|later|another) pr',
      'nit(?:pick)?|minor|fine (?:as is|for now)|good enough|pre-?existing',
    ),
  ],
];

/** "Not fixed" and "was not intentional" say the opposite, and "to be done" only makes a promise. */
const DENIED = /\b(?:not|never|nothing|be)\s+(?:(?:yet|been|really|actually)\s+)*$/;

/** Words about the code as often as about the finding: "The check was wrong, fixed." */
const WEAK =
  /^(?:wrong|incorrect|invalid|minor|nit|nitpick|intended|updated|removed|renamed|added|changed|\w+ catch)$/;

/** The first telling phrase decides. A weak one counts only where there is no other. */
export function answerIn(reply: string): AnswerKind {
  const statements = reply
    .toLowerCase()
    .replace(/won['’]t/g, 'will not')
    .replace(/can['’]t/g, 'cannot')
    .replace(/n['’]t\b/g, ' not')
    .split(/(?<=[.!?])\s|\n/)
    .filter((sentence) => !sentence.trimEnd().endsWith('?'))
    .join('\n');
  const found = PHRASES.flatMap(([kind, pattern]) =>
    Array.from(statements.matchAll(pattern), ({ 0: phrase, index }) => ({ kind, phrase, index })),
  )
    .filter(({ index }) => !DENIED.test(statements.slice(Math.max(0, index - 40), index)))
    .sort((a, b) => a.index - b.index);
  return (found.find(({ phrase }) => !WEAK.test(phrase)) ?? found[0])?.kind ?? 'unclear';
}
