// The settings file, under either of its names.
import { z } from 'zod';
import { SETTINGS_FILES } from '../../core/config/schema.js';
import type { SettingsFile, Snapshot } from '../../core/snapshot/schema.js';
import type { GitHub } from '../client.js';

const [YML, YAML] = SETTINGS_FILES;
const BLOB = '{ ... on Blob { text isTruncated } }';

/** Fields of a repository. `ref` is HEAD or a sha. */
export const selectSettings = (ref: string): string =>
  `yml: object(expression: "${ref}:${YML}") ${BLOB} yaml: object(expression: "${ref}:${YAML}") ${BLOB}`;

const Blob = z
  .object({ text: z.string().nullish(), isTruncated: z.boolean().nullish() })
  .nullable();
export const SettingsBlobs = z.object({ yml: Blob, yaml: Blob });
export type SettingsBlobs = z.infer<typeof SettingsBlobs>;

export function toSettingsFile({ yml, yaml }: SettingsBlobs): Exclude<SettingsFile, string> {
  if (yml && yaml) return { path: YML, fault: 'both-names' };
  const blob = yml ?? yaml;
  if (!blob) return null;
  const path = yml ? YML : YAML;
  // GitHub gives no text for a file that it takes for binary. That must not read as an empty file.
  if (typeof blob.text !== 'string' || blob.isTruncated) return { path, fault: 'not-text' };
  return { path, text: blob.text };
}

/** Of the client's own repository, unless `repository` names another. */
export async function readSettingsBlobs(
  github: GitHub,
  ref: string,
  repository = github.repository,
): Promise<SettingsBlobs> {
  const answer = await github.query(
    `query($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${selectSettings(ref)} } }`,
    repository,
    z.object({ repository: SettingsBlobs }),
  );
  return answer.repository;
}

/** The pull request's copy of each name that it touches, beside the default branch's copy of the other. */
export async function readProposedSettingsFile(
  github: GitHub,
  { pull, files }: Snapshot,
): Promise<Exclude<SettingsFile, string>> {
  const touches = (name: string) =>
    pull.hasUnlistedFiles === true ||
    files.some(({ path, previousPath }) => path === name || previousPath === name);
  const proposed = await readSettingsBlobs(github, pull.head);
  const current = await readSettingsBlobs(github, 'HEAD');
  return toSettingsFile({
    yml: touches(YML) ? proposed.yml : current.yml,
    yaml: touches(YAML) ? proposed.yaml : current.yaml,
  });
}
