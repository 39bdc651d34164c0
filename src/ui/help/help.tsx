import "../kit/poster.css";
import "./help.css";
import {
  ArrowUp,
  CalendarDays,
  ChartNoAxesColumn,
  Flag,
  Flame,
  Keyboard,
  LayoutGrid,
  Lightbulb,
  Pointer,
  Share2,
  Star,
  Users,
} from "@lucide/icons";
import type { ComponentChildren, JSX } from "preact";
import { SET_MODE_NAMES } from "../../engine/index.ts";
import { sentences } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { GAME_NAMES } from "../../play/games/list.ts";
import { RUMMY_MODES, rummyOptions } from "../../play/rummy/options.ts";
import { setOptions } from "../../play/set/description.ts";
import { EMBLEMS } from "../cards/emblems.ts";
import { Fan } from "../cards/fan.tsx";
import { Button, IconButton } from "../kit/button.tsx";
import { Panel } from "../kit/panel.tsx";
import { Point } from "../kit/point.tsx";
import { Page } from "../page/page.tsx";
import { CompanyRules } from "./contest.tsx";
import { ModeRules, SetRules } from "./rules.tsx";
import { RummyModeRules, RummyRules } from "./rummy.tsx";
import { FixedTargets, RummyTargets } from "./targets.tsx";

/** The topics besides the two games, each with its icon. */
const TOPICS = [
  ["modes", LayoutGrid],
  ["others", Users],
  ["medals", Star],
  ["streaks", Flame],
  ["races", Flag],
  ["controls", Pointer],
] as const;

export function Help(): JSX.Element {
  return (
    <Page title={t("page.help")}>
      <nav id="contents" class="contents" tabIndex={-1} aria-label={t("help.contents")}>
        {GAME_NAMES.map((game) => (
          <button
            key={game}
            type="button"
            class="poster"
            data-surface
            data-tint={game}
            onClick={() => jumpTo(game)}
          >
            <Fan {...EMBLEMS[game]} />
            {t(`game.${game}`)}
          </button>
        ))}
        <div class="row">
          {TOPICS.map(([topic, icon]) => (
            <Button key={topic} icon={icon} onClick={() => jumpTo(topic)}>
              {t(`help.topic.${topic}`)}
            </Button>
          ))}
        </div>
      </nav>
      <Topic id="set" title={t("game.set")}>
        <SetRules />
      </Topic>
      <Topic id="modes" title={t("help.topic.modes")}>
        <div class="examples">
          {SET_MODE_NAMES.map((mode) => (
            <ModeRules key={mode} mode={mode} />
          ))}
        </div>
      </Topic>
      <Topic id="others" title={t("help.topic.others")}>
        <CompanyRules />
      </Topic>
      <Topic id="rummy" title={t("game.rummy")}>
        <RummyRules />
        <div class="examples">
          {RUMMY_MODES.map((mode) => (
            <RummyModeRules key={mode} mode={mode} />
          ))}
        </div>
      </Topic>
      <Topic id="medals" title={t("help.topic.medals")}>
        {SET_MODE_NAMES.map((mode) => (
          <div key={mode} class="targets-row">
            <h3>{t(`mode.${mode}.name`)}</h3>
            <FixedTargets options={setOptions(mode)} />
          </div>
        ))}
        <div class="targets-row">
          <h3>{t("game.rummy")}</h3>
          <RummyTargets />
        </div>
        <div class="targets-row">
          <h3>{t("mode.foresight.name")}</h3>
          <FixedTargets options={rummyOptions("foresight")} />
        </div>
        <Point picture={ChartNoAxesColumn} term={t("help.medals.term.records")}>
          {t("help.medals.records")}
        </Point>
        <Point picture={Lightbulb}>{t("help.medals.none")}</Point>
      </Topic>
      <Topic id="streaks" title={t("help.topic.streaks")}>
        <Point picture={Flame}>{t("help.streaks.keep")}</Point>
        <Point picture={CalendarDays}>{t("help.streaks.late")}</Point>
      </Topic>
      <Topic id="races" title={t("help.topic.races")}>
        <Point picture={Share2}>{t("help.races.share")}</Point>
        <Point picture={Flag}>{t("help.races.winner")}</Point>
      </Topic>
      <Topic id="controls" title={t("help.topic.controls")}>
        <Point picture={Pointer}>{t("help.controls.touch")}</Point>
        <Point picture={Keyboard}>{t("help.controls.keys")}</Point>
        <Point picture={Keyboard}>
          {sentences(t("help.controls.setKeys"), t("help.controls.rummyKeys"))}
        </Point>
      </Topic>
    </Page>
  );
}

interface TopicProps {
  id: string;
  title: string;
  children: ComponentChildren;
}

function Topic({ id, title, children }: TopicProps): JSX.Element {
  const up = (
    <IconButton icon={ArrowUp} label={t("help.toContents")} onClick={() => jumpTo("contents")} />
  );
  return (
    <div id={id} class="topic" tabIndex={-1}>
      <Panel title={title} aside={up}>
        {children}
      </Panel>
    </div>
  );
}

/** The address's fragment is the route, so a link can't do this. */
function jumpTo(id: string): void {
  const place = document.getElementById(id);
  place?.focus({ preventScroll: true });
  place?.scrollIntoView();
}
