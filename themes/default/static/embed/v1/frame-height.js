// For the page around frame.html: gives each such frame the height that it reports, and tells it
// whether the page is light or dark. It runs as a module or as a classic script; the block keeps
// its names out of the page's.
{
  const frames = () =>
    /** @type {HTMLIFrameElement[]} */ ([
      ...document.querySelectorAll('iframe[src*="frame.html?"]'),
    ]);

  /**
   * A colour's lightness and opacity, from 0 to 1. The browser converts it from any notation.
   * @param {string} colour
   * @param {HTMLIFrameElement} frame which has no text, so its own colour is free to use
   */
  const measure = (colour, frame) => {
    frame.style.color = `color-mix(in oklab, ${colour}, ${colour})`;
    const [channels, opacity = "1"] = getComputedStyle(frame).color.split("/");
    return { lightness: parseFloat(channels.replace("oklab(", "")), opacity: parseFloat(opacity) };
  };

  /**
   * Many dark pages declare no `color-scheme`, so the nearest plain background decides, or else the
   * colour of the text.
   * @param {HTMLIFrameElement} frame
   */
  const standsOnDark = (frame) => {
    for (let box = frame.parentElement; box; box = box.parentElement) {
      const { backgroundColor, backgroundImage } = getComputedStyle(box);
      if (backgroundImage !== "none") break;
      const { lightness, opacity } = measure(backgroundColor, frame);
      if (opacity > 0.5) return lightness < 0.6;
    }
    return measure("currentColor", frame).lightness > 0.6;
  };

  /** @param {HTMLIFrameElement} frame */
  const matchPage = (frame) => {
    const scheme = standsOnDark(frame) ? "dark" : "light";
    // A frame is transparent only where both sides agree on the scheme.
    frame.style.colorScheme = scheme;
    frame.contentWindow?.postMessage({ type: "clusterbook:scheme", scheme }, "*");
  };

  addEventListener("message", ({ data, source }) => {
    if (data?.type !== "clusterbook:height" || !Number.isFinite(data.height)) return;
    // A sandboxed frame may have no origin to check, so it is known by its window.
    const frame = frames().find(({ contentWindow }) => contentWindow === source);
    if (!frame) return;
    frame.style.boxSizing = "content-box";
    frame.style.height = `${data.height}px`;
    matchPage(frame);
  });

  // A page's theme switch sets an attribute near the root, and its colours may then fade.
  const matchAll = () => frames().forEach(matchPage);
  const switches = new MutationObserver(matchAll);
  for (const root of document.querySelectorAll("html, body")) {
    switches.observe(root, { attributes: true });
    root.addEventListener("transitionend", ({ target }) => target === root && matchAll());
  }
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", matchAll);
  matchAll();

  // A frame may have reported before this script ran.
  for (const frame of frames()) {
    frame.contentWindow?.postMessage({ type: "clusterbook:measure" }, "*");
  }
}
