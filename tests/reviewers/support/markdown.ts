// Builds the bodies that tests post.

export function joinParagraphs(...paragraphs) {
  return paragraphs.join('\n\n');
}

export function fold(title, ...inside) {
  return joinParagraphs(`<details>\n<summary>${title}</summary>`, ...inside, '</details>');
}

export function region(name, ...inside) {
  return joinParagraphs(`<!-- ${name}_start -->`, ...inside, `<!-- ${name}_end -->`);
}
