// The player's progress on the Learn page. The stored layouts are those of docs/formats.md.
import { $, all, element } from "../page.js";
import { store } from "../storage/store.js";
import { today } from "./today.js";

const WELCOME = $("course-words").textContent;
const ABOUT_PRACTICE = $("practice-due").textContent;

/** @type {(key: string, field: string, versions: unknown[]) => unknown[]} */
function storedList(key, field, versions) {
  const { version, [field]: list } = store.read(key) ?? {};
  return versions.includes(version) && Array.isArray(list) ? list : [];
}

export function showProgress() {
  showLessons();
  const drills = /** @type {{ due: string, to_go: number }[]} */ (
    storedList("practice", "drills", [1, 2])
  );
  const due = drills.filter((drill) => drill?.to_go > 0 && drill.due <= today()).length;
  const ready = `${due} ${due === 1 ? "position is" : "positions are"} ready for another try`;
  $("practice-due").textContent = due ? ready : ABOUT_PRACTICE;
}

function showLessons() {
  const names = storedList("lessons", "done", [1]);
  const lessons = all("[data-lesson]");
  const done = lessons.filter(({ dataset }) => names.includes(dataset.lesson));
  for (const lesson of lessons) {
    lesson.querySelector("small")?.remove();
    if (done.includes(lesson)) lesson.append(element("small", {}, " Done"));
  }
  // The games' own lessons share the last number, as any one of them ends the course.
  const numbers = new Set(done.map(({ dataset }) => dataset.number));
  const next = lessons.find(({ dataset }) => !numbers.has(dataset.number));
  const bar = /** @type {HTMLProgressElement} */ ($("course-progress"));
  Object.assign(bar, { value: numbers.size, hidden: numbers.size === 0 });
  const standing = next
    ? `${numbers.size} of ${bar.max} done. Next is “${next.textContent}”.`
    : `All ${bar.max} done. Well played!`;
  $("course-words").textContent = numbers.size ? standing : WELCOME;
  $("next-lesson").hidden = !next;
  $("next-lesson").textContent = numbers.size ? "Next lesson" : "Start";
  $("next-lesson").dataset.go = next?.dataset.go ?? "";
}
