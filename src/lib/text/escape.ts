// Text written by a reviewer, a model or a contributor passes through here on its way out.

// eslint-disable-next-line no-control-regex -- control characters are what it removes
const CONTROLS = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;
const ZERO_WIDTH_SPACE = '\u200b';

/** Breaks up mentions and commands, which some bots obey even inside code. */
export function defuse(text: string): string {
  return text
    .replace(CONTROLS, '')
    .replace(
      /@(?=\w)|\/(?=interlock\b|agentic_|gemini\b)|\bbugbot(?= run\b)/gi,
      `$&${ZERO_WIDTH_SPACE}`,
    );
}

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** One line of Markdown that renders as exactly this text, also in a table cell or a link. */
export function markdownText(text: string): string {
  return defuse(oneLine(text))
    .replace(/[\\`*_[\]|~$#!]/g, '\\$&')
    .replace(/[&<>]/g, (character) => ({ '&': '&amp;', '<': '&lt;' })[character] ?? '&gt;')
    .replace(/:(?=\/\/|:)|\bwww(?=\.)/gi, `$&${ZERO_WIDTH_SPACE}`);
}

function fenceFor(text: string, shortest: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return '`'.repeat(Math.max(shortest, longest + 1));
}

export function markdownCode(text: string): string {
  const line = defuse(oneLine(text));
  const fence = fenceFor(line, 1);
  return fence.length > 1 ? `${fence} ${line} ${fence}` : `${fence}${line}${fence}`;
}

export function markdownBlock(text: string): string {
  const fence = fenceFor(text, 3);
  return `${fence}text\n${defuse(text)}\n${fence}`;
}

/** One line for a terminal or a runner's log: no escape sequence and no workflow command. */
export function logText(text: string): string {
  return oneLine(text).replace(CONTROLS, '').replaceAll('##[', '## [').replace(/^::/, ': :');
}
