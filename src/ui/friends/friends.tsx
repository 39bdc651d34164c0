import "../kit/poster.css";
import "./friends.css";
import { Flag, LogIn, Users } from "@lucide/icons";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { MAX_PLAYERS, MIN_PLAYERS, range } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { isolate } from "../../locales/locale.ts";
import { navigate } from "../../platform/history.ts";
import type { Reach } from "../../platform/room-server.ts";
import { openRoom, probe } from "../../platform/rooms.ts";
import { visible } from "../../platform/visibility.ts";
import { TOGETHER } from "../../play/contest/together.ts";
import { lastRoom } from "../../play/rooms/client/seat.ts";
import { roomAddress, spacedCode } from "../../play/rooms/code.ts";
import { Button, LinkButton } from "../kit/button.tsx";
import { Icon } from "../kit/icon.tsx";
import { Panel } from "../kit/panel.tsx";
import { Face } from "../members/face.tsx";
import { CodeForm } from "../modes/code.tsx";
import { useLibrary } from "../page/context.ts";
import { Page } from "../page/page.tsx";
import { useInHand } from "../page/use-in-hand.ts";
import { storedHook } from "../page/use-stored.ts";
import { RaceByLink, reasonLine, WithoutRooms } from "../room/unreachable.tsx";

/** A server that is being restarted is back by then. */
const PROBE_AGAIN_MS = 5000;

const useLastRoom = storedHook(async ({ repository }) => ({ code: await lastRoom(repository) }));

/** The one door to playing with other people: in a room, round one phone, or by a link. */
export function FriendsPage(): JSX.Element {
  const reach = useReach();
  const { value: last, error } = useLastRoom();
  const trouble = reach === "ready" ? undefined : reach;
  return (
    <Page title={t("page.friends")}>
      {(last || !!error) && (
        <>
          <div class="poster friends stack" data-surface data-tint="set">
            <span>
              {range(0, 4).map((look) => (
                <Face key={look} look={look} />
              ))}
            </span>
            <p role="status">{trouble ? reasonLine(trouble) : t("friends.pitch")}</p>
            {trouble ? (
              <WithoutRooms reason={trouble} />
            ) : (
              <Button tone="primary" onClick={() => navigate(openRoom())}>
                {t("friends.open")}
              </Button>
            )}
          </div>
          {last?.code && (
            <LinkButton icon={LogIn} href={roomAddress(last.code)}>
              {t("friends.back", { code: isolate(spacedCode(last.code)) })}
            </LinkButton>
          )}
          <Panel>
            <CodeForm expects="room" label={t("room.code")} submit={t("friends.join")} />
          </Panel>
          <OtherWays hasLink={!trouble || trouble === "too-old"} />
        </>
      )}
    </Page>
  );
}

/** Undefined until the server has answered or failed to. A failure is tried again while in view. */
function useReach(): Reach | undefined {
  const [reach, setReach] = useState<Reach>();
  const isInView = visible.value;
  useEffect(() => {
    if (!isInView) return;
    const done = new AbortController();
    let again: ReturnType<typeof setTimeout> | undefined;

    async function ask(): Promise<void> {
      const answer = await probe();
      clearTimeout(again);
      if (done.signal.aborted) return;
      setReach(answer);
      if (answer !== "ready") again = setTimeout(ask, PROBE_AGAIN_MS);
    }

    for (const change of ["online", "offline"]) addEventListener(change, ask, done);
    void ask();
    return () => {
      done.abort();
      clearTimeout(again);
    };
  }, [isInView]);
  return reach;
}

function OtherWays({ hasLink }: { hasLink: boolean }): JSX.Element {
  const { settings } = useLibrary();
  const [isOpen, setOpen] = useState(false);
  const inHand = useInHand([TOGETHER.slot(TOGETHER.chosen(settings.current.value))]);
  const isUnderWay = inHand?.kindsUnderWay.includes("together") || inHand?.games[0]?.isUnderWay();
  return (
    <>
      <a class="panel other-way" href="#/modes/together">
        <Icon of={Users} />
        <b>{t("game.together")}</b>{" "}
        <small class="muted">
          {isUnderWay
            ? t("modes.inProgress")
            : t("friends.together", { min: MIN_PLAYERS, max: MAX_PLAYERS })}
        </small>
      </a>
      {hasLink && (
        <button type="button" class="panel other-way" onClick={() => setOpen(true)}>
          <Icon of={Flag} />
          <b>{t("friends.byLink")}</b> <small class="muted">{t("friends.anyTime")}</small>
        </button>
      )}
      {isOpen && <RaceByLink onClose={() => setOpen(false)} />}
    </>
  );
}
