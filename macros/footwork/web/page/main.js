import "./calculator/actions.js";
import "./house/page.js";
import "./shell/folds.js";
import "./ui/taps.js";
import { RulesCalculator } from "./calculator/calculator.js";
import { RulesSwitches } from "./house/switches.js";
import { RulesView } from "./house/views.js";

customElements.define("rules-calculator", RulesCalculator);
customElements.define("rules-view", RulesView);
customElements.define("rules-switches", RulesSwitches);
