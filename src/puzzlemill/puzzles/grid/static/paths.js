// Paths on a board. A cell is [row, column], and a path is a list of cells.
import { lettersOf } from "static/words.js";

export const isSame = (one, other) => Boolean(one && other) && one[0] === other[0] && one[1] === other[1];

export const touches = (one, other) => Math.max(Math.abs(one[0] - other[0]), Math.abs(one[1] - other[1])) === 1;

export const spell = (tiles, path) => path.map(([row, column]) => tiles[row][column]).join("");

/** The cells from `first` to `last`, or null if those are in no straight line. */
export function lineBetween(first, last) {
  const [down, across] = [last[0] - first[0], last[1] - first[1]];
  if (down && across && Math.abs(down) !== Math.abs(across)) return null;
  const length = Math.max(Math.abs(down), Math.abs(across)) + 1;
  return Array.from({ length }, (_, at) => [first[0] + at * Math.sign(down), first[1] + at * Math.sign(across)]);
}

/** A path that spells `word` by Boggle's rules, or null. A blank tile is any letter. */
export function pathOf(tiles, word) {
  const cells = tiles.flatMap((row, y) => row.map((_, x) => [y, x]));
  let tries = 50_000; // A board of one letter has more paths than could ever be tried.
  function from(path, rest) {
    if (!rest) return path;
    for (const cell of path.length ? cells.filter((each) => touches(path.at(-1), each)) : cells) {
      const tile = tiles[cell[0]][cell[1]].replace("_", () => lettersOf(rest)[0]);
      if (!rest.startsWith(tile) || path.some((used) => isSame(used, cell)) || tries-- < 0) continue;
      const whole = from([...path, cell], rest.slice(tile.length));
      if (whole) return whole;
    }
    return null;
  }
  return from([], word);
}
