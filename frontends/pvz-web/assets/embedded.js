// What the page must do for itself in another page's frame.

/** @type {Record<string, ["Top" | "Left", number]>} */
const SCROLLS = {
  ArrowUp: ["Top", -1],
  PageUp: ["Top", -1],
  Home: ["Top", -1],
  ArrowDown: ["Top", 1],
  PageDown: ["Top", 1],
  End: ["Top", 1],
  " ": ["Top", 1],
  ArrowLeft: ["Left", -1],
  ArrowRight: ["Left", 1],
};

/** @type {(element: Element | null, edge: "Top" | "Left", way: number) => boolean} */
function canScroll(element, edge, way) {
  if (!element) return false;
  const { overflowX, overflowY } = getComputedStyle(element);
  const [overflow, hidden] =
    edge === "Top"
      ? [overflowY, element.scrollHeight - element.clientHeight]
      : [overflowX, element.scrollWidth - element.clientWidth];
  const done = element[`scroll${edge}`];
  const hasRoom = /auto|scroll/.test(overflow) && (way < 0 ? done : hidden - done) >= 1;
  return hasRoom || canScroll(element.parentElement, edge, way);
}

/** A key that has nothing to scroll here would scroll the host.
 * @type {(event: KeyboardEvent) => void} */
function keepKey(event) {
  const { key, target } = event;
  if (!Object.hasOwn(SCROLLS, key) || !(target instanceof Element)) return;
  if (event.altKey || event.metaKey) return;
  const controls = key === " " ? "input, textarea, button, summary" : "input, textarea";
  const [edge, way] = SCROLLS[key];
  const sign = key === " " && event.shiftKey ? -way : way;
  if (!target.matches(controls) && !canScroll(target, edge, sign)) event.preventDefault();
}

/** A sandbox may forbid forms, and then no `submit` comes. Enter in a field clicks the button too.
 * @type {(event: MouseEvent) => void} */
function submit(event) {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  if (button?.type !== "submit" || !button.form || event.defaultPrevented) return;
  event.preventDefault();
  button.form.dispatchEvent(new SubmitEvent("submit", { bubbles: true, cancelable: true }));
}

if (window.top !== window) {
  addEventListener("keydown", keepKey);
  addEventListener("click", submit);
}
