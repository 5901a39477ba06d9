// Playing a word search. Progress is where each word was `found`, by its two ends, and the word last `hinted` at.
import { html } from "../dom.js";
import { capitals, inLanguage } from "../words.js";
import { isSame, lineBetween, spell } from "./paths.js";
import TEXT from "./text.js";
import { letterBoard, marks, Tracer } from "./tracer.js";

const ARROWS = { e: "→", se: "↘", s: "↓", sw: "↙", w: "←", nw: "↖", n: "↑", ne: "↗" };

export default function ({ tiles, places, directions, theme }, table) {
  const text = inLanguage(TEXT, table.language);
  const say = { ...text, ...text.search };
  const words = Object.keys(places).sort(new Intl.Collator(table.language).compare);
  const look = { straight: true, label: say.board };
  const left = (found) => words.filter((word) => !Object.hasOwn(found, word));
  const standing = ({ found }) => `${say.tally(words.length - left(found).length, words.length)}.`;
  const tracer = new Tracer(tiles, { ...look, onword: (path) => table.take(enter(path, table.progress())) });

  /** A word counts when it is traced from either end. */
  function enter(path, { found }) {
    if (!path) return { line: say.crooked };
    const ends = [path[0], path.at(-1)];
    const isHere = (place) => [ends, ends.toReversed()].some((way) => way.every((cell, at) => isSame(cell, place[at])));
    const word = [...left(found), ...words].find((each) => places[each].some(isHere));
    if (!word) return path.length > 1 ? { line: say.wrong(capitals(spell(tiles, path))) } : { changes: {} };
    if (Object.hasOwn(found, word)) return { line: say.again(capitals(word)) };
    const changes = { found: { ...found, [word]: ends } };
    return { changes, line: `${say.found(capitals(word))} ${standing(changes)}` };
  }

  /** Where a word begins, and the next time where it ends. */
  function hint({ found, hinted }) {
    const isSecond = left(found).includes(hinted);
    const word = isSecond ? hinted : left(found)[0];
    const [row, column] = places[word][0][Number(isSecond)];
    const changes = isSecond ? { found: { ...found, [word]: places[word][0] }, hinted: null } : { hinted: word };
    return { changes, line: say[isSecond ? "ends" : "begins"](capitals(word), row + 1, column + 1) };
  }

  function board({ found, hinted }) {
    const lines = Object.values(found).map((ends) => lineBetween(...ends));
    tracer.mark(lines, left(found).includes(hinted) ? [places[hinted][0][0]] : []);
    return [tracer.element, html("p", { class: "help keys" }, say.keys)];
  }

  function list({ found }) {
    const done = (word) => [html("s", {}, capitals(word)), html("span", { class: "spoken" }, `, ${say.done}`)];
    return html(
      "ul",
      { class: "wanted" },
      words.map((word) => html("li", {}, Object.hasOwn(found, word) ? done(word) : capitals(word))),
    );
  }

  const ways = directions?.length < 8 && directions.map((way) => `${ARROWS[way]}\ufe0e`).join(" ");
  return {
    rules: [theme && say.theme(theme), say.rules(ways)].filter(Boolean).join(" "),
    start: { found: {}, hinted: null },
    board,
    aside: list,
    standing: (progress) => `${standing(progress)} ${say.how}`,
    ending: ({ found }) => (left(found).length ? null : { won: true, line: say.won }),
    hint,
    solution: () => letterBoard(tiles, { ...look, drawn: marks(words.map((word) => lineBetween(...places[word][0]))) }),
    sheet: () => [letterBoard(tiles, look), list({ found: {} })],
  };
}
