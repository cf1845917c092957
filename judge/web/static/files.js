// The other files of code in several files. They outlive a reload.

import { byId, notice } from "./dom.js";
import { words } from "./server.js";

/** Returns what gives the files by name, in base64. */
export function startFiles() {
  const [line, picker, chooser] = ["other-files", "file-picker", "choose-files"].map(byId);
  const key = `files ${location.pathname}`;
  let files = JSON.parse(sessionStorage.getItem(key) ?? "{}");

  function keep(chosen) {
    sessionStorage.setItem(key, JSON.stringify(chosen));
    files = chosen;
    line.hidden = !Object.keys(files).length;
    line.querySelector("b").textContent = Object.keys(files).join(", ");
  }

  keep(files);
  chooser.onclick = () => picker.click();
  picker.onchange = async () => {
    const chosen = [...picker.files];
    picker.value = "";
    byId("settings").querySelector(":scope > .error")?.remove();
    try {
      if (chosen.reduce((sum, file) => sum + file.size, 0) > words.mostBytes)
        throw new Error(words.tooLong);
      const read = await Promise.all(chosen.map(async (file) => [file.name, await base64(file)]));
      keep({ ...files, ...Object.fromEntries(read) });
      byId("settings").close();
    } catch (error) {
      picker.after(notice(error));
    }
  };
  line.querySelector("button").onclick = () => {
    keep({});
    byId("run").focus();
  };
  return () => files;
}

async function base64(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
