// Loads the view for the address, and works the bar above it.

import { byId, notice } from "./dom.js";
import { startList } from "./list.js";
import { startMock } from "./mock.js";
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

try {
  await signIn();
  main.innerHTML = await markup(`/ui${location.pathname}${location.search}`);
  document.title = `${byId("title").content.textContent} · ${document.title}`;
  startMock();
  main.querySelectorAll(".filters").forEach(startList);
  for (const page of main.querySelectorAll(".workbench")) await startProblem(page);
} catch (error) {
  main.prepend(notice(error));
}
