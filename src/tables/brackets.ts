/** A name may hold square brackets of its own, as in [[Loot [rare]]]. */
const BRACKETED = /\[\[((?:[^[\]\n]|\[[^[\]\n]{0,100}\]){1,300})\]\]/;

/** Cuts text at its [[double brackets]]. What stood inside them is at the odd positions. */
export const splitAtBrackets = (text: string): string[] =>
  text.includes("[[") ? text.split(BRACKETED) : [text];

/** Rewrites the text outside double brackets one way, and each pair with its contents another. */
export function rewrite(
  text: string,
  outside: (text: string) => string,
  inside: (text: string) => string,
): string {
  return splitAtBrackets(text)
    .map((piece, index) => (index % 2 ? inside(piece) : outside(piece)))
    .join("");
}

/** A link as it is typed. Square brackets that do not pair up would end it early, so they become round. */
export function bracketed(name: string): string {
  const link = `[[${name}]]`;
  return splitAtBrackets(link)[1] === name ? link : `[[${withRoundBrackets(name)}]]`;
}

export const withRoundBrackets = (name: string): string => name.replaceAll("[", "(").replaceAll("]", ")");
