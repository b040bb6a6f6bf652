/** Runs in the page before the app does: what a player can see there, and what reached the app. */
export function sight() {
  const CONTROLS = "button, a[href], summary, input, select, textarea";
  const TAPPABLE = "button, a[href^='#'], summary, [type=checkbox], [type=radio]";
  const ROWS = "li, .list > *, .item, tr, .totals > *";
  /** A list's later rows are like its first. */
  const ROWS_TRIED = 3;
  const QUIET_MS = 70;

  const top = () => document.querySelector("dialog") ?? document.body;
  const nameOf = (node) =>
    (node.ariaLabel ?? (node.closest("label") ?? node).textContent).trim().slice(0, 50);
  const isDrawn = (element) =>
    element.checkVisibility({ opacityProperty: true, contentVisibilityAuto: true });

  /** The rest scrolls under it, on purpose. */
  const floats = (element) =>
    !!element && (getComputedStyle(element).position === "sticky" || floats(element.parentElement));

  function overlap(a, b) {
    const [left, right] = [Math.max(a.left, b.left), Math.min(a.right, b.right)];
    const [top, bottom] = [Math.max(a.top, b.top), Math.min(a.bottom, b.bottom)];
    return { left, right, top, bottom, width: Math.max(0, right - left), height: Math.max(0, bottom - top) };
  }

  /** What is left of a box after all that clips this element. */
  function inView(element, box = element.getBoundingClientRect()) {
    let seen = overlap(box, { left: 0, top: 0, right: innerWidth, bottom: innerHeight });
    for (let outer = element; outer && outer !== top().parentElement; outer = outer.parentElement) {
      const { overflow, clipPath } = getComputedStyle(outer);
      if (clipPath !== "none") return overlap(seen, new DOMRect());
      if (overflow !== "visible") seen = overlap(seen, outer.getBoundingClientRect());
    }
    return seen;
  }

  function tappable() {
    const counts = new Map();
    const isEnabled = (control) => control.checkVisibility() && !control.disabled && !control.closest("nav");
    return [...top().querySelectorAll(TAPPABLE)].filter(isEnabled).filter((control) => {
      const row = control.closest(ROWS);
      if (!row) return true;
      const kind = [row.parentElement.className, row.className, control.className, control.tagName].join();
      counts.set(kind, (counts.get(kind) ?? new Set()).add(row));
      return counts.get(kind).size <= ROWS_TRIED;
    });
  }

  function linesOfText() {
    const walker = document.createTreeWalker(top(), NodeFilter.SHOW_TEXT);
    const lines = [];
    while (walker.nextNode()) {
      const node = walker.currentNode;
      if (!node.data.trim() || !isDrawn(node.parentElement) || floats(node.parentElement)) continue;
      const range = new Range();
      range.selectNode(node);
      for (const { x, y, width, height } of range.getClientRects()) {
        // A line's box is taller than its letters.
        const letters = new DOMRect(x, y + height * 0.2, width, height * 0.6);
        lines.push({ node, box: inView(node.parentElement, letters) });
      }
    }
    return lines.filter(({ box }) => box.width && box.height);
  }

  // The same dice on every run.
  let seed = 1;
  crypto.getRandomValues = (words) => {
    for (const place of words.keys()) words[place] = seed = (seed * 48271) % 2147483647;
    return words;
  };

  let [lastChange, changed, taps, typed] = [0, [], [], []];
  new MutationObserver((changes) => {
    lastChange = performance.now();
    for (const { target, addedNodes, type } of changes)
      changed.push(...(type === "childList" && addedNodes.length ? addedNodes : [target]));
  }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  // The guard listens on the window, so what it stops never gets here.
  document.addEventListener(
    "click",
    ({ target, isTrusted, detail }) => {
      const control = target.closest(`${CONTROLS}, dialog`);
      const isOnSheet = control?.matches("dialog") && control !== target;
      if (!isTrusted || !detail || !control || isOnSheet) return;
      taps.push({ name: nameOf(control), repeats: control.matches("[data-repeats]") });
    },
    true,
  );

  window.sight = {
    async settle() {
      const isBusy = () =>
        !top().querySelector("h1, h2") || document.querySelector("[aria-busy=true], progress");
      const since = performance.now();
      do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 10)));
      while (isBusy() || performance.now() - Math.max(since, lastChange) < QUIET_MS);
    },
    view: () => ({
      address: location.hash.split("?")[0],
      sheet: document.querySelector("dialog")?.ariaLabel,
      controls: tappable().map(nameOf),
    }),
    /** Scrolls to a control, starts watching, and gives a point on it. */
    aim(index) {
      const control = tappable()[index];
      control.scrollIntoView({ block: "nearest" });
      const isAt = ({ left, top, width, height }) => {
        const point = { x: left + width / 2, y: top + height / 2 };
        return control.contains(document.elementFromPoint(point.x, point.y)) ? point : undefined;
      };
      const point = () => isAt(inView(control, control.getClientRects()[0]));
      if (!point()) control.scrollIntoView({ block: "center" });
      [changed, taps] = [[], []];
      typed = [...top().querySelectorAll("input, select, textarea")].map((box) => [box, box.value]);
      return point();
    },
    taps: () => taps,
    /** Whether any of what the last tap changed can be seen. True if it changed nothing. */
    showsAnswer() {
      const elements = [
        ...changed.map((node) => (node instanceof Element ? node : node.parentElement)),
        ...typed.flatMap(([box, value]) => (box.value === value ? [] : box)),
      ];
      const present = elements.filter((one) => top().contains(one) && one.getBoundingClientRect().height > 8);
      return !present.length || present.some((element) => inView(element).height > 8);
    },
    /** The elements of which less than this many pixels, or less than their whole height, can be seen. */
    outOfView: (selector, pixels) =>
      [...top().querySelectorAll(selector)]
        .filter((element) => inView(element).height < Math.min(pixels, element.offsetHeight) - 1)
        .map(nameOf),
    underToasts() {
      const toast = document.querySelector(".toast");
      const others = toast ? [...top().querySelectorAll(CONTROLS)].filter((one) => !toast.contains(one)) : [];
      const isUnder = ({ width, height }) => width > 0.5 && height > 0.5;
      return others.filter((control) => isUnder(overlap(inView(control), inView(toast)))).map(nameOf);
    },
    overlappingText() {
      const lines = linesOfText();
      return lines.flatMap((a, index) =>
        lines.slice(index + 1).flatMap((b) => {
          const { width, height } = overlap(a.box, b.box);
          return a.node !== b.node && width > 2 && height > 2 ? `${a.node.data} / ${b.node.data}` : [];
        }),
      );
    },
    /** Text that runs out of its button, and boxes that scroll sideways. */
    overflowing() {
      const boxes = top().querySelectorAll(
        ".scroller, .controls, .foot, .bar, .sheet-body, .card-body, nav, button",
      );
      return [document.documentElement, ...boxes]
        .filter((box) => box.scrollWidth > box.clientWidth + 1)
        .map((box) => `${box.className}: ${nameOf(box)}`);
    },
    /** Short words that have been broken across lines. */
    brokenWords() {
      return [...new Set(linesOfText().map(({ node }) => node))].flatMap((node) =>
        [...node.data.matchAll(/(?<![\p{L}\d])[\p{L}\d]{2,9}(?![\p{L}\d])/gu)].flatMap(
          ({ 0: word, index }) => {
            const range = new Range();
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1 ? word : [];
          },
        ),
      );
    },
  };
}
