export type CiState = 'unobserved' | 'red' | 'pending' | 'green' | 'unknown';

const RED = ['failure', 'error', 'cancelled', 'stale', 'timed_out', 'startup_failure'];
const PENDING = ['pending', 'expected', 'action_required'];
const GREEN = ['success', 'skipped', 'neutral'];

/** `results` holds each check's conclusion or each status's state, and `pending` for an unfinished check. */
export function decideCiState(results: readonly string[]): CiState {
  if (results.length === 0) return 'unobserved';
  if (results.some((result) => RED.includes(result))) return 'red';
  if (results.some((result) => PENDING.includes(result))) return 'pending';
  return results.every((result) => GREEN.includes(result)) ? 'green' : 'unknown';
}
