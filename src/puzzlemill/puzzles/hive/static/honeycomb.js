// Drawing a hive. Across, a hex is two units wide; down, rows are three apart.
import { svg } from "../dom.js";
import { lettersOf } from "../words.js";

export const SLOTS = ["top", "top-right", "bottom-right", "bottom", "bottom-left", "top-left"];
const CORNERS = [[0, -2], [1, -1], [1, 1], [0, 2], [-1, 1], [-1, -1]];
const SIDE = 52;
const CELL = 17;

const at = ([x, y]) => [CELL + 3 + (x * SIDE * Math.sqrt(3)) / 2, CELL + 3 + (y * SIDE) / 2];
const corner = ([x, y], slot) => [x + CORNERS[slot][0], y + CORNERS[slot][1]];
const slotOf = ({ slot, direction }, letter) => (SLOTS.indexOf(slot) + (direction === "cw" ? letter : 12 - letter)) % 6;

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
 * The hive with `hexes` in it, and the numbers in `marked` outlined.
 * A click on a hex calls `choose(number)`, and one on a cell of the `chosen` hex calls `choose(number, slot)`.
 */
export function honeycomb(rows, hexes, { marked, chosen, choose }) {
  const widest = Math.max(...rows);
  const centres = rows.flatMap((count, row) => Array.from({ length: count }, (_, place) => [widest - count + 2 * place + 1, 3 * row + 2]));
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
      cells.get(`${corner(centres[hex.number - 1], slotOf(hex, place))}`).letter = letter;
    });
  }
  const [width, height] = at([2 * widest, 3 * rows.length + 1]).map((size) => size + CELL + 3);
  const label = `A hive of ${centres.length} hexes, with ${laid.length} filled`;
  return svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, width, role: "img", "aria-label": label, class: "honeycomb" },
    centres.map((centre, index) =>
      svg(
        "g",
        { class: hexes.some((hex) => hex.number === index + 1) ? "hex filled" : "hex", onclick: () => choose(index + 1) },
        svg("polygon", { points: outline(centre) }),
        text(centre, index + 1, "number"),
      ),
    ),
    [...marked.map((number) => [number, "marked"]), [chosen, "chosen"]].map(
      ([number, kind]) => centres[number - 1] && svg("polygon", { class: kind, points: outline(centres[number - 1]) }),
    ),
    laid.map((hex) => dart(centres[hex.number - 1], hex)),
    [...cells.values()].map(({ point, letter, onclick }) =>
      svg(
        "g",
        { class: onclick ? "cell open" : "cell", onclick },
        svg("circle", { cx: at(point)[0], cy: at(point)[1], r: CELL }),
        letter && text(point, letter, "letter"),
      ),
    ),
  );
}
