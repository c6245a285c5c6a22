import { describe, expect, test } from '@jest/globals';
import { MAX_BODY_LENGTH, MAX_NESTING } from '../../src/core/markup/nodes.js';
import { parsePost, parseBody, reuseDocuments } from '../../src/core/markup/parse.js';
import { listLines } from '../../src/core/markup/walk.js';

/** The tree on one line: `form name(children)`, with markers as `<text>`. */
function outline(section) {
  return section.children.map(outlineNode).join(', ');
}

function outlineNode(node) {
  if (node.kind === 'section') {
    return `${node.form} ${node.name}(${outline(node)})`;
  }
  return node.kind === 'marker' ? `<${node.text}>` : node.text;
}

function fold(title, inside) {
  return `<details><summary>${title}</summary>\n\n${inside}\n\n</details>`;
}

/** The line "x" between two markers, and the line "y" after them. */
function bracketX(start, end) {
  return `<!-- ${start} -->\nx\n<!-- ${end} -->\ny`;
}

function parseLines(body) {
  return listLines(parseBody(body).root);
}

describe('sections', () => {
  test.each([
    ['nothing', '', ''],
    ['a fold', `a\n\n${fold('T', 'b')}\n\nc`, 'a, details t(b), c'],
    ['folds in folds', fold('T', `${fold('U', 'a')}\n\nb`), 'details t(details u(a), b)'],
    ['a fold with no title', '<details>a</details>b', 'details (a), b'],
    [
      'a second title',
      '<details><summary>T</summary><summary>U</summary></details>',
      'details t(U)',
    ],
    ['a title with no fold', '<summary>T</summary>a', 'T, a'],
    ['a title under a heading', '# H\n<summary>T</summary>', 'heading h(T)'],
    ['a title in blocks', fold('<h3>A</h3>\n<p>B<br>C</p>', 'a'), 'details a b c(a)'],
    ['a fold in a title', '<summary>T<details>a</details></summary>', 'T, details (a)'],
    ['a fold in a heading tag', `<h6>\n${fold('T', 'a')}\n</h6>`, 'details t(a)'],
    [
      'a fold in a quote',
      '> <details><summary>T</summary>\n>\n> a\n> </details>\n\nb',
      'details t(a), b',
    ],
    [
      'headings by level',
      '# A\na\n## B\nb\n## C\n# D',
      'heading a(a, heading b(b), heading c()), heading d()',
    ],
    [
      'a heading in a fold',
      `# A\n${fold('T', '# B\nb')}\n\nc`,
      'heading a(details t(heading b(b)), c)',
    ],
    ['a heading in a quote', '> ## A\n> a\n\nb', 'heading a(a), b'],
    [
      'a bold count',
      '###### H\n**A (12):**\n\na\n\n**B (1)**',
      'heading h(heading a(a), heading b())',
    ],
    ['a bold line', '**A**\n\n**B (1) more**\n\n**C** (1)', 'A, B (1) more, C (1)'],
    ['a bold count in a list or in code', '- **A (1)**\n\n**`B (1)`**', 'A (1), B (1)'],
    ['a block inside a line', '<span>a<div>b</div></span>', 'a, b'],
    ['a byte order mark', '\ufeff# A', 'heading a()'],
    ['a stray closing tag', 'a\n\n</details>\n\nb', 'a, b'],
    [
      'a closing tag in a fence',
      fold('T', '```\n</details>\n```\n\na'),
      'details t(</details>, a)',
    ],
    ['a closing tag in code', fold('T', '`</details>` a'), 'details t(</details> a)'],
  ])('%s', (_, body, expected) => {
    const { root, damage } = parseBody(body);
    expect([outline(root), damage]).toEqual([expected, null]);
  });

  test.each([
    'script',
    'style',
    'textarea',
    'title',
    'xmp',
    'iframe',
    'plaintext',
    '?php',
    '![CDATA[',
  ])('<%s> swallows nothing', (tag) => {
    expect(outline(parseBody(`<div><${tag}></div>\n\n${fold('T', 'a')}`).root)).toContain(
      'details t(a)',
    );
  });

  test('a tag that GitHub shows as text is text', () => {
    expect(outline(parseBody('a <style>b</style>').root)).toBe('a <style>b</style>');
  });
});

