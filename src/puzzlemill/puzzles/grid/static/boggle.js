// Playing Boggle. Progress is the words `found`, and the word that hints are about, with how many letters they `told`.
import { html } from "static/dom.js";
import { pathOf, spell } from "static/grid/paths.js";
import { letterBoard, Tracer } from "static/grid/tracer.js";
import { capitals, spelled } from "static/letters.js";
import { say } from "static/texts.js";
import { lettersOf } from "static/words.js";

const size = (word) => lettersOf(word).length;

export default function ({ tiles, goal, bonus, rare = [], shortest, points }, table) {
  const words = [...goal, ...bonus, ...rare];
  const lengths = [...new Set(goal.map(size))].sort((one, other) => one - other);
  const score = (found) => say("grid_score", { points: found.reduce((sum, word) => sum + points[size(word)], 0) });
  const counted = (found) => goal.filter((word) => found.includes(word));
  const tally = ({ found }) =>
    `${say("board_tally", { found: counted(found).length, count: goal.length })}, ${score(found)}.`;
  let entry;

  const tracer = new Tracer(tiles, {
    label: say("board"),
    ontrace: (path) => entry.write(spell(tiles, path)),
    onword(path) {
      entry.write("");
      table.take(enter(spell(tiles, path), table.progress()));
    },
  });

  function enter(typed, { found }) {
    const letters = lettersOf(spelled(typed));
    const fits = (each) =>
      size(each) === letters.length && lettersOf(each).every((letter, at) => [letter, "_"].includes(letters[at]));
    const word = words.find((each) => fits(each) && !found.includes(each)) ?? words.find(fits) ?? letters.join("");
    const refusal = (key) => ({ line: say(key, { word: capitals(word), letters: shortest }) });
    tracer.show([]);
    if (found.includes(word)) return refusal("board_again");
    if (size(word) < shortest) return refusal("grid_short");
    if (!words.includes(word)) return refusal(pathOf(tiles, word) ? "unknown" : "grid_absent");
    const line = say(goal.includes(word) ? "grid_found" : "grid_bonus", { word: capitals(word), score: score([word]) });
    return { changes: { found: [...found, word] }, line };
  }

  /** One more letter of a word that is left, the shortest first. */
  function hint({ found, hinted, told }) {
    const left = goal.filter((word) => !found.includes(word)).sort((one, other) => size(one) - size(other));
    const [word, count] = left.includes(hinted) ? [hinted, told + 1] : [left[0], 1];
    if (count >= size(word)) return enter(word, { found });
    const start = capitals(lettersOf(word).slice(0, count).join(""));
    return { changes: { hinted: word, told: count }, line: say("grid_told", { start, letters: size(word) }) };
  }

  function board({ found, hinted }) {
    const ontype = (typed) => tracer.show(pathOf(tiles, spelled(typed)) ?? []);
    entry = table.entry({ id: "move", label: say("grid_word"), placeholder: say("grid_word"), enter, ontype });
    tracer.mark([], hinted && !found.includes(hinted) ? pathOf(tiles, hinted)?.slice(0, 1) : []);
    return [tracer.element, entry, html("p", { class: "help keys" }, say("board_keys"))];
  }

  /** The words `found` by their length, each group under its count, and then the bonus words among them. */
  function groups(found, clue = () => false) {
    const group = (title, count, listed) =>
      html(
        "div",
        { class: "group" },
        html("h2", {}, title, " ", html("small", {}, count)),
        html("p", {}, listed.join(", ")),
      );
    const byLength = lengths.map((length) => {
      const all = goal.filter((word) => size(word) === length);
      const listed = all.map((word) => (found.includes(word) ? word : clue(word))).filter(Boolean);
      const count = `${all.filter((word) => found.includes(word)).length}/${all.length}`;
      return group(say("grid_length", { letters: length }), count, listed);
    });
    const extra = [...bonus, ...rare].filter((word) => found.includes(word));
    return html(
      "div",
      { class: "groups" },
      byLength,
      extra.length > 0 && group(say("grid_bonuses"), extra.length, extra),
    );
  }

  function aside(progress) {
    const { found, hinted, told } = progress;
    const clue = (word) => word === hinted && lettersOf(word).fill("·", told).join("");
    const meter = html("progress", { value: counted(found).length, max: goal.length, "aria-hidden": "true" });
    return [html("p", { class: "tally" }, tally(progress)), meter, groups(found, clue)];
  }

  return {
    rules: say("grid_intro", { letters: shortest, count: goal.length }),
    start: { found: [], hinted: null, told: 0 },
    board,
    aside,
    standing: () => say("grid_how"),
    ending: ({ found }) =>
      counted(found).length < goal.length
        ? null
        : { won: true, goesOn: true, line: say("grid_won", { score: score(found) }) },
    hint,
    solution: () => [letterBoard(tiles, { label: say("board") }), groups([...goal, ...bonus])],
    share: (progress) => [tally(progress)],
  };
}
