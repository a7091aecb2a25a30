// Defines the tag. A page has one definition of it, but may hold snippets of several frozen folders,
// as a blog's index does. So the element is only a shell, and hands itself to the clusterbook.js
// that stands before it in the page. Copies of any age meet here: keep the shared names as they are.

/** @typedef {Record<string, string>} Inputs */

/**
 * What one copy of clusterbook.js does for an element.
 * @typedef {object} Controller
 * @property {object | null} result
 * @property {Inputs} chosen
 * @property {string | null} activeRuntime
 * @property {(inputs: Inputs) => Promise<void>} load
 * @property {() => void} connected
 */

const TAG = "clusterbook-calc";

/** For pages where a script without this file has taken the tag, and serves all from its folder. */
const SPARE_TAG = "clusterbook-calc-own";

const SHARED = Symbol.for("clusterbook.copies");
const OFFERED = "clusterbook:offered";

/**
 * Every copy that has run, by the address of its script.
 * @type {Map<string, (element: HTMLElement) => Controller>}
 */
const copies = (/** @type {any} */ (globalThis)[SHARED] ??= new Map());

const scripts = () =>
  [...document.scripts].filter(({ src }) => /\/clusterbook\.js(\?|$)/.test(src));

/** A lone script serves every element, even where a redirect has changed its address. */
const hasSeveral = () => new Set(scripts().map(({ src }) => src)).size > 1;

/** @param {Element} element */
const scriptBefore = (element) =>
  scripts()
    .filter((script) => script.compareDocumentPosition(element) === Node.DOCUMENT_POSITION_FOLLOWING)
    .pop()?.src;

/** @param {Element} element */
const ownerOf = (element) => (hasSeveral() && scriptBefore(element)) || [...copies.keys()][0];

class Shell extends HTMLElement {
  static [SHARED] = true;

  /** @type {Controller | undefined} */
  #controller;

  get result() {
    return this.#controller?.result ?? null;
  }

  get chosen() {
    return this.#controller?.chosen ?? {};
  }

  get activeRuntime() {
    return this.#controller?.activeRuntime ?? null;
  }

  /** @param {Inputs} inputs */
  async load(inputs) {
    await this.#controller?.load(inputs);
  }

  connectedCallback() {
    this.#controller ??= copies.get(ownerOf(this))?.(this);
    this.#controller?.connected();
    // Until its own script has run it shows its static result, and never another folder's.
    if (!this.#controller) {
      const retry = () => this.isConnected && !this.#controller && this.connectedCallback();
      addEventListener(OFFERED, retry, { once: true });
    }
  }
}

/** @param {string} script */
function define(script) {
  const taken = customElements.get(TAG);
  const tag = !taken || SHARED in taken ? TAG : SPARE_TAG;
  if (!customElements.get(tag)) customElements.define(tag, Shell);
  for (const element of tag === TAG ? [] : document.querySelectorAll(TAG)) {
    if (scriptBefore(element) === script) {
      const own = document.createElement(tag);
      for (const attribute of element.attributes) {
        own.setAttributeNode(/** @type {Attr} */ (attribute.cloneNode()));
      }
      own.append(...element.childNodes);
      element.replaceWith(own);
    }
  }
  dispatchEvent(new Event(OFFERED));
}

/**
 * Makes a copy of clusterbook.js known to the page's elements.
 * @param {string} script its address
 * @param {(element: HTMLElement) => Controller} control
 */
export function offer(script, control) {
  copies.set(script, control);
  const [page] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  // A script that is still to run may be one that needs the tag to itself.
  const others = hasSeveral() && scripts().some(({ src }) => !copies.has(src));
  if (others && page?.domContentLoadedEventStart === 0) {
    document.addEventListener("DOMContentLoaded", () => define(script));
  } else {
    define(script);
  }
}
