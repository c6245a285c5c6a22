// What a command has to say, as plain text. The terminal and the job summary each escape and decorate it.

export interface OutlineItem {
  text: string;
  details?: string[];
}

export interface Outline {
  headline: string;
  /** `plain` unless given. */
  tone?: 'good' | 'bad' | 'plain';
  /** By title. A section with no items is not shown. */
  sections?: Record<string, OutlineItem[]>;
  footer?: string;
}

export function toItems(texts: readonly string[]): OutlineItem[] {
  return texts.map((text) => ({ text }));
}
