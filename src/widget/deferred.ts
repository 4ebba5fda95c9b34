// What can wait for the first answer and needs no catalog, as one download. Import these lazily through this
// file: a lazy import of one of them alone makes the bundler add a wrapper.

// Side by side, the styles gzip smaller.
import "./styles/form.ts";
import "./extras/styles.ts";
import "./views/inventory/styles.ts";

export { DIRECTORY } from "../rules/systems/directory.ts";
export { acceptSheet } from "./accept.ts";
export { judge } from "./engine/local-core.ts";
export { default as Extras } from "./extras/extras.ts";
export { default } from "./views/inventory/inventory.ts";
