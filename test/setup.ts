import { loadAllRules } from "../src/play/flow/request.ts";

await loadAllRules();
