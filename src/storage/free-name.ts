/** The name or, if it is taken in any case, the name with a number. */
export function freeName(wanted: string, taken: string[]): string {
  const keys = new Set(taken.map((name) => name.toLowerCase()));
  let name = wanted;
  for (let number = 2; keys.has(name.toLowerCase()); number++) name = `${wanted} (${number})`;
  return name;
}
