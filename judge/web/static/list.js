// Searches and filters the problem list. The address keeps the choice.

import { byId, fill } from "./dom.js";
import { markup } from "./server.js";

export function startList(form) {
  let shown = Promise.resolve();
  form.oninput = () => {
    const query = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
    history.replaceState(null, "", query.size ? `/?${query}` : "/");
    const view = markup(`/ui/?${query}`).then((text) =>
      new DOMParser().parseFromString(text, "text/html"),
    );
    const part = (id) => view.then((page) => page.getElementById(id).innerHTML);
    fill(
      byId("choice"),
      part("choice").catch(() => ""),
    );
    shown = fill(byId("rows"), part("rows"));
  };
  form.onsubmit = (event) => event.preventDefault();
  form.search.onkeydown = async (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    await shown;
    byId("rows").querySelector("a[href^='/problems/']")?.click();
  };
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === form.search) return;
    event.preventDefault();
    form.search.select();
  });
}
