import { html } from "../dom.js";
import { counted, lettersOf, sentence, wordsIn } from "../words.js";

const MOVES = ["change", "add", "remove", "anagram"];
const LISTED = 40;

/** A word's letters, with those that the step from `previous` brought in marked. A removal leaves a marked gap. */
function marked(word, previous = word) {
  const [now, before] = [lettersOf(word), lettersOf(previous)];
  const first = [...now, ""].findIndex((letter, at) => letter !== before[at]);
  const isNew = (letter, at) => (now.length === before.length ? letter !== before[at] : now.length > before.length && at === first);
  const letters = now.map((letter, at) => html(isNew(letter, at) ? "mark" : "span", {}, letter));
  if (now.length < before.length) letters.splice(first, 0, html("mark", { class: "gap", "aria-hidden": "true" }));
  return letters;
}

const rungs = (words, kind) => html("ol", { class: kind }, words.map((word, at) => html("li", {}, marked(word, words[at - 1]))));

export default function (page) {
  const moves = () => MOVES.filter((move) => page.values()[move] === "1");

  async function ask(limit) {
    const { lexicon, start, end, tier, avoid, min_length } = page.values();
    const rules = { tier, moves: moves(), avoid: wordsIn(avoid), min_length: +min_length || 1 };
    return page.ask("ladder", { lexicon, start: start.trim(), end: end.trim(), ...rules, limit });
  }

  async function solve() {
    if (!page.values().start || !page.values().end) return ["Give two words, or try the example."];
    const { steps, count, ladders, reason, notes = [], rare_steps } = await ask(LISTED + 1);
    // The note on `rare_steps` comes last, and names a flag.
    if (rare_steps) notes.splice(-1, 1, `with “Rarest words” set to rare it takes ${counted(rare_steps, "step")}`);
    const remarks = notes.map((note) => html("p", {}, sentence(note)));
    if (reason) return [`No ladder: ${reason}.`, remarks];
    const [best, ...others] = ladders;
    return [
      `${counted(steps, "step")}; ${count === 1 ? "the only shortest ladder" : counted(count, "shortest ladder")}.`,
      rungs(best.words, "rungs"),
      remarks,
      count > 1 && html("h2", {}, count > ladders.length ? `${LISTED} of the others` : "The others"),
      html("div", { class: "others" }, others.map(({ words }) => rungs(words, "other"))),
    ];
  }

  async function create() {
    const { start, end } = await page.generate("ladder", { moves: moves() });
    return { start, end, avoid: "" };
  }

  async function pose() {
    const { start, end } = page.values();
    const { steps, reason } = await ask(0);
    if (reason) return [`No ladder: ${reason}.`];
    const hidden = Array(Math.max(steps - 1, 0)).fill(start.replace(/./gu, " "));
    const rows = [start, ...hidden, end].map((word) => html("li", {}, marked(word)));
    return [`Turn ${start} into ${end} in ${counted(steps, "step")}. Solve shows how.`, html("ol", { class: "rungs" }, rows)];
  }

  const grows = () => lettersOf(page.values().start.trim()).length < lettersOf(page.values().end.trim()).length;
  const remedies = { moves: () => `tick “${grows() ? "add" : "remove"} one”` };
  return { examples: { en: { start: "cold", end: "warm" }, sv: { start: "katt", end: "hund" } }, solve, create, pose, remedies };
}
