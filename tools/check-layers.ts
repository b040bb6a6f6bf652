import { readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import ts from "typescript";

/** A folder may import from those before it. Files beside the folders, such as main.tsx, come last. */
const LAYERS = ["dice", "tables", "engine", "rules", "storage", "app", "jobs", "pwa", "ui"];

/** Each file's imports. All paths are relative to the root, with forward slashes. */
type Graph = Map<string, string[]>;

/** Static, lazy and type-only imports, and the `new URL(…, import.meta.url)` that names a worker. */
function specifiersIn(path: string): string[] {
  const specifiers: string[] = [];
  function visit(node: ts.Node): void {
    const named = moduleNamedBy(node);
    if (named && ts.isStringLiteralLike(named)) specifiers.push(named.text);
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest, true));
  return specifiers;
}

function moduleNamedBy(node: ts.Node): ts.Node | undefined {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return node.moduleSpecifier;
  if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument)) return node.argument.literal;
  if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword)
    return node.arguments[0];
  if (ts.isNewExpression(node) && node.arguments?.[1]?.getText() === "import.meta.url")
    return node.arguments[0];
}

function readGraph(root: string): Graph {
  const nameOf = (path: string): string => relative(root, path).split(sep).join("/");
  const importsOf = (path: string): string[] =>
    specifiersIn(path)
      .filter((specifier) => specifier.startsWith("."))
      .map((specifier) => nameOf(resolvedPath(specifier.replace(/\?.*/, ""), path)))
      .filter((name) => !name.startsWith("../"));
  return new Map(ts.sys.readDirectory(root, [".ts", ".tsx"]).map((path) => [nameOf(path), importsOf(path)]));
}

/** TypeScript resolves source files. Styles and data are named in full. */
function resolvedPath(specifier: string, importer: string): string {
  const options = { moduleResolution: ts.ModuleResolutionKind.Bundler, jsx: ts.JsxEmit.Preserve };
  const { resolvedModule } = ts.resolveModuleName(specifier, importer, options, ts.sys);
  return resolvedModule?.resolvedFileName ?? join(dirname(importer), specifier);
}

function rankOf(file: string): number {
  const [folder = "", ...rest] = file.split("/");
  return rest.length ? LAYERS.indexOf(folder) : LAYERS.length;
}

function orderFaults(graph: Graph): string[] {
  return [...graph].flatMap(([file, imports]) =>
    rankOf(file) < 0
      ? [`${file} is in no layer`]
      : imports
          .filter((imported) => rankOf(imported) > rankOf(file))
          .map((imported) => `${file} imports ${imported}, from a later layer`),
  );
}

function circles(graph: Graph): string[] {
  const found: string[] = [];
  const seen = new Set<string>();
  function visit(file: string, trail: string[]): void {
    if (trail.includes(file))
      found.push(`A circle: ${[...trail.slice(trail.indexOf(file)), file].join(" → ")}`);
    if (seen.has(file)) return;
    seen.add(file);
    for (const imported of new Set(graph.get(file))) visit(imported, [...trail, file]);
  }
  for (const file of graph.keys()) visit(file, []);
  return found;
}

const graph = readGraph(resolve(process.argv[2] ?? "src"));
const faults = [...orderFaults(graph), ...circles(graph)];
if (faults.length) {
  console.error(`${faults.join("\n")}\n\nImports point up this list: ${LAYERS.join(", ")}.`);
  process.exitCode = 1;
}
