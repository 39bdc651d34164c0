import file from "@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2";

/** Named in a style sheet, the font would be fetched as soon as there was any text. */
export function loadFont(): void {
  document.fonts.add(
    new FontFace("Nunito", `url("${file}")`, { weight: "700 1000", display: "swap" }),
  );
}
