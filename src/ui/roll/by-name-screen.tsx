import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { collectionName, ruleIdOf } from "../../app/collections.ts";
import { library } from "../../app/library.ts";
import { MAX_TEXT } from "../../engine/inputs.ts";
import type { Listing } from "../../tables/links.ts";
import { NotFound } from "../shell/not-found.tsx";
import { go, route } from "../shell/router.ts";
import { Screen } from "../shell/screen.tsx";

/** Opens the table or procedure that a link names, with the link's other parameters. */
export function ByNameScreen(): VNode | null {
  const { parameters } = route.value;
  const name = parameters.get("name") ?? "";
  const matches = library.value.called(name);
  const [only, another] = matches;

  function pathTo({ id }: Listing): string {
    const inputs = [...parameters]
      .filter(([key]) => key !== "name")
      .map((pair) => pair.map(encodeURIComponent).join("="));
    return `${ruleIdOf(id)}${inputs.length ? `?${inputs.join("&")}` : ""}`;
  }

  useLayoutEffect(() => {
    if (only && !another) go(pathTo(only), true);
    else if (!name) go("tables", true);
  });
  if (!only) return <NotFound problem={`No table or procedure is called “${name.slice(0, MAX_TEXT)}”.`} />;
  if (!another) return null;
  return (
    <Screen title={only.name} up="tables">
      <p role="alert">Several have this name. Which one do you mean?</p>
      {matches.map((match) => (
        <a class="item entry" key={match.id} href={`#/${pathTo(match)}`}>
          <b>{match.name} </b>
          <small>{collectionName(match.collection)}</small>
        </a>
      ))}
    </Screen>
  );
}
