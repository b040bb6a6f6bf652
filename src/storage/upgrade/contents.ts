// The one migration from version 1, for the database and for a backup.
import { isNumberInput } from "../../engine/rule.ts";
import { games } from "../../rules/games.ts";
import { plainText } from "../../tables/text.ts";
import { freeName } from "../free-name.ts";
import { type Caster, type Contents, type Favourite, isSound, type Records, type Store } from "../records.ts";
import { upgradeCreatures, upgradeEntry, upgradeMark, withoutSwitch } from "./entries.ts";
import { textReader, upgradeDeck, upgradeTable } from "./tables.ts";
import { attempt, type OldCaster, type OldContents, type OldTable } from "./version-1.ts";

type Setup = Records["setups"];

const gameRules = () => games.flatMap(({ rules }) => rules);

const byId = <T extends { id: string }>(records: T[]): Map<string, T> =>
  new Map(records.map((record) => [record?.id, record]));

/** A record that cannot be converted is handed on as it is, and counts as damaged. */
function* convert<S extends Store, Old>(
  store: S,
  records: Old[],
  change: (old: Old) => Records[S],
): Iterable<Records[S]> {
  for (const old of records) {
    const record = attempt(() => change(old));
    yield isSound(store, record) ? record : (old as Records[S]);
  }
}

/** Each screen had its own figure for what is now one count. The one set last goes on. */
function countsIn(setups: Map<string, Setup>) {
  const counts = gameRules().flatMap(({ id, game, inputs }) =>
    inputs.filter(isNumberInput).flatMap(({ key, countedBy }) => {
      const { values, updated = 0 } = setups.get(id) ?? {};
      const value = values?.[key];
      return countedBy && typeof value === "number" ? { game, home: countedBy, key, value, updated } : [];
    }),
  );
  return counts.sort((a, b) => a.updated - b.updated);
}

/** Names that were blank or the same are told apart. */
function withOwnNames(favourites: Favourite[], tables: Map<string, OldTable>): Iterable<Favourite> {
  const taken: string[] = [];
  const titleOf = (id: string) =>
    gameRules().find((rule) => rule.id === id)?.title ?? tables.get(id.replace("table/", ""))?.name;
  return convert("favourites", favourites, (old) => {
    const name = freeName(old.name.trim() || titleOf(old.rule) || "Favourite", taken);
    taken.push(name);
    return { ...old, name, values: withoutSwitch(old.values) };
  });
}

/** Each record is converted only when it is asked for, so that the work can be spread out. */
export function upgradeInTurn(old: OldContents): { [S in keyof OldContents]: Iterable<Records[S]> } {
  const [tables, decks, casters] = [byId(old.tables), byId(old.decks), byId(old.casters)];
  const [setups, settings] = [byId(old.setups), byId(old.settings)];
  const readText = textReader(old.tables.filter(Boolean));
  const counts = countsIn(setups);

  /** The switch on the roll screen overrode the table's, and a favourite had a third. */
  function hasNoRepeats({ id, noRepeats }: OldTable): boolean {
    const rule = `table/${id}`;
    const isDrawnByFavourite =
      !!decks.get(id)?.marks?.length &&
      old.favourites.some((one) => one?.rule === rule && one.values?.unique);
    return !!(setups.get(rule)?.values?.unique ?? noRepeats) || isDrawnByFavourite;
  }

  function upgradeCaster({ marks, party, ...caster }: OldCaster): Caster {
    const scores = { ...caster.scores };
    for (const { game, key, value } of counts)
      if (settings.get(`caster:${game}`)?.value === caster.id) scores[key] = value;
    // A row that was picked by hand kept its brackets.
    const kept = marks.map((mark) =>
      upgradeMark(mark.row && mark.detail ? { ...mark, detail: plainText(readText(mark.detail)) } : mark),
    );
    return { ...caster, scores, kept, party: upgradeCreatures(party) };
  }

  for (const { home, key, value, updated } of counts) {
    const setup = setups.get(home) ?? { id: home, values: {}, updated };
    setups.set(home, { ...setup, values: { ...setup.values, [key]: value } });
  }
  return {
    history: convert("history", old.history, (entry) =>
      upgradeEntry(entry, casters.get(entry.caster?.id ?? "")?.scores),
    ),
    favourites: withOwnNames(old.favourites, tables),
    casters: convert("casters", old.casters, upgradeCaster),
    tables: convert("tables", old.tables, (table) => upgradeTable(table, readText, hasNoRepeats(table))),
    decks: convert("decks", old.decks, (deck) => upgradeDeck(deck, tables.get(deck.id))),
    setups: convert("setups", [...setups.values()], (setup) => ({
      ...setup,
      values: withoutSwitch(setup.values),
    })),
    settings: old.settings,
  };
}

export const upgradeContents = (old: OldContents): Contents =>
  Object.fromEntries(Object.entries(upgradeInTurn(old)).map(([store, records]) => [store, [...records]]));
