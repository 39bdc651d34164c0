import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { itemAt, LEVEL_SECONDS, MAX_LEVEL, range, type SetModeName } from "../../engine/index.ts";
import { facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { COMPUTER } from "../../play/contest/computer.ts";
import { LevelFace } from "../contest/avatar.tsx";
import { Choices } from "../kit/choices.tsx";
import { useLibrary } from "../page/context.ts";
import { useDigest } from "../page/use-digest.ts";
import { levelName } from "../words/contest.ts";
import { Banner, namesOf, SetupPage, type ShownMode, useUnderWay, WithMode } from "./setup.tsx";

export function ComputerModes(): JSX.Element {
  return <WithMode game="computer" Setup={ComputerSetup} />;
}

function ComputerSetup({ mode, showMode }: ShownMode): JSX.Element {
  const { settings } = useLibrary();
  const last = { ...COMPUTER.chosen(settings.current.value), mode };
  const contests = useDigest().digest?.contests;
  const underWay = useUnderWay(last);
  const open = underWay?.is(COMPUTER) ? underWay.options : undefined;
  const [picked, setPicked] = useState<number>();
  const level = picked ?? open?.level ?? contests?.suggested ?? last.level;
  const record = contests?.levels[level - 1];
  const isMet = record && record.won + record.lost + record.tied > 0;

  function chooseMode(mode: SetModeName): void {
    showMode(mode);
    settings.change(COMPUTER.choose({ ...last, mode }));
  }

  const name = (
    <>
      {levelName(level)}{" "}
      {level === contests?.suggested && <span class="badge">{t("setup.suggested")}</span>}
    </>
  );
  const banner = (
    <Banner title={name} picture={<LevelFace level={level} />}>
      <small>{t("setup.pace", { n: itemAt(LEVEL_SECONDS, level - 1) })}</small>{" "}
      <small>{facts(t("unit.level", { n: level }), isMet && t("setup.record", record))}</small>
    </Banner>
  );
  return (
    <SetupPage options={{ ...last, level }} banner={banner} onMode={chooseMode}>
      <Choices
        label={t("contest.levels")}
        options={namesOf(range(1, MAX_LEVEL + 1), levelName)}
        value={`${level}`}
        picture={(each) => <LevelFace level={Number(each)} />}
        onChange={(each) => setPicked(Number(each))}
      />
    </SetupPage>
  );
}
