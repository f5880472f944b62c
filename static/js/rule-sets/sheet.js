// "Your own rules": keeping, choosing, renaming, sending and deleting sets of rules.
import { leave } from "../navigation/dialogs.js";
import { forgetLink } from "../navigation/trail.js";
import { notice } from "../notices.js";
import { $, element, focusOn } from "../page.js";
import { chooseRules, chosenRules } from "../start/settings.js";
import {
  cleanName,
  described,
  keepSets,
  keptSets,
  linkTo,
  sameName,
  sameRules,
  setNamed,
} from "./kept.js";

/** @import { RuleSet } from "./kept.js" */

const LONGEST = Number($("rule-sets-page").dataset.longest);

/**
 * What is being done to one set, by its name. "Replace" asks whether the chosen rules may.
 * @type {{ name: string, doing: "Send" | "Rename" | "Delete" | "Replace" } | undefined}
 */
let busy;
let problem = "";
const newName = nameField("Name them", () => keepChosen());

/** @type {(label: string, action: () => void, className?: string) => HTMLElement} */
const button = (label, action, className = "") =>
  element("button", { onclick: () => action(), className }, label);
/** @param {HTMLElement[]} some */
const buttons = (...some) => element("div", { className: "buttons" }, ...some);
/** @param {string} name Typed by someone, so it is kept apart from the words round it. */
const quoted = (name) => element("span", {}, "“", element("bdi", {}, name), "”");

/** @type {(caption: string, entered: () => void) => { label: HTMLElement, input: HTMLInputElement }} */
function nameField(caption, entered) {
  const input = element("input", { type: "text", maxLength: LONGEST, dir: "auto" });
  input.placeholder = "Grandma’s rules";
  input.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault(); // Or it would also press whatever gets the focus next.
    entered();
  };
  return { label: element("label", { className: "field" }, caption, input), input };
}

/** @type {(next?: typeof busy, wrong?: string) => void} */
function turnTo(next, wrong = "") {
  busy = next;
  problem = wrong;
  refresh();
  const page = $("rule-sets-page");
  const first = page.querySelector(".busy :is(input, textarea, button:last-child)");
  focusOn(/** @type {HTMLElement} */ (first ?? page.parentElement));
  page.querySelector(".problem:not(:empty), .busy")?.scrollIntoView({ block: "nearest" });
}

/** @type {(name: string, ...others: RuleSet[]) => void} With no others, it is deleted. */
function replace(name, ...others) {
  const sets = keptSets().flatMap((set) => (sameName(set.name, name) ? others : [set]));
  turnTo(undefined, keepSets(sets));
}

function keepChosen() {
  const name = cleanName(newName.input.value);
  if (!name) return turnTo(undefined, "Type a name for these rules.");
  const known = setNamed(name);
  newName.input.value = "";
  if (!known) turnTo(undefined, keepSets([{ name, ...chosenRules() }, ...keptSets()]));
  else if (sameRules(known, chosenRules())) turnTo();
  else turnTo({ name: known.name, doing: "Replace" });
}

/** Returns whether the form could take it. @param {RuleSet} set */
function use(set) {
  chooseRules(set);
  const taken = sameRules(set, chosenRules());
  if (!taken) notice("This version of the game hasn’t all the rules of that set.");
  return taken;
}

/** @param {RuleSet} set */
function renaming(set) {
  const rename = () => {
    const name = cleanName(input.value);
    if (!name) turnTo(busy, "Type a name for these rules.");
    else if (!sameName(name, set.name) && setNamed(name))
      turnTo(busy, "Another set has that name.");
    else replace(set.name, { ...set, name });
  };
  const { label, input } = nameField("New name", rename);
  input.value = set.name;
  return [label, buttons(button("Rename", rename), button("Cancel", turnTo))];
}

/** @param {RuleSet} set */
function sending(set) {
  const link = element("textarea", { id: "rule-set-link", readOnly: true, rows: 3 }, linkTo(set));
  const caption = "This link deals a game by these rules, and offers to keep them.";
  const copy = element("button", { className: "go" }, "Copy the link");
  copy.dataset.copy = link.id;
  return [
    element("label", { className: "field" }, caption, link),
    /** @type {HTMLTemplateElement} */ ($("local-warning")).content.cloneNode(true),
    buttons(copy, button("Done", turnTo)),
  ];
}

