const filler = Array.from({ length: 40 }, (_, index) => `export const rate${index} = ${index};`);
const cart = (...body) =>
  [
    'export function total(items) {',
    '  let sum = 0;',
    ...body,
    '  return sum;',
    '}',
    ...filler,
    '',
  ].join('\n');

export const BAD_LINE = '  for (let i = 0; i <= items.length; i++) sum += items[i].price;';
export const GOOD_LINE = BAD_LINE.replace('<=', '<');
export const CART = { before: cart(), buggy: cart(BAD_LINE), fixed: cart(GOOD_LINE) };
export const RULE = 'Loops over arrays must use for-of.';

/** What a reviewing agent says of line 3 of the buggy cart. */
export const claim = (more = {}) => ({
  file: 'src/cart.js',
  line: 3,
  end_line: null,
  category: 'BUG',
  severity: 'high',
  severityReason: 'Every call throws.',
  impact: {
    consequence: 'Checkout fails.',
    path: 'Any cart.',
    variants: 'All.',
    recovery: 'None.',
  },
  confidence: 90,
  claim_type: 'code_logic',
  description: 'The loop reads one item past the end of the list, so every call throws.',
  evidence: BAD_LINE,
  suggestion: GOOD_LINE,
  suggestion_type: 'code',
  claude_md_ref: null,
  claude_md_path: null,
  exposure: null,
  ...more,
});

/** The script in which the bug detector reports these claims. */
export const reporting = (...claims) => ({ 'bug-detector': { findings: claims } });

export const candidate = (more = {}) => ({
  id: 'BUG-0000',
  source_agent: 'bug-detector',
  raised_in: null,
  ...claim(),
  ...more,
});

let findingCount = 0;

/** A verified finding that resembles no other, unless told to. */
export function finding(more = {}) {
  const n = ++findingCount;
  return {
    ...candidate({
      id: `BUG-${n}`,
      file: `src/file${n}.js`,
      description: `Fault alpha${n} beta${n} gamma${n} delta${n}`,
    }),
    validated: true,
    validation_reasoning: 'Seen.',
    adjusted_confidence: 90,
    follows_earlier_advice: false,
    also_affects: [],
    dedup_layer_applied: null,
    batched: false,
    batch_key: null,
    batch_files: [],
    ...more,
  };
}

export function findings(count, more = {}) {
  return Array.from({ length: count }, () => finding(more));
}
