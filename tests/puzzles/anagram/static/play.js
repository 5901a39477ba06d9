// Playing an anagram. Progress is whether it is `found`.
import { sayOf } from "static/texts.js";
import { tileRow, tiles } from "static/tiles.js";

const say = sayOf("anagram");
const row = (word) => tileRow(word, tiles(word));

export const emblem = () => row("abc");

export default function ({ letters, answer }, table) {
  const enter = (word) => (word === answer ? { changes: { found: true } } : { line: say("wrong", { word }) });
  return {
    rules: say("rules"),
    start: { found: false },
    board: () => [row(letters), table.entry({ id: "move", label: say("guess"), enter })],
    standing: () => say("blurb"),
    ending: ({ found }) => (found ? { won: true, line: say("won") } : null),
    hint: () => enter(answer),
    solution: () => row(answer),
  };
}
