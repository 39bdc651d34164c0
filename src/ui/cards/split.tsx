import "./split.css";
import type { JSX } from "preact";
import type { Lead } from "../../play/learn/ways.ts";
import { groupsOf } from "../words/ways.ts";

/** The count of a feature that a lead rests on, with the marked groups ringed like their cards. */
export function Split({ lead }: { lead: Lead }): JSX.Element {
  return (
    <span class="split">
      {groupsOf(lead).map(({ n, name, isMarked }) => (
        <span key={name} data-marked={isMarked || undefined}>
          <b>{n}</b> {name}{" "}
        </span>
      ))}
    </span>
  );
}
