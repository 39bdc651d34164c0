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

/**
 * Runs in the page: makes every tap seem to come long after the one before, or while
 * `window.isDoubleTap` is set, at once. So no test depends on how fast the machine taps.
 */
export function skipSecondTapGuard() {
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  Object.defineProperty(PointerEvent.prototype, "timeStamp", {
    get() {
      if (this.type !== "pointerdown") return get.call(this);
      return window.isDoubleTap ? 0 : Infinity;
    },
  });
  const { animate } = Element.prototype;
  Element.prototype.animate = function (keyframes, options) {
    const animation = animate.call(this, keyframes, options);
    if (keyframes?.pointerEvents && !window.isDoubleTap) animation.finish();
    return animation;
  };
}

/**
 * However slow the machine, makes every touch from now on as quick as a double tap's second, and
 * stops the animations that time the guard. Returns a function that lets the moment pass.
 */
export async function holdTheMoment(page) {
  const devtools = await page.context().newCDPSession(page);
  const setRate = (playbackRate) => devtools.send("Animation.setPlaybackRate", { playbackRate });
  async function hold(isHeld) {
    await setRate(isHeld ? 0 : 1);
    await page.evaluate((isDoubleTap) => void Object.assign(window, { isDoubleTap }), isHeld);
  }
  await hold(true);
  return () => hold(false);
}
