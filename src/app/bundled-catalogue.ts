import type { Rollable } from "../engine/scene.ts";
import type { CollectionDraft } from "../tables/draft.ts";
import type { Listing } from "../tables/links.ts";

export interface BundledCollection extends CollectionDraft {
  id: string;
  licenceUrl?: string;
  /** Where it came from. */
  note: string;
}

export interface BundledListing extends Listing {
  /** The headings that it stands under in its book. */
  section?: string;
  /** A procedure has none. */
  die?: string;
  /** Of rows or steps. */
  count: number;
}

/** What the build makes of the bundled tables. Their rows come a collection at a time. */
export interface Catalogue {
  collections: BundledCollection[];
  listings: BundledListing[];
  loaders: Record<string, () => Promise<{ default: Rollable[] }>>;
}

export const isBundled = (id: string): boolean => id.startsWith("bundled.");

/** A typed name is not tied to a bundled table, so that the player's own takes over once there is one. */
export const unlessBundled = (id: string | undefined): string | undefined =>
  id && isBundled(id) ? undefined : id;
