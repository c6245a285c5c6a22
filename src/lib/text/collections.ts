/** As `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T>(items: readonly T[], toKey: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = toKey(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The first item with each key, in their order. */
export function keepFirstBy<T>(items: readonly T[], toKey: (item: T) => string): T[] {
  return [...groupBy(items, toKey).values()].flatMap((group) => group.slice(0, 1));
}

/** The value in `cache`, fetched and stored first if it is not there. A failure is not stored. */
export async function remember<T>(
  cache: Map<string, T>,
  key: string,
  fetch: () => Promise<T>,
): Promise<T> {
  if (!cache.has(key)) cache.set(key, await fetch());
  return cache.get(key) as T;
}

/** `random` gives numbers from 0 up to 1. */
export function shuffle<T>(items: readonly T[], random: () => number): T[] {
  const drawn = items.map((item) => ({ item, order: random() }));
  return drawn.sort((a, b) => a.order - b.order).map(({ item }) => item);
}
