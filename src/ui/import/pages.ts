// Web pages, saved or copied. A parsed document is inert: nothing in it runs or loads.
import { isHtml, pageToMarkdown, readPage, withoutHtml } from "../../tables/import/html.ts";

const SLICE_MS = 30;

function parsed(html: string): HTMLElement {
  // Even there, the browser would report each style, handler and base as a breach of the Content-Security-Policy.
  const unstyled = html
    .replace(/<(\/?)style\b/gi, "<$1script")
    .replace(/<base\b/gi, "<meta")
    .replace(/<[a-z][^<>]*>/gi, (tag) => tag.replace(/([\s"'/])(style|on\w+)\s*=/gi, "$1data-$2="));
  return new DOMParser().parseFromString(unstyled, "text/html").body;
}

const toMarkdown = (html: string): string => pageToMarkdown(parsed(html));

async function inSlices(text: string, fileName: string): Promise<string> {
  if (!isHtml(text, fileName)) return withoutHtml(text, fileName, toMarkdown);
  for (const reading = readPage(parsed(text)); ; ) {
    await new Promise((resolve) => setTimeout(resolve));
    for (const end = performance.now() + SLICE_MS; performance.now() < end; ) {
      const { done, value } = reading.next();
      if (done) return value;
    }
  }
}

let last = { text: "", fileName: "", markdown: Promise.resolve("") };

/** The text for the readers: a page as Markdown, and anything else as it is. */
export function readable(text: string, fileName: string): Promise<string> {
  if (last.text !== text || last.fileName !== fileName)
    last = { text, fileName, markdown: inSlices(text, fileName) };
  return last.markdown;
}

/** A table or numbered list that is copied from the web loses its columns or its numbers as plain text. */
export function copiedTable(data: DataTransfer): string | undefined {
  const html = data.getData("text/html");
  return /<(table|ol)\b/i.test(html) ? toMarkdown(html) : undefined;
}
