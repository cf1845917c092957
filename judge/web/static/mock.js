// The banner of a mock interview, which is started and ended in a terminal.

import { byId, fill } from "./dom.js";
import { markup } from "./server.js";

export function startMock() {
  addEventListener("focus", refreshMock);
  setInterval(showTime, 1000);
  showTime();
}

export async function refreshMock() {
  await fill(
    byId("mock"),
    markup("/ui/mock").catch(() => ""),
  );
  showTime();
}

function showTime() {
  for (const clock of document.querySelectorAll("[data-deadline]")) {
    const seconds = Math.max(0, Math.round(clock.dataset.deadline - Date.now() / 1000));
    clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  }
}
