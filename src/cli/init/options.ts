import type { SettingInputs } from '../../core/config/settings.js';
import type { SettingsFile } from '../../core/snapshot/schema.js';
import type { Recipe } from '../../tools/install/init/recipes.js';

export interface InitOptions {
  repo?: string;
  recipe?: Recipe;
  update?: boolean;
  force?: boolean;
  dryRun?: boolean;
}

/** What every form of `init` starts from. */
export interface Checkout {
  root: string;
  /** The checkout's own, with the file that it extends. */
  settingsFile: SettingsFile;
  flagInputs: SettingInputs;
  /** Someone is there to answer a question. */
  canAsk: boolean;
}