describe('regions', () => {
  test.each([
    ['tips_start', 'tips_end', 'tips'],
    ['auto-pilot:start', 'auto-pilot:end', 'auto-pilot'],
    ['internal state start', 'internal state end', 'internal state'],
    ['NOTE_BEGIN', 'NOTE_END', 'NOTE'],
    ['fix_all', '/fix_all', 'fix_all'],
    [
      'This is an auto-generated comment: rate limited by bot.ai',
      'end of auto-generated comment: rate limited by bot.ai',
      'rate limited',
    ],
  ])('lie between "%s" and "%s"', (start, end, name) => {
    expect(outline(parseBody(bracketX(start, end)).root)).toBe(`region ${name}(x), y`);
  });

  test.each([
    ['a_start', 'b_end'],
    ['a_end', 'a_end'],
    ['!a_start', 'a_end'],
    ['a_start!', 'a_end'],
    ['a_start', 'a_end!'],
    ['a_start', '!a_end'],
    ['!a', '/a'],
    ['a!', '/a'],
    ['a', '!/a'],
    ['a', '/a!'],
    ['!This is an auto-generated comment: a by b', 'end of auto-generated comment: a by b'],
    ['This is an auto-generated comment: a by b c', 'end of auto-generated comment: a by b'],
    ['This is an auto-generated comment: a by b', '!end of auto-generated comment: a by b'],
    ['This is an auto-generated comment: a by b', 'end of auto-generated comment: a by b c'],
  ])('"%s" and "%s" enclose nothing', (start, end) => {
    expect(outline(parseBody(bracketX(start, end)).root)).toBe(`<${start}>, x, <${end}>, y`);
  });

  test.each([
    [
      'ends the headings before it',
      `# H\n${bracketX('a_start', 'a_end')}`,
      'heading h(), region a(x), y',
    ],
    [
      'can come twice',
      bracketX('a', '/a') + '\n' + bracketX('a', '/a'),
      'region a(x), y, region a(x), y',
    ],
    [
      'opens at its first marker',
      `<!-- a -->\nw\n${bracketX('a', '/a')}`,
      'region a(w, <a>, x), y',
    ],
    [
      'ends with its fold',
      `${fold('T', '<!-- a -->\nx')}\n\ny\n<!-- /a -->`,
      'details t(region a(x)), y, </a>',
    ],
  ])('a region %s', (_, body, expected) => {
    expect(outline(parseBody(body).root)).toBe(expected);
  });

  test('a marker in code or in a sentence is no edge of a region', () => {
    const body =
      '`<!-- a_start -->` and <!-- a_start --> x\n\n<code><!-- b --></code>\n\n<!-- a_end -->';
    expect(outline(parseBody(body).root)).toBe('<a_start>, <!-- a_start --> and x, <a_end>');
    expect(parseBody('Handles <!-- a_start --> now.').damage).toBeNull();
  });
});

describe('lines', () => {
  test('know their role, whether they open a block, and whether they are quoted', () => {
    const body =
      'a\nb<br>c\n\n- d\n  e\n\n  f\n- g\n\n> h\n\n| i | j |\n|-|-|\n| k<br>l | <p>m</p> |\n\n```\nn\n\n  o\n```\n\np';
    expect(
      parseLines(body).map(({ role, opens, quoted, text }) => [role, opens, quoted, text]),
    ).toEqual([
      ['paragraph', true, false, 'a'],
      ['paragraph', false, false, 'b'],
      ['paragraph', false, false, 'c'],
      ['item', true, false, 'd'],
      ['item', false, false, 'e'],
      ['item', false, false, 'f'],
      ['item', true, false, 'g'],
      ['paragraph', true, true, 'h'],
      ['row', true, false, 'i j'],
      ['row', true, false, 'k l m'],
      ['code', true, false, 'n\n\n  o'],
      ['paragraph', true, false, 'p'],
    ]);
  });

  test('carry the style of each span', () => {
    const body = '**a**<b>b</b>_c_<i>d</i>`e`[**f**](u)![g](s)<img>h';
    const plain = { bold: false, italic: false, code: false, image: false, href: null, cell: 0 };
    expect(parseLines(body)[0].spans).toEqual([
      { ...plain, text: 'a', bold: true },
      { ...plain, text: 'b', bold: true },
      { ...plain, text: 'c', italic: true },
      { ...plain, text: 'd', italic: true },
      { ...plain, text: 'e', code: true },
      { ...plain, text: 'f', bold: true, href: 'u' },
      { ...plain, text: 'g', image: true },
      { ...plain, text: '', image: true },
      { ...plain, text: 'h' },
    ]);
  });

  test('blank out code in their prose', () => {
    const [inline, block] = parseLines('a `b`  c\u200bd\n\n<pre><h1>e</h1></pre>');
    expect([inline.text, inline.prose]).toEqual(['a b cd', 'a \ufffc cd']);
    expect([block.role, block.prose]).toEqual(['code', '\ufffc']);
  });

  test('open with the first text of a body', () => {
    expect(parseLines('<img alt="">\n\n<span>\na</span>')).toMatchObject([
      { text: 'a', opens: true },
    ]);
  });
});

