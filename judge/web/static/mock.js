// The banner of a mock interview, and its clock.

import { byId } from "./dom.js";
import { markup } from "./server.js";

let shown;

export function startMock() {
  addEventListener("focus", refreshMock);
  addEventListener("submitted", refreshMock);
  setInterval(showTime, 1000);
  showTime();
}

async function refreshMock() {
  // While the judge does not answer, the clock goes on.
  const banner = await markup("/ui/mock/banner").catch(() => null);
  if (banner === null || banner === shown) return;
  const hasEnded = document.querySelector("[data-deadline]") && !banner.includes("data-deadline");
  if (hasEnded && byId("standing")) location.reload();
  if (hasEnded) dispatchEvent(new Event("mockended"));
  shown = byId("mock").innerHTML = banner;
  showTime();
}

function showTime() {
  const clock = document.querySelector("[data-deadline]");
  if (!clock) return;
  const seconds = Math.max(0, Math.ceil(clock.dataset.deadline - Date.now() / 1000));
  clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  if (!seconds) refreshMock();
}
