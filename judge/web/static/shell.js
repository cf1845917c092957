// Works the bar at the top of every page, and loads the view for the address.

import { byId } from "./dom.js";
import { markup, prefer } from "./server.js";

const root = document.documentElement;
export const main = document.querySelector("main");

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

export async function loadView() {
  main.innerHTML = await markup(`/ui${location.pathname}${location.search}`);
  document.title = `${byId("title").content.textContent} · ${document.title}`;
}
