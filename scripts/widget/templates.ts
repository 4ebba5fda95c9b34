import { transformSync } from "esbuild";
import type { Plugin } from "rolldown";
import { Visitor } from "rolldown/utils";
import { type Edit, edited } from "./edits.ts";

/** esbuild leaves the spaces in custom properties and in whatever uses them. */
const minifyCss = (css: string): string =>
  transformSync(css, { loader: "css", minify: true })
    .code.trim()
    .replace(/(?<=[:,]) | (?=[*/] )|(?<= [*/]) /g, "");

/** A line break next to a tag is only layout. Any other separates words or attributes. One word needs no quotes. */
const minifyHtml = (html: string): string =>
  html
    .replace(/(?<=>)\s*\n\s*|\s*\n\s*(?=<|\/?>)/g, "")
    .replace(/\s*\n\s*/g, " ")
    .replace(/(?<= [a-z-]+=)"([\w-]+)"(?=[ >])/g, "$1");

/** Minifies Lit's `css` and `html` templates, which a JavaScript minifier must leave alone. */
export const minifyTemplates: Plugin = {
  name: "minify-templates",
  transform: {
    filter: { id: /src[\\/]widget[\\/]/ },
    handler(code, id): string {
      const edits: Edit[] = [];
      const visitor = new Visitor({
        TaggedTemplateExpression({ tag, quasi }): void {
          if (tag.type !== "Identifier" || !["css", "html"].includes(tag.name)) return;
          if (tag.name === "css" && quasi.quasis.length > 1) throw new Error(`${id}: css takes no values.`);
          const minify = tag.name === "css" ? minifyCss : minifyHtml;
          for (const { start, value } of quasi.quasis) {
            edits.push({ start: start + 1, end: start + 1 + value.raw.length, text: minify(value.raw) });
          }
        },
      });
      visitor.visit(this.parse(code, { lang: "ts" }));
      return edited(code, edits);
    },
  },
};
