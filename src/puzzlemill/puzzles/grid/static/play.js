// The two games that are played on a grid.
import { inLanguage } from "../words.js";
import boggle from "./boggle.js";
import search from "./search.js";
import TEXT from "./text.js";
import { letterBoard, marks } from "./tracer.js";

const cells = (digits) => digits.split(" ").map((cell) => [...cell].map(Number));
const EMBLEM_PATHS = { grid: cells("00 10 11 12"), search: cells("00 11 22") };

export function about(kind, language) {
  const say = inLanguage(TEXT, language)[kind];
  const tiles = say.emblem.map((row) => [...row]);
  return { ...say, emblem: letterBoard(tiles, { straight: kind === "search", drawn: marks([EMBLEM_PATHS[kind]]) }) };
}

export default (game, table) => (game.kind === "search" ? search : boggle)(game, table);