/** The harmless answer is last, where Delete was. @type {(ask: string, yes: HTMLElement) => Node[]} */
const asking = (ask, yes) => [
  element("p", { role: "status" }, ask),
  buttons(yes, button("No", turnTo)),
];

/** @param {RuleSet} set */
function controlsOf(set) {
  const { name } = set;
  switch (busy?.name === name && busy.doing) {
    case "Rename":
      return renaming(set);
    case "Send":
      return sending(set);
    case "Delete":
      return asking(
        "Delete these rules for good?",
        button("Yes, delete", () => replace(name)),
      );
    case "Replace":
      return asking(
        `Replace them with ${described(chosenRules())}?`,
        button("Yes, replace", () => replace(name, { name, ...chosenRules() })),
      );
    default: {
      const jobs = /** @type {const} */ (["Send", "Rename", "Delete"]);
      const choose = button("Use", () => use(set) && leave($("rule-sets")));
      return [
        buttons(choose, ...jobs.map((doing) => button(doing, () => turnTo({ name, doing })))),
      ];
    }
  }
}

/** @param {RuleSet} set */
function cardOf(set) {
  const className = busy?.name === set.name ? "rule-set busy" : "rule-set";
  return element(
    "section",
    { className, ariaLabel: set.name },
    element("h3", {}, element("bdi", {}, set.name)),
    element("p", { className: "aside" }, described(set)),
    ...controlsOf(set),
  );
}

/** Draw the sheet, the choices under Options and the name on the start screen. */
export function refresh() {
  if (!$("rule-sets").hasAttribute("open")) [busy, problem] = [undefined, ""];
  const [sets, chosen] = [keptSets(), chosenRules()];
  const inUse = sets.find((set) => sameRules(set, chosen));
  $("rule-set-name").replaceChildren(inUse ? element("bdi", {}, inUse.name) : "");

  const choices = $("rule-set-choices");
  const focused = [...choices.children].findIndex((each) => each.matches(":focus"));
  choices.replaceChildren(
    ...sets.map((set) => {
      const ariaPressed = String(sameRules(set, chosen));
      return element("button", { ariaPressed, dir: "auto", onclick: () => use(set) }, set.name);
    }),
  );
  focusOn(/** @type {HTMLElement} */ (choices.children[focused]));

  $("rule-sets-page").replaceChildren(
    element("h3", {}, "The rules that you have chosen"),
    element("p", {}, described(chosen)),
    element(
      "div",
      { className: "with-button" },
      newName.label,
      button("Keep", keepChosen, busy ? "" : "go"),
    ),
    element("p", { className: "problem", role: "alert" }, problem),
    ...sets.map(cardOf),
  );
}

/** The set's own name, or one like it if other rules have that. @param {RuleSet} set */
function freeName(set) {
  let name = set.name;
  for (let number = 2; !sameRules(setNamed(name) ?? set, set); number++) {
    const suffix = ` (${number})`;
    name = [...set.name].slice(0, LONGEST - suffix.length).join("") + suffix;
  }
  return name;
}

/**
 * Offer to keep the rules of the link that was opened. Kept, they become the start screen's.
 * @param {RuleSet} set
 */
export function offer(set) {
  const name = freeName(set);
  if (setNamed(name)) return;
  const keep = () => {
    line.remove();
    const free = freeName(set); // Again, as a set may have been named since the offer.
    const wrong = setNamed(free) ? "" : keepSets([{ ...set, name: free }, ...keptSets()]);
    if (wrong) notice(wrong);
    use(set);
    refresh();
  };
  const decline = () => {
    line.remove();
    forgetLink(); // Or a reload would ask again.
  };
  const clash = name === set.name ? [] : ["You have other rules called ", quoted(set.name), ". "];
  const line = element(
    "div",
    {},
    element("p", {}, ...clash, "Keep this link’s rules as ", quoted(name), "?"),
    button("Keep", keep),
    button("No", decline),
  );
  $("notices").append(line);
}
