const ICON = /^(?::\w+:|[^\p{L}\p{N}]|ℹ)+/u;
const COUNT_FORMS = [
  / \((\d+)(?: [a-z, \d]{1,40})?\)$/,
  /: (\d+)(?: [a-z, \d]{1,40})?$/,
  /^(\d+) (?=\p{L})/u,
];

export const withoutIcon = (text: string): string => text.replace(ICON, '');

/** Splits "🧹 Nitpick comments (3)", "Nitpick comments: 3" or "3 open issues" into words and count. */
export function splitCount(title: string): { words: string; count: number | null } {
  for (const form of COUNT_FORMS) {
    const match = form.exec(title);
    if (match) return { words: title.replace(form, ''), count: Number(match[1]) };
  }
  return { words: title, count: null };
}

export function readHeading(title: string): { name: string; count: number | null } {
  const { words, count } = splitCount(withoutIcon(title).trim().replace(/:$/, ''));
  return { name: words.toLowerCase().trim(), count };
}
