// Fetches the code for a player's own rules, once there is a use for it.
import { trail } from "../navigation/trail.js";
import { notice } from "../notices.js";
import { $ } from "../page.js";
import { store } from "../storage/store.js";

export const RULE_SETS = "rule-sets";

/** @param {(sheet: typeof import("./sheet.js")) => void} use */
const withSheet = (use) =>
  import("./sheet.js").then(use, () =>
    notice("Your own rules couldn’t load. Check your connection, and reload."),
  );

export function refreshRuleSets() {
  const open = trail.some(([kind, name]) => kind === "Sheet" && name === RULE_SETS);
  const drawn = $("rule-set-choices").hasChildNodes();
  if (open || drawn || store.get(RULE_SETS)) withSheet((sheet) => sheet.refresh());
}

/** @param {string} set As JSON. It came in the page's address, and Python has checked it. */
export function offerRuleSet(set) {
  withSheet((sheet) => sheet.offer(JSON.parse(set)));
}
