import type { JSX } from "preact";
import { goHome } from "../../platform/history.ts";
import type { Problem } from "../../play/problem.ts";
import { Button } from "../controls/button.tsx";
import { Page, Panel } from "../controls/page.tsx";
import { describeProblem, problems } from "../words/problems.ts";

/** Says why an address can't be opened, and leads onward. */
export function Message({ text }: { text: string }): JSX.Element {
  return (
    <Page title={problems.title}>
      <Panel>
        <p role="alert">{text}</p>
        <p class="muted">{problems.untouched}</p>
        <Button tone="primary" onClick={goHome}>
          {problems.onward}
        </Button>
      </Panel>
    </Page>
  );
}

export function BadAddress({ problem }: { problem: Problem }): JSX.Element {
  return <Message text={describeProblem(problem)} />;
}
