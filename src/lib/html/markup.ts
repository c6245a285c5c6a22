/** Markup that is safe to emit. Only the `html` tag makes it, so all other text gets escaped. */
class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type { Markup };
export type Content = Markup | string | number | false | null | readonly Content[];

/** Control characters, and those that reverse the direction of text. */
const INVISIBLE = /(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

function renderContent(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (content === false || content === null) return '';
  if (typeof content === 'object') return content.map(renderContent).join('');
  return String(content)
    .replace(INVISIBLE, '')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function html(literals: TemplateStringsArray, ...values: Content[]): Markup {
  let source = '';
  for (const [index, literal] of literals.entries()) {
    const unindented = literal.replace(/\n\s+/g, '\n');
    source += unindented + renderContent(values[index] ?? null);
  }
  return new Markup(source);
}
