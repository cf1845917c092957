// The page of judge serve: starts whatever its view holds.

import { byId, element, notice } from "./dom.js";
import { startExamples } from "./forms.js";
import { startLesson } from "./lessons.js";
import { lastFilters, startList } from "./list.js";
import { startMock } from "./mock.js";
import { startProblem } from "./problem.js";
import { signIn, words } from "./server.js";
import { loadView, main } from "./shell.js";
import { startTransfer } from "./transfer.js";

if (location.pathname.startsWith("/problems/")) byId("to-list").href = `/${lastFilters()}`;

/** The view comes too late for the browser to put it back where it was. */
function keepScrolling() {
  const key = () => `scroll ${location.pathname}${location.search}`;
  const isReturn = performance.getEntriesByType("navigation")[0]?.type !== "navigate";
  history.scrollRestoration = "manual";
  if (isReturn) scrollTo(0, Number(sessionStorage.getItem(key())));
  addEventListener("pagehide", () => sessionStorage.setItem(key(), scrollY));
}

async function showView() {
  await loadView();
  startMock();
  main.querySelectorAll(".filters").forEach(startList);
  if (byId("export")) startTransfer();
  if (byId("examples")) startExamples();
  for (const lesson of main.querySelectorAll(".lesson")) {
    startLesson(lesson, lesson.dataset.language);
  }
  for (const page of main.querySelectorAll(".workbench")) await startProblem(page);
  keepScrolling();
}

try {
  await signIn();
  if (!("missing" in main.dataset)) await showView();
} catch (error) {
  main.prepend(notice(error));
  if (main.children.length === 1 && `${location.pathname}${location.search}` !== "/") {
    main.append(Object.assign(element("a", "way-out", words.allProblems), { href: "/" }));
  }
}
