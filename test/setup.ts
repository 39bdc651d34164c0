import { loadRules } from "../src/play/games/list.ts";

await loadRules();
