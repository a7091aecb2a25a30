// Brings a part of the page in line with new HTML while keeping its nodes, and so the focus, the
// caret, the scroll positions and whatever the reader has unfolded.

/**
 * @param {Element} target
 * @param {string} html from the core, which escapes all text
 */
export function patch(target, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  patchChildren(target, template.content);
}

/**
 * @param {ShadowRoot} root
 * @param {string} html elements, each for the one in the root that has its id
 */
export function patchParts(root, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  for (const part of template.content.children) {
    const target = root.getElementById(part.id);
    if (target) patchNode(target, part);
  }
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
  if (target.isEqualNode(source)) return;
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
  if (isField(target) && target.value !== value) target.value = value;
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
