/**
 * A browser's Translate swaps text nodes for <font> elements, and Preact goes on using nodes that
 * are off the page. So each puts itself back when Preact next needs it, to be translated afresh.
 */
export function surviveTranslation(root: Element): void {
  new MutationObserver((records) => {
    const fonts = records.flatMap(({ addedNodes }) => [...addedNodes].filter(isFont));
    if (fonts.length === 0) return;
    const displaced = new Map(fonts.map((font) => [font, [] as Node[]]));
    for (const { addedNodes, removedNodes, previousSibling, nextSibling } of records) {
      const near = [...addedNodes, previousSibling, nextSibling].filter(isFont);
      const texts = near.map((font) => displaced.get(font)).find(Boolean);
      texts?.push(...[...removedNodes].filter((node) => node instanceof Text));
    }
    for (const [font, texts] of displaced) standIn(font, texts);
  }).observe(root, { childList: true, subtree: true });
}

function isFont(node: Node | null): node is Element {
  return node?.nodeName === "FONT";
}

/** Preact writes `data`, reads `parentNode` to remove a node or insert before it, and steps on. */
function standIn(font: Element, texts: Node[]): void {
  for (const text of texts) {
    const real = (name: string): unknown => Reflect.get(Text.prototype, name, text);
    Object.defineProperties(text, {
      data: {
        configurable: true,
        get: () => text.nodeValue,
        set(data: string) {
          font.replaceWith(...texts);
          text.nodeValue = data;
        },
      },
      parentNode: {
        configurable: true,
        get() {
          font.replaceWith(...texts);
          return real("parentNode");
        },
      },
      nextSibling: {
        configurable: true,
        get: () => (font.parentNode ? font.nextSibling : real("nextSibling")),
      },
    });
  }
}
