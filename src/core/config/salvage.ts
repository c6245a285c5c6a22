import type { z } from 'zod';
import type { SettingsFile } from '../snapshot/schema.js';
import { findSharedFile, skimSettingsFile } from './file.js';
import { SHARED } from './schema.js';
import type { SettingInputs } from './settings.js';

/** What it takes to report that the settings are bad or unreadable. No verdict rests on these values. */
export function salvageSettings(inputs: SettingInputs, file: SettingsFile) {
  const values = {
    ...skimSettingsFile(findSharedFile(file)),
    ...skimSettingsFile(file),
    ...inputs,
  };
  const salvage = <T>(schema: z.ZodType<T>, key: string): T =>
    schema.safeParse(values[key]).data ?? schema.parse(undefined);
  return {
    'check-name': salvage(SHARED['check-name'], 'check-name'),
    timeout: salvage(SHARED.timeout, 'timeout'),
    interval: salvage(SHARED.interval, 'interval'),
    'fail-job': salvage(SHARED['fail-job'], 'fail-job'),
    trial: salvage(SHARED.trial, 'trial'),
  };
}
