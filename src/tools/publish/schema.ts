// The strictest form of a findings file, for a model's structured output. `publish` accepts more.
import { z } from 'zod';
import { SEVERITIES } from '../../core/reviewers/severity.js';

// Structured output wants every key required and no others, so what may be missing is null.
// No description has an apostrophe, since a workflow puts the schema in single quotes.
const StrictFinding = z.strictObject({
  path: z.string().nullable().describe('The file, from the root of the repository.'),
  line: z.int().nullable().describe('The line, in the new version of the file.'),
  severity: z.enum(SEVERITIES),
  title: z.string().describe('What is wrong, in one short sentence.'),
  body: z.string().describe('Why it is wrong, and how to fix it.'),
});

const StrictFile = z.strictObject({
  findings: z
    .array(StrictFinding)
    .describe('Empty only if the whole change was read and is sound.'),
  error: z.string().nullable().describe('Null, or why the change could not be reviewed.'),
});

export function createFindingsSchema(): object {
  const schema = z.toJSONSchema(StrictFile, {
    override({ jsonSchema }) {
      // Some models refuse bounds on a number, which zod gives every integer.
      delete jsonSchema.minimum;
      delete jsonSchema.maximum;
    },
  });
  // The keywords are those of every draft, and a validator refuses a draft that it does not know.
  delete schema.$schema;
  return schema;
}
