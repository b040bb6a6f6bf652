import { bracketed } from "./brackets.ts";

/** Puts a link where the text says to roll on that table, or else at its end. */
export function withLink(text: string, name: string): string {
  const literal = name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const mention = new RegExp(`\\broll on (?:the )?${literal}(?: table)?(?!\\w)`, "i");
  const link = bracketed(name);
  return mention.test(text) ? text.replace(mention, () => link) : `${text} ${link}`.trim();
}
