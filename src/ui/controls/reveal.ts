/** As a `ref`, it brings what a tap has just added into view. */
export function reveal(element: Element | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
