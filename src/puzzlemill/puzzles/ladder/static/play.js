// Playing a ladder. Progress is the `rungs` after the start, and those of them that were `hinted`.
import { html } from "../dom.js";
import { tileRow, tiles } from "../tiles.js";
import { capitals, inLanguage, lettersOf, spelled, wordsIn } from "../words.js";
import { changed, laddersTo, moveBetween } from "./rules.js";
import TEXT from "./text.js";

/** A word in tiles, with the letters that the step from `previous` brought in marked. */
function rung(word, previous = word, kind = "") {
  const [now, before] = [lettersOf(word), lettersOf(previous)];
  const first = now.findIndex((letter, at) => letter !== before[at]);
  const isNew = (letter, at) =>
    now.length === before.length ? letter !== before[at] : now.length > before.length && at === first;
  return tileRow(
    word,
    tiles(word, 0, (letter, at) => ({ "data-new": isNew(letter, at) })),
    kind,
  );
}

export function about(_kind, language) {
  const say = inLanguage(TEXT, language);
  return { ...say, emblem: say.emblem.map((word, at) => rung(word, say.emblem[at - 1])) };
}

export default function ({ solution, moves, avoid, shortest, list }, table) {
  const say = inLanguage(TEXT, table.language);
  const [start, end, par] = [solution[0], solution.at(-1), solution.length - 1];
  const [usual, rare] = [wordsIn(list.words), wordsIn(list.rare)];
  const known = new Set([...usual, ...rare, ...wordsIn(list.shunned), ...solution]);
  const alphabet = [...new Set(`${list.words}${list.rare}${solution.join("")}`.replaceAll(" ", ""))];
  const allowed = moves
    .map((move) => say.moves[move])
    .join(", ")
    .replace(/, (?!.*,)/, ` ${say.or} `);
  const searches = {};
  const isStep = (word, next) => moves.includes(moveBetween(word, next));
  const isBarred = (word) => word !== end && (avoid.includes(word) || lettersOf(word).length < shortest);
  const blank = () => html("div", { class: "tiles" }, tiles("", lettersOf(start).length));
  const ladder = (...rows) =>
    html(
      "ol",
      { class: "climb" },
      rows
        .flat()
        .filter(Boolean)
        .map((row) => html("li", {}, row)),
    );

  /** The rungs once `word` is added. A word that is one step from the end finishes the ladder. */
  const climbed = (rungs, word) => [...rungs, word, ...(word !== end && isStep(word, end) ? [end] : [])];

  function enter(typed, { rungs }) {
    const [word, last] = [spelled(typed, alphabet), rungs.at(-1) ?? start];
    const [from, to] = [capitals(last), capitals(word)];
    if (word === start || rungs.includes(word)) return { line: say.again(to) };
    if (!isStep(last, word)) {
      const isPlain = moves.join() === "change" && lettersOf(word).length === lettersOf(last).length;
      return { line: isPlain ? say.changes(from, to, changed(last, word)) : say.illegal(from, to, allowed) };
    }
    if (!known.has(word)) return { line: table.say.noWord(to, []) };
    if (isBarred(word)) return { line: say.barred(to) };
    return { changes: { rungs: climbed(rungs, word) }, line: say.legal(to, rungs.length + 1) };
  }

  /** The rest of a shortest ladder from `word`: the setter's if it passes there, and in usual words if it can be. */
  function wayOn(word) {
    if (solution.includes(word)) return solution.slice(solution.indexOf(word));
    const through = (words) =>
      laddersTo(
        end,
        words.filter((each) => !isBarred(each)),
        moves,
        alphabet,
      );
    searches.usual ??= through(usual);
    const way = searches.usual(word);
    if (!way) searches.all ??= through([...usual, ...rare]);
    return way ?? searches.all(word);
  }

  function hint({ rungs, hinted }) {
    const last = rungs.at(-1) ?? start;
    const way = wayOn(last);
    if (!way) return { changes: { rungs: rungs.slice(0, -1) }, line: say.stuck(capitals(last)) };
    const passed = [start, ...rungs].indexOf(way[1]);
    if (passed >= 0) return { changes: { rungs: rungs.slice(0, passed) }, line: say.back(capitals(way[1])) };
    const changes = { rungs: climbed(rungs, way[1]), hinted: [...hinted, way[1]] };
    return { changes, line: say.hint(capitals(way[1]), way.length - 2) };
  }

  const ending = ({ rungs }) =>
    (rungs.at(-1) ?? start) === end ? { won: true, line: say.won(rungs.length, par) } : null;

  function board(progress) {
    const words = [start, ...progress.rungs];
    const rows = words.map((word, at) => {
      const note = progress.hinted.includes(word) && html("small", {}, say.hinted);
      return html(
        "div",
        { class: "rung" },
        rung(word, words[at - 1], word === start || word === end ? "given" : ""),
        note,
      );
    });
    if (ending(progress)) return ladder(rows);
    const { length } = lettersOf(words.at(-1));
    const entry = table.entry({
      id: "move",
      label: say.next,
      enter,
      length,
      maxlength: length + moves.includes("add"),
    });
    return ladder(rows, entry, Array.from({ length: par - words.length - 1 }, blank), rung(end, end, "given"));
  }

  const limits = [avoid.length && say.avoid(avoid.map(capitals).join(", ")), shortest > 1 && say.shortest(shortest)];
  return {
    rules: [say.rules(capitals(start), capitals(end), allowed, par), ...limits].filter(Boolean).join(" "),
    start: { rungs: [], hinted: [] },
    board,
    standing: ({ rungs }) => say.standing(capitals(rungs.at(-1) ?? start), rungs.length),
    ending,
    hint,
    solution: () => ladder(solution.map((word, at) => rung(word, solution[at - 1], at % par ? "" : "given"))),
    sheet: () => ladder(rung(start, start, "given"), Array.from({ length: par - 1 }, blank), rung(end, end, "given")),
  };
}
