// The bank's box holds a hive file, and placing a word writes a `given:` line into it.
import { byId, html, replace, table } from "../dom.js";
import { honeycomb, SLOTS } from "./honeycomb.js";
import { counted, lettersOf, sentence, wordsIn } from "../words.js";

const USUAL_ROWS = [4, 3, 4, 3, 4, 3, 4];
const DIRECTIONS = { cw: "clockwise", ccw: "counter-clockwise" };
const EXAMPLES = {
  en:
    "given: 9 TREATS top-left ccw\n" +
    "CHASES CROCUS DEFAME ERASED ERASES ERRORS\n" +
    "FEMALE HEARTY HEREBY HOUSES NABBED ORATOR\n" +
    "PUSHES REMISS ROCKER SEARCH SHARES SLATES\n" +
    "SPORES STORED STUBBY STYLED TINDER TROPHY\n",
  sv:
    "given: 17 STADEN bottom-left ccw\n" +
    "AGERAR DANSEN DIETEN ENTREN FARLIG FLÖDAR\n" +
    "HETARE KORSET KULLAR PRATAR PRÖVAR RADION\n" +
    "REELLA RENARE RÄCKTE SENAST STENEN STRÄVA\n" +
    "STÖDET SVARAT SVAREN TRÄFFA VALUTA VANTAR\n",
};

