const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && !!value;

/** Equality of plain data. The order of keys does not count, nor does a key whose value is undefined. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isObject(a) || !isObject(b)) return false;
  return Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
}
