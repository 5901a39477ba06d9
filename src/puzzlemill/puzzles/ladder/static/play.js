// Playing a ladder. Progress is the `rungs` after the start, and those of them that were `hinted`.
import { html } from "static/dom.js";
import { changed, laddersTo, moveBetween } from "static/ladder/rules.js";
import { capitals, spelled } from "static/letters.js";
import { either, joined, sayOf, say as sayShared } from "static/texts.js";
import { tileRow, tiles } from "static/tiles.js";
import { lettersOf, wordsIn } from "static/words.js";

const say = sayOf("ladder");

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

export const moves = ({ rungs = [] }) => rungs.length;

export function emblem() {
  const words = say("emblem").split(" ");
  return words.map((word, at) => rung(word, words[at - 1]));
}

export default function ({ solution, moves: allowedMoves, avoid, shortest, list }, table) {
  const [start, end, par] = [solution[0], solution.at(-1), solution.length - 1];
  const [usual, rare] = [wordsIn(list.words), wordsIn(list.rare)];
  const known = new Set([...usual, ...rare, ...wordsIn(list.shunned), ...solution]);
  const alphabet = [...new Set(`${list.words}${list.rare}${solution.join("")}`.replaceAll(" ", ""))];
  const allowed = either(allowedMoves.map((move) => say(move)));
  const searches = {};
  const isStep = (word, next) => allowedMoves.includes(moveBetween(word, next));
  const isBarred = (word) => word !== end && (avoid.includes(word) || lettersOf(word).length < shortest);
  const blank = () => html("div", { class: "tiles" }, tiles("", lettersOf(start).length));
  const item = (row) => html("li", {}, row);
  const ladder = (...rows) => html("ol", { class: "climb" }, rows.flat().map(item));

  /** The rungs once `word` is added. A word that is one step from the end finishes the ladder. */
  const climbed = (rungs, word) => [...rungs, word, ...(word !== end && isStep(word, end) ? [end] : [])];

  function enter(typed, { rungs }) {
    const [word, last] = [spelled(typed), rungs.at(-1) ?? start];
    const fields = { from: capitals(last), word: capitals(word), moves: allowed, count: changed(last, word) };
    if (word === start || rungs.includes(word)) return { line: say("again", fields) };
    if (!isStep(last, word)) {
      const isPlain = allowedMoves.join() === "change" && lettersOf(word).length === lettersOf(last).length;
      return { line: say(isPlain ? "changes" : "illegal", fields) };
    }
    if (!known.has(word)) return { line: sayShared("unknown", fields) };
    if (isBarred(word)) return { line: say("barred", fields) };
    const line = joined(say("legal", fields), say("so_far", { steps: rungs.length + 1 }));
    return { changes: { rungs: climbed(rungs, word) }, line };
  }

  /** The rest of a shortest ladder from `word`: the setter's if it passes there, and in usual words if it can be. */
  function wayOn(word) {
    if (solution.includes(word)) return solution.slice(solution.indexOf(word));
    const isFree = (each) => !isBarred(each);
    const through = (words) => laddersTo(end, words.filter(isFree), allowedMoves, alphabet);
    searches.usual ??= through(usual);
    const way = searches.usual(word);
    if (!way) searches.all ??= through([...usual, ...rare]);
    return way ?? searches.all(word);
  }

  function hint({ rungs, hinted }) {
    const last = rungs.at(-1) ?? start;
    const way = wayOn(last);
    if (!way) return { changes: { rungs: rungs.slice(0, -1) }, line: say("stuck", { word: capitals(last) }) };
    const passed = [start, ...rungs].indexOf(way[1]);
    const fields = { word: capitals(way[1]), steps: way.length - 2 };
    if (passed >= 0) return { changes: { rungs: rungs.slice(0, passed) }, line: say("back", fields) };
    const changes = { rungs: climbed(rungs, way[1]), hinted: [...hinted, way[1]] };
    return { changes, line: say("told", fields) };
  }

  function ending({ rungs }) {
    const [steps, by] = [rungs.length, Math.abs(rungs.length - par)];
    const line = say(steps > par ? "over" : steps < par ? "under" : "won", { steps, by, par });
    return (rungs.at(-1) ?? start) === end ? { won: true, line } : null;
  }

  function board(progress) {
    const words = [start, ...progress.rungs];
    const rows = words.map((word, at) => {
      const note = progress.hinted.includes(word) && html("small", {}, say("hinted"));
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
      label: say("next"),
      enter,
      length,
      maxlength: length + allowedMoves.includes("add"),
    });
    return ladder(rows, entry, Array.from({ length: par - words.length - 1 }, blank), rung(end, end, "given"));
  }

  const limits = joined(
    avoid.length && say("avoid", { words: avoid.map(capitals).join(", ") }),
    shortest > 1 && say("shortest", { letters: shortest }),
  );
  return {
    rules: joined(say("intro", { start: capitals(start), end: capitals(end), moves: allowed, par }), limits),
    limits,
    start: { rungs: [], hinted: [] },
    board,
    standing: ({ rungs }) =>
      joined(
        rungs.length && say("so_far", { steps: rungs.length }),
        say("after", { word: capitals(rungs.at(-1) ?? start) }),
      ),
    ending,
    hint,
    share: (progress) => [
      ending(progress)?.line,
      progress.rungs.map((word) => (progress.hinted.includes(word) ? "🟨" : "🟩")).join(""),
    ],
    solution: () => ladder(solution.map((word, at) => rung(word, solution[at - 1], at % par ? "" : "given"))),
  };
}
