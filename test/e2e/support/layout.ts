import { readFileSync } from "node:fs";
import { RACES } from "./past.ts";

const CATALOGUE = new URL("../../../src/locales/en.json", import.meta.url);
const MESSAGE_IDS = Object.keys(JSON.parse(readFileSync(CATALOGUE, "utf8")));
const LEAKS = ["undefined", "NaN", "[object", "{", ...MESSAGE_IDS];
const FRIENDS = Object.values(RACES).map(({ name }) => name);

/** What shows, or is read out, that is the program's and not meant for a player. */
export async function leakedWords(page) {
  const words = await page.evaluate(() => {
    const labels = Array.from(document.querySelectorAll("[aria-label]"), (each) => each.ariaLabel);
    const texts = Array.from(
      document.querySelectorAll("body > :not(script, style)"),
      (each) => each.textContent,
    );
    return [document.title, ...texts, ...labels].join("\n");
  });
  return LEAKS.filter((leak) => words.includes(leak));
}

/** What is wrong with the layout of the open dialog, or else of the screen, in sentences. */
export function layoutFaults(page, options) {
  return page.evaluate(inspect, { friends: FRIENDS, ...options });
}

/** Runs in the page. */
async function inspect({ insets, inView, wholeWords, friends }) {
  // A change of size reaches the cards in the frame after it.
  for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
  // A control that has come to lie where a finger was lets taps through for a moment.
  const numbness = () => document.getAnimations().find(({ id }) => id === "numb");
  while (numbness()) await Promise.allSettled([numbness().finished]);

  const SLACK = 1;
  const LETTER = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}\d]`;
  const WORD = new RegExp(`(?<!${LETTER})${LETTER}{2,14}(?!${LETTER})`, "gu");
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const root = dialog ?? document.body;
  const scroller = dialog ?? document.querySelector("main");
  const safe = {
    left: insets.left,
    top: insets.top,
    right: innerWidth - insets.right,
    bottom: innerHeight - insets.bottom,
  };
  const faults = new Set();
  const nameOf = (node) =>
    `“${(node.ariaLabel || node.textContent || node.type || "picture").slice(0, 30)}”`;
  const isWithin = (box, outer) =>
    ["left", "top"].every((side) => box[side] >= outer[side] - SLACK) &&
    ["right", "bottom"].every((side) => box[side] <= outer[side] + SLACK);
  const shared = (a, b) => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;

  const CONTROLS = "button, a[href], input, select, summary";
  const controls = [...root.querySelectorAll(CONTROLS)].filter((each) => each.checkVisibility());
  const texts = [];
  for (const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT); walker.nextNode(); ) {
    const text = walker.currentNode;
    const isUnseen = text.parentElement.closest(".spoken, [aria-hidden=true]");
    if (text.data.trim() && !isUnseen && text.parentElement.checkVisibility()) texts.push(text);
  }

  /** A box for each line, trimmed to about the height of its letters. */
  function linesOf(text) {
    const range = new Range();
    range.selectNode(text);
    const isUpright = getComputedStyle(text.parentElement).writingMode !== "horizontal-tb";
    return Array.from(range.getClientRects(), ({ left, right, top, bottom, width, height }) => {
      const [x, y] = isUpright ? [width / 4, 0] : [0, height / 4];
      return { left: left + x, right: right - x, top: top + y, bottom: bottom - y };
    });
  }

  for (const element of [document.documentElement, root, ...root.querySelectorAll("*")]) {
    const scrolls = element === document.documentElement || element === scroller;
    const mayScroll = element.matches(innerWidth > innerHeight ? ".chips, .hand" : ".chips");
    const canScroll = scrolls || /auto|scroll/.test(getComputedStyle(element).overflowX);
    if (canScroll && !mayScroll && element.scrollWidth > element.clientWidth + SLACK)
      faults.add(`${element.localName}.${element.className} is too wide for its place`);
  }
  if (inView && scroller.scrollHeight > scroller.clientHeight + SLACK)
    faults.add("The screen scrolls");

  /** What shows of a box that lies in a part of the screen that scrolls on its own. */
  function pieceOf(node, whole) {
    let box = whole;
    for (let part = node.parentElement; part !== root; part = part.parentElement)
      if (part !== scroller && /auto|scroll/.test(getComputedStyle(part).overflow))
        box = shared(box, part.getBoundingClientRect());
    return { node, box };
  }

  const isPainted = (element) => getComputedStyle(element).backgroundColor !== "rgba(0, 0, 0, 0)";

  /** Whether a box leaves one round it that hides the rest, or that is drawn to hold it. */
  function isCutOff(node, box) {
    // A bare control may reach further than it shows, and a chart's label stands beside its mark.
    let isHeld = node instanceof Text || isPainted(node);
    for (let part = node.parentElement; part !== root; part = part.parentElement) {
      const { overflow, position, display } = getComputedStyle(part);
      if (/auto|scroll/.test(overflow)) return false;
      const hasEdges = /hidden|clip/.test(overflow) || (isHeld && isPainted(part));
      if (hasEdges && display !== "contents" && !isWithin(box, part.getBoundingClientRect()))
        return true;
      if (position === "absolute") isHeld = false;
    }
    return false;
  }

  function findOverlaps(pieces) {
    pieces.forEach((a, i) => {
      for (const b of pieces.slice(i + 1))
        if (!a.node.contains(b.node) && !b.node.contains(a.node) && hasArea(shared(a.box, b.box)))
          faults.add(`${nameOf(a.node)} overlaps ${nameOf(b.node)}`);
    });
  }

  // At the end of a page its sticky bars lie in their own places, and must cover nothing.
  scroller.scrollTop = scroller.scrollHeight;
  const pictures = [...root.querySelectorAll(".fan, .pile")].filter(
    (each) => !each.closest(CONTROLS),
  );
  // The link in the corner of a mode's tile may lie on its picture, so the tile counts as its words.
  const isTile = (control) => control.matches(".mode-with-lesson > button");
  const wholes = controls.filter((each) => !isTile(each));
  const pieces = [...wholes, ...pictures].map((node) =>
    pieceOf(node, node.getBoundingClientRect()),
  );
  /** The words and icons in each control, which must keep clear of each other too. */
  const contents = new Map(
    controls.map((control) => [
      control,
      Array.from(control.querySelectorAll(".icon, .avatar"), (node) => ({
        node,
        box: node.getBoundingClientRect(),
      })),
    ]),
  );
  for (const node of texts) {
    const owner = node.parentElement.closest(`${CONTROLS}, label`);
    // A friend's name may end in an ellipsis. Our own words may not, and “Player 2” is ours.
    const name = friends.includes(node.data) && node.parentElement.closest("bdi");
    const isShortened = name && getComputedStyle(name).textOverflow === "ellipsis";
    for (const line of linesOf(node)) {
      const box = isShortened ? shared(line, name.getBoundingClientRect()) : line;
      if (!owner || isTile(owner)) pieces.push(pieceOf(node, box));
      else contents.get(owner)?.push({ node, box });
      const room = owner?.getBoundingClientRect() ?? { ...safe, top: -Infinity, bottom: Infinity };
      if (!isWithin(box, room)) faults.add(`${nameOf(node)} spills out`);
      if (isCutOff(node, box)) faults.add(`${nameOf(node)} is cut off`);
    }
  }
  for (const node of texts) {
    // Where it may hyphenate, a browser that has the language's dictionary marks the break.
    if (!wholeWords && getComputedStyle(node.parentElement).hyphens === "auto") continue;
    // A longer run of letters is a name or a link, which may break.
    for (const { 0: word, index } of node.data.matchAll(WORD)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const tops = new Set(Array.from(range.getClientRects(), ({ top }) => top));
      if (tops.size > 1) faults.add(`“${word}” is split over two lines`);
    }
  }
  for (const group of [pieces, ...contents.values()]) findOverlaps(group);

  for (const control of controls) {
    control.scrollIntoView({ block: "center", inline: "center" });
    const box = control.getBoundingClientRect();
    const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    // So that 13 ranks fit a short phone, a Rummy card may make up in width for being low.
    const leastHeight = control.matches(".hand .cell") && box.width >= 60 ? 34 : 44;
    if (box.width < 43.99 || box.height < leastHeight - 0.01)
      faults.add(`${nameOf(control)} is only ${box.width}×${box.height}`);
    if (!isWithin(box, safe)) faults.add(`${nameOf(control)} is outside the safe area`);
    if (isCutOff(control, box)) faults.add(`${nameOf(control)} is cut off`);
    if (!control.contains(onTop)) faults.add(`${nameOf(control)} is covered`);
  }
  for (const each of [root, ...root.querySelectorAll("*")]) if (each.scrollTop) each.scrollTop = 0;
  return [...faults];
}
