// Runs in a publisher's own page, and gives each `<iframe data-wordmill>` the height that its puzzle asks for.

(() => {
  /** Below this a frame gets the layout of a phone on its side. */
  const LEAST_HEIGHT = 490;
  const frames = () => [...document.querySelectorAll("iframe")].filter((frame) => "wordmill" in frame.dataset);

  addEventListener("message", ({ source, data }) => {
    const frame = frames().find((candidate) => candidate.contentWindow === source);
    if (!frame || !Number.isFinite(data?.wordmillHeight)) return;
    // A puzzle that is taller than the window would part its grid from its keys.
    frame.style.height = `${Math.max(LEAST_HEIGHT, Math.min(data.wordmillHeight, innerHeight))}px`;
  });

  // A frame may have loaded before this script did.
  for (const frame of frames()) frame.contentWindow?.postMessage("wordmill:measure", "*");
})();
