/** What is wrong with the layout of the open dialog, or else of the screen, in sentences. */
export function layoutFaults(page, options) {
  return page.evaluate(inspect, options);
}

/** Runs in the page. */
async function inspect({ insets, inView, wholeWords }) {
  // A change of size reaches the cards in the frame after it.
  for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);

  const SLACK = 1;
  const root = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const safe = {
    left: insets.left,
    top: insets.top,
    right: innerWidth - insets.right,
    bottom: innerHeight - insets.bottom,
  };
  const faults = new Set();
  const nameOf = (node) => `“${(node.ariaLabel || node.textContent || node.type).slice(0, 30)}”`;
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
    if (text.data.trim() && !isUnseen) texts.push(text);
  }

  /** A box for each line, trimmed to about the height of its letters. */
  function linesOf(text) {
    const range = new Range();
    range.selectNode(text);
    return Array.from(range.getClientRects(), ({ left, right, top, bottom, height }) => ({
      left,
      right,
      top: top + height / 4,
      bottom: bottom - height / 4,
    }));
  }

  for (const element of [document.documentElement, root, ...root.querySelectorAll("*")]) {
    const scrolls = element === document.documentElement || element === root;
    const mayScroll = element.matches(".hand") && innerWidth > innerHeight;
    const canScroll = scrolls || /auto|scroll/.test(getComputedStyle(element).overflowX);
    if (canScroll && !mayScroll && element.scrollWidth > element.clientWidth + SLACK)
      faults.add(`${element.localName}.${element.className} is too wide for its place`);
  }
  if (inView && root.scrollHeight > root.clientHeight + SLACK) faults.add("The screen scrolls");

  /** What shows of a box that lies in a part of the screen that scrolls on its own. */
  function pieceOf(node, whole) {
    let box = whole;
    for (let part = node.parentElement; part !== root; part = part.parentElement)
      if (/auto|scroll/.test(getComputedStyle(part).overflow))
        box = shared(box, part.getBoundingClientRect());
    // Home scrolls under its bar of links. That the bar covers no control for good is checked below.
    return { node, box, floats: !!node.parentElement.closest(".home nav") };
  }

  const pieces = controls.map((node) => pieceOf(node, node.getBoundingClientRect()));
  for (const node of texts) {
    const owner = node.parentElement.closest(`${CONTROLS}, label`);
    for (const box of linesOf(node)) {
      if (!owner) pieces.push(pieceOf(node, box));
      const room = owner?.getBoundingClientRect() ?? { ...safe, top: -Infinity, bottom: Infinity };
      if (!isWithin(box, room)) faults.add(`${nameOf(node)} spills out`);
    }
  }
  for (const node of wholeWords ? texts : []) {
    // A longer run of letters is a name or a link, which may break.
    for (const { 0: word, index } of node.data.matchAll(/\b\w{2,14}\b/g)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const tops = new Set(Array.from(range.getClientRects(), ({ top }) => top));
      if (tops.size > 1) faults.add(`“${word}” is split over two lines`);
    }
  }
  pieces.forEach((a, i) => {
    for (const b of pieces.slice(i + 1))
      if (a.node !== b.node && a.floats === b.floats && hasArea(shared(a.box, b.box)))
        faults.add(`${nameOf(a.node)} overlaps ${nameOf(b.node)}`);
  });

  for (const control of controls) {
    control.scrollIntoView({ block: "center", inline: "center" });
    const box = control.getBoundingClientRect();
    const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (Math.min(box.width, box.height) < 43.99)
      faults.add(`${nameOf(control)} is only ${box.width}×${box.height}`);
    if (!isWithin(box, safe)) faults.add(`${nameOf(control)} is outside the safe area`);
    if (!control.contains(onTop)) faults.add(`${nameOf(control)} is covered`);
  }
  root.scrollTo(0, 0);
  return [...faults];
}
