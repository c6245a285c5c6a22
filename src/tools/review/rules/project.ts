// The settings that a project keeps in its instruction files.
import { parse } from 'yaml';
import { z } from 'zod';
import { suggestNearest } from '../../../lib/text/similarity.js';
import { errorMessage } from '../../../lib/text/words.js';
import { Refusal } from '../coverage.js';
import { settingsFilesAmong, type InstructionFile } from './instructions.js';

const Stance = z.preprocess(
  (word) =>
    typeof word === 'string' ? word.toLowerCase().replace(/^block$/, 'request_changes') : word,
  z.enum(['comment', 'request_changes']),
);
const Names = z.preprocess(
  (value) => (typeof value === 'string' ? value.split(',') : value),
  z.array(z.string().trim().min(1)),
);
const Policy = z.strictObject({
  convention_violations: Stance.optional(),
  security_findings: Stance.optional(),
  auto_approve: z.boolean().optional(),
});
const Hardware = z.strictObject({ selector: z.string().optional(), blockers: Names.optional() });

export type Policy = z.infer<typeof Policy>;

export interface ProjectRules {
  policy: Policy;
  dimensions: string[];
  hardware: z.infer<typeof Hardware>;
}

const indentOf = (line: string): number => line.search(/\S/);

/** The lines of `key: …`, wherever it stands: in front matter, in a code block or bare. */
function underKey(lines: string[], key: string): unknown {
  const start = lines.findIndex((line) => line.trimStart().startsWith(`${key}:`));
  const [first, ...rest] = start < 0 ? [] : lines.slice(start);
  if (first === undefined) return undefined;
  const end = rest.findIndex(
    (line) => line.trim() && indentOf(line) <= indentOf(first) && !/^\s*- /.test(line),
  );
  const block = [first, ...rest.slice(0, end < 0 ? undefined : end)].join('\n');
  return z.record(z.string(), z.unknown()).parse(parse(block))[key] ?? undefined;
}

/** The lines below a heading such as "Review policy", without their list marks. */
function underHeading(lines: string[], key: string): string[] {
  const heading = new RegExp(`^#+\\s*${key.replace('_', '[ _]')}:?\\s*$`, 'i');
  const start = lines.findIndex((line) => heading.test(line));
  const rest = start < 0 ? [] : lines.slice(start + 1);
  const end = rest.findIndex((line) => /^#+\s/.test(line));
  return rest.slice(0, end < 0 ? undefined : end).map((line) => line.replaceAll('`', '').trim());
}

function valueOf(lines: string[], key: string, schema: z.ZodType): unknown {
  const direct = underKey(lines, key);
  const section = underHeading(lines, key);
  if (direct !== undefined || section.length === 0) return direct;
  const item = (line: string) => line.replace(/^([-*+]|\d+\.)\s+/, '');
  if (!(schema instanceof z.ZodObject))
    return section.filter((line) => item(line) !== line).map(item);
  // Such a section may also hold prose, so only lines that look like settings are read.
  const settings = section
    .map(item)
    .filter(
      (line) => /^[a-z]+(_[a-z]+)+:\s/.test(line) || (line.split(':')[0] ?? '') in schema.shape,
    );
  return parse(settings.join('\n')) ?? undefined;
}

function setting<T>(file: InstructionFile, key: string, schema: z.ZodType<T>): T | undefined {
  try {
    const lines = file.text
      .replace(/^\ufeff/, '')
      .replaceAll('\t', '  ')
      .split(/\r\n?|\n/);
    return schema.optional().parse(valueOf(lines, key, schema));
  } catch (error) {
    const issue = error instanceof z.ZodError ? error.issues[0] : undefined;
    const hint =
      issue?.code === 'unrecognized_keys' && schema instanceof z.ZodObject
        ? ` ${suggestNearest(issue.keys[0] ?? '', Object.keys(schema.shape))}`
        : '';
    const where = [key, ...(issue?.path ?? [])].join('.');
    const problem = issue?.message ?? errorMessage(error).split('\n')[0] ?? '';
    throw new Refusal(`${file.path} on the base branch has a bad ${where}: ${problem}.${hint}`);
  }
}

/** Settings come from the project-wide files only. REVIEW.md wins over the others. */
export function projectRules(files: readonly InstructionFile[]): ProjectRules {
  return settingsFilesAmong(files).reduce<ProjectRules>(
    (rules, file) => ({
      policy: { ...rules.policy, ...setting(file, 'review_policy', Policy) },
      dimensions: setting(file, 'review_dimensions', Names) ?? rules.dimensions,
      hardware: { ...rules.hardware, ...setting(file, 'review_hardware', Hardware) },
    }),
    { policy: {}, dimensions: [], hardware: {} },
  );
}
