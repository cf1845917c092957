// Run, Submit, Trace, Growth and Stop, with cases ticking in as they finish.

import { byId, element, keepingFocus, notice, on } from "./dom.js";
import { startInputs } from "./inputs.js";
import { startPictures } from "./pictures.js";
import { ask, lines, markup, words } from "./server.js";
import { startTrace } from "./trace.js";

const MOST_TICKS = 200;

export function startJudging(drafts, submitted) {
  const [result, stopButton] = ["result", "stop"].map(byId);
  const inputs = startInputs();
  const buttons = ["run", "submit", "trace", "growth"].map(byId);
  // The run whose verdict is awaited, and the one that may write to the panel.
  let awaited, current;

  function wait(run) {
    awaited = run;
    for (const button of buttons) button.ariaDisabled = Boolean(run);
  }

  function take(run) {
    current = run;
    if (!run && document.activeElement === stopButton) byId("run").focus();
    stopButton.hidden = !run;
  }

  /** A run that has no id yet is cancelled when it gets one. */
  function cancel(run) {
    run.unwanted = true;
    if (run.id) ask("/ui/stop", run.id).catch((error) => result.append(notice(error)));
  }

  function stop() {
    if (!current) return;
    cancel(current);
    // A verdict that has come already stays, and is in the history.
    const kept = awaited ? [] : result.querySelectorAll(".result");
    result.replaceChildren(...kept, element("p", "faint", words.stopped));
    byId("announcer").textContent = words.stopped;
    wait(null);
    take(null);
  }

  /** `quietly` leaves the last result in place until there is a new one. */
  async function judge(verb, quietly = false) {
    // A picture that is being played with shows only the input that it made. A trace takes one.
    const typed = inputs.texts().slice(0, quietly || verb === "trace" ? 1 : undefined);
    // Pressing twice does nothing. With other code, the new run takes the panel over.
    const run = { verb, asked: JSON.stringify([verb, drafts.text(), typed]) };
    if (awaited?.asked === run.asked) return;
    // Nobody would see the older run's result. A submission goes on, for the history.
    if (current && current.verb !== "submit") cancel(current);
    take(run);
    wait(run);
    unfold(true);
    const step = element("p", "faint busy", words.starting);
    const ticks = element("div", "ticks");
    if (!quietly) keepingFocus(result, () => result.replaceChildren(step, ticks));
    try {
      const body = await drafts.current();
      // The default leaves the style to the judge, so that a pasted program works too.
      if (body.style === "function") delete body.style;
      if (verb === "run" || verb === "trace") body.inputs = typed;
      for await (const message of lines(await ask(`/ui/${verb}`, body))) {
        if (message.error) throw new Error(message.error);
        if (message.run) {
          run.id = message.run;
          if (run.unwanted) cancel(run);
          continue;
        }
        if (current !== run || message.stopped) continue;
        if (message.progress) {
          if (awaited) tick(step, ticks, message.progress);
          continue;
        }
        // The first report of a run has only its verdict, and would blank the picture.
        if (quietly && awaited && message.verdict !== "CE" && message.verdict !== "JE") {
          wait(null);
          continue;
        }
        keepingFocus(result, () => (result.innerHTML = message.html));
        result.querySelectorAll(".trace").forEach(startTrace);
        if (drafts.text() !== body.source) result.prepend(element("p", "notice", words.changed));
        result.append(Object.assign(step, { textContent: words.explaining }));
        if (!awaited) continue;
        wait(null);
        byId("announcer").textContent = result.querySelector(".headline").textContent;
        result.scrollIntoView({ block: "nearest" });
        if (verb === "submit") submitted(message.verdict);
      }
      if (verb === "submit" && result.querySelector(".headline .AC")) {
        const next = await markup("/ui/next").catch(() => "");
        if (current === run) result.insertAdjacentHTML("beforeend", next);
      }
    } catch (error) {
      if (current === run)
        result.replaceChildren(...result.querySelectorAll(".result"), notice(error));
    }
    step.remove();
    if (awaited === run) wait(null);
    if (current === run) take(null);
  }

  function unfold(shown) {
    result.hidden = !shown;
    byId("fold").ariaExpanded = shown;
  }

  for (const button of buttons) button.onclick = () => judge(button.id);
  stopButton.onclick = stop;
  byId("fold").onclick = () => unfold(result.hidden);
  on(result, "click", "[data-line]", (button) => drafts.goTo(Number(button.dataset.line)));
  on(result, "click", "[data-input]", (button) => {
    inputs.use(button.dataset.input);
    byId("input").focus();
  });
  startPictures(result, (text) => {
    if (awaited) return;
    inputs.use(text);
    judge("run", true);
  });
  // Drafts save themselves, so Ctrl+S only keeps the browser's dialog away.
  const shortcuts = { Enter: () => judge("submit"), "'": () => judge("run"), ".": stop, s() {} };
  const shortcut = (event) => {
    const action = shortcuts[event.key];
    if (!action || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  };
  addEventListener("keydown", shortcut, { capture: true });
}

function tick(step, ticks, progress) {
  step.textContent =
    progress.step + (progress.total ? ` ${progress.done} / ${progress.total}` : "");
  if (!progress.verdict || progress.total > MOST_TICKS) return;
  while (ticks.children.length < progress.total) ticks.append(element("i", ""));
  ticks.children[progress.done - 1].dataset.verdict = progress.verdict;
}
