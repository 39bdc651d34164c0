import sharp from "sharp";

// Axe gives no verdict on text over a gradient, and most of ours lies on one. So contrast is
// measured against the pixels of a screenshot in which the letters are not painted.

const LINEAR = Array.from({ length: 256 }, (_, channel) => {
  const level = channel / 255;
  return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
});
const luminance = (red, green, blue) =>
  0.2126 * LINEAR[red] + 0.7152 * LINEAR[green] + 0.0722 * LINEAR[blue];

/** The texts that fall short of WCAG's AA contrast at any point behind them, in sentences. */
export async function contrastFaults(page) {
  const devtools = await page.context().newCDPSession(page);
  const reader = await page.evaluateHandle(readTexts);
  const faults = new Set();
  for (let isLast = false; !isLast; ) {
    const view = await reader.evaluate((it) => it.nextView());
    isLast = view.isLast;
    const bare = await screenshot(devtools);
    const isSuspect = (line) => line.isFaded || worstContrast(line, bare) < line.needed;
    const suspects = view.lines.filter(isSuspect);
    if (suspects.length === 0) continue;

    // A line's box may take in a border, or lie under something else. Only its letters count.
    await reader.evaluate((it) => it.showLetters());
    const lettered = await screenshot(devtools);
    for (const line of suspects) {
      const ratio = (line.isFaded ? paintedContrast : worstContrast)(line, bare, lettered);
      if (ratio < line.needed)
        faults.add(`${line.name} has a contrast of ${ratio.toFixed(2)}, not ${line.needed}`);
    }
  }
  await reader.evaluate((it) => it.finish());
  await devtools.detach();
  return [...faults];
}

async function screenshot(devtools) {
  const { data } = await devtools.send("Page.captureScreenshot", { optimizeForSpeed: true });
  return sharp(Buffer.from(data, "base64")).raw().toBuffer({ resolveWithObject: true });
}

/** Where each pixel of a box starts in a screenshot's data. */
function pixelsOf({ left, right, top, bottom }, { width, channels }) {
  const starts = [];
  for (let y = top; y < bottom; y++)
    for (let x = left; x < right; x++) starts.push((y * width + x) * channels);
  return starts;
}

const ratioOf = (a, b) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);
const luminanceAt = ({ data }, at) => luminance(data[at], data[at + 1], data[at + 2]);
const differAt = (a, b, at) => a.data.compare(b.data, at, at + 3, at, at + 3) !== 0;

/** Of the line's colour, over its whole box, or with `lettered`, over the pixels under its letters. */
function worstContrast({ box, ink, alpha }, bare, lettered) {
  let worst = Infinity;
  for (const at of pixelsOf(box, bare.info)) {
    if (lettered && !differAt(bare, lettered, at)) continue;
    const inked = (i) => Math.round(alpha * ink[i] + (1 - alpha) * bare.data[at + i]);
    const front = luminance(inked(0), inked(1), inked(2));
    worst = Math.min(worst, ratioOf(front, luminanceAt(bare, at)));
  }
  return worst;
}

/** What `opacity` makes of a colour can't be told from styles, so it is read from the letters' cores. */
function paintedContrast({ box }, bare, lettered) {
  return pixelsOf(box, bare.info).reduce(
    (best, at) => Math.max(best, ratioOf(luminanceAt(lettered, at), luminanceAt(bare, at))),
    1,
  );
}

/**
 * Runs in the page. It scrolls the open dialog, or else the screen, until every pairing of a
 * text colour with a background has shown.
 */
