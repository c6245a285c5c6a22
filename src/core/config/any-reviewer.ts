import { SettingsError } from './error.js';
import { MAINTAINER } from './schema.js';
import { loadSettings, type Given, type Settings } from './settings.js';

/** Settings under which every known reviewer is read, for finding out which are in use. A broken file is left out. */
export async function anyReviewer(fileText: string | null, given: Given = {}): Promise<Settings> {
  const load = (text: string | null) => loadSettings({ ...given, reviewers: MAINTAINER }, text);
  const settings = await load(fileText).catch((error: unknown) => {
    if (error instanceof SettingsError) return load(null);
    throw error;
  });
  return { ...settings, reviewers: settings.readers.map(({ name }) => name), require: 'any' };
}
