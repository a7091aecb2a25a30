// Brings a part of the page in line with new HTML while keeping its nodes, and so the focus, the
// caret, the scroll positions and whatever the reader has unfolded.

/** It splits the core's HTML into markup and, at the odd places, attribute values and text. */
const SLOT = /((?<==")[^"]*(?="[ />])|(?<=>)[^<]+)/;

/**
 * The HTML that each part was last given, in pieces, and the nodes of its slots.
 * @type {WeakMap<Element, { pieces: string[], nodes: Node[] }>}
 */
let written = new WeakMap();

/**
 * @param {Element} target
 * @param {string} html from the core, which escapes all text
 */
export function patch(target, html) {
  written = new WeakMap();
  patchChildren(target, parse(html));
}

/**
 * @param {ShadowRoot} root
 * @param {Record<string, string>} parts the HTML of elements in the root, by id
 */
export function patchParts(root, parts) {
  for (const [id, html] of Object.entries(parts)) {
    const part = root.getElementById(id);
    const pieces = html.split(SLOT);
    if (!part || fillSlots(part, pieces)) continue;
    patchNode(part, /** @type {Node} */ (parse(html).firstChild));
    // A field's value is more than its attribute.
    if (!part.querySelector("[name]")) written.set(part, { pieces, nodes: slotsOf(part) });
  }
}

/**
 * After a keystroke, a part mostly differs in some numbers only. Writing those straight into their
 * nodes is much quicker than parsing its HTML and comparing two trees.
 * @param {Element} part
 * @param {string[]} pieces
 * @returns {boolean} false, with nothing written, if more than that differs
 */
function fillSlots(part, pieces) {
  const last = written.get(part);
  if (last?.pieces.length !== pieces.length || last.nodes.length !== pieces.length >> 1) return false;
  const changed = [];
  for (let i = 0; i < pieces.length; i++) {
    if (pieces[i] === last.pieces[i]) continue;
    const node = last.nodes[i >> 1];
    const opening = node instanceof Attr ? ` ${node.name}="` : ">";
    if (i % 2 === 0 || pieces[i].includes("&") || !pieces[i - 1].endsWith(opening)) return false;
    changed.push(i);
  }
  for (const i of changed) last.nodes[i >> 1].nodeValue = pieces[i];
  last.pieces = pieces;
  return true;
}

/**
 * Attributes and text, in the order of the markup. Only the reader opens a fold.
 * @param {Node} node
 * @returns {Node[]}
 */
function slotsOf(node) {
  if (!(node instanceof Element)) return [node];
  const attributes = [...node.attributes].filter(({ name }) => name !== "open");
  return [...attributes, ...[...node.childNodes].flatMap(slotsOf)];
}

/** @param {string} html */
function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/**
 * @param {Node} target
 * @param {Node} source
 */
function patchChildren(target, source) {
  let place = target.firstChild;
  for (let wanted = source.firstChild, next; wanted; wanted = next) {
    next = wanted.nextSibling;
    let kept = place;
    while (kept && !isCounterpart(kept, wanted)) kept = kept.nextSibling;
    if (!kept) {
      target.insertBefore(wanted, place);
      continue;
    }
    // Moving a node would blur it, so the nodes before the match go instead.
    removeRun(place, kept);
    place = kept.nextSibling;
    patchNode(kept, wanted);
  }
  removeRun(place, null);
}

/**
 * @param {ChildNode | null} first
 * @param {ChildNode | null} end the first sibling to stay
 */
function removeRun(first, end) {
  for (let node = first, next; node && node !== end; node = next) {
    next = node.nextSibling;
    node.remove();
  }
}

/**
 * @param {Node & { id?: string }} one
 * @param {Node & { id?: string }} other
 */
function isCounterpart(one, other) {
  return one.nodeName === other.nodeName && one.id === other.id;
}

/**
 * @param {Node} target
 * @param {Node} source
 */
function patchNode(target, source) {
  if (!(target instanceof Element && source instanceof Element)) {
    if (target.nodeValue !== source.nodeValue) target.nodeValue = source.nodeValue;
    return;
  }
  // A box whose list is open holds the reader's search.
  if (target.ariaExpanded === "true" || target.isEqualNode(source)) return;
  const value = isField(source) ? source.value : "";
  for (const name of target.getAttributeNames()) {
    if (name !== "open" && !source.hasAttribute(name)) target.removeAttribute(name);
  }
  for (const name of source.getAttributeNames()) {
    const text = source.getAttribute(name) ?? "";
    // What the reader folded stays folded.
    if (name !== "open" && target.getAttribute(name) !== text) target.setAttribute(name, text);
  }
  patchChildren(target, source);
  // What the reader is typing is newer than any HTML.
  const typed = source.hasAttribute("data-typed");
  if (isField(target) && !typed && target.value !== value) target.value = value;
}

/**
 * @param {unknown} node
 * @returns {node is HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement}
 */
export function isField(node) {
  return (
    node instanceof HTMLInputElement ||
    node instanceof HTMLSelectElement ||
    node instanceof HTMLTextAreaElement
  );
}
