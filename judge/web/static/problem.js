// The problem page: its tabs and its two halves.

import { byId, element, fill, notice, on } from "./dom.js";
import { startDrafts } from "./drafts.js";
import { keepTyped } from "./forms.js";
import { startJudging } from "./judging.js";
import { startLesson } from "./lessons.js";
import { startPictures } from "./pictures.js";
import { ask, locale, markup, prefer, role, words } from "./server.js";

export async function startProblem(page) {
  const address = `/ui/problems/${page.dataset.problem}`;
  const load = (name, query = "") => fill(byId(name), markup(`${address}/${name}${query}`));
  const explore = byId("explore") && startExploring(address);
  const showNotes = byId("notes") && startNotes(address);
  const select = startTabs(page, (name, submission) => {
    const query = new URLSearchParams(name === "statement" ? {} : { tab: name });
    if (submission) query.set("submission", submission);
    history.replaceState(null, "", location.pathname + (query.size ? `?${query}` : ""));
    if (name === "explore") explore();
    else if (name === "notes") showNotes();
    else if (name !== "statement") load(name, `?${query}`);
  });
  const asked = new URLSearchParams(location.search);
  const first = asked.has("submission") ? "submissions" : asked.get("tab");
  select(byId(`tab-${first}`) ? first : "statement", asked.get("submission"));
  startSplitter(page);
  addEventListener("mockended", () => {
    if (byId("hints")?.hidden === false) load("hints");
    // Loading it unasked would count as reading it.
    if (byId("editorial")?.hidden === false) select("statement");
  });

  on(page, "click", "[data-reveal]", (button, event) => {
    // The second click of a double click may land on the next hint's button.
    if (event.detail > 1) return;
    const panel = button.closest("[role=tabpanel]");
    fill(panel, markup(`${address}/${panel.id}`, Number(button.dataset.reveal)));
  });
  on(page, "click", "[data-submission]", (link, event) => {
    event.preventDefault();
    select("submissions", link.dataset.submission);
  });
  on(page, "click", "[data-close]", (button) => button.closest("dialog").close());
  on(page, "click", "[data-save]", async (button) => {
    try {
      byId("cases").innerHTML = await markup(`${address}/cases`, { failed: button.dataset.save });
      button.textContent = words.caseSaved;
    } catch (error) {
      button.parentElement.after(notice(error));
    }
  });

  const drafts = await startDrafts(page.dataset);
  if (byId("editorial")) startEditorial(byId("editorial"));
  startSettings(drafts);
  on(page, "click", "[data-restore]", async (button) => {
    try {
      const past = await (await ask(`${button.dataset.restore}?locale=${locale}`)).json();
      await drafts.restore({ ...past, style: past.report.style });
    } catch (error) {
      byId("submissions").prepend(notice(error));
    }
  });
  startJudging(address, drafts, (verdict) => {
    if (verdict === "AC") byId("solved").hidden = false;
    dispatchEvent(new Event("submitted"));
    if (!byId("submissions").hidden) select("submissions");
  });
}

/** Whenever it is loaded, it shows its code in the editor's language. */
function startEditorial(panel) {
  const start = () => {
    const lesson = panel.querySelector(".lesson");
    if (lesson) startLesson(lesson, byId("language").value);
  };
  new MutationObserver(start).observe(panel, { childList: true });
  start();
}

/** A note that is being written outlives a reload. Returns what loads the others. */
function startNotes(address) {
  const [form, list] = ["new-note", "note-list"].map(byId);
  keepTyped(form, localStorage);
  form.addEventListener("posted", () => form.reset());
  return () => list.querySelector("details[open]") ?? fill(list, markup(`${address}/notes`));
}

function startSettings(drafts) {
  const vim = byId("vim");
  byId("vim-choice").hidden = !drafts.editor.useVim;
  vim.checked = document.cookie.includes("judge-keys=vim");
  drafts.editor.useVim?.(vim.checked);
  vim.onchange = () => {
    prefer("keys", vim.checked ? "vim" : "usual");
    drafts.editor.useVim(vim.checked);
  };
  byId("show-settings").onclick = () => {
    byId("settings").showModal();
    if (!role) fill(byId("template"), markup(`/ui/templates/${byId("language").value}`));
  };
  new MutationObserver(() => {
    for (const form of byId("template").querySelectorAll("form")) keepTyped(form);
  }).observe(byId("template"), { childList: true });
  byId("settings").onclose = drafts.renewStarter;
}

function startTabs(page, opened) {
  const tabs = [...page.querySelectorAll("[role=tab]")];
  const nameOf = (tab) => tab.getAttribute("aria-controls");
  const select = (name, submission) => {
    for (const tab of tabs) {
      const chosen = nameOf(tab) === name;
      Object.assign(tab, { ariaSelected: chosen, tabIndex: chosen ? 0 : -1 });
      byId(nameOf(tab)).hidden = !chosen;
    }
    opened(name, submission);
  };
  for (const [place, tab] of tabs.entries()) {
    tab.onclick = () => select(nameOf(tab));
    // Arrows only move the focus: passing over the editorial must not count as reading it.
    tab.onkeydown = (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (step) tabs.at((place + step) % tabs.length).focus();
    };
  }
  return select;
}

function startExploring(address) {
  const [form, drawn] = byId("explore").children;
  const draw = (input = form.elements[0].value) => {
    form.elements[0].value = input;
    if (!drawn.children.length) drawn.append(element("p", "faint busy", words.drawing));
    return fill(drawn, markup(`${address}/explore`, input));
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    draw();
  };
  startPictures(drawn, draw);
  return () => drawn.querySelector(".pictures") ?? draw();
}

function startSplitter(page) {
  const splitter = page.querySelector(".splitter");
  const move = (percent) => {
    splitter.ariaValueNow = Math.round(Math.min(70, Math.max(25, percent)));
    page.style.setProperty("--split", `${splitter.ariaValueNow}%`);
    localStorage.setItem("split", splitter.ariaValueNow);
  };
  move(Number(localStorage.getItem("split") ?? splitter.ariaValueNow));
  splitter.onpointerdown = (event) => {
    event.preventDefault();
    splitter.setPointerCapture(event.pointerId);
  };
  splitter.onpointermove = (event) => {
    if (splitter.hasPointerCapture(event.pointerId)) move((100 * event.clientX) / page.clientWidth);
  };
  splitter.onkeydown = (event) => {
    move(Number(splitter.ariaValueNow) + ({ ArrowLeft: -3, ArrowRight: 3 }[event.key] ?? 0));
  };
}
