import { type ESTree, parseSync, Visitor } from "vite";

export interface Span {
  start: number;
  end: number;
}

/** An id in a call of `t`. */
export type Mention = Span &
  (
    | { id: string }
    /** A template such as `medal.${name}`: each id that fits it, by what fills its `gap`. */
    | { family: Record<string, string>; gap: Span }
  );

export interface Source {
  mentions: Mention[];
  imports: string[];
  lazyImports: (Span & { path: string })[];
}

export function idsOf(mention: Mention): string[] {
  return "id" in mention ? [mention.id] : Object.values(mention.family);
}

/** Which of `ids` a source file asks `t` for, and which of the app's files it imports. */
export function readSource(file: string, code: string, ids: readonly string[]): Source {
  const source: Source = { mentions: [], imports: [], lazyImports: [] };
  const isOurs = (path: unknown): path is string => /^\..*\.tsx?$/.test(`${path}`);

  function follow(path: string | undefined, kind: string | undefined): void {
    if (kind !== "type" && isOurs(path)) source.imports.push(path);
  }

  function mentionsIn(node: ESTree.Argument): Mention[] {
    const { start, end } = node;
    const refuse = (why: string): never => {
      throw new Error(`${code.slice(start, end)} in ${file} ${why}`);
    };
    if (node.type === "ConditionalExpression")
      return [node.consequent, node.alternate].flatMap(mentionsIn);
    if (node.type === "Literal") {
      const id = `${node.value}`;
      return ids.includes(id) ? [{ start, end, id }] : refuse("is not in en.json");
    }
    const [gap, ...more] = node.type === "TemplateLiteral" ? node.expressions : [];
    if (node.type !== "TemplateLiteral" || !gap || more.length > 0)
      return refuse("is not a literal, a template with one gap, or a choice between such");
    const [before = "", after = ""] = node.quasis.map(({ value }) => value.raw);
    const members = ids
      .filter((id) => id.startsWith(before) && id.endsWith(after))
      .map((id) => [id.slice(before.length, id.length - after.length), id] as const)
      .filter(([key]) => /^[\w-]+$/.test(key));
    if (members.length === 0) refuse("fits nothing in en.json");
    return [{ start, end, gap, family: Object.fromEntries(members) }];
  }

  new Visitor({
    ImportDeclaration: (node) => follow(node.source.value, node.importKind),
    ExportAllDeclaration: (node) => follow(node.source.value, node.exportKind),
    ExportNamedDeclaration: (node) => follow(node.source?.value, node.exportKind),
    ImportExpression({ start, end, source: path }) {
      if (path.type === "Literal" && isOurs(path.value))
        source.lazyImports.push({ start, end, path: path.value });
    },
    CallExpression({ callee, arguments: [id] }) {
      if (id && callee.type === "Identifier" && callee.name === "t")
        source.mentions.push(...mentionsIn(id));
    },
  }).visit(parseSync(file, code).program);
  return source;
}
