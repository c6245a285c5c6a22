/** The pause that a `Retry-After` header asks for, in milliseconds. It gives seconds or a date. */
export function parseRetryAfter(
  header: string | null | undefined,
  now: number,
): number | undefined {
  if (!header) return undefined;
  const pauseMs = /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - now;
  return Number.isNaN(pauseMs) ? undefined : Math.max(0, pauseMs);
}
