import { compile, type Tree } from "./compile.ts";

const HEAD = `// The values of each message that has any. Generated from the catalogues by \`npm run words\`.
// biome-ignore-all format: one line for each message

type Shown = string | number;
type Key = string | number | boolean;

export interface MessageValues {`;

/** From the narrowest: a value that is used in two ways must suit both. */
const TYPES = ["number", "Shown", "Key"] as const;

function usesIn(message: Tree): [name: string, type: (typeof TYPES)[number]][] {
  if (typeof message === "string") return [];
  return message.flatMap((part) => {
    if (typeof part === "string") return [];
    if (part[1] === undefined) return [[part[0], "Shown"]];
    const inner = typeof part[2] === "object" ? Object.values(part[2]).flatMap(usesIn) : [];
    return [[part[0], part[1] === "select" ? "Key" : "number"], ...inner];
  });
}

/** The text of src/locales/values.ts. A call must give what any language uses, or may use. */
export function messageTypes(
  catalogues: Record<string, string>[],
  spare: Record<string, object>,
): string {
  const ids = new Set(catalogues.flatMap(Object.keys).sort());
  const lines = [...ids].flatMap((id) => {
    const uses = catalogues.flatMap((catalogue) => usesIn(compile(catalogue[id] ?? "")));
    for (const name of Object.keys(spare[id] ?? {})) uses.push([name, "Key"]);
    const fields = [...new Set(uses.map(([name]) => name).sort())].map((name) => {
      const type = TYPES.find((each) => uses.some((use) => use[0] === name && use[1] === each));
      return `${name}: ${type}`;
    });
    return fields.length > 0 ? `  "${id}": { ${fields.join("; ")} };` : [];
  });
  return [HEAD, ...lines, "}\n"].join("\n");
}
