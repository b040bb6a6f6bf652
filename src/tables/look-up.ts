import { endOf, type Span, startOf } from "./span.ts";

interface Index {
  sorted: Span[];
  /** The highest total that any row up to this one covers. */
  reach: number[];
}

const indexes = new WeakMap<Span[], Index>();

function indexOf(rows: Span[]): Index {
  let index = indexes.get(rows);
  if (!index) {
    const sorted = [...rows].sort((a, b) => startOf(a) - startOf(b) || 0);
    let furthest = -Infinity;
    const reach = sorted.map((row) => {
      furthest = Math.max(furthest, endOf(row));
      return furthest;
    });
    index = { sorted, reach };
    indexes.set(rows, index);
  }
  return index;
}

/** Binary search for the first item that passes a test that all later items pass too. */
export function firstWhere<T>(items: T[], passes: (item: T) => boolean): number {
  let low = 0;
  for (let high = items.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (passes(items[middle] as T)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Every row that covers the total: none in a gap, several where ranges overlap. */
export function rowsAt<T extends Span>(rows: T[], total: number): T[] {
  const { sorted, reach } = indexOf(rows);
  let low = firstWhere(reach, (furthest) => furthest >= total);
  const found: T[] = [];
  for (let row = sorted[low]; row && startOf(row) <= total; row = sorted[++low]) {
    if (endOf(row) >= total) found.push(row as T);
  }
  return found;
}

/** The lowest and highest total that has a row. */
export function endsOf(rows: Span[]): [low: number, high: number] {
  const { sorted, reach } = indexOf(rows);
  return [sorted[0] ? startOf(sorted[0]) : -Infinity, reach.at(-1) ?? Infinity];
}
