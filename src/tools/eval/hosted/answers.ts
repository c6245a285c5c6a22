// How a finding was answered. docs/eval.md states this rule.

export const ANSWERS = ['fixed', 'wrong', 'intentional', 'not_important', 'unclear'] as const;
export type AnswerKind = (typeof ANSWERS)[number];

/** How far before a phrase a denial is looked for. */
const MAX_DENIAL_CHARACTERS = 40;

function matchAny(...phrases: string[]): RegExp {
  return new RegExp(`\\b(?:${phrases.join('|')})\\b`, 'g');
}

const PHRASES: [AnswerKind, RegExp][] = [
  [
    'fixed',
    matchAny(
      'fixed|addressed|done|applied|corrected|updated|removed|renamed|added|changed',
      'resolved (?:in|by)|(?:good|nice|great) catch',
    ),
  ],
  [
    'wrong',
    matchAny(
      'false (?:positive|alarm)|wrong|incorrect|invalid|mistaken|hallucinat\\w+',
      'not (?:true|correct|right|valid|applicable|possible|a bug|an issue|a problem|the case)',
      'can ?not happen|does not apply|already (?:handled|checked|covered|validated|guarded)',
    ),
  ],
  [
    'intentional',
    matchAny(
      'intentional(?:ly)?|intended|deliberate(?:ly)?|by design|on purpose|as designed|expected behaviou?r|is expected',
    ),
  ],
  [
    'not_important',
    matchAny(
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

/** In lower case, with contractions spelt out and questions left out. */
function extractStatements(reply: string): string {
  const text = reply
    .toLowerCase()
    .replace(/won['’]t/g, 'will not')
    .replace(/can['’]t/g, 'cannot')
    .replace(/n['’]t\b/g, ' not');
  const sentences = text.split(/(?<=[.!?])\s|\n/);
  return sentences.filter((sentence) => !sentence.trimEnd().endsWith('?')).join('\n');
}

/** The first telling phrase decides. A weak one counts only where there is no other. */
export function classifyReply(reply: string): AnswerKind {
  const text = extractStatements(reply);
  const matches: { kind: AnswerKind; phrase: string; index: number }[] = [];
  for (const [kind, pattern] of PHRASES) {
    for (const { 0: phrase, index } of text.matchAll(pattern)) {
      const before = text.slice(Math.max(0, index - MAX_DENIAL_CHARACTERS), index);
      if (!DENIED.test(before)) matches.push({ kind, phrase, index });
    }
  }
  matches.sort((a, b) => a.index - b.index);
  const telling = matches.find(({ phrase }) => !WEAK.test(phrase)) ?? matches[0];
  return telling?.kind ?? 'unclear';
}
