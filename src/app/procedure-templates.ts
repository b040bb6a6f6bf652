import type { ProcedureDraft } from "../tables/draft.ts";

export interface Template extends ProcedureDraft {
  title: string;
  hint: string;
}

export const BLANK: Template = {
  title: "Blank",
  hint: "Start with no steps",
  name: "New procedure",
  text: "",
};

/** They roll bundled tables, so that each works before it is edited. */
export const TEMPLATES: Template[] = [
  {
    title: "A check, then a table",
    hint: "A mishap, and a save against a lasting mark",
    name: "House mishap",
    text: `- Ask level: 1 to 9
- Score save: 2 to 20
- Mishap: [[Mishaps by severity + (level)]]
- Check Save: 1d20 >= (save)
  - Say: You shake it off
- Otherwise:
  - Say: Corrupted
  - Keep Corruption: [[Lasting corruptions]]`,
  },
  {
    title: "A rising chance",
    hint: "The risk grows with each roll, until it strikes",
    name: "Rising surge",
    text: `- Count risk: start 1
- If 1d20 <= (risk):
  - Say: Surge
  - Effect: [[Wild surge effects]]
  - Set risk: 1
- Otherwise:
  - Say: The spell holds
  - Set risk: (risk) + 1`,
  },
  {
    title: "Matching dice",
    hint: "Roll a pool, where doubles and triples matter",
    name: "Magic dice",
    text: `- Ask pool: 1 to 4
- Roll cast: (pool)d6
- If (cast) has 3 alike:
  - Say: Doom
- Otherwise if (cast) has 2 alike:
  - Say: Mishap
  - Effect: [[Mishaps by severity at (cast)]]
- Otherwise:
  - Say: Cast at power [[(cast)]]`,
  },
  {
    title: "A generator",
    hint: "Several tables at once, each on its own line",
    name: "Passer-by",
    text: `- Name: [[First names]] [[Family names]]
- Trade: [[Stranger trades]]
- Purse: [[3d6]] silver`,
  },
  BLANK,
];
