// Writes the files that mirror the settings schema: `npm run generate`.
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { stringify } from 'yaml';
import { z } from 'zod';
import { Inputs, jsonSchema, SHARED } from '../../src/core/config/schema.js';

const descriptionOf = (schema) => z.globalRegistry.get(schema)?.description;

export const action = {
  name: 'Interlock review gate',
  description:
    'A required check that passes only once the AI reviewer has finished the head commit and every finding is dealt with.',
  branding: { icon: 'lock', color: 'green' },
  // Defaults stay out of this file, where they would override .github/interlock.yml.
  inputs: Object.fromEntries(
    Object.entries(Inputs.shape).map(([key, schema]) => [
      key,
      {
        description: descriptionOf(schema),
        ...(key === 'github-token' && { default: '${{ github.token }}' }),
      },
    ]),
  ),
  outputs: {
    verdict: { description: 'The verdict, such as CLEAN or SUGGESTIONS.' },
    result: { description: 'The whole RESULT line.' },
    'head-sha': { description: 'The commit that was judged.' },
    'report-path': { description: 'The JSON report. The snapshot is beside it, as snapshot.json.' },
  },
  runs: {
    using: 'node24',
    main: 'dist/action/index.js',
    post: 'dist/action/index.js',
    'post-if': 'cancelled() || failure()',
  },
};

/** The command's flags. It reads them from a file, since loading the schema would slow `--help`. */
export const flags = Object.entries({
  ...SHARED,
  'classifier-url': Inputs.shape['classifier-url'],
}).map(([key, schema]) => {
  const preset = schema.parse(undefined);
  const kind = Array.isArray(preset)
    ? 'list'
    : typeof preset === 'boolean'
      ? 'switch'
      : typeof preset === 'number'
        ? 'duration'
        : 'value';
  return { key, kind, description: descriptionOf(schema), preset: String(preset || '') };
});

if (process.argv[1]?.endsWith('generate.ts')) {
  const files = {
    'action.yml': stringify(action, { lineWidth: 0 }),
    'docs/interlock.schema.json': JSON.stringify(jsonSchema(), null, 2),
    'src/cli/shared/setting-flags.json': JSON.stringify(flags, null, 2),
  };
  for (const [filepath, text] of Object.entries(files))
    writeFileSync(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
}
