const { userAgent, maxTouchPoints } = navigator;
/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export const isIos =
  /iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
/** Every browser on iOS is Safari underneath, and erases unused storage as Safari does. */
export const isSafari = isIos || /Macintosh.*Version\/.*Safari/.test(userAgent);
