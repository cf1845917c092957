// The page of judge host, for a student and for the instructor.

import { startBanner } from "./banner.js";
import { byId, download, keepingFocus, notice, on } from "./dom.js";
import { keepTyped } from "./forms.js";
import { startProblem } from "./problem.js";
import { ask, markup, role, signIn, TOKEN } from "./server.js";
import { loadView, main } from "./shell.js";

const REFRESH_MS = role === "instructor" ? 3000 : 15000;

function askForCode() {
  main.replaceChildren(byId("signing-in").content.cloneNode(true));
  const [form, box] = [main.querySelector("form"), byId("access-code")];
  box.focus();
  form.onsubmit = async (event) => {
    event.preventDefault();
    // A Chinese keyboard may type wide letters, and a header takes none.
    const code = box.value.normalize("NFKC").replace(/[^a-z0-9]/gi, "");
    form.querySelector(".error")?.remove();
    try {
      await ask("/ui/banner", undefined, { headers: { Authorization: `Bearer ${code}` } });
      become(code);
    } catch (error) {
      form.append(notice(error));
    }
  };
}

/** The next student at this computer must find nothing of the last one's. */
function become(token) {
  if (token) localStorage.setItem(TOKEN, token);
  else localStorage.removeItem(TOKEN);
  leave();
}

function leave() {
  // Pages store what was typed as they close, so this must come after them.
  addEventListener("pagehide", () => sessionStorage.clear());
  location.reload();
}

async function signOut() {
  const sending = [];
  dispatchEvent(new CustomEvent("signingout", { detail: sending }));
  await Promise.all(sending);
  become(null);
}

/** Keeps the part of a view that has the id "live" up to date. Returns what refreshes it now. */
function startLive(part) {
  let shown;
  const isTyping = () =>
    [...part.querySelectorAll("textarea")].some((x) => x.value || x === document.activeElement);
  async function refresh() {
    const address = `/ui${location.pathname}${location.search}`;
    const text = document.hidden ? null : await markup(address).catch(() => null);
    if (!text || text === shown || isTyping() || !address.endsWith(location.search)) return;
    shown = text;
    const fresh = new DOMParser().parseFromString(text, "text/html").getElementById("live");
    const focused = part.contains(document.activeElement) && document.activeElement.href;
    const scrolled = part.querySelector(".scrolling")?.scrollLeft;
    keepingFocus(part, () => part.replaceChildren(...fresh.childNodes));
    part.querySelector(".scrolling")?.scrollTo(scrolled ?? 0, 0);
    [...part.querySelectorAll("a")].find((x) => x.href === focused)?.focus({ preventScroll: true });
  }
  setInterval(refresh, REFRESH_MS);
  addEventListener("bannerchanged", refresh);
  return refresh;
}

async function showView() {
  await loadView();
  startBanner(byId("banner"));
  const refresh = byId("live") && startLive(byId("live"));
  byId("search")?.addEventListener("input", ({ target }) => {
    history.replaceState(null, "", `?${new URLSearchParams({ search: target.value })}`);
    refresh();
  });
  if (byId("message")) keepTyped(byId("message").form);
  for (const page of main.querySelectorAll(".workbench")) await startProblem(page);
}

on(document, "click", "[data-download]", async (button) => {
  const name = button.dataset.download;
  try {
    download(await (await ask(`/ui/instructor/files/${name}`)).blob(), name);
  } catch (error) {
    button.parentElement.after(notice(error));
  }
});
addEventListener("storage", (event) => event.key === TOKEN && leave());
byId("sign-out").onclick = signOut;

try {
  await signIn();
  byId("sign-out").hidden = !localStorage.getItem(TOKEN);
  if (role === "student" && byId("sign-out").hidden) askForCode();
  else if (!("missing" in main.dataset)) await showView();
} catch (error) {
  if (role === "student" && error.status === 401) askForCode();
  else main.prepend(notice(error));
}
