export const EXIT = { ok: 0, hold: 1, error: 2, pending: 8 } as const;

/** A mistake in what the user typed or supplied. Its message is printed as it is, with exit code 2. */
export class UsageError extends Error {}
