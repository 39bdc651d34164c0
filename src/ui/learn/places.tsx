import { BookOpen, Footprints, Puzzle, Timer } from "@lucide/icons";
import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { PUZZLES } from "../../play/learn/chapters.ts";
import { Icon, type IconData } from "../kit/icon.tsx";
import { useSolved } from "../page/use-puzzles.ts";

/** The screens that lie one tap from Learn. */
export function Places(): JSX.Element {
  const n = useSolved()?.size;
  const solved = n === undefined ? "\u00a0" : t("ladder.solved", { n, all: PUZZLES.length });
  return (
    <section class="places" aria-label={t("learn.practice")}>
      <h2 class="eyebrow">{t("learn.practice")}</h2>
      <Place to="train" icon={Timer} name={t("page.train")} line={t("learn.drills")} />
      <Place to="steps" icon={Footprints} name={t("steps.title")} line={t("steps.offer")} />
      <Place to="ladder" icon={Puzzle} name={t("mode.foresight.name")} line={solved} />
      <Place to="help" icon={BookOpen} name={t("page.help")} line={t("learn.rules")} />
    </section>
  );
}

interface PlaceProps {
  to: string;
  icon: IconData;
  name: string;
  line: string;
}

function Place({ to, icon, name, line }: PlaceProps): JSX.Element {
  return (
    <a class="learn-link" href={`#/${to}`} data-place={to}>
      <Icon of={icon} />
      <span>
        <b>{name}</b> <small>{line}</small>
      </span>
    </a>
  );
}
