/** The newest features that the app needs. Each is the last to have reached one browser. */
const isSupported =
  CSS.supports("color", "color-mix(in srgb, red, red)") && // Chrome 111
  CSS.supports("selector(:has(a))") && // Firefox 121
  matchMedia("(width >= 0px)").matches; // Safari 16.4; the build writes media queries this way

// This runs first, so throwing keeps the app from starting, and leaves the page's message to show.
if (!isSupported) throw new Error("This browser is too old");
document.getElementById("not-started")?.remove();
