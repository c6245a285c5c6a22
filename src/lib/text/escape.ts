// eslint-disable-next-line no-control-regex -- control characters are what it removes
const CONTROLS = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;

export const removeControls = (text: string): string => text.replace(CONTROLS, '');

export const toOneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** One line for a terminal or a runner's log: no escape sequence and no workflow command. */
export function escapeLog(text: string): string {
  return removeControls(toOneLine(text)).replaceAll('##[', '## [').replace(/^::/, ': :');
}
