export const settings = {
  look: "Look",
  theme: "Theme",
  themes: { system: "System", light: "Light", dark: "Dark" },
  palette: "Card colours",
  palettes: { usual: "Usual", safe: "Colour-blind", mono: "No colour" },
  paletteHelp: {
    usual: "The colours of the boxed game.",
    safe: "Safe for red-green and blue-yellow colour blindness.",
    mono: "The card’s edges stand in for colour: plain, dotted or barred.",
  },
  darkCards: "Dark cards in the dark theme",
  play: "Play",
  showClock: "Show the clock",
  sound: "Sounds",
  vibration: "Vibration",
  letterKeys: "Letter keys pick Set cards",
};
