import type { Rollup } from "vite";

type Graph = Rollup.ManualChunkMeta;

function reachedFrom(ids: string[], { getModuleInfo }: Graph, isLazyToo = false): Set<string> {
  const reached = new Set(ids);
  for (const id of reached) {
    const { importedIds = [], dynamicallyImportedIds = [] } = getModuleInfo(id) ?? {};
    for (const next of [...importedIds, ...(isLazyToo ? dynamicallyImportedIds : [])]) reached.add(next);
  }
  return reached;
}

/**
 * Left alone, the bundler writes some seventy small files, which compress badly and cost a request each. This
 * groups modules by when they are needed: at launch, to set up a roll, for any other screen,
 * in the worker, or for an import or export.
 */
export function chunkNamer(): Rollup.GetManualChunk {
  let named: { graph: Graph; nameOf(id: string): string | undefined } | undefined;
  return (id, graph) => {
    if (named?.graph !== graph) named = { graph, nameOf: namesIn(graph) };
    return named.nameOf(id);
  };
}

function namesIn(graph: Graph): (id: string) => string | undefined {
  const all = [...graph.getModuleIds()];
  const matching = (pattern: RegExp) => all.filter((id) => pattern.test(id));
  const launch = reachedFrom(matching(/\.html$/), graph);
  const worker = reachedFrom(matching(/\/jobs\/worker\.ts$/), graph, true);
  const workerAtStart = reachedFrom(matching(/\/jobs\/worker\.ts$/), graph);
  const page = reachedFrom(matching(/\.html$/), graph, true);
  const roll = reachedFrom(matching(/\/roll-screen\.tsx$/), graph);
  return (id) => {
    if (launch.has(id)) return worker.has(id) ? "core" : "index";
    if (roll.has(id)) return worker.has(id) ? "core" : "roll";
    if (worker.has(id)) return page.has(id) ? "shared" : workerAtStart.has(id) ? "worker" : "readers";
    if (!/\/(src|node_modules)\//.test(id)) return;
    return "screens";
  };
}
