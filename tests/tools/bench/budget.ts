/** The figure beside its budget. A miss makes the benchmark exit 1. */
export function within(value: number, budget: number): string {
  const isMet = value <= budget;
  if (!isMet) process.exitCode = 1;
  return `${Number(value.toFixed(2))} (${isMet ? 'at most' : 'OVER'} ${budget})`;
}

export function expectResult(actual: string | undefined, expected: string): void {
  if (actual !== expected) throw new Error(`Expected ${expected}, and got ${actual}.`);
}
