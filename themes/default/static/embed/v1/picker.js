// The list beneath a model's or a GPU's box. It searches the options of the field's own <select>,
// which stays the control that the form reads. It is downloaded when a reader first enters a box.

import { loadStyles } from "./downloads.js";

const LIST_ID = "picker";
const LIST_WIDTH = 340;
const MARGIN = 8;

/** @type {WeakSet<HTMLInputElement>} */
const attached = new WeakSet();

/**
 * @param {ShadowRoot} root
 * @param {HTMLInputElement} box
 * @param {boolean} opens whether the reader has already clicked or typed
 */
export async function attachPicker(root, box, opens) {
  const sheet = await loadStyles("picker.css");
  if (!root.adoptedStyleSheets.includes(sheet)) {
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  }
  if (attached.has(box)) return;
  attached.add(box);
  const picker = new Picker(box);
  if (root.activeElement === box && (opens || box.value !== box.defaultValue)) picker.open();
}

/**
 * Full-width letters from an input method, letter case and punctuation make no difference, so
 * that `ｒｔｘ ４０９０` finds `rtx-4090`. A point stays, as Qwen3.5 is not Qwen3 5.
 * @param {string} text
 */
const words = (text) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^.*huggingface\.co\/([^/]+\/[^/?#]+).*$/, "$1")
    .split(/[^\p{L}\p{N}.]+/u)
    .filter(Boolean);

/**
 * How well an option answers a query: 0 for not at all, and most for one of its very names.
 * @param {HTMLOptionElement} option
 * @param {string[]} query
 */
function match(option, query) {
  const known = (option.dataset.names ?? "").split(" ");
  const names = [option.text, option.value, ...known, ...known.map((name) => name.split("/").at(-1) ?? "")];
  const spelt = names.map((name) => words(name).join(""));
  if (spelt.includes(query.join(""))) return 3;
  const maker = option.closest("optgroup")?.label ?? "";
  const gigabytes = Number.parseInt(option.dataset.detail ?? "");
  const all = words([maker, gigabytes ? `${gigabytes}GB` : "", ...names].join(" "));
  if (query.every((word) => all.includes(word))) return 2;
  return Number(query.every((word) => [...all, ...spelt].some((each) => each.includes(word))));
}

/**
 * A maker's options, with 8B before 70B.
 * @param {Element} group
 */
const inOrder = (group) =>
  [...group.querySelectorAll("option")].sort((a, b) => a.text.localeCompare(b.text, "en", { numeric: true }));

class Picker {
  #box;
  #list = Object.assign(document.createElement("div"), { className: "cb-picker", id: LIST_ID });
  /** @type {{ row: HTMLElement, value: string }[]} */
  #rows = [];
  #active = -1;

  /** @param {HTMLInputElement} box */
  constructor(box) {
    this.#box = box;
    box.addEventListener("click", () => this.#list.isConnected || this.open());
    box.addEventListener("input", () => this.open());
    box.addEventListener("blur", () => this.#close());
    box.addEventListener("keydown", (event) => this.#press(event));
    // The box keeps the focus while the reader clicks or scrolls in the list.
    this.#list.addEventListener("mousedown", (event) => event.preventDefault());
    this.#list.addEventListener("click", ({ target }) => {
      const clicked = this.#rows.find(({ row }) => row.contains(/** @type {Node} */ (target)));
      if (clicked) this.#choose(clicked.value);
    });
  }

  get #select() {
    return /** @type {HTMLSelectElement} */ (this.#box.parentElement?.querySelector("select"));
  }

  /** The name of what is chosen, or nothing where the input is automatic. */
  get #shown() {
    return this.#select.value ? this.#select.selectedOptions[0].text : "";
  }

  open() {
    const query = this.#box.value === this.#shown ? [] : words(this.#box.value);
    const found = [...this.#select.children]
      .flatMap((child) => (child instanceof HTMLOptionElement ? [child] : inOrder(child)))
      .map((option) => ({ option, score: query.length ? match(option, query) : 1 + Number(option.selected) }))
      .filter(({ score }) => score > 0);
    this.#fill(found.map(({ option }) => option));
    this.#box.closest(".cb-card")?.append(this.#list);
    this.#place();
    this.#box.ariaExpanded = "true";
    this.#box.setAttribute("aria-controls", LIST_ID);
    const best = Math.max(...found.map(({ score }) => score));
    this.#activate(found.findIndex(({ score }) => score === best));
  }

  /** @param {HTMLOptionElement[]} options */
  #fill(options) {
    const list = this.#list;
    list.replaceChildren();
    list.role = options.length ? "listbox" : "status";
    list.ariaLabel = this.#box.labels?.[0].textContent ?? "";
    if (!options.length) list.append(this.#box.dataset.none ?? "");
    this.#rows = options.map((option, index) => {
      const maker = option.closest("optgroup")?.label;
      if (maker && list.lastElementChild?.ariaLabel !== maker) {
        list.append(Object.assign(document.createElement("div"), { role: "group", ariaLabel: maker }));
      }
      const row = Object.assign(document.createElement("div"), { role: "option", id: `${LIST_ID}-${index}` });
      const detail = Object.assign(document.createElement("small"), { textContent: option.dataset.detail ?? "" });
      row.append(option.text, " ", detail);
      (maker ? list.lastElementChild : list)?.append(row);
      return { row, value: option.value };
    });
  }

  /** Beneath the box, and within the card however narrow that is. */
  #place() {
    const card = /** @type {Element} */ (this.#list.parentElement).getBoundingClientRect();
    const box = this.#box.getBoundingClientRect();
    const width = Math.min(Math.max(box.width, LIST_WIDTH), card.width - 2 * MARGIN);
    const left = Math.min(box.left - card.left, card.width - MARGIN - width);
    Object.assign(this.#list.style, { top: `${box.bottom - card.top}px`, left: `${left}px`, width: `${width}px` });
  }

  /** @param {number} index -1 for none */
  #activate(index) {
    this.#active = index;
    this.#rows.forEach(({ row }, i) => (row.ariaSelected = String(i === index)));
    const row = this.#rows[index]?.row;
    this.#box.setAttribute("aria-activedescendant", row?.id ?? "");
    if (!row) return;
    // Only the list scrolls; scrollIntoView would move the page as well.
    const list = this.#list;
    const lowest = row.offsetTop + row.offsetHeight - list.clientHeight;
    list.scrollTop = Math.max(lowest, Math.min(list.scrollTop, row.offsetTop - row.offsetHeight));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    // Safari ends a composition before the key that ended it, and marks that key with this code.
    if (event.isComposing || event.keyCode === 229) return;
    const isOpen = this.#list.isConnected;
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8 }[event.key];
    const active = isOpen ? this.#rows[this.#active] : undefined;
    if (event.key === "Tab") {
      if (active && this.#box.value && this.#box.value !== this.#shown) this.#choose(active.value);
      return;
    }
    if (step && isOpen) this.#activate(Math.min(this.#rows.length - 1, Math.max(0, this.#active + step)));
    else if (event.key === "Enter" && active) this.#choose(active.value);
    else if (event.key === "Escape" && isOpen) this.#close();
    else if (event.key.startsWith("Arrow") ? step : event.key === "Enter") this.open();
    else return;
    event.preventDefault();
  }

  /** @param {string} value */
  #choose(value) {
    const select = this.#select;
    select.value = value;
    this.#close();
    select.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
    this.#box.select();
  }

  #close() {
    this.#list.remove();
    this.#box.ariaExpanded = "false";
    this.#box.removeAttribute("aria-controls");
    this.#box.removeAttribute("aria-activedescendant");
    this.#box.value = this.#shown;
  }
}
