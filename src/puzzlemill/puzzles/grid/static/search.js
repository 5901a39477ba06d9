// Playing a word search. Progress is where each word was `found`, by its two ends, and the word last `hinted` at.
import { html } from "static/dom.js";
import { isSame, lineBetween, spell } from "static/grid/paths.js";
import { letterBoard, marks, Tracer } from "static/grid/tracer.js";
import { capitals, runsLeftwards } from "static/letters.js";
import { joined, say } from "static/texts.js";

const ARROWS = { e: "→", se: "↘", s: "↓", sw: "↙", w: "←", nw: "↖", n: "↑", ne: "↗" };

export default function ({ tiles, places, directions, theme, clues = {}, message, missing = [] }, table) {
  const named = (word) => (Object.hasOwn(clues, word) ? clues[word] : capitals(word));
  const { compare } = new Intl.Collator(say("locale"));
  const words = Object.keys(places).sort((one, other) => compare(named(one), named(other)));
  const look = { straight: true, label: say("board") };
  const left = (found) => words.filter((word) => !Object.hasOwn(found, word));
  const standing = ({ found }) =>
    `${say("board_tally", { found: words.length - left(found).length, count: words.length })}.`;
  const tracer = new Tracer(tiles, { ...look, onword: (path) => table.take(enter(path, table.progress())) });

  /** A word counts when it is traced from either end. */
  function enter(path, { found }) {
    if (!path) return { line: say("search_crooked") };
    const ends = [path[0], path.at(-1)];
    const isHere = (place) => [ends, ends.toReversed()].some((way) => way.every((cell, at) => isSame(cell, place[at])));
    const word = [...left(found), ...words].find((each) => places[each].some(isHere));
    const fields = { word: capitals(word ?? spell(tiles, path)) };
    if (!word) return path.length > 1 ? { line: say("search_wrong", fields) } : { changes: {} };
    if (Object.hasOwn(found, word)) return { line: say("board_again", fields) };
    const changes = { found: { ...found, [word]: ends } };
    return { changes, line: joined(say("search_found", fields), standing(changes)) };
  }

  /** Where a word begins, and the next time where it ends. */
  function hint({ found, hinted }) {
    const isSecond = left(found).includes(hinted);
    const word = isSecond ? hinted : left(found)[0];
    const [row, column] = places[word][0][Number(isSecond)];
    const changes = isSecond ? { found: { ...found, [word]: places[word][0] }, hinted: null } : { hinted: word };
    const place = { word: capitals(word), row: row + 1, column: column + 1 };
    return { changes, line: say(isSecond ? "search_ends" : "search_begins", place) };
  }

  function board({ found, hinted }) {
    const lines = Object.values(found).map((ends) => lineBetween(...ends));
    tracer.mark(lines, left(found).includes(hinted) ? [places[hinted][0][0]] : []);
    return [tracer.element, html("p", { class: "help keys" }, say("board_keys"))];
  }

  function list({ found }) {
    const done = (word) => [
      html("s", {}, capitals(word)),
      html("span", { class: "spoken" }, `, ${say("search_done")}`),
    ];
    return html(
      "ul",
      { class: Object.keys(clues).length ? "wanted clued" : "wanted" },
      words.map((word) => html("li", {}, Object.hasOwn(found, word) ? done(word) : named(word))),
    );
  }

  const mirrored = (way) => way.replace(/[ew]/, (side) => (side === "e" ? "w" : "e"));
  const arrowOf = (way) => `${ARROWS[runsLeftwards(tiles.join()) ? mirrored(way) : way]}\ufe0e`;
  const arrows = directions?.length < 8 && directions.map(arrowOf).join(" ");
  const limits = missing.length > 0 && say("search_missing", { words: missing.map(capitals).join(", ") });
  return {
    rules: joined(
      theme && say("search_theme", { theme }),
      say(arrows ? "search_ways" : "search_intro", { arrows }),
      limits,
    ),
    limits,
    share: (progress) => [standing(progress)],
    start: { found: {}, hinted: null },
    board,
    aside: list,
    standing: (progress) => joined(standing(progress), say("search_how")),
    ending: ({ found }) =>
      left(found).length
        ? null
        : { won: true, line: joined(say("search_won"), message && say("search_message"), message) },
    hint,
    solution: () => letterBoard(tiles, { ...look, drawn: marks(words.map((word) => lineBetween(...places[word][0]))) }),
  };
}
