import type { Plugin } from "rolldown";
import { projectFile } from "./paths.ts";
import { neverTrue, type Rewrite, rewritten, withoutMembers } from "./rewrite.ts";

// Lit makes its production build by turning flags off in its readable sources. This does the same, and also turns off
// the features that the widget does not use.

const LIT_SOURCE = /[\\/](lit-html|lit-element|reactive-element)[\\/]development[\\/]/;

const REWRITES: readonly Rewrite[] = [
  [/^(DEV_MODE|ENABLE_\w+|polyfillSupport) = .*/, "$1 = undefined"],
  [/^JSCompiler_renameProperty\(('\w+'), \w+\)$/, "$1"],
  // Compiled templates, the svg and mathml tags, and bindings on an element, in a comment or in raw text.
  ["typeof type === 'number'", "true"],
  ...neverTrue("type === SVG_RESULT", "type === MATHML_RESULT"),
  ...neverTrue("templatePart.type === ELEMENT_PART", "name.startsWith(marker)"),
  ...neverTrue("match[COMMENT_START] === '!--'", "regex === commentEndRegex"),
  ...neverTrue("(i = node.data.indexOf(marker, i + 1)) !== -1"),
  ...neverTrue("rawTextElement.test(match[TAG_NAME])", "rawTextElement.test(node.tagName)"),
  // Decorators, and options of properties and listeners.
  ...neverTrue("metadata !== null", "superCtor._initializers !== undefined", "elementProperties.size > 0"),
  ...neverTrue("options.state", "options.useDefault", "this.prototype.hasOwnProperty(name)"),
  ...neverTrue("useDefault && !(this.__defaultValues ??= new Map()).has(name)"),
  ...neverTrue(...["capture", "once", "passive"].map((option) => `newListener.${option} !== oldListener.${option}`)),
  [/^(metadata|emptyStringForBooleanAttribute) = .*/, "$1 = ''"],
  ["getOwnPropertySymbols(props)", "[]"],
  [/^case (Number|Object|Array):.*/, ""],
  // Styles that are not a list, and listeners that are objects.
  [/^static finalizeStyles\(.*/, "static finalizeStyles(styles) { return styles; }"],
  ["typeof this._$committedValue === 'function'", "true"],
  // `repeat` without keys, and `guard` without a list.
  [/^if \(template === undefined\) \{ template = keyFnOrTemplate;.*/, "keyFn = keyFnOrTemplate;"],
  ["Array.isArray(value)", "true"],
  // Directives that move between lists, or are in the wrong place.
  ...neverTrue("oldParent !== containerPart", "partInfo.type !== PartType.CHILD"),
  // `live` on anything but a property.
  ["part.type === PartType.PROPERTY", "true"],
  ["partInfo.type === PartType.PROPERTY", "true"],
  ["isSingleExpression(partInfo)", "true"],
  // Hooks that the element does not override, and what it takes to render beside <style> elements.
  ["this.shouldUpdate(changedProperties)", "true"],
  [/^(this\.(firstUpdated|updated)\(changedProperties\)|this\.renderOptions\.renderBefore .*);$/, ";"],
  [/^options\?\.(renderBefore|creationScope)$/, "undefined"],
  ...withoutMembers("shouldUpdate|firstUpdated|updated"),
  // What only other directives ask of a part.
  [/^constructor\(\) \{ super\(\.\.\.arguments\); this\.type = \w+; \}$/, ""],
  [/^this\.type = \w+_PART;$/, ";"],
  ...withoutMembers("parentNode|tagName|startNode|endNode"),
  // Controllers, async directives, server rendering, and the count of Lit's copies.
  [/^[^{]*(__controllers|_initializers|[cC]onnect(ed|ionChanged)\b.*\(|isConnected =|_\$disconnectable).*;$/, ";"],
  [/^[^{]*(HydrateSupport|Versions \?\?=|[mM]etadata \?\?=).*;$/, ";"],
  ...withoutMembers(String.raw`addInitializer|(add|remove)Controller|setConnected|disconnectedCallback|_\$isConnected`),
  [/^_(?!ChildPart)\w+: \w+$/, "...{}"],
];

/** All that the widget may import. Anything else may need what is turned off above. */
const KNOWN_TO_WORK = /^(type \w+|css|guard|html|LitElement|live|noChange|nothing|repeat)$/;

export const trimLit: Plugin = {
  name: "trim-lit",
  resolveId: (source): string | null => (source === "./css-tag.js" ? projectFile("scripts/widget/css-tag.ts") : null),
  transform(code, id): string | null {
    if (LIT_SOURCE.test(id)) return rewritten(code.replace(/\bwrap\(/g, "("), id, REWRITES);
    const names = [...code.matchAll(/import \{ (.*) \} from "lit\b/g)].flatMap(([, list = ""]) => list.split(", "));
    const unknown = names.find((name) => !KNOWN_TO_WORK.test(name));
    return unknown ? this.error(`${id} imports ${unknown}. Check it against scripts/widget/lit.ts.`) : null;
  },
};
