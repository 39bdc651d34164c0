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
 * Waits, as a player would, while the guard against stray taps has a control numb.
 * Gives its box if a tap in the middle would then reach it.
 */
export function whenReady(control) {
  return control.evaluate(async (element) => {
    const numbing = ({ id, effect }) => id === "numb" && effect.target.contains(element);
    const numbness = document.getAnimations().filter(numbing);
    await Promise.allSettled(numbness.map(({ finished }) => finished));
    const { x, y, width, height } = element.getBoundingClientRect();
    const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
    const isOff = element.matches(":disabled, [aria-disabled=true]");
    return element.contains(onTop) && !isOff ? { x, y, width, height } : undefined;
  });
}

/** The same wait, for every control on the page. */
export function whenAllReady(page) {
  return page.evaluate(async () => {
    const numbness = document.getAnimations().filter(({ id }) => id === "numb");
    await Promise.allSettled(numbness.map(({ finished }) => finished));
  });
}

/**
 * Stops animations, the guard's among them, so that however slow the machine, what goes numb from
 * now on is still numb at the next touch. Returns a function that lets the moment pass.
 */
export async function holdTheMoment(page) {
  const devtools = await page.context().newCDPSession(page);
  const setRate = (playbackRate) => devtools.send("Animation.setPlaybackRate", { playbackRate });
  await setRate(0);
  return () => setRate(1);
}
