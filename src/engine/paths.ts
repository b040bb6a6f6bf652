/** Follows a run through its parts, and names each die by the part that throws it. */
export interface Paths {
  here(): string;
  within<T>(key: string, body: () => T): T;
  /** Only a second die of the same name in the same part is told from the first by its place. */
  keyFor(name: string, what: string): string;
}

export function startPaths(): Paths {
  const uses = new Map<string, number>();
  let path = "";
  return {
    here: () => path,
    within(key, body) {
      const outer = path;
      path = `${outer}${key}/`;
      try {
        return body();
      } finally {
        path = outer;
      }
    },
    keyFor(name, what) {
      const key = `${path}>${name}|${what}`;
      const count = (uses.get(key) ?? 0) + 1;
      uses.set(key, count);
      return count > 1 ? `${key}|${count}` : key;
    },
  };
}

/** The path of the part that a key belongs to. */
export const pathOf = (key: string): string => key.slice(0, Math.max(0, key.indexOf(">")));

/** Whether a key or a path lies in the part at `path`, however deep. */
export const isWithin = (keyOrPath: string, path: string): boolean => keyOrPath.startsWith(path);
