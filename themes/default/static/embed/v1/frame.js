// frame.html: the query string becomes one element's attributes, and its height goes to the parent.

import { isIgnored } from "./clusterbook.js";

const calculator = document.createElement("clusterbook-calc");
// The iframe's own loading="lazy" decides when.
calculator.setAttribute("loading", "eager");
for (const [name, value] of new URLSearchParams(location.search)) {
  // Anyone can write this address, so it must not set a handler, a style or the like.
  const plain = /^(?!on|sync-url$)[a-z][a-z0-9-]*$/.test(name) && !isIgnored(name);
  if (plain || name === "theme") calculator.setAttribute(name, value);
}
document.documentElement.lang = calculator.lang || "en";
document.body.replaceChildren(calculator);

function report() {
  const height = Math.ceil(document.documentElement.getBoundingClientRect().height);
  // While it loads there is nothing to measure, and the frame keeps the room that it was given.
  if (height > 0) parent.postMessage({ type: "clusterbook:height", height }, "*");
}

new ResizeObserver(report).observe(document.documentElement);
// A frame that is out of sight is not laid out by itself.
calculator.addEventListener("result", () => setTimeout(report));
addEventListener("message", ({ data }) => {
  if (data?.type === "clusterbook:measure") report();
  if (data?.type === "clusterbook:scheme") {
    document.documentElement.style.colorScheme = data.scheme === "dark" ? "dark" : "light";
  }
});
