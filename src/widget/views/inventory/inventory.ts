import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import type { SystemDescription } from "../../../rules/model/description.ts";
import type { Item } from "../../../rules/model/sheet.ts";
import type { Answer, Calculator } from "../../calculator.ts";
import type { SystemContents } from "../../engine/engine.ts";
import { faultOf } from "../../parts/controls.ts";
import { formStyles } from "../../styles/form.ts";
import { Task } from "../../task.ts";
import type { View } from "../../views.ts";
import { renderDetails } from "./details.ts";
import { Editor } from "./editor.ts";
import { type Figures, figuresByKey } from "./figures.ts";
import { readersOwn } from "./importer.ts";
import { renderRow } from "./row.ts";
import { inventoryStyles } from "./styles.ts";
import { Toolbar } from "./toolbar.ts";
import { flatten, type Key, type Line, unnumbered } from "./tree.ts";

/** From this many lines, those off the screen are not laid out. */
const LONG_LIST = 60;

/** A view that shows the list inside itself. */
export interface Host {
  readonly editor: Editor;
  /** What comes before an open line's details. */
  renderActions?(line: Line): unknown;
  /** A line, in place of the usual one. */
  renderLine?(line: Line, figures?: Figures): unknown;
}

/** The list of items, and the tools that edit it. */
export default class InventoryView implements View {
  readonly #calculator: Calculator;
  readonly #host?: Host;
  readonly #text: Task<{ text: string; items: Item[] }>;
  readonly #summary: Task<SystemContents>;
  #session?: { readonly generation: number; readonly editor: Editor; readonly toolbar: Toolbar };
  #figures: { answer?: Answer; items?: Item[]; byKey: ReadonlyMap<Key, Figures> } = { byKey: new Map() };

  constructor(calculator: Calculator, host?: Host) {
    this.#host = host;
    this.#calculator = calculator;
    this.#text = new Task(calculator);
    this.#summary = new Task(calculator);
    calculator.adopt(formStyles, inventoryStyles);
    const { renderRoot } = calculator.element;
    // A file may be dropped, and a list pasted, anywhere on the card.
    for (const type of ["dragover", "drop", "paste", "keydown"]) {
      renderRoot.addEventListener(type, (event) => {
        const shown = renderRoot.querySelector<Element & { view?: View }>(".inventory:has(.adder)");
        if (shown?.view === this) this.#session?.toolbar.handle(event);
      });
    }
  }

  /** The sheet's items as an array, or undefined while its item text is being read. */
  #itemsOf(editor: Editor): Item[] | undefined {
    const { sheet, engine } = this.#calculator;
    const { items: text = [] } = sheet;
    if (typeof text !== "string") return text;
    if (!text.trim()) return [];
    const read = this.#text.follow([text, sheet.system, sheet.options, editor], async () => {
      const { items, notices } = await engine.read(sheet, text);
      editor.textNotices = readersOwn(notices).filter(({ severity }) => severity !== "note");
      return { text, items: unnumbered(items) };
    });
    return read?.text === text ? read.items : undefined;
  }

  #figuresOf(): ReadonlyMap<Key, Figures> {
    const { answer } = this.#calculator;
    const assessed = answer?.sheet.items;
    const read = this.#text.value;
    const items = typeof assessed === "string" ? (read?.text === assessed ? read.items : undefined) : assessed;
    if (answer !== this.#figures.answer || items !== this.#figures.items) {
      this.#figures = { answer, items, byKey: answer && items ? figuresByKey(items, answer.result) : new Map() };
    }
    return this.#figures.byKey;
  }

  #renderLines(editor: Editor, lines: readonly Line[], system: SystemDescription): TemplateResult {
    const { sheet, engine, result, element } = this.#calculator;
    const byKey = this.#figuresOf();
    const details = (line: Line): TemplateResult => {
      const summary = this.#summary.follow([system.id, sheet.rules], () => engine.summarize(sheet, true));
      return html`${this.#host?.renderActions?.(line)}${renderDetails(editor, line, { lines, figures: byKey, summary })}${faultOf(this.#summary, this.#calculator)}`;
    };
    const row = (line: Line): unknown => {
      const figures = byKey.get(line.key);
      if (this.#host?.renderLine) return this.#host.renderLine(line, figures);
      const open = line.key === editor.open && !element.readonly ? details(line) : undefined;
      // An edit redraws only the lines that it changed.
      const shown = [
        line.item,
        line.depth,
        figures?.load,
        figures?.state,
        figures?.rule,
        figures?.notices.map(({ message }) => message).join(),
        figures?.packed.map(({ item, load }) => item + load).join(),
        open,
        element.readonly,
        sheet.units,
        result?.unit,
        system.id,
        editor,
      ];
      return guard(shown, () => renderRow(editor, line, figures, open));
    };
    return html`<ul class="items ${lines.length > LONG_LIST ? "long" : ""}" part="items" aria-label="Items">
      ${repeat(lines, ({ key }) => key, row)}
    </ul>`;
  }

  render(system: SystemDescription): unknown {
    const calculator = this.#calculator;
    const { generation, element } = calculator;
    if (this.#session?.generation !== generation) {
      const editor = this.#host?.editor ?? new Editor(calculator);
      // A line that the page has handed back stays open.
      editor.open = this.#session?.editor.open ?? editor.open;
      this.#session = { generation, editor, toolbar: new Toolbar(editor, this.#session?.toolbar) };
    }
    const { editor, toolbar } = this.#session;
    const items = this.#itemsOf(editor);
    if (!items) return calculator.error ? nothing : faultOf(this.#text, calculator);
    editor.items = items;
    const lines = flatten(items);
    const hint = element.readonly ? "" : " Type an item, paste a list, or drop a character file here.";

    return html`<div class="inventory" part="inventory" .view=${this}>
      ${element.readonly ? nothing : toolbar.renderTop(lines)}
      <div class="listing">
        ${lines.length > 0 ? this.#renderLines(editor, lines, system) : html`<p class="empty caption">No items yet.${hint}</p>`}
        ${element.readonly ? nothing : toolbar.renderFiles()}
        ${element.readonly || editor.isHosted ? nothing : toolbar.renderBottom()}
      </div>
    </div>`;
  }
}
