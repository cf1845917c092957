// Loads the view for the address, and works the bar above it.

import { byId, notice } from "./dom.js";
import { startList } from "./list.js";
import { startProblem } from "./problem.js";
import { markup, prefer, signIn } from "./server.js";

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
// Pasting a new link into an open tab changes only the fragment.
addEventListener("hashchange", () => location.reload());
// A list that the Back button brings out of the browser's cache would miss what was just solved.
addEventListener("pageshow", (event) => event.persisted && location.reload());

function countDown(clock) {
  const seconds = Math.max(0, Math.round(clock.dataset.deadline - Date.now() / 1000));
  clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  if (seconds) setTimeout(countDown, 1000, clock);
}

try {
  await signIn();
  main.innerHTML = await markup(`/ui${location.pathname}${location.search}`);
  document.title = `${byId("title").content.textContent} · ${document.title}`;
  main.querySelectorAll("[data-deadline]").forEach(countDown);
  main.querySelectorAll(".filters").forEach(startList);
  for (const page of main.querySelectorAll(".workbench")) await startProblem(page);
} catch (error) {
  main.prepend(notice(error));
}
