import type { JSX } from "preact";
import { useFlow } from "../page/context.ts";
import { onDemand, useFetchAhead } from "../page/on-demand.tsx";
import { GameScreen } from "./screens.tsx";

const NewerSave = onDemand(async () => (await import("./newer.tsx")).NewerSave);
const Obstructed = onDemand(async () => (await import("./obstacles.tsx")).Obstructed);
const ReplaceQuestion = onDemand(async () => (await import("./obstacles.tsx")).ReplaceQuestion);

/** Draws whatever the flow has made of a game's address. */
export function GameRoute(): JSX.Element | null {
  const flow = useFlow();
  useFetchAhead(ReplaceQuestion);
  const [session, question, obstacle] = [
    flow.session.value,
    flow.question.value,
    flow.obstacle.value,
  ];
  if (obstacle) return <Obstructed obstacle={obstacle} />;
  if (flow.needsUpdate.value) return <NewerSave onDeal={() => flow.accept()} />;
  if (!session) return null;
  return (
    <>
      <GameScreen session={session} as="Table" />
      {question && <ReplaceQuestion request={question} />}
    </>
  );
}
