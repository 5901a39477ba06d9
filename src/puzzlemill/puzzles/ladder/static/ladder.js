import { button, html } from "../dom.js";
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

const rungs = (words, kind) => html("ol", { class: kind }, words.map((word, at) => html("li", { dir: "auto" }, marked(word, words[at - 1]))));

const movesOf = (state) => MOVES.filter((move) => state[move] === "1");

const rulesOf = (state) => ({ lexicon: state.lexicon, moves: movesOf(state), avoid: wordsIn(state.avoid), min_length: +state.min_length || 1 });

/** The start and the player's own rungs, which may be written with arrows and may repeat the start. */
function climbed({ start, mine }) {
  const words = wordsIn(mine.toLowerCase().replace(/->|[→>]/g, " "));
  const first = start.trim().toLowerCase();
  return words[0] === first ? words : [first, ...words];
}

export default function (page) {
  async function answer(state) {
    const question = { start: state.start.trim(), end: state.end.trim(), tier: state.tier, ...rulesOf(state), limit: LISTED + 1 };
    const { steps, count, ladders, reason, notes = [], rare_steps } = await page.ask("ladder", question);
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

  /** The verdict on the player's rungs, and for a hint the next word alone. */
  async function help(state) {
    const [words, end] = [climbed(state), state.end.trim().toLowerCase()];
    const verdict = words.length > 1 ? await page.ask("ladder/check", { words, ...rulesOf(state) }) : { valid: true, steps: 0, shortest: 0 };
    const drawn = rungs(words, "rungs");
    if (!verdict.valid) {
      drawn.children[verdict.illegal_step].classList.add("illegal");
      const remedy = { moves: " “A step may” does not allow that.", avoid: " See “Words to avoid”.", min_length: " See “Fewest letters”." }[verdict.option];
      return [`Not legal: ${verdict.cause}${/[.?]$/.test(verdict.cause) ? "" : "."}${remedy ?? ""}`, drawn];
    }
    const steps = counted(verdict.steps, "step");
    if (words.at(-1) === end) return [`A legal ladder of ${steps}. ${verdict.steps > verdict.shortest ? `The shortest takes ${verdict.shortest}.` : "None is shorter."}`, drawn];
    if (state.show === "check") return [words.length > 1 ? `Legal so far: ${steps}.` : "Type some words under “Your rungs so far”.", drawn];
    const next = await page.ask("ladder/hint", { start: words.at(-1), end, tier: state.tier, ...rulesOf(state) });
    if (!next.hint) return [`No way on from ${words.at(-1)}: ${next.reason}.`, drawn];
    const add = () => page.change({ mine: [...words.slice(1), next.hint].join(" "), show: "check" });
    return [`Next comes ${next.hint}. From ${words.at(-1)} it takes ${counted(next.steps, "step")}.`, rungs([...words, next.hint], "rungs"), button("Add it to my rungs", add)];
  }

  function solve(state) {
    if (!played(state)) return ["Give two words, or try the example."];
    if (state.show === "nothing") return ["Press Solve for the whole ladder, or Hint for the next word."];
    return state.show === "hint" || state.show === "check" ? help(state) : answer(state);
  }

  function played({ start, end, change, add, remove, anagram, tier, avoid, min_length }) {
    return start.trim() && end.trim() ? { start, end, change, add, remove, anagram, tier, avoid, min_length } : null;
  }

  async function create(state) {
    const { start, end, difficulty } = await page.generate("ladder", state, { moves: movesOf(state), length: +state.letters });
    return { start, end, avoid: "", min_length: "", mine: "", grade: difficulty };
  }

  function movesRemedy(_, state) {
    const grows = lettersOf(state.start.trim()).length < lettersOf(state.end.trim()).length;
    return movesOf(state).length ? `tick “${grows ? "add" : "remove"} one”` : "tick what “A step may” do";
  }

  const examples = { en: { start: "cold", end: "warm" }, sv: { start: "katt", end: "hund" } };
  return { examples, solve, create, played, secrets: ["start", "end", "mine"], remedies: { moves: movesRemedy } };
}
