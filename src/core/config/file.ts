import { LineCounter, parseDocument, visit } from 'yaml';
import { errorMessage } from '../../lib/text/words.js';
import { SettingsError } from './error.js';
import { SETTINGS_FILE } from './schema.js';

const isMapping = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function withFoldedKeys(mapping: Record<string, unknown>): Record<string, unknown> {
  const entries = new Map<string, unknown>();
  for (const [typed, value] of Object.entries(mapping)) {
    const key = typed.trim().toLowerCase();
    if (entries.has(key))
      throw new SettingsError(`${SETTINGS_FILE} gives \`${key}\` twice. Remove one.`);
    entries.set(key, isMapping(value) ? withFoldedKeys(value) : value);
  }
  return Object.fromEntries(entries);
}

/** The file's keys, in lower case, and their values, not yet validated. */
export function readSettingsFile(text: string | null): Record<string, unknown> {
  if (text === null) return {};
  if (text.includes('\0'))
    throw new SettingsError(`${SETTINGS_FILE} is not UTF-8 text. Save it as UTF-8.`);
  // Text pasted from a web page or a chat carries no-break spaces, which YAML takes for letters.
  const clean = text
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/\u00a0/g, ' ');
  const lineCounter = new LineCounter();
  const document = parseDocument(clean, { lineCounter, prettyErrors: false });
  const fault = (offset: number, what: string) =>
    new SettingsError(`${SETTINGS_FILE}, line ${lineCounter.linePos(offset).line}: ${what}.`);
  visit(document, {
    Alias(_, alias, ancestors) {
      const [offset, target] = [alias.range?.[0] ?? 0, alias.resolve(document)];
      if (!target) throw fault(offset, 'put quotes around a value that starts with *');
      if (ancestors.includes(target))
        throw fault(offset, `*${alias.source} is inside the value that it stands for`);
    },
  });
  const [problem] = [...document.errors, ...document.warnings];
  if (problem) throw fault(problem.pos[0], problem.message);
  let content: unknown;
  try {
    content = document.toJS() ?? {};
  } catch (error) {
    throw new SettingsError(`${SETTINGS_FILE}: ${errorMessage(error)}.`);
  }
  if (!isMapping(content))
    throw new SettingsError(`${SETTINGS_FILE}, line 1: write each setting as \`key: value\`.`);
  return withFoldedKeys(content);
}
