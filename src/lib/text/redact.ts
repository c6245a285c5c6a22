// Finds what looks like a credential. Each pattern matches the secret alone, so the text around it reads as before.

const MIN_SECRET_LENGTH = 6;
const VALUE = String.raw`[\w.~+/=%!@$^-]`;
const NAME = String.raw`(?:password|passwd|secret|token|(?:api|access|private|secret)[_-]?key)`;

const CREDENTIALS = [
  /(?<=-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----)(?:(?!-----)[^`]){16,8000}(?=-----END )/g,
  /(?<=-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----\s{1,9})[A-Za-z0-9+/=]{16,}(?:\s+[A-Za-z0-9+/=]{16,})*/g,
  /(?:gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|[sr]k_(?:live|test)_|AIza)[\w-]{16,}/g,
  /\b(?:npm|hf)_[A-Za-z0-9]{30,}/g,
  /\bsk-(?=[\w-]{0,60}[A-Z\d])[\w-]{20,}/g,
  /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g,
  /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g,
  /(?<=hooks\.slack\.com\/services\/)[\w/]+/g,
  // The password in an address, and the signature of a link.
  /(?<=:\/\/[^\s/:@]{0,100}:)[^\s/@]{1,200}(?=@)/g,
  /(?<=[?&;][\w-]{0,30}(?:token|jwt|sig|signature|credential|secret|password|key)=)[\w.~+/=%-]+/gi,
  /(?<=\b(?:Bearer|Basic) )(?=[\w.~+/=-]{0,60}\d)[\w.~+/=-]{16,}/g,
  // An assignment: a quoted value, or a bare one with a digit in it.
  new RegExp(String.raw`(?<=${NAME}["']? ?[:=] ?["'])${VALUE}{8,}(?=["'])`, 'gi'),
  new RegExp(String.raw`(?<=${NAME} ?[:=] ?)(?=${VALUE}{0,60}\d)${VALUE}{8,}`, 'gi'),
];

/** `known` are secrets of any shape. One secret always gets the same placeholder, and two never do. */
export function createRedactor(known: readonly string[]): (text: string) => string {
  const placeholders = new Map<string, string>();
  const hide = (secret: string): string => {
    if (/^REDACTED\d+$/.test(secret)) return secret;
    const placeholder = placeholders.get(secret) ?? `REDACTED${placeholders.size + 1}`;
    placeholders.set(secret, placeholder);
    return placeholder;
  };
  const patterns = [...known.filter(({ length }) => length >= MIN_SECRET_LENGTH), ...CREDENTIALS];
  return (text) => patterns.reduce<string>((rest, pattern) => rest.replaceAll(pattern, hide), text);
}
