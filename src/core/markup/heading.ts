// A section's title, taken apart into its icon, its words and its count.

const ICON = /^(?::\w+:|[^\p{L}\p{N}]|ℹ)+/u;
const COUNT_FORMS = [
  / \((\d+)(?: [a-z, \d]{1,40})?\)$/, // Nitpick comments (3)
  /: (\d+)(?: [a-z, \d]{1,40})?$/, // Nitpick comments: 3
  /^(\d+) (?=\p{L})/u, // 3 open issues
];

export function removeIcon(text: string): string {
  return text.replace(ICON, '');
}

export function splitOffCount(title: string): { words: string; count: number | null } {
  for (const form of COUNT_FORMS) {
    const match = form.exec(title);
    if (match) {
      return { words: title.replace(form, ''), count: Number(match[1]) };
    }
  }
  return { words: title, count: null };
}

/** "🧹 Nitpick comments (3)" has the name "nitpick comments" and the count 3. */
export function readHeading(title: string): { name: string; count: number | null } {
  const bareTitle = removeIcon(title).trim().replace(/:$/, '');
  const { words, count } = splitOffCount(bareTitle);
  return { name: words.toLowerCase().trim(), count };
}
