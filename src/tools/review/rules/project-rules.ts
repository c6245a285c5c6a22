// The settings that a project keeps in its instruction files.
import { parse } from 'yaml';
import { z } from 'zod';
import { suggestNearest } from '../../../lib/text/similarity.js';
import { errorMessage } from '../../../lib/text/words.js';
import { ReviewError } from '../terms/errors.js';
import { RULES_PATHS, type InstructionFile } from './instructions.js';

const Stance = z.preprocess(
  (word) =>
    typeof word === 'string' ? word.toLowerCase().replace(/^block$/, 'request_changes') : word,
  z.enum(['comment', 'request_changes']),
);
const Names = z.preprocess(
  (value) => (typeof value === 'string' ? value.split(',') : value),
  z.array(z.string().trim().min(1)),
);
const ReviewPolicy = z.strictObject({
  convention_violations: Stance.optional(),
  security_findings: Stance.optional(),
  auto_approve: z.boolean().optional(),
});
const HardwareRules = z.strictObject({
  selector: z.string().optional(),
  blockers: Names.optional(),
});

export type ReviewPolicy = z.infer<typeof ReviewPolicy>;

export interface ProjectRules {
  policy: ReviewPolicy;
  dimensions: string[];
  hardware: z.infer<typeof HardwareRules>;
}

const LIST_MARK = /^([-*+]|\d+\.)\s+/;
const SNAKE_CASE_KEY = /^[a-z]+(_[a-z]+)+:\s/;

const measureIndent = (line: string): number => line.search(/\S/);

/** The value of `key: …`, wherever it stands: in front matter, in a code block or bare. */
function readYamlKey(lines: string[], key: string): unknown {
  const start = lines.findIndex((line) => line.trimStart().startsWith(`${key}:`));
  const first = lines[start];
  if (first === undefined) return undefined;
  const block = [first];
  for (const line of lines.slice(start + 1)) {
    const isOutside = line.trim() !== '' && measureIndent(line) <= measureIndent(first);
    if (isOutside && !/^\s*- /.test(line)) break;
    block.push(line);
  }
  const mapping = z.record(z.string(), z.unknown()).parse(parse(block.join('\n')));
  return mapping[key] ?? undefined;
}

/** The lines below a heading such as "Review policy". */
function readSection(lines: string[], key: string): string[] {
  const heading = new RegExp(`^#+\\s*${key.replace('_', '[ _]')}:?\\s*$`, 'i');
  const start = lines.findIndex((line) => heading.test(line));
  if (start < 0) return [];
  const section = [];
  for (const line of lines.slice(start + 1)) {
    if (/^#+\s/.test(line)) break;
    section.push(line.replaceAll('`', '').trim());
  }
  return section;
}

const removeListMark = (line: string): string => line.replace(LIST_MARK, '');

function readValue(lines: string[], key: string, schema: z.ZodType): unknown {
  const value = readYamlKey(lines, key);
  if (value !== undefined) return value;
  const section = readSection(lines, key);
  if (section.length === 0) return undefined;
  if (!(schema instanceof z.ZodObject)) {
    return section.filter((line) => LIST_MARK.test(line)).map(removeListMark);
  }
  // Such a section may also hold prose, so only lines that look like settings are read.
  const settings = section
    .map(removeListMark)
    .filter((line) => SNAKE_CASE_KEY.test(line) || (line.split(':')[0] ?? '') in schema.shape);
  return parse(settings.join('\n')) ?? undefined;
}

function describeBadSetting(key: string, schema: z.ZodType, error: unknown): string {
  const issue = error instanceof z.ZodError ? error.issues[0] : undefined;
  if (!issue) return `${key}: ${errorMessage(error).split('\n')[0] ?? ''}.`;
  const problem = `${[key, ...issue.path].join('.')}: ${issue.message}.`;
  if (issue.code === 'unrecognized_keys' && schema instanceof z.ZodObject) {
    return `${problem} ${suggestNearest(issue.keys[0] ?? '', Object.keys(schema.shape))}`;
  }
  return problem;
}

function readSetting<T>(file: InstructionFile, key: string, schema: z.ZodType<T>): T | undefined {
  // Git hands the text over as it was committed, with any byte-order mark.
  const text = file.text.replace(/^\ufeff/, '').replaceAll('\t', '  ');
  try {
    return schema.optional().parse(readValue(text.split(/\r\n?|\n/), key, schema));
  } catch (error) {
    throw new ReviewError(
      `${file.path} on the base branch has a bad ${describeBadSetting(key, schema, error)}`,
    );
  }
}

/** Settings come from the project-wide files only. REVIEW.md wins over the others. */
export function parseProjectRules(files: readonly InstructionFile[]): ProjectRules {
  const rules: ProjectRules = { policy: {}, dimensions: [], hardware: {} };
  for (const path of RULES_PATHS) {
    const file = files.find((other) => other.path === path);
    if (!file) continue;
    Object.assign(rules.policy, readSetting(file, 'review_policy', ReviewPolicy));
    rules.dimensions = readSetting(file, 'review_dimensions', Names) ?? rules.dimensions;
    Object.assign(rules.hardware, readSetting(file, 'review_hardware', HardwareRules));
  }
  return rules;
}
