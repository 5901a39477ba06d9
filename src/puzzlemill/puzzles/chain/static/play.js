// Playing a chain. Progress is the places of the words `found`, and for each place how many letters hints have `told`.
// Where `others` are about as good as the solution, it also has the `chain` that the player's words are following.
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

export default function ({ solution, hints, others = [] }, table) {
  const chains = [solution, ...others];
  const followed = ({ chain }) => chains.find((each) => each.join() === chain?.join()) ?? solution;
  const hidden = solution
    .map((_, at) => at)
    .filter((at) => at > 0 && at < solution.length - 1 && !/^[^_]+\.$/.test(hints[at - 1]));
  const open = ({ found }) => hidden.filter((at) => !found.includes(at));
  const link = (content, kind = "") => html("li", { class: kind }, content);
  const word = (at, progress) => link(capitals(followed(progress)[at]), hidden.includes(at) ? "word right" : "word");
  const chain = (links) => html("ol", { class: "links" }, links);
  let focused;

  /** What shows of the word at a place: its letters, with _ for each that is hidden if its length is known. */
  function clue(at, progress) {
    const given = lettersOf((hints[at - 1] ?? "").replace(/\.$/, ""));
    const count = progress.told[at] ?? 0;
    return [...lettersOf(followed(progress)[at]).slice(0, count), ...given.slice(count)];
  }

  const hasLength = (at) => hints[at - 1]?.includes("_");
  const written = (at, progress) => capitals(clue(at, progress).join("")) + (hasLength(at) ? "" : "…");

  function enter(at, typed, progress) {
    const [guess, shown] = [spelled(typed), clue(at, progress)];
    const rest = hasLength(at) ? guess : shown.join("") + guess; // A player may type only what is missing.
    const agrees = (words) =>
      hidden.every((place) => {
        const isFound = progress.found.includes(place);
        const known = isFound
          ? followed(progress)[place]
          : lettersOf(followed(progress)[place])
              .slice(0, progress.told[place] ?? 0)
              .join("");
        return isFound ? words[place] === known : words[place].startsWith(known);
      });
    const words = [followed(progress), ...chains].find((each) => [guess, rest].includes(each[at]) && agrees(each));
    if (words) {
      const line = joined(
        say("right", { word: capitals(words[at]) }),
        say("left", { count: open(progress).length - 1 }),
      );
      return { changes: { found: [...progress.found, at], ...(others.length && { chain: words }) }, line };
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
    const whole = followed(progress)[at];
    if (count < lettersOf(whole).length) return { changes: { told }, line: line(written(at, { ...progress, told })) };
    return { changes: { found: [...progress.found, at] }, line: line(`${capitals(whole)}.`) };
  }

  return {
    rules: say("intro"),
    start: { found: [], told: {} },
    board: (progress) =>
      chain(solution.map((_, at) => (open(progress).includes(at) ? slot(at, progress) : word(at, progress)))),
    standing: (progress) => say("left", { count: open(progress).length }),
    ending: (progress) => (open(progress).length ? null : { won: true, line: say("won") }),
    hint,
    solution: (progress) => chain(solution.map((_, at) => word(at, progress))),
    share: ({ found, told }) => [hidden.map((at) => (found.includes(at) ? (told[at] ? "🟨" : "🟩") : "⬛")).join("")],
  };
}
