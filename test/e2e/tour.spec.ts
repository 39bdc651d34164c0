import { languageTags } from "../../src/build/catalogues.ts";
import { accessibilityFaults, setTheme } from "./support/axe.ts";
import { phone } from "./support/chromium.ts";
import { whenAllReady } from "./support/fingers.ts";
import { expect, test as onPlayersBuild } from "./support/fixtures.ts";
import { englishLeft, onPseudoBuild, setBrowserLanguage } from "./support/languages.ts";
import { layoutFaults, leakedWords } from "./support/layout.ts";
import { IS_REST_OF_TOUR, PSEUDO } from "./support/pseudo.ts";
import { dialog, withholdBrowsersOffer } from "./support/screen.ts";
import { TOUR } from "./support/tour.ts";

const test = IS_REST_OF_TOUR ? onPseudoBuild : onPlayersBuild;

const NONE = { top: 0, right: 0, bottom: 0, left: 0 };
const UPRIGHT = { ...NONE, top: 47, bottom: 34 };
const TURNED = { top: 0, right: 47, bottom: 21, left: 47 };

/** Each phone has a notch and a home bar, even those that were never built with them. */
const NARROWEST = { width: 320, height: 568, insets: UPRIGHT };
const USUAL = { ...phone.viewport, insets: UPRIGHT };
const ALL_SCREENS = [
  NARROWEST,
  { width: 360, height: 640, insets: UPRIGHT },
  { width: 375, height: 667, insets: UPRIGHT },
  USUAL,
  { width: 412, height: 915, insets: UPRIGHT },
  { width: 820, height: 1180, insets: { ...NONE, top: 24, bottom: 20 } },
  { width: 844, height: 390, insets: TURNED },
  { width: 1280, height: 720, insets: NONE },
];
const [USUAL_TEXT, LARGE_TEXT] = [100, 200];
const LARGE_TEXT_WIDTHS = IS_REST_OF_TOUR ? [320, 390, 844] : [];

/** `TOUR_PICTURES=folder` saves a picture of every stop on these screens, to be looked over. */
const { TOUR_PICTURES } = process.env;
const PICTURED_WIDTHS = [320, 390, 820, 844];

/** `TOUR_LANGUAGES=de,ru` tours in these languages instead, and at no other size. */
const { TOUR_LANGUAGES } = process.env;
const TRANSLATIONS = languageTags().filter((tag) => tag !== "en");
/** Arabic runs the other way, and Russian has the widest words. */
const SAMPLED_LANGUAGES = [
  ["ar", [USUAL_TEXT]],
  ["ru", [LARGE_TEXT]],
];

/** Each language to check a stop in, and its sizes of text. */
function languagesFor(isCrowded) {
  const tags = TOUR_LANGUAGES?.split(",") ?? (isCrowded ? TRANSLATIONS : undefined);
  const real = tags ? tags.map((tag) => [tag, [USUAL_TEXT, LARGE_TEXT]]) : SAMPLED_LANGUAGES;
  return TOUR_LANGUAGES ? real : [[PSEUDO, [USUAL_TEXT]], ...real];
}

/** In a language with plain Latin letters, there is no telling which words are English. */
const isUnlikeEnglish = (tag) => new Intl.Locale(tag).maximize().script !== "Latn";

async function savePicture(page, stop, look) {
  const { width } = page.viewportSize();
  if (!TOUR_PICTURES || !PICTURED_WIDTHS.includes(width)) return;
  await page.screenshot({ path: `${TOUR_PICTURES}/${stop}/${width}-${look}.jpg` });
}

/** The browser's own setting, which media queries follow too. */
function setTextSize(devtools, percent) {
  return devtools.send("Page.setFontSizes", { fontSizes: { standard: (16 * percent) / 100 } });
}

/** What is wrong with the layout on these screens, and with text at 200%. */
async function sizeFaults(page, devtools, screens, stop, inView) {
  const setInsets = (insets) => devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
  const faults = [];
  for (const { insets, width, height } of screens) {
    await Promise.all([page.setViewportSize({ width, height }), setInsets(insets)]);
    for (const fault of await layoutFaults(page, { insets, inView, wholeWords: true }))
      faults.push(`${width}×${height}: ${fault}`);
    await savePicture(page, stop, "light");

    if (!LARGE_TEXT_WIDTHS.includes(width)) continue;
    await setTextSize(devtools, LARGE_TEXT);
    for (const fault of await layoutFaults(page, { insets }))
      faults.push(`${width}×${height}, text at 200%: ${fault}`);
    await savePicture(page, stop, "large");
    await setTextSize(devtools, USUAL_TEXT);
  }
  await setInsets(NONE);
  return faults;
}

/** A walk finds its way in English, so each stop is redrawn in the other languages, and back again. */
async function languageFaults(page, devtools, stop, isCrowded) {
  const faults = [];
  await page.setViewportSize({ width: NARROWEST.width, height: NARROWEST.height });
  for (const [tag, sizes] of languagesFor(isCrowded)) {
    await setBrowserLanguage(page, tag);
    for (const size of sizes) {
      await setTextSize(devtools, size);
      const wholeWords = size === USUAL_TEXT;
      for (const fault of await layoutFaults(page, { insets: NONE, wholeWords }))
        faults.push(`${tag}, text at ${size}%: ${fault}`);
      await savePicture(page, stop, wholeWords ? tag : `${tag}-large`);
    }
    const english = isUnlikeEnglish(tag) ? await englishLeft(page, tag) : [];
    const found = [...english.map((word) => `“${word}” is English`), ...(await leakedWords(page))];
    faults.push(...found.map((fault) => `${tag}: ${fault}`));
  }
  await setTextSize(devtools, USUAL_TEXT);
  await setBrowserLanguage(page, phone.locale);
  return faults;
}

async function returnToPhone(page) {
  await page.setViewportSize(phone.viewport);
  // The walk taps where the cards lie, and they move in the frame after a change of size.
  await page.evaluate(async () => {
    for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
  });
}

for (const [name, walk] of Object.entries(TOUR))
  test.describe(() => {
    // Keeping the app offline costs more than a stop does, and only Home says anything of it.
    test.use({ serviceWorkers: name === "Home" ? "allow" : "block" });

    test(`${name}: all fits${IS_REST_OF_TOUR ? " every screen and language, and axe finds nothing" : ""}`, async ({
      page,
      set,
      rummy,
    }) => {
      await withholdBrowsersOffer(page);
      const devtools = await page.context().newCDPSession(page);

      await walk({ page, set, rummy }, async (stop, { dialog: title, inView, isCrowded } = {}) => {
        if (title) await expect(dialog(page, title), stop).toBeVisible();
        else await expect(page.getByRole("dialog"), stop).toHaveCount(0);
        await whenAllReady(page);
        const check = async (faults, look = "") =>
          expect.soft(await faults, `${stop} ${look}`).toEqual([]);
        const checkSizes = (screens) => check(sizeFaults(page, devtools, screens, stop, inView));

        if (IS_REST_OF_TOUR) {
          for (const theme of ["dark", "light"]) {
            await setTheme(page, theme);
            await check(accessibilityFaults(page), theme);
            if (theme === "dark") await savePicture(page, stop, theme);
          }
          if (!TOUR_LANGUAGES) await checkSizes(ALL_SCREENS);
          await check(languageFaults(page, devtools, stop, isCrowded));
        } else {
          await check(leakedWords(page));
          await checkSizes([USUAL, NARROWEST]);
        }
        await returnToPhone(page);
      });
    });
  });
