/** A quote that could close a string shows that the braces belong to different values. */
const PLACEHOLDER = /\{\{(?:[^{}"'\r\n]|["'](?![ \t]*[,:#\]}])){0,200}\}\}/g;
const LINE_BEFORE_BRACKET = /^.*\r?\n(?=[\]}])/gm;

/**
 * Hides from js-yaml two things that vaults hold and that it refuses: an unquoted `{{date}}`, and a closing bracket in
 * the first column. Every offset stays, so values are decoded from the real source.
 */
export function maskYaml(source: string): string {
  const masked = source.includes("{{") ? source.replace(PLACEHOLDER, maskPlaceholder) : source;
  return /\n[\]}]/.test(masked) ? masked.replace(LINE_BEFORE_BRACKET, blankLineEnd) : masked;
}

const maskPlaceholder = (text: string): string => text.replace(/[{}[\],:#]/g, "~");

/** Turns the line's comment and ending into spaces, which joins the bracket to it. */
function blankLineEnd(line: string): string {
  const afterQuotes = Math.max(line.lastIndexOf('"'), line.lastIndexOf("'")) + 1;
  const end = afterQuotes + line.slice(afterQuotes).search(/(?:^|[ \t])#|\r?\n/);
  return line.slice(0, end).padEnd(line.length);
}
