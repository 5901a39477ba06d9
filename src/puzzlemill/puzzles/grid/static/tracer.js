// A board of letters, on which a word is traced by touch, mouse or keys.
import { html, replace, svg } from "static/dom.js";
import { isSame, lineBetween, touches } from "static/grid/paths.js";
import { capitals, runsLeftwards } from "static/letters.js";
import { lettersOf } from "static/words.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const HUES = 6;

const shown = (tile) => (tile === "." ? "" : capitals(lettersOf(tile)[0]) + lettersOf(tile).slice(1).join(""));

/** A stroke along `path`. A cell is one unit wide. */
function stroke(path, kind) {
  const points = [path[0], ...path].map(([row, column]) => `${column + 0.5},${row + 0.5}`).join(" ");
  return svg("g", { class: kind }, svg("polyline", { points }));
}

/** The marks for words that are `found`, each in a hue of its own, and rings round the `ringed` cells. */
export const marks = (found, ringed = []) => [
  found.map((path, at) => stroke(path, `hue-${at % HUES}`)),
  ringed.map(([row, column]) => svg("circle", { class: "ring", cx: column + 0.5, cy: row + 0.5, r: 0.44 })),
];

/** The letters with `drawn` marks beneath them. A `straight` board is a word search's, and any other has dice. */
export function letterBoard(tiles, { straight, label, drawn = [] }) {
  const cell = (tile) =>
    html("div", { role: "gridcell", class: tile === "." && "hole" }, html("span", {}, shown(tile)));
  const rows = tiles.map((row) => html("div", { role: "row" }, row.map(cell)));
  const element = html(
    "div",
    { class: straight ? "letters plain" : "letters dice", dir: runsLeftwards(tiles.join()) ? "rtl" : "ltr" },
    html("div", { role: "grid", "aria-label": label }, rows),
    svg("svg", { viewBox: `0 0 ${tiles[0].length} ${tiles.length}`, "aria-hidden": "true" }, drawn),
  );
  element.style.setProperty("--columns", tiles[0].length);
  element.style.setProperty("--rows", tiles.length);
  return element;
}

export class Tracer {
  #tiles;
  #options;
  #path = [];
  #cursor = [0, 0];
  #press = null; // While a pointer is down: its first cell, and whether it has left that.
  #marks = svg("g");
  #trail = svg("g");

  /** `ontrace(path)` follows the tracing. `onword(path)` gets its end, which is null for a crooked line. */
  constructor(tiles, options) {
    [this.#tiles, this.#options] = [tiles, options];
    this.element = letterBoard(tiles, { ...options, drawn: [this.#marks, this.#trail] });
    const grid = this.element.firstChild;
    this.#eachCell((element, [row, column]) => element.setAttribute("id", `cell-${row + 1}-${column + 1}`));
    Object.assign(grid, { id: "board", tabIndex: 0, ariaMultiSelectable: true });
    grid.onkeydown = (event) => this.#key(event);
    grid.onpointerdown = (event) => this.#down(event);
    grid.onpointermove = (event) => this.#move(event);
    grid.onpointerup = () => this.#up();
    grid.onpointercancel = () => {
      this.#press = null;
    };
    this.show([]);
  }

  mark(found, ringed) {
    replace(this.#marks, marks(found, ringed));
  }

  /** Makes `path` the one that is being traced. */
  show(path) {
    this.#path = path;
    replace(this.#trail, path.length > 0 && stroke(path, "tracing"));
    this.#eachCell((element, cell) => {
      element.ariaSelected = path.some((each) => isSame(each, cell));
      element.classList.toggle("cursor", isSame(cell, this.#cursor));
      if (isSame(cell, this.#cursor)) this.element.firstChild.setAttribute("aria-activedescendant", element.id);
    });
  }

  #eachCell(visit) {
    for (const [row, line] of [...this.element.firstChild.children].entries()) {
      for (const [column, element] of [...line.children].entries()) visit(element, [row, column]);
    }
  }

  #trace(path) {
    this.show(path);
    this.#options.ontrace?.(path);
  }

  #finish(path) {
    this.show([]);
    this.#options.onword(path);
  }

  /** A press of one cell. In Boggle it adds the cell, and a second press of the last ends the word. */
  #tap(cell) {
    const path = this.#path;
    const used = path.findIndex((each) => isSame(each, cell));
    if (this.#tiles[cell[0]][cell[1]] === ".") return;
    if (!path.length) this.#trace([cell]);
    else if (this.#options.straight) this.#finish(lineBetween(path[0], cell));
    else if (used < 0) this.#trace(touches(path.at(-1), cell) ? [...path, cell] : [cell]);
    else if (used < path.length - 1) this.#trace(path.slice(0, used + 1));
    else if (used) this.#finish(path);
    else this.#trace([]);
  }

  /** The cell under a pointer, which must be within `reach` of its middle. Corners are left out, so diagonals are easy. */
  #cellAt(event, reach) {
    const box = this.element.firstChild.getBoundingClientRect();
    const y = ((event.clientY - box.top) / box.height) * this.#tiles.length;
    const x =
      ((this.element.dir === "rtl" ? box.right - event.clientX : event.clientX - box.left) / box.width) *
      this.#tiles[0].length;
    const cell = [Math.floor(y), Math.floor(x)];
    return this.#tiles[cell[0]]?.[cell[1]] && Math.hypot((y % 1) - 0.5, (x % 1) - 0.5) <= reach ? cell : null;
  }

  #down(event) {
    const cell = event.button === 0 && this.#cellAt(event, 1);
    if (!cell) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    [this.#press, this.#cursor] = [{ first: cell, isDrag: false }, cell];
  }

  #move(event) {
    const { straight } = this.#options;
    const cell = this.#press && this.#cellAt(event, straight ? 1 : 0.42);
    if (!cell || (!this.#press.isDrag && isSame(cell, this.#press.first))) return;
    const goesOn = this.#press.isDrag || (!straight && isSame(this.#path.at(-1), this.#press.first));
    const path = goesOn ? this.#path : [this.#press.first];
    const isFree = this.#tiles[cell[0]][cell[1]] !== "." && !path.some((each) => isSame(each, cell));
    this.#press.isDrag = true;
    if (straight) this.#trace(lineBetween(path[0], cell) ?? path);
    else if (isSame(path.at(-2), cell)) this.#trace(path.slice(0, -1));
    else this.#trace(isFree && touches(path.at(-1), cell) ? [...path, cell] : path);
  }

  #up() {
    const press = this.#press;
    this.#press = null;
    if (press?.isDrag && this.#path.length > 1) this.#finish(this.#path);
    else if (press && !press.isDrag) this.#tap(press.first);
  }

  #key(event) {
    const { straight } = this.#options;
    const [path, step] = [this.#path, ARROWS[event.key]];
    if (step) {
      const cell = this.#cursor.map((at, axis) => at + step[axis] * (axis && this.element.dir === "rtl" ? -1 : 1));
      if (this.#tiles[cell[0]]?.[cell[1]]) this.#cursor = cell;
      this.show(straight && path.length ? (lineBetween(path[0], this.#cursor) ?? [path[0]]) : path);
    } else if (event.key === "Enter" && !straight && path.length) this.#finish(path);
    else if (event.key === " " || event.key === "Enter") this.#tap(this.#cursor);
    else if (event.key === "Backspace") this.#trace(straight ? [] : path.slice(0, -1));
    else if (event.key === "Escape") this.#trace([]);
    else return;
    event.preventDefault();
  }
}
