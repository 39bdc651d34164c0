/** Waits until a tap's frame, and the frame after it, have been drawn. It needs no timer. */
function settle(page) {
  return page.evaluate(async () => {
    for (let frames = 0; frames < 3; frames++)
      await new Promise((drawn) => {
        const observer = new IntersectionObserver(() => drawn(observer.disconnect()));
        observer.observe(document.body);
      });
  });
}

/** Runs in the page: notes the components that are drawn, and what changes in the next frame. */
function watch() {
  // In Preact's build, `__k` is a node's children and `__c` its component.
  const componentsIn = (node) =>
    node ? [...(node.__c ? [node.__c] : []), ...[node.__k ?? []].flat().flatMap(componentsIn)] : [];
  const known = new Set(componentsIn(document.body.__k));
  if (known.size === 0) throw new Error("No component was found");
  let redrawn = 0;
  for (const component of known) {
    const { render } = component;
    component.render = (...args) => {
      redrawn++;
      return render.apply(component, args);
    };
  }

  const changed = [];
  const changes = new MutationObserver((records) => {
    if (changed.length === 0) {
      // This reports while the frame is being drawn.
      const frame = new ResizeObserver(() => [frame.disconnect(), changes.disconnect()]);
      frame.observe(document.documentElement);
    }
    changed.push(...records.map(({ target }) => (target.closest ? target : target.parentElement)));
  });
  const all = { subtree: true, childList: true, attributes: true, characterData: true };
  changes.observe(document.body, all);

  return () => ({
    components: redrawn + componentsIn(document.body.__k).filter((it) => !known.has(it)).length,
    changedInFrame: changed.length,
    offTheBoard: changed.filter((each) => !each.closest(".board")).length,
  });
}

/**
 * What one input costs, in its frame and after: layouts, style recalculations and components drawn.
 * Also how many changes its own frame has, and how many of those are off the board.
 */
export async function workOf(page, act) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  async function counts() {
    await settle(page);
    const { metrics } = await devtools.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  }
  const before = await counts();
  const report = await page.evaluateHandle(watch);
  await act();
  const after = await counts();
  return {
    layouts: after.LayoutCount - before.LayoutCount,
    styles: after.RecalcStyleCount - before.RecalcStyleCount,
    ...(await report.evaluate((read) => read())),
  };
}