describe('damage', () => {
  test.each([
    ['a fold', `<details><summary>T</summary>\n\n# H\na`],
    ['a fence', 'a\n\n```js\nb\nc\n'],
    ['a fence of one line', '```\nb'],
    ['an empty fence', '```'],
    ['a code tag', '<div><code>a'],
    ['a pre tag', '<pre>a'],
    ['a comment', 'a\n\n<!-- b>'],
    ['a tag', 'a\n\n<details'],
    ['a quoted tag', 'a\n\n>  > <b>b</b> <img alt="P\n'],
    ['a region', `${bracketX('a_start', 'a_end')}\n<!-- b_start -->\nz`],
  ])('a body that breaks off inside %s is cut short', (_, body) => {
    expect(parseBody(body).damage).toBe('cut-short');
  });

  test.each([
    ['an empty fence', '```\n```'],
    ['a fence of blank lines', '```\n\n\n```'],
    ['indented code', '    a\n    b'],
    ['a comparison', '<b>a</b>\n\nIt fails if a <b'],
    ['an open tag that hides nothing', '<div><blockquote>a'],
    ['a marker that starts no region', '<!-- summary -->\na'],
    ['a lost end before a whole region', `<!-- a_start -->\n${bracketX('b_start', 'b_end')}`],
  ])('%s is whole', (_, body) => {
    expect(parseBody(body).damage).toBeNull();
  });

  test.each([
    ['quotes', (depth) => `${'> '.repeat(depth)}a`, 90, 150],
    ['lists', (depth) => `${'- '.repeat(depth)}a`, 45, 60],
    [
      'folds',
      (depth) => `${'<details>'.repeat(depth)}a${'</details>'.repeat(depth)}`,
      MAX_NESTING,
      MAX_NESTING + 1,
    ],
    ['tags', (depth) => `${'<div>'.repeat(depth)}a`, MAX_NESTING * 5, MAX_NESTING * 5 + 1],
  ])(
    '%s nested past the limit are too deep, and never dropped in silence',
    (_, body, fits, tooDeep) => {
      expect(parseBody(body(fits)).damage).toBeNull();
      expect(parseLines(body(fits))).toMatchObject([{ text: 'a' }]);
      expect(parseBody(body(tooDeep)).damage).toBe('too-deep');
    },
  );

  test('too deep outranks cut short', () => {
    expect(parseBody(`${'<details>'.repeat(200)}\n\n\`\`\``).damage).toBe('too-deep');
  });

  test('a body past the longest is not read at all', () => {
    expect(parseBody('a'.repeat(MAX_BODY_LENGTH)).damage).toBeNull();
    expect(parseBody('a'.repeat(MAX_BODY_LENGTH + 1))).toMatchObject({
      damage: 'too-long',
      root: { form: 'root', children: [] },
    });
  });
});

test('a post is parsed once, and a lost body is empty', () => {
  const post = { body: 'a' };
  expect(parsePost(post)).toBe(parsePost(post));
  expect(parsePost({ body: null }).root).toMatchObject({ form: 'root', children: [] });
});

describe('a later read', () => {
  test('reuses the document of an unchanged post', () => {
    const earlier = { url: 'u', body: 'All good' };
    const later = { url: 'u', body: 'All good' };
    const document = parsePost(earlier);
    reuseDocuments([earlier], [later]);
    expect(parsePost(later)).toBe(document);
  });

  test.each([
    ['an edited post', { url: 'parsed', body: 'A bug' }],
    ['a post that was never parsed', { url: 'unparsed', body: 'Hello' }],
    ['a new post', { url: 'new', body: 'Another' }],
  ])('parses %s afresh', (_, later) => {
    const parsed = { url: 'parsed', body: 'All good' };
    const unparsed = { url: 'unparsed', body: 'Hello' };
    parsePost(parsed);
    reuseDocuments([parsed, unparsed], [later]);
    expect(outline(parsePost(later).root)).toBe(later.body);
  });
});
