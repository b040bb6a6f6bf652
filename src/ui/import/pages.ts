// Web pages, saved or copied. A parsed document is inert: nothing in it runs or loads.
import { pageToMarkdown, withoutHtml } from "../../tables/import/html.ts";

function toMarkdown(html: string): string {
  // Even there, the browser would report each style, handler and base as a breach of the Content-Security-Policy.
  const unstyled = html
    .replace(/<(\/?)style\b/gi, "<$1script")
    .replace(/<base\b/gi, "<meta")
    .replace(/<[a-z][^<>]*>/gi, (tag) => tag.replace(/([\s"'/])(style|on\w+)\s*=/gi, "$1data-$2="));
  return pageToMarkdown(new DOMParser().parseFromString(unstyled, "text/html").body);
}

let last = { text: "", fileName: "", markdown: "" };

/** The text for the readers: a page as Markdown, and anything else as it is. */
export function readable(text: string, fileName: string): string {
  if (last.text !== text || last.fileName !== fileName)
    last = { text, fileName, markdown: withoutHtml(text, fileName, toMarkdown) };
  return last.markdown;
}

/** A table or numbered list that is copied from the web loses its columns or its numbers as plain text. */
export function copiedTable(data: DataTransfer): string | undefined {
  const html = data.getData("text/html");
  return /<(table|ol)\b/i.test(html) ? toMarkdown(html) : undefined;
}
