// The line above each view of an exam: a student's clock and latest message, or the queue.

import { notice } from "./dom.js";
import { ask, role } from "./server.js";

const [ADDRESS, REFRESH_MS] =
  role === "instructor" ? ["/ui/instructor/banner", 3000] : ["/ui/banner", 10000];

export function startBanner(banner) {
  // `end` is by performance.now(), which a wrong or a changed date on this computer does not move.
  let shown, end, timer;

  async function refresh() {
    clearTimeout(timer);
    let pause = REFRESH_MS;
    try {
      const { html, seconds } = await (await ask(ADDRESS)).json();
      end = performance.now() + 1000 * seconds;
      // At the end of a phase the class asks again, spread over a second.
      if (seconds) pause = Math.min(pause, 1000 * (seconds + Math.random()));
      banner.querySelector("[role=alert]")?.remove();
      if (html !== shown) show(html);
    } catch (error) {
      if (!banner.querySelector("[role=alert]")) banner.append(notice(error));
      if (error.status === 401) return;
    }
    clearTimeout(timer);
    timer = setTimeout(refresh, pause);
  }

  function show(html) {
    const isFirst = shown === undefined;
    shown = banner.innerHTML = html;
    const news = banner.querySelector("[data-news]");
    if (news && location.pathname === "/messages") localStorage.setItem("read", news.dataset.news);
    const isRead = role === "student" && localStorage.getItem("read") === news?.dataset.news;
    news?.classList.toggle("unread", !isRead);
    tick();
    if (!isFirst) dispatchEvent(new Event("bannerchanged"));
  }

  function tick() {
    const clock = banner.querySelector("[role=timer]");
    if (!clock) return;
    const left = Math.max(0, Math.floor((end - performance.now()) / 1000));
    const rest = [Math.floor(left / 60) % 60, left % 60].map((x) => String(x).padStart(2, "0"));
    clock.textContent = [Math.floor(left / 3600), ...rest].join(":");
  }

  setInterval(tick, 250);
  addEventListener("focus", refresh);
  refresh();
}
