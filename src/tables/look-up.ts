import { endOf, startOf } from "./span.ts";
import type { Row } from "./table.ts";

interface Index {
  sorted: Row[];
  /** The highest total that any row up to this one covers. */
  reach: number[];
}

const indexes = new WeakMap<Row[], Index>();

function indexOf(rows: Row[]): Index {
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
export function rowsAt(rows: Row[], total: number): Row[] {
  const { sorted, reach } = indexOf(rows);
  let low = firstWhere(reach, (furthest) => furthest >= total);
  const found: Row[] = [];
  for (let row = sorted[low]; row && startOf(row) <= total; row = sorted[++low]) {
    if (endOf(row) >= total) found.push(row);
  }
  return found;
}

/** Moves a total that is off either end of the table onto its end row. */
export function clampToRows(rows: Row[], total: number): number {
  const { sorted, reach } = indexOf(rows);
  return sorted[0] ? Math.min(Math.max(total, startOf(sorted[0])), reach.at(-1) ?? total) : total;
}
