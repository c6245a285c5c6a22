// Reads a settings file's YAML.
import { isMap, isScalar, LineCounter, parseDocument, visit, type YAMLError } from 'yaml';
import { errorMessage } from '../../lib/text/words.js';
import type { SettingsFile } from '../snapshot/schema.js';
import { OrganizationError, SettingsError } from './error.js';
import { SETTINGS_FILE } from './schema.js';
import { repositoryName } from './values.js';

export type RawSettings = Record<string, unknown>;

// A pull request's own copy is read too, so the cost of parsing one must be bounded.
const MAX_FILE_LENGTH = 50_000;
// Finding what one alias stands for walks the whole file.
const MAX_ALIASES = 100;

const isMapping = (value: unknown): value is RawSettings =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function foldKeys(value: unknown, path: string): unknown {
  if (Array.isArray(value)) return value.map((item) => foldKeys(item, path));
  if (!isMapping(value)) return value;
  const entries = new Map<string, unknown>();
  for (const [typed, inner] of Object.entries(value)) {
    const key = typed.trim().toLowerCase();
    if (entries.has(key)) throw new SettingsError(`${path} gives \`${key}\` twice. Remove one.`);
    entries.set(key, foldKeys(inner, path));
  }
  return Object.fromEntries(entries);
}

/** Text pasted from a web page or a chat carries no-break spaces, which YAML takes for letters. */
const tidy = (text: string): string =>
  text
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/\u00a0/g, ' ');

const createEncodingError = (path: string): SettingsError =>
  new SettingsError(`${path} is not UTF-8 text. Save it as UTF-8.`);

/** A team starts with @ and an excluded glob with !, and YAML takes neither without quotes. */
function describeProblem({ code, message }: YAMLError): string {
  if (code === 'TAG_RESOLVE_FAILED') return 'put quotes around a value that starts with !';
  if (code === 'BAD_SCALAR_START' && message.endsWith('@'))
    return 'put quotes around a value that starts with @';
  return message;
}

function parseYaml(text: string, path: string): RawSettings {
  if (text.length > MAX_FILE_LENGTH) {
    throw new SettingsError(`${path} is longer than ${MAX_FILE_LENGTH} characters.`);
  }
  // UTF-16, read as UTF-8.
  if (text.includes('\0')) throw createEncodingError(path);
  const lineCounter = new LineCounter();
  const document = parseDocument(tidy(text), { lineCounter, prettyErrors: false });
  const fault = (offset: number, what: string) =>
    new SettingsError(`${path}, line ${lineCounter.linePos(offset).line}: ${what}.`);
  const [problem] = [...document.errors, ...document.warnings];
  let content: unknown;
  let aliasCount = 0;
  try {
    visit(document, {
      Alias(_, alias, ancestors) {
        const offset = alias.range?.[0] ?? 0;
        aliasCount += 1;
        if (aliasCount > MAX_ALIASES) throw fault(offset, `use at most ${MAX_ALIASES} aliases`);
        const target = alias.resolve(document);
        if (!target) throw fault(offset, 'put quotes around a value that starts with *');
        if (ancestors.includes(target)) {
          throw fault(offset, `*${alias.source} is inside the value that it stands for`);
        }
      },
    });
    if (problem) throw fault(problem.pos[0], describeProblem(problem));
    content = foldKeys(document.toJS() ?? {}, path);
  } catch (error) {
    if (error instanceof SettingsError) throw error;
    throw new SettingsError(`${path}: ${errorMessage(error)}.`);
  }
  if (!isMapping(content)) {
    throw new SettingsError(`${path}, line 1: write each setting as \`key: value\`.`);
  }
  return content;
}

/** The name that messages give the file. */
export function findSettingsPath(file: SettingsFile): string {
  return typeof file === 'object' && file !== null ? file.path : SETTINGS_FILE;
}

/** The file's keys, in lower case, and their values, not yet validated. */
export function readSettingsFile(file: SettingsFile): RawSettings {
  if (file === null) return {};
  if (typeof file === 'string') return parseYaml(file, SETTINGS_FILE);
  if ('text' in file) return parseYaml(file.text, file.path);
  switch (file.fault) {
    case 'not-text':
      throw createEncodingError(file.path);
    case 'both-names':
      throw new SettingsError(
        `Both ${file.path} and ${file.path.replace(/yml$/, 'yaml')} exist. Delete one.`,
      );
    case 'unreadable':
      throw new OrganizationError(
        `\`extends\`: ${file.path} could not be read. Check the name, and set \`org-token\` to a token that may read that repository's contents.`,
      );
  }
}

/** The file that this one extends, where it names one. */
export function findSharedFile(file: SettingsFile): SettingsFile {
  return typeof file === 'object' && file !== null && 'text' in file ? (file.shared ?? null) : null;
}

/** As much of a file as can be made out, however broken it is. */
export function skimSettingsFile(file: SettingsFile): RawSettings {
  const text = typeof file === 'object' && file !== null && 'text' in file ? file.text : file;
  if (typeof text !== 'string' || text.length > MAX_FILE_LENGTH) return {};
  const { contents } = parseDocument(tidy(text));
  if (!isMap(contents)) return {};
  const scalars: RawSettings = {};
  for (const { key, value } of contents.items) {
    if (isScalar(key) && isScalar(value)) scalars[String(key.value).toLowerCase()] = value.value;
  }
  return scalars;
}

/** The repository that the file extends, as OWNER/REPO. */
export function findExtendedRepository(file: SettingsFile): string | undefined {
  return repositoryName.safeParse(skimSettingsFile(file).extends).data;
}