async function readTexts() {
  await document.fonts.ready;
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const places = [root, ...root.querySelectorAll("*")].map((part) => ({
    part,
    top: part.scrollTop,
    left: part.scrollLeft,
  }));
  const noLetters = new CSSStyleSheet();
  noLetters.replaceSync(`*, ::placeholder { -webkit-text-fill-color: transparent !important }
    text { fill: transparent !important }`);
  const noCaret = new CSSStyleSheet();
  noCaret.replaceSync("input, textarea { caret-color: transparent }");

  /** A colour's channels from 0 to 255, in whatever notation it was given. */
  const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  function channelsOf(color) {
    canvas.clearRect(0, 0, 1, 1);
    canvas.fillStyle = color;
    canvas.fillRect(0, 0, 1, 1);
    return [...canvas.getImageData(0, 0, 1, 1).data];
  }

  function describe(element, words, lines) {
    const style = getComputedStyle(element, element.value === "" ? "::placeholder" : null);
    const [red, green, blue, opacity] = channelsOf(
      element.ownerSVGElement ? style.fill : style.color,
    );
    let isFaded = false;
    let backgrounds = "";
    for (let part = element; part; part = part.parentElement) {
      const { opacity, backgroundColor, backgroundImage } = getComputedStyle(part);
      isFaded ||= opacity < 1;
      backgrounds += backgroundColor + backgroundImage;
    }
    const isLarge = Number.parseFloat(style.fontSize) >= (style.fontWeight >= 700 ? 18.66 : 24);
    const paint = {
      ink: [red, green, blue],
      alpha: opacity / 255,
      isFaded,
      needed: isLarge ? 3 : 4.5,
    };
    const name = `“${words.trim().slice(0, 30)}” in .${element.closest("[class]")?.classList}`;
    return { element, lines, name, paint, look: JSON.stringify(paint) + backgrounds };
  }

  // WCAG asks nothing of a control that is switched off, or of the figures in a picture.
  const counts = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest(".spoken, .fan, :disabled, [aria-disabled=true]");
  /** Leaves out the space above and below the letters, or a field's border. */
  const inset = ({ x, y, width, height }, across, down) =>
    new DOMRect(x + across, y + down, width - 2 * across, height - 2 * down);
  const texts = [];
  for (const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT); walker.nextNode(); ) {
    const { data, parentElement } = walker.currentNode;
    if (!data.trim() || !counts(parentElement)) continue;
    const range = new Range();
    range.selectNode(walker.currentNode);
    const lines = () => Array.from(range.getClientRects(), (box) => inset(box, 0, box.height / 5));
    texts.push(describe(parentElement, data, lines));
  }
  const FIELDS = "select, textarea, input:not([type=radio], [type=checkbox], [type=range])";
  for (const field of root.querySelectorAll(FIELDS))
    if (counts(field))
      texts.push(
        describe(field, field.value || field.placeholder, () => [
          inset(field.getBoundingClientRect(), 8, 8),
        ]),
      );

  /** What shows of each of its lines: not what is scrolled out of its part, or under a bar. */
  function boxesOf({ element, lines }) {
    const clips = [new DOMRect(0, 0, innerWidth, innerHeight)];
    for (let part = element; part !== document.body; part = part.parentElement) {
      const { overflow, position } = getComputedStyle(part);
      if (overflow !== "visible") clips.push(part.getBoundingClientRect());
      if (position === "fixed") break;
    }
    const boxes = lines().map((line) => {
      const sides = (side) => [line, ...clips].map((box) => box[side]);
      const [left, top] = ["left", "top"].map((side) => Math.ceil(Math.max(...sides(side))));
      const [right, bottom] = ["right", "bottom"].map((side) =>
        Math.floor(Math.min(...sides(side))),
      );
      return { left, top, right, bottom };
    });
    const takesNoTaps = getComputedStyle(element).pointerEvents === "none";
    const isOnTop = ({ left, top, right, bottom }) =>
      (element.closest("label") ?? element).contains(
        document.elementFromPoint((left + right) / 2, (top + bottom) / 2),
      );
    const hasArea = (box) => box.right - box.left > 1 && box.bottom - box.top > 5;
    return boxes.filter((box) => hasArea(box) && (takesNoTaps || isOnTop(box)));
  }

  const shown = new Set();
  let next = null;
  return {
    nextView() {
      document.adoptedStyleSheets = [noCaret, noLetters];
      next?.element.scrollIntoView({ block: "start", inline: "center" });
      shown.add(next?.look);
      const lines = [];
      for (const text of texts)
        for (const box of boxesOf(text)) {
          shown.add(text.look);
          lines.push({ box, name: text.name, ...text.paint });
        }
      next = texts.find(({ look }) => !shown.has(look));
      return { lines, isLast: !next };
    },
    showLetters() {
      document.adoptedStyleSheets = [noCaret];
    },
    finish() {
      document.adoptedStyleSheets = [];
      for (const { part, top, left } of places) part.scrollTo(left, top);
    },
  };
}
