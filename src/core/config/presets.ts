export const PRESET_NAMES = ['strict', 'balanced'] as const;

/** What each preset stands for. */
export const PRESETS = {
  strict: {
    'block-on': 'nit',
    'premerge-warnings': 'hold',
    'skipped-files': 'hold',
    'carry-over': false,
    'approval-decides': false,
  },
  balanced: {
    'block-on': 'low',
    'premerge-warnings': 'list',
    'skipped-files': 'list',
    'carry-over': true,
    'approval-decides': true,
  },
} as const;
