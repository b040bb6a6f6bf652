import { listTable, procedure } from "./play.js";

/** The procedures of docs/procedures.md. */
export const examples = [
  procedure(
    "House mishap",
    "- Ask level: 1 to 9",
    "- Score save: 2 to 20",
    "- Mishap: [[Mishaps + (level)]]",
    "- Check Save: 1d20 >= (save)",
    "  - Say: You shake it off",
    "- Otherwise:",
    "  - Say: Corrupted",
    "  - Keep Corruption: [[Corruptions]]",
  ),
  procedure(
    "Rising surge",
    "- Count risk: start 1",
    "- If 1d20 <= (risk):",
    "  - Say: Surge",
    "  - Effect: [[Surges]]",
    "  - Set risk: 1",
    "- Otherwise:",
    "  - Say: The spell holds",
    "  - Set risk: (risk) + 1",
  ),
  procedure(
    "Magic dice",
    "- Ask pool: 1 to 4",
    "- Roll cast: (pool)d6",
    "- If (cast) has 3 alike:",
    "  - Say: Doom",
    "- Otherwise if (cast) has 2 alike:",
    "  - Say: Mishap",
    "  - Effect: [[Backlash at (cast)]]",
    "- Otherwise:",
    "  - Say: Cast at power [[(cast)]]",
  ),
  procedure(
    "Wilderness",
    "- Ask terrain: Forest, Hills, Swamp",
    "- Ask cha: -3 to 3",
    "- If 1 in 6:",
    "  - Say: An encounter",
    "  - Creature: [[(terrain) beasts]]",
    "  - Distance: [[4d6 * 10]] yards",
    "  - Mood: [[Reaction + (cha)]]",
    "- Otherwise:",
    "  - Say: Nothing stirs",
  ),
  procedure("Hoard", "- If 30%:", "  - Gold: [[1d6 * 100]] gp", "- If 25%:", "  - Gems: [[1d4 x Gems]]"),
];

/** The tables that they roll. */
export const exampleTables = [
  listTable("Mishaps", "Sparks", "Smoke", "Frost", "Fire"),
  listTable("Corruptions", "Horns", "Scales"),
  listTable("Surges", "Frogs", "Fog"),
  listTable("Backlash", ...Array.from({ length: 12 }, (_, index) => `Backlash ${index + 1}`)),
  listTable("Forest beasts", "Wolf", "Boar"),
  listTable("Hills beasts", "Goat", "Eagle"),
  listTable("Swamp beasts", "Leech", "Heron"),
  listTable("Reaction", "Hostile", "Wary", "Curious", "Friendly"),
  listTable("Gems", "Agate", "Jet", "Opal"),
];
