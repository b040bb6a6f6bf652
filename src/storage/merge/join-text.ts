/** What stands between the two versions of each field that holds the player's own words. */
export const SEPARATORS: ReadonlyMap<string, string> = new Map([
  ["name", " / "],
  ["label", " / "],
  ["notes", "\n"],
  ["note", "\n"],
  ["detail", "\n"],
  ["credit", "\n"],
  ["licence", "\n"],
]);

/** Both versions in one text. What they share is said once, as is a line that the other version carries on. */
export function joinText(later: string, earlier: string, separator: string): string {
  const [lines, others] = [later.split(separator), earlier.split(separator)];
  const carriesOn = (line: string, start: string) => !!start && line.startsWith(`${start} `);
  const extra = others.filter((other) => !lines.some((line) => line === other || carriesOn(line, other)));
  const left = lines.filter(
    (line) => others.includes(line) || !extra.some((other) => carriesOn(other, line)),
  );
  return [...left, ...extra].join(separator);
}
