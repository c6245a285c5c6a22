/** A bad setting. The message names the key and the fix. */
export class SettingsError extends Error {}

/** The settings name a team or a shared file that this run's tokens cannot read. */
export class OrganizationError extends SettingsError {}
