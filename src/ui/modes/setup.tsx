import "../kit/poster.css";
import "./setup.css";
import { Play } from "@lucide/icons";
import type { ComponentChildren, FunctionComponent, JSX } from "preact";
import type { SetModeName } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { CONTEST_MODES, type LocalContestOptions, modeOfSlot } from "../../play/contest/options.ts";
import { GAMES, slotOf } from "../../play/games/list.ts";
import type { AnySession } from "../../play/games/save.ts";
import { SetFace } from "../cards/set-face.tsx";
import { MODE_LOOKS } from "../cards/set-looks.ts";
import { Button } from "../kit/button.tsx";
import { Choices } from "../kit/choices.tsx";
import { Panel } from "../kit/panel.tsx";
import { useKept } from "../kit/use-kept.ts";
import { useFlow, useLibrary } from "../page/context.ts";
import { Notices } from "../page/notices.tsx";
import { Page } from "../page/page.tsx";
import { useGames } from "../page/use-games.ts";
import { useInHand } from "../page/use-in-hand.ts";
import { progressLine } from "../words/games.ts";
import { ModesPage } from "./modes.tsx";
import { MoreButton, useModeSplit } from "./more.tsx";
import { Ways } from "./ways.tsx";

export interface ShownMode {
  mode: SetModeName;
  showMode(mode: SetModeName): void;
}

interface SetupProps {
  /** What a new game would be. */
  options: LocalContestOptions;
  onMode(mode: SetModeName): void;
  /** A `Banner`, which says what kind of game this is. */
  banner: ComponentChildren;
  /** Who plays. */
  children: ComponentChildren;
}

/** Sets up a game with others. What starts it is always in view. */
export function SetupPage({ options, onMode, banner, children }: SetupProps): JSX.Element {
  const slots = useLibrary().slots.value;
  const split = useModeSplit(CONTEST_MODES, options.mode);
  const { played = [], rest = [] } = split.later ?? {};
  const tucked = rest.filter((mode) => split.isOpen || mode === options.mode);
  const modes = [...split.usual, ...played, ...tucked];
  return (
    <ModesPage game={options.game}>
      <Notices slots={slots} />
      {banner}
      <div class="setup">
        <Panel>{children}</Panel>
        <Panel>
          <Choices
            label={t("setup.mode")}
            options={namesOf(modes, (mode) => t(`mode.${mode}.name`))}
            value={options.mode}
            picture={(mode) => <Thumb options={{ ...options, mode }} />}
            onChange={onMode}
          />
          <small class="muted">{t(`mode.${options.mode}.line`)}</small>
          <MoreButton {...split} />
        </Panel>
      </div>
      <Start options={options} />
    </ModesPage>
  );
}

interface BannerProps {
  title: ComponentChildren;
  picture: ComponentChildren;
  children: ComponentChildren;
}

export function Banner({ title, picture, children }: BannerProps): JSX.Element {
  return (
    <div class="poster banner" data-surface data-tint="set">
      <p>
        <b>{title}</b> {children}
      </p>
      {picture}
    </div>
  );
}

interface WithModeProps {
  game: LocalContestOptions["game"];
  Setup: FunctionComponent<ShownMode>;
}

/** Opens a set-up at the mode of the game to carry on from, until another is tapped. */
export function WithMode({ game, Setup }: WithModeProps): JSX.Element {
  const { settings } = useLibrary();
  const [tapped, showMode] = useKept<SetModeName | undefined>("mode", undefined);
  const chosen = GAMES[game].chosen(settings.current.value);
  const inHand = useInHand([slotOf({ options: chosen })]);
  const options = inHand?.games[0]?.options ?? chosen;
  const mode = tapped ?? (inHand && modeOfSlot(slotOf({ options })));
  if (mode) return <Setup {...{ mode, showMode }} />;
  return (
    <Page title={t("modes.title.set")}>
      <Ways current={game} />
    </Page>
  );
}

export function namesOf<T extends string | number>(
  values: readonly T[],
  nameOf: (value: T) => string,
): Record<`${T}`, string> {
  const names = values.map((value) => [value, nameOf(value)]);
  return Object.fromEntries(names);
}

/** The game in progress in the slot that these options would be dealt to. */
export function useUnderWay(options: LocalContestOptions): AnySession | undefined {
  const [session] = useGames([slotOf({ options })]) ?? [];
  return session?.isUnderWay() ? session : undefined;
}

function Thumb({ options }: { options: LocalContestOptions }): JSX.Element {
  const { hue, pick } = MODE_LOOKS[options.mode];
  return (
    <i class="mode-thumb" style={{ "--hue": hue }}>
      {pick.map((card, i) => (
        <SetFace key={i} card={card} />
      ))}
      {useUnderWay(options) && <i class="begun" role="img" aria-label={t("modes.inProgress")} />}
    </i>
  );
}

function Start({ options }: { options: LocalContestOptions }): JSX.Element | null {
  const flow = useFlow();
  const isReady = !!useGames([slotOf({ options })]);
  const open = useUnderWay(options);
  // Play must never turn into Continue under a thumb.
  if (!isReady) return null;
  const isWanted = JSON.stringify(open?.options) === JSON.stringify(options);
  return (
    <div class="setup-start row">
      {open && <small>{progressLine(open, false)}</small>}
      {open && (
        <Button tone={isWanted ? "primary" : undefined} onClick={() => flow.play(open.options)}>
          {t("home.continue")}
        </Button>
      )}
      <Button
        tone={isWanted ? undefined : "primary"}
        icon={open ? undefined : Play}
        onClick={() => flow.newGame(options)}
      >
        {t(open ? "menu.newGame" : "home.play")}
      </Button>
    </div>
  );
}
