/**
 * The offline copy takes the page from this twin of index.html. Hosts add scripts and comments to HTML, which
 * then fails its hash, but they leave plain text alone.
 */
export const PAGE_COPY = "page.txt";
