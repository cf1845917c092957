// Steps through a river plan, and moves the special square of a chessboard.

import { on } from "./dom.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** `redraw` is given the input of a board whose square has moved. */
export function startPictures(parent, redraw) {
  function move(board, row, column) {
    const { rows, columns, blank } = board.dataset;
    if (row < 0 || column < 0 || row >= rows || column >= columns) return;
    Object.assign(board.dataset, { row, column });
    redraw(blank.replace(/= ROW\b/, `= ${row}`).replace(/= COLUMN\b/, `= ${column}`));
  }

  on(parent, "click", ".board", (board, event) => {
    const box = board.querySelector("svg").getBoundingClientRect();
    const row = Math.floor(((event.clientY - box.top) / box.height) * board.dataset.rows);
    const column = Math.floor(((event.clientX - box.left) / box.width) * board.dataset.columns);
    move(board, row, column);
  });
  on(parent, "keydown", ".board", (board, event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const [down, right] = ARROWS[event.key];
    move(board, Number(board.dataset.row) + down, Number(board.dataset.column) + right);
  });
}

function step(river, by) {
  const slider = river.querySelector("input");
  slider.valueAsNumber += by;
  river.querySelectorAll("li").forEach((frame, number) => {
    frame.hidden = number !== slider.valueAsNumber;
  });
}

on(document, "input", ".river", (river) => step(river, 0));
on(document, "click", "[data-step]", (button) => {
  step(button.closest(".river"), Number(button.dataset.step));
});
