// The entities that editors write into a row's text. The full list is larger than all the readers, and a worker has no DOM to ask.
const NAMED = new Map(
  (
    "amp& lt< gt> quot\" apos' lsquo‘ rsquo’ ldquo“ rdquo” bdquo„ laquo« raquo» ndash– mdash— minus− hellip… bull• middot· " +
    "times× divide÷ plusmn± le≤ ge≥ deg° frac12½ frac14¼ frac34¾ sup2² sup3³ prime′ Prime″ dagger† Dagger‡ rarr→ larr← " +
    "copy© reg® trade™ sect§ pound£ euro€ cent¢ yen¥ iexcl¡ iquest¿ szligß aeligæ AEligÆ oeligœ OEligŒ oslashø OslashØ ethð thornþ"
  )
    .split(" ")
    .map((pair) => [pair.slice(0, -1), pair.slice(-1)]),
);
const ACCENTS = new Map(
  Object.entries({
    grave: "\u0300",
    acute: "\u0301",
    circ: "\u0302",
    tilde: "\u0303",
    uml: "\u0308",
    ring: "\u030A",
    cedil: "\u0327",
  }),
);

function character(name: string): string | undefined {
  if (/^(nb|e[mn]|thin)sp$/.test(name)) return " ";
  const code = Number(name.replace(/^#/, "0"));
  if (name.startsWith("#"))
    return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code).replace("\u00A0", " ") : undefined;
  const accent = ACCENTS.get(name.slice(1));
  return accent ? (name[0] + accent).normalize() : NAMED.get(name);
}

export const decodeEntities = (text: string): string =>
  text.replace(/&(#?\w{1,10});/g, (whole, name: string) => character(name) ?? whole);
