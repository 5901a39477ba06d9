// Playing a box. Progress is the `words` so far, and those of them that were `hinted`.
import { box } from "static/boxed/box.js";
import { faultOf } from "static/boxed/rules.js";
import { button, html, keepingFocus } from "static/dom.js";
import { capitals, spelled } from "static/letters.js";
import { joined, sayOf, say as sayShared } from "static/texts.js";
import { lettersOf, wordsIn } from "static/words.js";

const say = sayOf("boxed");
const lastOf = (words) => lettersOf(words.join("")).at(-1) ?? "";

export const moves = ({ words = [] }) => words.length;

export const emblem = () => box(say("emblem").split(" "), { typed: say("emblem").replaceAll(" ", "").slice(1, 4) });

/** The first of the fewest `choices` that go on from `words` to use all the `letters`. */
function wayOn(words, choices, letters) {
  const bits = (word) => lettersOf(word).reduce((set, letter) => set | (1 << letters.indexOf(letter)), 0);
  const moves = choices.map((word) => ({ word, last: lastOf([word]), set: bits(word) }));
  const from = new Map(["", ...letters].map((first) => [first, moves.filter(({ word }) => word.startsWith(first))]));
  const [waiting, seen] = [[{ last: lastOf(words), set: bits(words.join("")) }], new Set()];
  for (const position of waiting) {
    for (const { word, last, set } of from.get(position.last)) {
      const next = { first: position.first ?? word, last, set: set | position.set };
      if (next.set === 2 ** letters.length - 1) return next.first;
      if (!seen.has(last + next.set)) waiting.push(next);
      seen.add(last + next.set);
    }
  }
  return null;
}

export default function (game, table) {
  const { sides, solution, par } = game;
  const [letters, familiar, rare] = [lettersOf(sides.join("")), wordsIn(game.words), wordsIn(game.rare)];
  const known = new Set([...familiar, ...rare, ...wordsIn(game.shunned), ...solution]);
  const left = (words) => letters.filter((letter) => !words.join("").includes(letter));
  const standing = ({ words }) =>
    words.length ? say("left", { count: left(words).length, letter: capitals(lastOf(words)) }) : say("begin");

  function chain(words, hinted = []) {
    const item = (word) =>
      html("li", {}, capitals(word), hinted.includes(word) && html("small", {}, ` ${say("hinted")}`));
    return html("ol", { class: "boxed-words" }, words.map(item));
  }

  function fault(word, words) {
    const [rule, one = "", other = ""] = faultOf(sides, word, lastOf(words)) ?? [];
    const fields = { word: capitals(word), letter: capitals(one), one: capitals(one), other: capitals(other) };
    if (rule) return say(rule, fields);
    return !known.has(word) && sayShared("unknown", fields);
  }

  function enter(typed, { words }) {
    const line = fault(spelled(typed), words);
    return line ? { line } : { changes: { words: [...words, spelled(typed)] } };
  }

  function hint({ words, hinted }) {
    const word = words.every((each, at) => each === solution[at])
      ? solution[words.length]
      : (wayOn(words, familiar, letters) ?? wayOn(words, [...familiar, ...rare], letters));
    if (!word) return { changes: { words: words.slice(0, -1) }, line: say("stuck", { word: capitals(words.at(-1)) }) };
    const changes = { words: [...words, word], hinted: [...hinted, word] };
    return { changes, line: joined(say("told", { word: capitals(word) }), standing(changes)) };
  }

  function ending({ words }) {
    const [count, by] = [words.length, Math.abs(words.length - par)];
    const line = say(count > par ? "over" : count < par ? "under" : "won", { count, by, par });
    return left(words).length ? null : { won: true, line };
  }

  function board({ words, hinted }) {
    if (ending({ words })) return [box(sides, { words }), chain(words, hinted)];
    const [holder, first] = [html("div"), lastOf(words)];
    const placeholder = first ? `${capitals(first)}…` : say("word");
    const entry = table.entry({ id: "move", label: say("word"), placeholder, enter, ontype: draw });
    const typed = () => spelled(entry.querySelector("input").value);
    function write(text) {
      entry.write(text);
      keepingFocus(draw, () => null);
    }
    function draw() {
      // The first letter of a word is known, so a player may press it or go straight on.
      const press = (letter) => write((typed() || (letter === first ? "" : first)) + letter);
      holder.replaceChildren(box(sides, { words, typed: typed() || first, press }));
    }
    draw();
    const erase = button(say("erase"), () => write(lettersOf(typed()).slice(0, -1).join("")), { id: "erase" });
    entry.append(erase);
    return [holder, entry, chain(words, hinted)];
  }

  return {
    rules: joined(say("rules"), say("par", { par })),
    start: { words: [], hinted: [] },
    board,
    standing,
    ending,
    hint,
    share: (progress) => [
      ending(progress)?.line,
      progress.words.map((word) => (progress.hinted.includes(word) ? "🟨" : "🟩")).join(""),
    ],
    solution: () => [box(sides, { words: solution }), chain(solution)],
  };
}
