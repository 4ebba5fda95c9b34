import { html, nothing, type TemplateResult } from "lit";
import type { SystemDescription } from "../../rules/model/description.ts";
import type { Comparison } from "../../rules/party/types.ts";
import type { Calculator } from "../calculator.ts";
import { characterFields } from "../parts/character.ts";
import { CHEVRON, faultOf, icon } from "../parts/controls.ts";
import { noticeList } from "../parts/notices.ts";
import { calculate, downloadFailure } from "../party/engine.ts";
import { heading, partStyles } from "../party/parts.ts";
import { houseRulesOf } from "../set-aside.ts";
import { formStyles } from "../styles/form.ts";
import { tableStyles } from "../styles/tables.ts";
import { Task } from "../task.ts";
import type { View } from "../views.ts";
import { commonProblems, percent, renderChart, renderDifferences } from "./chart.ts";
import { compareStyles } from "./styles.ts";

/** The range of the sure answers or, where there are none, of what can be counted. */
function summaryOf({ results }: Comparison): [headline: string, detail: string] {
  const sure = results.filter(({ complete }) => complete);
  const counted = sure.length > 0 ? sure : results;
  const shares = counted.flatMap(({ share }) => share ?? []);
  if (shares.length === 0) return ["No sure answer", "No system can count all of this load."];
  const range = [...new Set([Math.min(...shares), Math.max(...shares)].map(percent))].join(" to ");
  if (sure.length === 0) return [`At least ${range}`, "The share of capacity, as far as it can be counted."];
  const penalised = sure.filter(({ effects }) => effects.length > 0).length;
  const unsure = results.length - sure.length;
  const others = unsure === 0 ? "" : ` ${unsure === 1 ? "Another" : `${unsure} others`} cannot count it all.`;
  return [`${range} of capacity`, `Penalties in ${penalised || "none"} of ${sure.length} systems.${others}`];
}

/** One sheet under every system. */
export default class CompareView implements View {
  readonly #calculator: Calculator;
  readonly #comparison: Task<Comparison>;
  readonly #inventory: Task<View>;
  #showsItems = false;

  constructor(calculator: Calculator) {
    this.#calculator = calculator;
    this.#comparison = new Task(calculator);
    this.#inventory = new Task(calculator);
    calculator.adopt(formStyles, tableStyles, partStyles, compareStyles);
  }

  #renderItems(system: SystemDescription): TemplateResult {
    const calculator = this.#calculator;
    const toggle = (): void => {
      this.#showsItems = !this.#showsItems;
      calculator.redraw();
    };
    const load = async (): Promise<View> => new (await import("../deferred.ts")).default(calculator);
    return html`<div class="band show-items">
        <button class="quiet" aria-expanded=${this.#showsItems} @click=${toggle}>
          ${calculator.element.readonly ? "The items" : "Edit the items"}${icon(CHEVRON)}
        </button>
      </div>
      ${this.#showsItems ? [this.#inventory.follow([], load)?.render(system), faultOf(this.#inventory, calculator)] : nothing}`;
  }

  render(system: SystemDescription): unknown {
    const calculator = this.#calculator;
    const { sheet, element, edited } = calculator;
    const comparison = this.#comparison.follow([sheet, element.api], () =>
      calculate(calculator, "compare", { ...sheet, rules: houseRulesOf(calculator) }),
    );
    const error = this.#comparison.error ?? downloadFailure(calculator);
    const [headline, detail] = comparison ? summaryOf(comparison) : [];
    // Some system in the chart reads each of these, whether or not the chosen one does.
    const everySystem: SystemDescription = {
      ...system,
      uses: ["strength", "exceptionalStrength", "size"],
      sizes: undefined,
    };

    const problems = comparison ? commonProblems(comparison) : [];
    return html`<div class="compare">
      <div class="lead" part="answer">
        ${faultOf({ error }, calculator)}
        ${comparison ? heading(headline, detail) : nothing}
        ${characterFields(calculator, everySystem)}
        ${noticeList(problems)}
      </div>
      ${comparison ? [renderChart(comparison, problems), renderDifferences(comparison)] : nothing}${this.#renderItems(system)}
      <p class="unseen" role="status">${edited && comparison ? `${headline}. ${detail}` : ""}</p>
    </div>`;
  }
}
