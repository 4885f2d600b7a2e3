// A translator swaps text nodes for its own, and Yew fails when it next reaches for one of them.
// So just before a swapped node is used, the swaps around it are undone. The translator then sees
// new text, and translates that.

/** @type {WeakMap<Node, { parent: Node, changes: MutationRecord[] }>} */
const swaps = new WeakMap();
const { insertBefore, removeChild } = Node.prototype;
const nodeValue = Object.getOwnPropertyDescriptor(Node.prototype, "nodeValue");

new MutationObserver((records) => {
  /** @type {Map<Node, MutationRecord[]>} */
  const byParent = new Map();
  for (const record of records) {
    const changes = byParent.get(record.target) ?? [];
    byParent.set(record.target, changes);
    changes.push(record);
    for (const node of record.removedNodes) swaps.set(node, { parent: record.target, changes });
  }
}).observe(document.body, { childList: true, subtree: true });

/** @type {(node: Node | null) => void} */
function restore(node) {
  const swap = node && swaps.get(node);
  if (!swap || node.parentNode === swap.parent) return;
  const { parent, changes } = swap;
  /** @type {(node: Node | null) => boolean} */
  const isChild = (node) => node?.parentNode === parent;
  for (const { addedNodes, removedNodes, nextSibling } of changes.splice(0).reverse()) {
    const place = [...addedNodes, nextSibling].find(isChild) ?? null;
    for (const removed of removedNodes) insertBefore.call(parent, removed, place);
    for (const added of addedNodes) if (isChild(added)) removeChild.call(parent, added);
  }
}

Object.defineProperties(Node.prototype, {
  insertBefore: {
    /** @type {(this: Node, node: Node, next: Node | null) => Node} */
    value(node, next) {
      restore(next);
      return insertBefore.call(this, node, next);
    },
  },
  removeChild: {
    /** @type {(this: Node, node: Node) => Node} */
    value(node) {
      restore(node);
      return removeChild.call(this, node);
    },
  },
  nodeValue: {
    /** @type {(this: Node, text: string) => void} */
    set(text) {
      restore(this);
      nodeValue?.set?.call(this, text);
    },
  },
});
