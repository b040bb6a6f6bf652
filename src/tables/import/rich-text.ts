import { isTableDice } from "../../dice/variables.ts";

const ENTITIES: Record<string, string> = {
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  apos: "'",
  nbsp: " ",
  ndash: "–",
  mdash: "—",
  minus: "−",
  times: "×",
  hellip: "…",
  lsquo: "‘",
  rsquo: "’",
  ldquo: "“",
  rdquo: "”",
  laquo: "«",
  raquo: "»",
  deg: "°",
  frac12: "½",
  szlig: "ß",
  aelig: "æ",
  oslash: "ø",
};
const ACCENTS: Record<string, string> = {
  grave: "\u0300",
  acute: "\u0301",
  circ: "\u0302",
  tilde: "\u0303",
  uml: "\u0308",
  ring: "\u030a",
  cedil: "\u0327",
};

function character(entity: string, name: string): string {
  const code = name[0] === "#" ? Number(`0${name.slice(1)}`) : NaN;
  if (code > 0 && code <= 0x10ffff) return String.fromCodePoint(code);
  if (Object.hasOwn(ACCENTS, name.slice(1))) return `${name[0]}${ACCENTS[name.slice(1)]}`.normalize();
  return Object.hasOwn(ENTITIES, name) ? `${ENTITIES[name]}` : entity;
}

/** Drops formatting tags. Anything else in angle brackets, such as <monster>, is the author's text. */
export function fromHtml(html: string): string {
  return html
    .replace(/<\/?(?:br|p|div|li|tr|h[1-6]|hr|blockquote)(?:[\s/][^<>]*)?>/gi, "\n")
    .replace(/<\/t[dh]>/gi, " ")
    .replace(
      /<\/?(?:[abius]|em|strong|span|su[bp]|[uo]l|t[dh]|table|tbody|thead|small|font|code|section|mark)(?:\s[^<>]*)?>/gi,
      "",
    )
    .replace(/&(#?\w{1,8});/g, character);
}

/** Trims every line and drops empty ones. */
export function tidy(text: string): string {
  return text.includes("\n")
    ? text
        .split("\n")
        .map((line) => line.trim())
        .filter(Boolean)
        .join("\n")
    : text.trim();
}

/** Markdown as plain text, with the Obsidian dice plugin's rolls and links as our own marks. */
export function fromMarkdown(markdown: string): string {
  if (!/[\\`*_[<&~]/.test(markdown)) return markdown;
  // Finished pieces wait here, behind private-use characters, so that later steps leave them alone.
  const held: string[] = [];
  const hold = (text: string) => `\uE000${held.push(text) - 1}\uE001`;
  const text = markdown
    .replace(/[\uE000\uE001]/g, hold)
    .replace(/\\([!-/:-@[-`{-~])|`([^`]{1,400})`/g, (_, escaped?: string, code = "") => {
      if (escaped) return escaped === "|" ? "|" : hold(escaped);
      const [, roll] = /^dice: ?(.+)$/.exec(code.replaceAll("\\|", "|")) ?? [];
      if (roll && isTableDice(roll)) return hold(`[[${roll}]]`);
      return hold(roll?.startsWith("[[") ? roll.replace(/^\[\[.*?#?\^([\w-]+)\]\].*/, "[[^$1]]") : code);
    })
    .replace(/!?\[\[(?:[^[\]|]*\|)?([^[\]]*)\]\]/g, (whole, label: string) =>
      isTableDice(label) ? hold(whole) : label,
    )
    .replace(/!?\[([^[\]]*)\]\((?:[^()]|\([^()]*\))*\)/g, "$1")
    .replace(/(\*{1,3}|~~)(?=\S)([^*~]*?\S)\1/g, (whole, _mark, inner: string, at: number, all: string) =>
      /\d/.test(all[at - 1] ?? "") ? whole : inner,
    )
    .replace(/(?<!\w)(_{1,3})(?=[^\s_])([^_]*?\S)\1(?!\w)/g, "$2");
  return fromHtml(text).replace(/\uE000(\d+)\uE001/g, (_, index: string) => held[Number(index)] ?? "");
}
