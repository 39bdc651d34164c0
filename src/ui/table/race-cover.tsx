import "./race-cover.css";
import { Flag, GraduationCap } from "@lucide/icons";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../locales/index.ts";
import { GAMES, isSolo } from "../../play/games/list.ts";
import type { AnySession } from "../../play/games/save.ts";
import { challengersOf } from "../../play/links/race.ts";
import { isNewTo } from "../../play/storage/experience.ts";
import { Button } from "../kit/button.tsx";
import { Icon } from "../kit/icon.tsx";
import { useFlow, useLibrary } from "../page/context.ts";
import { ofFriend } from "../words/race.ts";
import { fullScore } from "../words/scores.ts";

/** Lies over a race until it starts: who it is against, and the score to beat. */
export function RaceCover({ session }: { session: AnySession }): JSX.Element {
  const flow = useFlow();
  const settings = useLibrary().settings.current.value;
  const { game } = session.state.value;
  const friend = useMemo(() => challengersOf(game).at(-1), [game.races]);
  const lesson = isSolo(game) ? GAMES[game.options.game].guided : undefined;
  // A lesson on the same deal would give the cards away.
  const needsLesson =
    lesson && lesson.seed !== game.seed && isSolo(game) && isNewTo(settings, game.options.game);
  return (
    <div class="paused race-cover">
      <span class="face-down">
        <Icon of={Flag} />
      </span>
      <p>{t("race.against", ofFriend(friend?.name ?? ""))}</p>
      {friend?.finished && (
        <p>
          <small>{t("race.toBeat")}</small>{" "}
          <b>{t("race.score", { score: fullScore(friend), assisted: friend.assisted })}</b>
        </p>
      )}
      {needsLesson && (
        <Button tone="paper" icon={GraduationCap} onClick={() => flow.learnFirst(session)}>
          {t("race.learnFirst")}
        </Button>
      )}
    </div>
  );
}
