import { t } from "../../locales/index.ts";
import { tidyName } from "../../play/links/name.ts";
import { ANIMALS, animalOf } from "./looks.ts";

/** The name of a look's picture, such as "Cat", or "Cat 2" for the cat of the next colour. */
export function lookName(look: number): string {
  const animal = t("room.animal", { animal: animalOf(look) });
  const lap = Math.floor(look / ANIMALS.length);
  return lap > 0 ? `${animal} ${lap + 1}` : animal;
}

/** What each player is called, in their order. The later of two namesakes gets a number. */
export function namesOf(players: readonly { name: string; look: number }[]): string[] {
  const wanted = players.map(({ name, look }) => tidyName(name) || lookName(look));
  const keys = wanted.map((name) => name.toLowerCase());
  const taken = new Set(keys);
  return wanted.map((name, i) => {
    const key = name.toLowerCase();
    if (keys.indexOf(key) === i) return name;
    let number = 2;
    while (taken.has(`${key} ${number}`)) number++;
    taken.add(`${key} ${number}`);
    return `${name} ${number}`;
  });
}
