/** Markup that is safe to emit. Only the `html` tag makes it, so all other text gets escaped. */
class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

export type { Markup };
export type Content = Markup | string | number | false | null | readonly Content[];

function render(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (content === false || content === null) return '';
  if (typeof content === 'object') return content.map(render).join('');
  return String(content)
    .replace(/(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function html(literals: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(
    literals
      .map((literal, index) => literal.replace(/\n\s+/g, '\n') + render(values[index] ?? null))
      .join(''),
  );
}