const fieldsOf = (line) => line.split("#")[0].toLowerCase().match(/[^\s,;:|"]+/g) ?? [];

function hexOf([number, word = "", ...lie]) {
  return { number: +number, word, slot: lie.find((each) => SLOTS.includes(each)), direction: lie.find((each) => Object.hasOwn(DIRECTIONS, each)) };
}

export default function (page) {
  const { fields } = page;
  const lines = (keyword) => fields.puzzle.value.split("\n").map(fieldsOf).filter(([first]) => first === keyword).map((all) => all.slice(1));
  const givens = () => lines("given").map(hexOf);
  const hints = () => wordsIn(fields.hints.value);
  const picture = html("div", { class: "picture" });
  let shown = { hexes: [], marked: [] };

  function rows() {
    const counts = lines("rows")[0]?.map(Number) ?? [];
    const isShape = counts.every((count, row) => Number.isInteger(count) && count > 0 && (!row || Math.abs(count - counts[row - 1]) === 1));
    return counts.length && isShape && counts.reduce((sum, count) => sum + count) <= 2000 ? counts : USUAL_ROWS;
  }

  const size = () => rows().reduce((sum, count) => sum + count);

  function paint(hexes = shown.hexes, marked = shown.marked) {
    shown = { hexes, marked };
    replace(picture, honeycomb(rows(), hexes, { marked, chosen: +byId("hex").value, choose }));
  }

  function draw() {
    paint([...givens(), ...hints().map((hint) => hexOf(fieldsOf(hint)))], []);
  }

  function choose(number, slot) {
    // A second click on the first letter turns the word round.
    if (slot) byId("direction").value = slot === byId("slot").value && byId("direction").value === "cw" ? "ccw" : "cw";
    byId("slot").value = slot ?? "";
    byId("hex").value = number;
    if (slot && lettersOf(byId("word").value.trim()).length === 6) place();
    else paint();
  }

  function place() {
    const [word, number, slot, direction] = ["word", "hex", "slot", "direction"].map((id) => byId(id).value.trim());
    const problem = !/^\p{L}{6}$/u.test(word.normalize("NFC")) ? "the given word must have six letters" : !(number >= 1 && number <= size()) && `choose a hex from 1 to ${size()}`;
    if (problem) return page.run(() => Promise.reject(new Error(problem)));
    const isReplaced = ([first, hex, other]) => first === "given" && (+hex === +number || other === word.toLowerCase());
    const kept = fields.puzzle.value.split("\n").filter((line) => !isReplaced(fieldsOf(line)));
    fields.puzzle.value = [`given: ${number} ${word.toUpperCase()} ${slot} ${direction}`.trim(), ...kept].join("\n");
    return step({ hints: "", solution: "" });
  }

  function step(values) {
    for (const [name, value] of Object.entries(values)) fields[name].value = value;
    return page.solve();
  }

  function listing(hexes) {
    const lie = ({ slot, direction }) => [slot && `from ${slot}`, DIRECTIONS[direction]].filter(Boolean).join(", ") || "not known";
    return hexes.length > 0 && table(["Hex", "Word", "Lies"], hexes.map((hex) => [hex.number, hex.word, lie(hex)]));
  }

  function nextHint() {
    fields.solution.value = "";
    return page.run(async () => {
      draw();
      const { hint, reason } = await page.ask("hive/hint", { puzzle: fields.puzzle.value, given: hints() });
      if (hint) fields.hints.value = [...hints(), [hint.number, hint.word, hint.slot, hint.direction].join(":")].join(",");
      page.save();
      draw();
      paint(shown.hexes, hint ? [hint.number] : []);
      const isFull = new Set(shown.hexes.filter((hex) => hex.slot && hex.direction).map((hex) => hex.number)).size === size();
      const line = hint ? `${hint.word.toUpperCase()} goes in hex ${hint.number}. ${sentence(hint.why)}` : isFull ? "The hive is full." : sentence(reason);
      return [line, listing(shown.hexes)];
    });
  }

  async function solve() {
    draw();
    const { puzzle, solution } = page.values();
    if (!puzzle.trim()) return ["Paste a bank, or try the example."];
    if (!solution) return [`${counted(shown.hexes.length, "word")} placed. Take a hint, or see the solution.`, listing(shown.hexes)];
    const { count, solutions, partial, complete, reason } = await page.ask("hive", { puzzle });
    if (reason) {
      paint(partial?.hexes ?? shown.hexes);
      return [sentence(reason), listing(shown.hexes)];
    }
    const { hexes } = solutions[solution - 1] ?? solutions[0];
    const varies = ({ word, ring }, at) => solutions.some((other) => other.hexes[at].word !== word || other.hexes[at].ring !== ring);
    paint(hexes, hexes.filter(varies).map((hex) => hex.number));
    const others = solutions.map((each, at) =>
      html("button", { "aria-pressed": `${each.hexes === hexes}`, onclick: () => step({ solution: at + 1 }) }, `Solution ${at + 1}`),
    );
    const differ = count > 1 ? `, which differ in hex ${shown.marked.join(", ")}` : "";
    const line = complete && count === 1 ? "The solution is unique." : `${complete ? "" : "At least "}${counted(count, "solution")}${differ}.`;
    return [line, count > 1 && html("div", { class: "row" }, others), listing(hexes)];
  }

  // These stay put while the answer changes, so that Enter can be pressed again and again.
  const back = () => step({ hints: hints().slice(0, fields.solution.value ? undefined : -1).join(","), solution: "" });
  byId("answer").prepend(
    html(
      "div",
      { class: "row" },
      html("button", { class: "primary", onclick: nextHint }, "Next hint"),
      html("button", { onclick: back }, "Back"),
      html("button", { onclick: () => step({ solution: 1 }) }, "Solution"),
    ),
  );
  byId("result").before(picture);
  byId("place").onclick = place;
  byId("placing").addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target.matches("input")) {
      event.preventDefault();
      place();
    }
  });
  byId("hex").oninput = () => paint();
  fields.puzzle.oninput = () => step({ hints: "", solution: "" });

  return {
    examples: { en: { puzzle: EXAMPLES.en }, sv: { puzzle: EXAMPLES.sv } },
    draw() {
      for (const id of ["word", "hex", "slot", "direction"]) byId(id).value = "";
      draw();
    },
    solve,
    create: async () => ({ puzzle: (await page.generate("hive")).puzzle, hints: "", solution: "" }),
    pose: solve,
  };
}
