// Turns what is wrong with some settings into a message that names the key and the fix.
import type { z } from 'zod';
import { suggestNearest } from '../../lib/text/similarity.js';
import { clip } from '../../lib/text/words.js';
import { DeclarationSchema } from './declaration.js';
import { SettingsError } from './error.js';
import { FILE_ONLY, INPUT_ONLY, RuleSchema, SETTINGS_FILE, Values } from './schema.js';

const MAX_FAULTS_SHOWN = 5;

/** The keys that are valid at a path. */
function listKeys([first]: readonly string[], topLevel: readonly string[]): readonly string[] {
  if (first === undefined) return topLevel;
  return Object.keys(first === 'rules' ? RuleSchema.shape : DeclarationSchema.shape);
}

function explainUnknownKey(key: string, path: string[], topLevel: string[], place: string): string {
  const name = `\`${clip([...path, key].join('.'), 100)}\`${place}`;
  if (path[0] === 'rules' && Object.hasOwn(Values.shape, key)) {
    return `${name}: a rule may set who reviews, who decides and what holds, and not this.`;
  }
  if (path.length === 0 && Object.hasOwn(INPUT_ONLY, key)) {
    return `${name}: give it as an input of the workflow step instead.`;
  }
  if (path.length === 0 && Object.hasOwn(FILE_ONLY, key)) {
    return `${name}: give it in ${SETTINGS_FILE} instead.`;
  }
  return `${name} is not a setting. ${suggestNearest(clip(key, 100), listKeys(path, topLevel))}`;
}

/** `path` names the file that the values come from. */
export function validateSettings<Schema extends z.ZodObject>(
  schema: Schema,
  values: unknown,
  path?: string,
): z.output<Schema> {
  const result = schema.safeParse(values);
  if (result.success) return result.data;
  const place = path === undefined ? '' : ` in ${path}`;
  const faults = result.error.issues.slice(0, MAX_FAULTS_SHOWN).map((issue) => {
    // People count rules from 1.
    const keys = issue.path.map((key) => String(typeof key === 'number' ? key + 1 : key));
    if (issue.code !== 'unrecognized_keys')
      return `\`${keys.join('.')}\`${place}: ${issue.message}`;
    return explainUnknownKey(issue.keys[0] ?? '', keys, Object.keys(schema.shape), place);
  });
  throw new SettingsError(faults.join(' '));
}
