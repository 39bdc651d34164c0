import type { JSX } from "preact";
import { loadAllRules } from "../../play/flow/request.ts";
import { useFlow } from "../page/context.ts";
import { onDemand, useFetchAhead } from "../page/on-demand.tsx";
import { Unloaded } from "../page/unloaded.tsx";
import { GameScreen, TABLES } from "./tables.tsx";

const NewerSave = onDemand(async () => (await import("./newer.tsx")).NewerSave);
const Obstructed = onDemand(async () => (await import("./obstacles.tsx")).Obstructed);
const ReplaceQuestion = onDemand(async () => (await import("./obstacles.tsx")).ReplaceQuestion);

/** It draws nothing, but a failure to load is told as any screen's is. */
const FetchRules = onDemand(() => loadAllRules().then(() => () => null));

/** Draws whatever the flow has made of a game's address. */
export function GameRoute(): JSX.Element | null {
  const flow = useFlow();
  useFetchAhead(ReplaceQuestion);
  const [session, question, obstacle] = [
    flow.session.value,
    flow.question.value,
    flow.obstacle.value,
  ];
  if (flow.lacksRules.value) return <FetchRules />;
  if (obstacle?.kind === "unloaded") return <Unloaded />;
  if (obstacle) return <Obstructed obstacle={obstacle} />;
  if (flow.needsUpdate.value) return <NewerSave onDeal={() => flow.accept()} />;
  if (!session) return null;
  return (
    <>
      {/* Following another window gives a game a new session, and no hook may keep the old one. */}
      <GameScreen key={session} session={session} screens={TABLES} />
      {question && <ReplaceQuestion request={question} />}
    </>
  );
}
