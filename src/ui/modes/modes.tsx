import "./modes.css";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../../locales/index.ts";
import { prefixOf } from "../../play/games/codes.ts";
import { type GameKind, type Options, slotOf } from "../../play/games/list.ts";
import { Medal } from "../kit/medal.tsx";
import { useFlow } from "../page/context.ts";
import { Page } from "../page/page.tsx";
import { useDigest } from "../page/use-digest.ts";
import { useGames } from "../page/use-games.ts";
import { useBest } from "../page/use-overview.ts";
import { GAME_OF } from "../words/names.ts";
import { rankedScore } from "../words/ranked.ts";
import type { ModeLook } from "./looks.tsx";
import { Ways } from "./ways.tsx";

export function ModesPage({
  game,
  children,
}: {
  game: GameKind;
  children: ComponentChildren;
}): JSX.Element {
  // Results from before there were medals get theirs here.
  useDigest();
  return (
    <Page title={t(`modes.title.${GAME_OF[game]}`)}>
      <Ways current={game} />
      {children}
    </Page>
  );
}

export interface TileProps extends ModeLook {
  name: string;
  line: string;
}

/** Plays a mode, and shows how the player has done at it. */
export function ModeTile({ options, ...look }: TileProps & { options: Options }): JSX.Element {
  const flow = useFlow();
  const [session] = useGames([slotOf({ options })]) ?? [];
  const record = useBest(options);
  const isUnderWay = session?.isUnderWay() && prefixOf(session.options) === prefixOf(options);
  const best = record && (
    <span class="mode-best">
      {record.medal && <Medal medal={record.medal} />}
      {rankedScore(record.result)}
    </span>
  );
  return (
    <Tile {...look} aside={best} onClick={() => flow.play(options)}>
      {isUnderWay && <InProgress />}
    </Tile>
  );
}

export function Tile(
  props: TileProps & { aside?: ComponentChildren; children?: ComponentChildren; onClick(): void },
): JSX.Element {
  return (
    <button type="button" class="mode" style={{ "--hue": props.hue }} onClick={props.onClick}>
      <span class="mode-art">{props.picture}</span>
      <span class="mode-name">
        <b>{props.name}</b> {props.aside}
      </span>{" "}
      <small class="muted">{props.line}</small> {props.children}
    </button>
  );
}

export function InProgress(): JSX.Element {
  return <span class="badge">{t("modes.inProgress")}</span>;
}
