import "./learn.css";
import type { JSX } from "preact";
import { TabPage } from "../page/tab-page.tsx";
import { Places } from "./places.tsx";

export function LearnPage(): JSX.Element {
  return (
    <TabPage tab="learn">
      <Places />
    </TabPage>
  );
}
