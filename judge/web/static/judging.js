// Run, Submit, Trace, Growth and Stop, with cases ticking in as they finish.

import { byId, element, keepingFocus, notice, on, randomName } from "./dom.js";
import { startFiles } from "./files.js";
import { startInputs } from "./inputs.js";
import { lastFilters } from "./list.js";
import { startPictures } from "./pictures.js";
import { ask, followed, markup, role, words } from "./server.js";
import { startTrace } from "./trace.js";

const MOST_TICKS = 200;

export function startJudging(address, drafts, submitted) {
  const { editor } = drafts;
  const [result, stopButton] = ["result", "stop"].map(byId);
  const [inputs, files] = [startInputs(), startFiles()];
  const buttons = ["run", "submit", "trace", "growth"].map(byId).filter(Boolean);
  // The run whose verdict is awaited, and the one that may write to the panel.
  let awaited, current;
  // A submission that got no answer may have been stored, so it is sent again under the same key.
  let unanswered;
  // Where a submission is noted until its verdict, so that a reload can take it up again.
  const key = `submitting ${address}`;

  function wait(run) {
    awaited = run;
    for (const button of buttons) button.ariaDisabled = Boolean(run);
  }

  function take(run) {
    current = run;
    if (!run && document.activeElement === stopButton) byId("run").focus();
    // An exam's submission cannot be taken back.
    stopButton.hidden = !run || Boolean(role && run.verb === "submit");
  }

  /** A run that has no id yet is cancelled when it gets one. */
  async function cancel(run) {
    run.unwanted = true;
    if (run.id) await ask("/ui/stop", run.id, { keepalive: true });
  }

  /** For a run whose result nobody would see. A submission goes on, for the history. */
  function abandon(run) {
    if (run && run.verb !== "submit") cancel(run).catch(() => {});
  }

  function stop() {
    if (stopButton.hidden) return;
    cancel(current).catch((error) => result.append(notice(error)));
    sessionStorage.removeItem(key);
    // A verdict that has come already stays, and is in the history.
    const kept = awaited ? [] : result.querySelectorAll(".result");
    result.replaceChildren(...kept, element("p", "faint", words.stopped));
    byId("announcer").textContent = words.stopped;
    wait(null);
    take(null);
  }

  /** `quietly` leaves the last result in place until there is a new one. */
  function judge(verb, { quietly = false, cases } = {}) {
    // A picture that is being played with shows only the input that it made. A trace takes one.
    const typed = inputs.texts().slice(0, quietly || verb === "trace" ? 1 : undefined);
    const chosen = cases ? { cases } : { inputs: typed };
    // Pressing twice does nothing. With other code, the new run takes the panel over.
    const run = { verb, quietly, asked: JSON.stringify([verb, editor.text(), chosen, files()]) };
    if (awaited?.asked === run.asked) return;
    follow(run, async () => {
      const body = { ...(await drafts.current()), files: files() };
      run.source = body.source;
      // The default leaves the style to the judge, so that a pasted program works too.
      if (body.style === "function") delete body.style;
      if (verb === "submit") return submit(body);
      return ask(`/ui/${verb}`, verb === "growth" ? body : { ...body, ...chosen });
    });
  }

  async function submit(body) {
    const text = JSON.stringify(body);
    if (unanswered?.text !== text) unanswered = { text, key: randomName() };
    const headers = { "Idempotency-Key": unanswered.key };
    const response = await ask("/ui/submit", body, { headers });
    unanswered = null;
    return response;
  }

  async function follow(run, start) {
    abandon(current);
    take(run);
    wait(run);
    unfold(true);
    editor.mark([]);
    run.step = element("p", "faint busy", words.starting);
    run.ticks = element("div", "ticks");
    if (!run.quietly) keepingFocus(result, () => result.replaceChildren(run.step, run.ticks));
    try {
      for await (const message of followed(await start())) receive(run, message);
      const isSolved = run.verb === "submit" && result.querySelector(".headline .AC");
      if (current === run && isSolved && !role) {
        const next = await markup(`/ui/next${lastFilters()}`).catch(() => "");
        if (current === run) result.insertAdjacentHTML("beforeend", next);
      }
    } catch (error) {
      abandon(run);
      if (current === run)
        result.replaceChildren(...result.querySelectorAll(".result"), notice(error));
    }
    run.step.remove();
    if (awaited === run) wait(null);
    if (current === run) take(null);
  }

  function receive(run, message) {
    if (run.verb === "submit" && (message.error || message.html)) sessionStorage.removeItem(key);
    if (message.error) throw new Error(message.error);
    if (message.run) {
      run.id = message.run;
      if (run.unwanted) cancel(run).catch(() => {});
      else if (run.verb === "submit")
        sessionStorage.setItem(key, JSON.stringify([run.id, message.at]));
      return;
    }
    if (current !== run || message.stopped) return;
    if (message.progress) {
      tick(run.step, run.ticks, message.progress);
    } else if (run.quietly && awaited && message.verdict !== "CE" && message.verdict !== "JE") {
      // The first report of a run has only its verdict, and would blank the picture.
      wait(null);
    } else {
      show(run, message);
    }
  }

  function show(run, { html, verdict, marks = [] }) {
    keepingFocus(result, () => (result.innerHTML = html));
    result.querySelectorAll(".trace").forEach(startTrace);
    if (editor.text() === run.source) editor.mark(marks);
    else if (run.source) result.prepend(element("p", "notice", words.changed));
    result.append(Object.assign(run.step, { textContent: words.explaining }));
    // In a narrow window the result is below the editor, and its explanation makes it taller.
    if (!run.quietly && editor.text() === run.source) result.scrollIntoView({ block: "nearest" });
    if (!awaited) return;
    wait(null);
    byId("announcer").textContent = result.querySelector(".headline").textContent;
    if (run.verb === "submit") submitted(verdict);
  }

  function unfold(shown) {
    result.hidden = !shown;
    byId("fold").ariaExpanded = shown;
  }

  for (const button of buttons) button.onclick = () => judge(button.id);
  stopButton.onclick = stop;
  byId("fold").onclick = () => unfold(result.hidden);
  on(result, "click", "[data-line]", (button) => editor.goTo(Number(button.dataset.line)));
  on(result, "click", "[data-input]", (button) => {
    inputs.use(button.dataset.input);
    byId("input").focus();
  });
  on(byId("cases"), "click", "[data-case]", (button) =>
    judge("run", { cases: [button.dataset.case] }),
  );
  startPictures(result, (text) => {
    if (awaited) return;
    inputs.use(text);
    judge("run", { quietly: true });
  });
  // Drafts save themselves, so Ctrl+S only keeps the browser's dialog away.
  const shortcuts = {
    Enter: () => judge(byId("submit").hidden ? "run" : "submit"),
    "'": () => judge("run"),
    ".": stop,
    s() {},
  };
  const shortcut = (event) => {
    const action = shortcuts[event.key];
    if (!action || !(event.ctrlKey || event.metaKey)) return;
    // There, Ctrl+Enter saves a note or a template.
    if (event.target.closest("dialog, #notes")) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  };
  addEventListener("keydown", shortcut, { capture: true });
  addEventListener("pagehide", () => abandon(current));
  const unfinished = JSON.parse(sessionStorage.getItem(key));
  if (unfinished) follow({ verb: "submit" }, () => ask(`${address}/resume`, unfinished));
}

function tick(step, ticks, progress) {
  step.textContent =
    progress.step + (progress.total ? ` ${progress.done} / ${progress.total}` : "");
  if (!progress.verdict || progress.total > MOST_TICKS) return;
  while (ticks.children.length < progress.total) ticks.append(element("i", ""));
  ticks.children[progress.done - 1].dataset.verdict = progress.verdict;
}
