// Playing a chain. Progress is the places of the words `found`, and for each place how many letters hints have `told`.
import { html } from "static/dom.js";
import { capitals, spelled } from "static/letters.js";
import { joined, sayOf } from "static/texts.js";
import { tiles } from "static/tiles.js";
import { lettersOf } from "static/words.js";

const say = sayOf("chain");

export function emblem() {
  const row = (word, at) =>
    html("div", { class: at === 1 ? "tiles" : "tiles given" }, tiles(at === 1 ? word[0] : word, word.length));
  return say("emblem").split(" ").map(row);
}

export default function ({ solution, hints }, table) {
  const hidden = solution
    .map((_, at) => at)
    .filter((at) => at > 0 && at < solution.length - 1 && !/^[^_]+\.$/.test(hints[at - 1]));
  const open = ({ found }) => hidden.filter((at) => !found.includes(at));
  const link = (content, kind = "") => html("li", { class: kind }, content);
  const word = (at) => link(capitals(solution[at]), hidden.includes(at) ? "word right" : "word");
  const chain = (links) => html("ol", { class: "links" }, links);
  let focused;

  /** What shows of the word at a place: its letters, with _ for each that is hidden if its length is known. */
  function clue(at, { told }) {
    const given = lettersOf((hints[at - 1] ?? "").replace(/\.$/, ""));
    const count = told[at] ?? 0;
    return [...lettersOf(solution[at]).slice(0, count), ...given.slice(count)];
  }

  const hasLength = (at) => hints[at - 1]?.includes("_");
  const written = (at, progress) => capitals(clue(at, progress).join("")) + (hasLength(at) ? "" : "…");

  function enter(at, typed, progress) {
    const [guess, shown] = [spelled(typed), clue(at, progress)];
    const rest = hasLength(at) ? guess : shown.join("") + guess; // A player may type only what is missing.
    if ([guess, rest].includes(solution[at])) {
      const line = joined(
        say("right", { word: capitals(solution[at]) }),
        say("left", { count: open(progress).length - 1 }),
      );
      return { changes: { found: [...progress.found, at] }, line };
    }
    const letters = lettersOf(guess);
    const fits =
      shown.every((letter, place) => ["_", letters[place]].includes(letter)) &&
      (!hasLength(at) || letters.length === shown.length);
    return { line: say(fits ? "wrong" : "misfit", { word: capitals(guess), clue: written(at, progress) }) };
  }

  function slot(at, progress) {
    const shown = written(at, progress);
    const entry = table.entry({
      id: `word-${at + 1}`,
      label: say("word", { number: at + 1 }) + (clue(at, progress).length ? `, ${shown}` : ""),
      enter: (typed, now) => enter(at, typed, now),
      placeholder: shown,
      onfocus: () => {
        focused = at;
      },
    });
    return link([entry, html("small", { class: "clue", "aria-hidden": "true" }, shown)]);
  }

  /** One more letter of the word that was last typed in, or else of the first that is open. */
  function hint(progress) {
    const at = open(progress).includes(focused) ? focused : open(progress)[0];
    const count = [...clue(at, progress), "_"].indexOf("_") + 1;
    const told = { ...progress.told, [at]: count };
    const line = (clue) => say("told", { number: at + 1, clue });
    if (count < lettersOf(solution[at]).length) return { changes: { told }, line: line(written(at, { told })) };
    return { changes: { found: [...progress.found, at] }, line: line(`${capitals(solution[at])}.`) };
  }

  return {
    rules: say("intro"),
    start: { found: [], told: {} },
    board: (progress) => chain(solution.map((_, at) => (open(progress).includes(at) ? slot(at, progress) : word(at)))),
    standing: (progress) => say("left", { count: open(progress).length }),
    ending: (progress) => (open(progress).length ? null : { won: true, line: say("won") }),
    hint,
    solution: () => chain(solution.map((_, at) => word(at))),
  };
}
