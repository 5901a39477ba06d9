// The two games that are played on a grid.
import boggle from "static/grid/boggle.js";
import search from "static/grid/search.js";
import { letterBoard, marks } from "static/grid/tracer.js";
import { say } from "static/texts.js";

const cells = (digits) => digits.split(" ").map((cell) => [...cell].map(Number));
const EMBLEM_PATHS = { grid: cells("00 10 11 12"), search: cells("00 11 22") };

export function emblem(kind) {
  const rows = say(`${kind}_emblem`).split(" ");
  const look = { straight: kind === "search", drawn: marks([EMBLEM_PATHS[kind]]) };
  return letterBoard(
    rows.map((row) => [...row]),
    look,
  );
}

export default (game, table) => (game.kind === "search" ? search : boggle)(game, table);
