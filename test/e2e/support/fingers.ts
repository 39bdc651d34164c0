export function middle({ x, y, width, height }) {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real touches, which Playwright's own `tap` can't hold down, move or combine. */
export async function fingersOn(page) {
  const devtools = await page.context().newCDPSession(page);
  const send = (type, points) =>
    devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  let at = { x: 0, y: 0 };
  return {
    down(...points) {
      [at] = points;
      return send("touchStart", points);
    },
    /** Slides a single finger. */
    async slide(to, steps = 5) {
      const from = at;
      for (let step = 1; step <= steps; step++) {
        const between = (axis) => from[axis] + ((to[axis] - from[axis]) * step) / steps;
        at = { x: between("x"), y: between("y") };
        await send("touchMove", [at]);
      }
    },
    up: () => send("touchEnd", []),
  };
}
