/** A bad setting. The message names the key and the fix. */
export class SettingsError extends Error {}
