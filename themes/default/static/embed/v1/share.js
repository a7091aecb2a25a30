// The Share dialog. Its controls and all that it gives are written by the whole core, which is
// downloaded with this file when a reader first asks for it.

import { LANGUAGES, failureText, loadCore, loadStyles } from "./downloads.js";
import { patch } from "./patch.js";

/**
 * @typedef {object} Card
 * @property {number} width
 * @property {number} height
 * @property {number} scale
 * @property {string} font
 * @property {string} description
 * @property {[number, number, number, number, number, string][]} boxes
 * @property {[string, number, number, number, number, boolean, string][]} lines
 */

const FOLDER = new URL(".", import.meta.url).href;

/**
 * @param {ShadowRoot} root
 * @param {string} runtime
 * @param {string} lang
 * @param {{ calculator: string }} request the element's last one that gave a result
 */
export async function openShare(root, runtime, lang, request) {
  const [core, sheet] = await Promise.all([loadCore(runtime, lang), loadStyles("share.css")]);
  if (root.querySelector("dialog")) return;
  if (!root.adoptedStyleSheets.includes(sheet)) {
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  }
  const theme = root.host.getAttribute("theme") ?? "";
  const languages = Object.fromEntries([...LANGUAGES, core.lang].map((c) => [c, ownName(c)]));
  const dialog = Object.assign(document.createElement("dialog"), { className: "cb" });
  dialog.lang = core.lang;
  dialog.setAttribute("aria-labelledby", "share-title");
  patch(dialog, core.answer({ ...request, theme, languages }, "dialog").html);
  const share = new ShareDialog(dialog, runtime, request);
  await share.refresh();
  root.append(dialog);
  dialog.showModal();
}

class ShareDialog {
  #dialog;
  #runtime;
  #question;
  #text;
  #canvas;
  #message;
  /** @type {Record<string, string>} */
  #texts = {};
  #refreshes = 0;

  /**
   * @param {HTMLDialogElement} dialog
   * @param {string} runtime
   * @param {{ calculator: string }} question
   */
  constructor(dialog, runtime, question) {
    this.#dialog = dialog;
    this.#runtime = runtime;
    this.#question = question;
    this.#text = /** @type {HTMLTextAreaElement} */ (dialog.querySelector("textarea"));
    this.#canvas = /** @type {HTMLCanvasElement} */ (dialog.querySelector("canvas"));
    this.#message = /** @type {HTMLOutputElement} */ (dialog.querySelector("output"));
    dialog.addEventListener("close", () => dialog.remove());
    dialog.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLButtonElement) this.#act(target.name);
    });
    dialog.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLInputElement) tickAlike(dialog, target);
      this.refresh();
    });
  }

  /** Nothing can be copied or saved until it is what the controls ask for. */
  async refresh() {
    const turn = ++this.#refreshes;
    const [form] = this.#chosen("form");
    this.#dialog.dataset.form = form;
    this.#offer(false);
    try {
      const core = await loadCore(this.#runtime, this.#chosen("lang")[0]);
      if (turn === this.#refreshes) this.#show(core, form);
    } catch (error) {
      if (turn === this.#refreshes) this.#fail(error);
    }
  }

  /**
   * @param {Awaited<ReturnType<typeof loadCore>>} core
   * @param {string} form
   */
  #show(core, form) {
    const request = {
      ...this.#question,
      folder: FOLDER,
      lock: this.#chosen("lock"),
      show: this.#chosen("show"),
      theme: this.#chosen("theme")[0],
    };
    const { texts, card } = core.answer(request, "share");
    this.#texts = texts;
    this.#text.value = texts[form === "card" ? "link" : form];
    this.#message.value = "";
    this.#canvas.lang = core.lang;
    this.#canvas.hidden = false;
    if (form === "card") draw(card, this.#canvas);
    this.#offer(true);
  }

  /** @param {boolean} ready */
  #offer(ready) {
    for (const button of this.#dialog.querySelectorAll(".cb-actions button")) {
      button.toggleAttribute("disabled", !ready);
    }
  }

  /** @param {string} name */
  #chosen(name) {
    const selector = `input[name=${name}]:checked, select[name=${name}]`;
    const fields = /** @type {NodeListOf<HTMLInputElement>} */ (
      this.#dialog.querySelectorAll(selector)
    );
    return [...new Set([...fields].map(({ value }) => value))];
  }

  /** @param {string} action */
  #act(action) {
    const name = `clusterbook-${this.#question.calculator}.${action}`;
    if (action === "close") this.#dialog.close();
    else if (action.startsWith("copy")) this.#copy();
    else if (action === "png") this.#canvas.toBlob((png) => png && save(png, name));
    else save(new Blob([`${this.#texts.svg}\n`], { type: "image/svg+xml" }), name);
  }

  /** Where the page may not use the clipboard, the text is left selected. */
  async #copy() {
    const { copied = "", selected = "" } = this.#message.dataset;
    try {
      await navigator.clipboard.writeText(this.#text.value);
      this.#message.value = copied;
    } catch {
      this.#text.focus();
      this.#text.select();
      this.#message.value = selected;
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    console.error("clusterbook-calc:", error);
    this.#text.value = "";
    this.#canvas.hidden = true;
    this.#message.value = failureText(this.#dialog.lang);
  }
}

/**
 * A name that is both an input and a figure has two boxes, and one meaning.
 * @param {HTMLDialogElement} dialog
 * @param {HTMLInputElement} box
 */
function tickAlike(dialog, { name, value, checked }) {
  for (const other of dialog.querySelectorAll("input")) {
    if (other.name === name && other.value === value) other.checked = checked;
  }
}

/** @param {string} code */
function ownName(code) {
  const name = new Intl.DisplayNames([code], { type: "language" }).of(code) ?? code;
  return name.replace(/^./, (first) => first.toLocaleUpperCase(code));
}

/**
 * Shapes on a canvas need no image, so a page's policy on images does not matter.
 * @param {Card} card
 * @param {HTMLCanvasElement} canvas
 */
function draw(card, canvas) {
  canvas.width = card.width * card.scale;
  canvas.height = card.height * card.scale;
  canvas.ariaLabel = card.description;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(card.scale, card.scale);
  for (const [x, y, width, height, radius, colour] of card.boxes) {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.roundRect(x, y, width, height, radius);
    pen.fill();
  }
  for (const [text, x, y, room, size, bold, colour] of card.lines) {
    pen.fillStyle = colour;
    pen.font = `${bold ? "bold" : "normal"} ${size}px ${card.font}`;
    pen.fillText(text, x, y, room);
  }
}

/**
 * @param {Blob} content
 * @param {string} download the file's name
 */
function save(content, download) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
