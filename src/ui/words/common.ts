/** "1 set", "2 sets". */
export function count(n: number, one: string, other = `${one}s`): string {
  return `${n} ${n === 1 ? one : other}`;
}

/** "colour, shape and fill". */
export function list(items: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}

/** "2:41", or "1:02:41" from an hour on. */
export function clockTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const pad = (n: number): string => String(n % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes)}`;
  return `${head}:${pad(seconds)}`;
}

export const common = {
  appName: "Sets & Runs",
  windowTitle: (screen?: string): string => (screen ? `${screen} · Sets & Runs` : "Sets & Runs"),
  set: "Set",
  rummy: "Dice Rummy",
  home: "Home",
  close: "Close",
  unloaded: "Part of the app did not load. Tap to reload.",
  help: "How to play",
  settings: "Settings",
};
