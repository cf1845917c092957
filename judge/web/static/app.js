// Loads the view for the address, and works the bar above it.

import { byId, element, notice } from "./dom.js";
import { startExamples } from "./forms.js";
import { startLesson } from "./lessons.js";
import { lastFilters, startList } from "./list.js";
import { startMock } from "./mock.js";
import { startProblem } from "./problem.js";
import { markup, prefer, signIn, words } from "./server.js";
import { startTransfer } from "./transfer.js";

const root = document.documentElement;
const main = document.querySelector("main");

byId("locale").onclick = (event) => {
  prefer("locale", event.target.value);
  location.reload();
};
byId("theme").onclick = () => {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = (root.dataset.theme || system) === "dark" ? "light" : "dark";
  prefer("theme", root.dataset.theme);
};
for (const link of document.querySelectorAll("nav a")) {
  if (link.pathname === location.pathname) link.ariaCurrent = "page";
}
if (location.pathname.startsWith("/problems/")) byId("to-list").href = `/${lastFilters()}`;
// Pasting a new link into an open tab changes only the fragment.
addEventListener("hashchange", () => location.reload());
// A list that the Back button brings out of the browser's cache would miss what was just solved.
addEventListener("pageshow", (event) => event.persisted && location.reload());

/** The view comes too late for the browser to put it back where it was. */
function keepScrolling() {
  const key = () => `scroll ${location.pathname}${location.search}`;
  const isReturn = performance.getEntriesByType("navigation")[0]?.type !== "navigate";
  history.scrollRestoration = "manual";
  if (isReturn) scrollTo(0, Number(sessionStorage.getItem(key())));
  addEventListener("pagehide", () => sessionStorage.setItem(key(), scrollY));
}

async function showView() {
  main.innerHTML = await markup(`/ui${location.pathname}${location.search}`);
  document.title = `${byId("title").content.textContent} · ${document.title}`;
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
