// Drawing a hive. Across, a hex is two units wide; down, rows are three apart.
import { svg } from "static/dom.js";
import { lettersOf } from "static/words.js";

export const SLOTS = ["top", "top-right", "bottom-right", "bottom", "bottom-left", "top-left"];
const CORNERS = [[0, -2], [1, -1], [1, 1], [0, 2], [-1, 1], [-1, -1]];
const SIDE = 52;
const CELL = 17;

const at = ([x, y]) => [CELL + 3 + (x * SIDE * Math.sqrt(3)) / 2, CELL + 3 + (y * SIDE) / 2];
export const corner = ([x, y], slot) => [x + CORNERS[slot][0], y + CORNERS[slot][1]];
export const slotOf = ({ slot, direction }, letter) => (SLOTS.indexOf(slot) + (direction === "cw" ? letter : 12 - letter)) % 6;

export const centresOf = (rows) =>
  rows.flatMap((count, row) => Array.from({ length: count }, (_, place) => [Math.max(...rows) - count + 2 * place + 1, 3 * row + 2]));

function text(point, content, kind) {
  const [x, y] = at(point);
  return svg("text", { x, y, dy: "0.35em", class: kind }, content);
}

/** A dart from beside the first letter towards the second. */
function dart(centre, hex) {
  const [x, y] = at(centre);
  const [tail, head] = [0, 1].map((letter) => at(corner(centre, slotOf(hex, letter)))).map(([u, v]) => [x + 0.52 * (u - x), y + 0.52 * (v - y)]);
  const [dx, dy] = [head[0] - tail[0], head[1] - tail[1]];
  const points = [[0.7 * dx, 0.7 * dy], [-0.16 * dy, 0.16 * dx], [0.16 * dy, -0.16 * dx]];
  return svg("polygon", { class: "dart", points: points.map(([u, v]) => [tail[0] + u, tail[1] + v]).join(" ") });
}

/**
 * The hive with `hexes` in it, the numbers in `marked` outlined, and those in `misplaced` outlined as wrong.
 * A hex that `isGiven` is drawn apart from the others.
 * A click on a hex calls `choose(number)`, and one on a cell of the `chosen` hex calls `choose(number, slot)`.
 */
export function honeycomb(rows, hexes, { marked = [], misplaced = [], chosen, choose, label }) {
  const widest = Math.max(...rows);
  const centres = centresOf(rows);
  const cells = new Map();
  const outline = (centre) => SLOTS.map((_, slot) => at(corner(centre, slot))).join(" ");
  centres.forEach((centre, index) => {
    SLOTS.forEach((name, slot) => {
      const point = corner(centre, slot);
      if (!cells.has(`${point}`)) cells.set(`${point}`, { point });
      if (index + 1 === chosen) cells.get(`${point}`).onclick = () => choose(chosen, name);
    });
  });
  const laid = hexes.filter((hex) => hex.slot && hex.direction && centres[hex.number - 1]);
  for (const hex of laid) {
    lettersOf(hex.word).slice(0, 6).forEach((letter, place) => {
      const cell = cells.get(`${corner(centres[hex.number - 1], slotOf(hex, place))}`);
      Object.assign(cell, { letter, isGiven: cell.isGiven || hex.isGiven });
    });
  }
  const [width, height] = at([2 * widest, 3 * rows.length + 1]).map((size) => size + CELL + 3);
  const kindOf = (hex) => (!hex ? "hex" : hex.isGiven ? "hex filled given" : "hex filled");
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, width, role: "img", "aria-label": label, class: "honeycomb" },
    centres.map((centre, index) =>
      svg(
        "g",
        { class: kindOf(hexes.find((hex) => hex.number === index + 1)), onclick: choose && (() => choose(index + 1)) },
        svg("polygon", { points: outline(centre) }),
        text(centre, index + 1, "number"),
      ),
    ),
    [...marked.map((number) => [number, "marked"]), ...misplaced.map((number) => [number, "misplaced"]), [chosen, "chosen"]].map(
      ([number, kind]) => centres[number - 1] && svg("polygon", { class: kind, points: outline(centres[number - 1]) }),
    ),
    laid.map((hex) => dart(centres[hex.number - 1], hex)),
    [...cells.values()].map(({ point, letter, isGiven, onclick }) =>
      svg(
        "g",
        { class: `cell${onclick ? " open" : ""}${isGiven ? " given" : ""}`, onclick },
        svg("circle", { cx: at(point)[0], cy: at(point)[1], r: CELL }),
        letter && text(point, letter, "letter"),
      ),
    ),
  );
}
