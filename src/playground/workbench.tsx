// The workbench, with our examples, guides and workers.
import sources from "playfold:examples";
import guides from "playfold:guides";
import styles from "playfold:workbench-styles";
import type { JSX } from "preact";
import { Desk } from "../hosts/web/workbench/desk.ts";
import { Workbench } from "../hosts/web/workbench/workbench.tsx";

const DESK = new Desk(sources.welcome ?? "", (name) => new Worker(`${name}-worker.js`));

document.head.appendChild(document.createElement("style")).textContent = styles;

export function WorkbenchSection({ path }: { readonly path: readonly string[] }): JSX.Element {
  return <Workbench path={path} desk={DESK} examples={sources} guides={guides} />;
}
