// The problem page: its tabs and its two halves.

import { byId, element, fill, notice, on } from "./dom.js";
import { startDrafts } from "./drafts.js";
import { startJudging } from "./judging.js";
import { refreshMock } from "./mock.js";
import { startPictures } from "./pictures.js";
import { ask, locale, markup, words } from "./server.js";

export async function startProblem(page) {
  const address = `/ui/problems/${page.dataset.problem}`;
  const load = (name, query = "") => fill(byId(name), markup(`${address}/${name}${query}`));
  const explore = byId("explore") && startExploring(address);
  const select = startTabs(page, (name, query) => {
    if (name === "explore") explore();
    else if (name !== "statement") load(name, query);
  });
  select(
    new URLSearchParams(location.search).has("submission") ? "submissions" : "statement",
    location.search,
  );
  history.replaceState(null, "", location.pathname);
  startSplitter(page);

  on(page, "click", "[data-reveal]", (button) => {
    const panel = button.closest("[role=tabpanel]");
    fill(panel, markup(`${address}/${panel.id}`, {}));
  });
  on(page, "click", "[data-submission]", (link, event) => {
    event.preventDefault();
    load("submissions", `?submission=${link.dataset.submission}`);
  });

  const drafts = await startDrafts(page.dataset.problem);
  on(page, "click", "[data-restore]", async (button) => {
    try {
      const past = await (
        await ask(`/api/history/${button.dataset.restore}?locale=${locale}`)
      ).json();
      await drafts.restore(past.language, past.report.style, past.source);
    } catch (error) {
      byId("submissions").prepend(notice(error));
    }
  });
  startJudging(drafts, (verdict) => {
    if (verdict === "AC") byId("solved").hidden = false;
    refreshMock();
    if (!byId("submissions").hidden) load("submissions");
  });
}

function startTabs(page, opened) {
  const tabs = [...page.querySelectorAll("[role=tab]")];
  const nameOf = (tab) => tab.getAttribute("aria-controls");
  const select = (name, query) => {
    for (const tab of tabs) {
      const chosen = nameOf(tab) === name;
      Object.assign(tab, { ariaSelected: chosen, tabIndex: chosen ? 0 : -1 });
      byId(nameOf(tab)).hidden = !chosen;
    }
    opened(name, query);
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
