// Where each setting comes from. The first layer that gives it wins.
import type { RawSettings } from './file.js';
import { PRESETS } from './presets.js';
import { SHARED, Values } from './schema.js';
import { validateSettings } from './validate.js';

export type SettingSource = 'flag' | 'rule' | 'input' | 'file' | 'shared' | 'preset';

export interface Layer {
  source: SettingSource;
  values: RawSettings;
}

export type SettingKey = keyof Values;

/** A value in the settings file that an input or a flag hides. */
export interface HiddenSetting {
  key: SettingKey;
  by: 'flag' | 'input';
}

export interface MergedLayers {
  values: Values;
  /** Absent for a default. */
  sources: Partial<Record<SettingKey, SettingSource>>;
}

/** `layers` come strongest first. The preset that they name goes below them all. */
export function mergeLayers(layers: readonly Layer[]): MergedLayers {
  const merged: RawSettings = {};
  const sources: Record<string, SettingSource> = {};
  const add = ({ source, values }: Layer) => {
    for (const [key, value] of Object.entries(values)) {
      if (key in merged) continue;
      merged[key] = value;
      sources[key] = source;
    }
  };
  layers.forEach(add);
  if ('preset' in merged) {
    add({ source: 'preset', values: PRESETS[SHARED.preset.parse(merged.preset)] });
  }
  return { values: validateSettings(Values, merged), sources };
}

export function listHiddenSettings(
  { values, sources }: MergedLayers,
  files: readonly Layer[],
): HiddenSetting[] {
  const inFiles = mergeLayers(files);
  const hidden: HiddenSetting[] = [];
  for (const key of Object.keys(SHARED) as SettingKey[]) {
    const by = sources[key];
    const isInFile = inFiles.sources[key] === 'file' || inFiles.sources[key] === 'shared';
    const differs = JSON.stringify(values[key]) !== JSON.stringify(inFiles.values[key]);
    if ((by === 'flag' || by === 'input') && isInFile && differs) hidden.push({ key, by });
  }
  return hidden;
}
