// What a command has to say, as plain text. The terminal and the job summary each escape and decorate it.

export interface Item {
  text: string;
  details?: string[];
}

export interface Outline {
  headline: string;
  tone: 'good' | 'bad' | 'plain';
  sections: { title: string; items: Item[] }[];
  footer: string;
}

/** Leaves out the sections that are empty. */
export const outlineOf = (
  parts: Omit<Outline, 'sections'> & { sections: Record<string, Item[]> },
): Outline => ({
  ...parts,
  sections: Object.entries(parts.sections).flatMap(([title, items]) =>
    items.length > 0 ? { title, items } : [],
  ),
});
