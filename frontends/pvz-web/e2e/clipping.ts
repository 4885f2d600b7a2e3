// Finds text that cannot be read, and zombies that cannot be seen. It runs in the page.

/** Each text that is cut off, spills out of its button, or lies over another. */
export function findUnreadableText(): string[] {
  type Box = { left: number; top: number; right: number; bottom: number };
  const SLACK = 1.5;
  const dialog = document.querySelector("dialog[open]");
  const root = dialog ?? document.querySelector("#app") ?? document.body;
  const cover = dialog ? null : document.querySelector(".cover");
  const faults: string[] = [];
  const shown: { text: string; node: Node; box: Box }[] = [];

  const common = (one: Box, other: Box): Box => ({
    left: Math.max(one.left, other.left),
    top: Math.max(one.top, other.top),
    right: Math.min(one.right, other.right),
    bottom: Math.min(one.bottom, other.bottom),
  });
  const isSome = (box: Box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;
  const axes = [
    ["left", "right", "overflowX", "scrollLeft"],
    ["top", "bottom", "overflowY", "scrollTop"],
  ] as const;

  /** The part of a line that is in view, or the name of what cuts it off for good. */
  function inView(line: Box, parent: Element): Box | string {
    const [reach, seen] = [{ ...line }, { ...line }];
    for (let frame: Element | null = parent; frame; frame = frame.parentElement) {
      const [style, edge] = [getComputedStyle(frame), frame.getBoundingClientRect()];
      const isScreen = frame === root.ownerDocument.documentElement;
      const bounds = isScreen ? { left: 0, top: 0, right: innerWidth, bottom: innerHeight } : edge;
      const isButton = frame.matches("button:not(.bare)") && !parent.closest(".note");
      for (const [start, end, overflow, scrolled] of axes) {
        const scrolls = style[overflow] === "auto";
        if (style[overflow] === "visible" && !isScreen && !isButton) continue;
        const isBefore = reach[start] + frame[scrolled] < bounds[start] - SLACK;
        const isAfter = !scrolls && reach[end] > bounds[end] + SLACK;
        if (isBefore || isAfter) return frame.className || frame.tagName;
        if (scrolls) [reach[start], reach[end]] = [bounds[start], bounds[end]];
        seen[start] = Math.max(seen[start], bounds[start]);
        seen[end] = Math.min(seen[end], bounds[end]);
      }
      // A window is laid over the page, and is not held by what it stands in.
      if (frame === dialog) frame = document.body;
    }
    return seen;
  }

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const [text, parent] = [node.textContent?.trim(), node.parentElement];
    if (!text || !parent?.checkVisibility() || parent.closest(".unseen, svg, textarea")) continue;
    // A press opens these in full.
    if (parent.closest(".gist")) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    for (const { left, top, right, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const line = { left, right, top: top + height * 0.15, bottom: bottom - height * 0.15 };
      const box = inView(line, parent);
      if (typeof box === "string") {
        faults.push(`"${text}" is cut off by ${box}`);
      } else if (
        !cover ||
        cover.contains(node) ||
        !isSome(common(box, cover.getBoundingClientRect()))
      ) {
        const beneath = shown.find((it) => it.node !== node && isSome(common(it.box, box)));
        if (beneath) faults.push(`"${text}" lies over "${beneath.text}"`);
        shown.push({ text, node, box });
      }
    }
  }
  return [...new Set(faults)];
}

/** Each zombie that has most of its body behind another, or behind a figure or a sign. */
export function findHiddenZombies(): string[] {
  const middle = (it: Element) => {
    const { x, y, width, height } = it.getBoundingClientRect();
    return new DOMRect(x + width * 0.25, y + height * 0.15, width * 0.5, height * 0.7);
  };
  const zombies = [...document.querySelectorAll(".sprite.threat > .art")];
  const signs = [...document.querySelectorAll(".board :is(.health, .badge, .rising *, .marker)")];
  const covers = [...zombies.map(middle), ...signs.map((it) => it.getBoundingClientRect())];
  const isHidden = (_: Element, index: number) => {
    const body = covers[index];
    const overlap = (it: DOMRect) =>
      Math.max(0, Math.min(it.right, body.right) - Math.max(it.left, body.left)) *
      Math.max(0, Math.min(it.bottom, body.bottom) - Math.max(it.top, body.top));
    return covers.some((it) => it !== body && overlap(it) > (body.width * body.height) / 2);
  };
  return zombies
    .filter(isHidden)
    .map((it) => `the zombie at ${it.parentElement?.style.cssText} is hidden`);
}

/** The parts of a battle that have to be scrolled to be read. */
export function findScrolling(): string[] {
  const parts = [...document.querySelectorAll("main.battle, .battle :is(.talk, .viewport)")];
  const scrolls = (it: Element) =>
    it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1;
  return parts
    .filter(scrolls)
    .map((it) => `${it.className} scrolls: ${it.textContent?.slice(0, 200)}`);
}
