// The bank's box holds a hive file, with any given words. The player's own are `placed`, and those from the solver `hints`.
import { button, html, table } from "../dom.js";
import { SLOTS } from "./honeycomb.js";
import { picture, Placer } from "./placer.js";
import { ringOf, unused } from "./rules.js";
import { nearWords } from "../tiles.js";
import { say } from "../texts.js";
import { capitals } from "../letters.js";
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

const written = ({ number, word, slot, direction }) => [number, word, slot, direction].filter(Boolean).join(":");

/** The hive in a state, as far as the page can read it. The server has the last word on the file. */
function hiveOf({ puzzle, hints, placed }) {
  const lines = puzzle.normalize("NFC").split("\n").map(fieldsOf);
  const after = (keyword) => lines.filter(([first]) => first === keyword).map((all) => all.slice(1));
  const counts = after("rows")[0]?.map(Number) ?? [];
  const isShape = counts.every((count, row) => Number.isInteger(count) && count > 0 && (!row || Math.abs(count - counts[row - 1]) === 1));
  const rows = counts.length && isShape && counts.reduce((sum, count) => sum + count) <= 2000 ? counts : USUAL_ROWS;
  const [size, given] = [rows.reduce((sum, count) => sum + count), after("given").map(hexOf)];
  const bank = lines.filter(([first]) => first !== "given" && first !== "rows").flat().filter((word) => lettersOf(word).length === 6);
  for (const { word } of given) if (bank.length + given.length > size && bank.includes(word)) bank.splice(bank.indexOf(word), 1);
  const stored = wordsIn(`${hints},${placed}`).map((each) => hexOf(fieldsOf(each))).filter(({ number }) => !given.some((hex) => hex.number === number));
  // A word that has been mended in the bank is mended where it lies.
  const mended = (word) => (bank.includes(word) ? word : nearWords(word, unused(bank, stored))[0]);
  const own = stored.map((hex) => ({ ...hex, word: mended(hex.word) })).filter((hex) => hex.word);
  return { rows, size, given, bank, own, needsGiven: !given.length && !own.length };
}

function listing(hexes) {
  const lie = ({ slot, direction }) => [slot && `from ${slot}`, DIRECTIONS[direction]].filter(Boolean).join(", ") || "not known";
  return hexes.length > 0 && table(["Hex", "Word", "Lies"], hexes.map((hex) => [hex.number, hex.word, lie(hex)]));
}

export default function (page) {
  let marks = {};
  let doubted = {};
  const placer = new Placer("solve", { read: () => ({ ...hiveOf(page.state), ...marks }), take, keep: (draft) => page.keep(draft) });
  const step = (changes, news) => page.change({ check: "", solution: "", ...changes }, news);

  function take({ own, given, line }) {
    if (given) {
      const kept = page.state.puzzle.split("\n").filter((each) => fieldsOf(each)[0] !== "given" || +fieldsOf(each)[1] !== given.number);
      step({ puzzle: [`given: ${given.number} ${capitals(given.word)} ${given.slot} ${given.direction}`, ...kept].join("\n") }, { line });
    } else if (own) {
      const [all, hints] = [own.map(written), wordsIn(page.state.hints)];
      step({ hints: hints.filter((each) => all.includes(each)).join(","), placed: all.filter((each) => !hints.includes(each)).join(",") }, { line });
    } else page.refuse(line);
  }

  const withOwn = (state) => ({ puzzle: state.puzzle, placed: hiveOf(state).own.map(written) });

  /** Asks about a hive. If it has no solution, each built lexicon is tried in turn for the word that was meant. */
  async function ask(route, question) {
    const answer = await page.ask(route, question);
    for (const lexicon of answer.suspect ? page.built : []) {
      const informed = await page.ask(route, { ...question, lexicon });
      if (informed.meant) return informed;
    }
    return answer;
  }

  const fault = ({ reason, suspect, meant }) =>
    suspect ? `The hive has no solution. ${capitals(suspect)} may be mistyped${meant ? ` for ${capitals(meant)}` : ""}.` : sentence(reason);

  /** Turns each of the player's words that is in its right hex but lies wrong, as the page may have laid it. */
  async function turnRightWords() {
    const [{ puzzle }, { own }] = [page.state, hiveOf(page.state)];
    const loosely = (hexes) => page.ask("hive", { puzzle, placed: hexes.map(({ number, word }) => written({ number, word })), limit: 1 });
    if (!own.length || !(await page.ask("hive", { ...withOwn(page.state), limit: 0 })).misplaced) return "";
    const first = await loosely(own);
    const { solutions } = first.misplaced ? await loosely(own.filter((hex) => !first.misplaced.includes(hex.number))) : first;
    const rightly = (hex) => [solutions[0]?.hexes[hex.number - 1]].find((right) => right?.word === hex.word && ringOf(right) !== ringOf(hex));
    const turned = own.filter(rightly).map((hex) => say("hive_righted", { word: capitals(hex.word) }));
    if (turned.length) take({ own: own.map((hex) => rightly(hex) ?? hex), line: turned.join(" ") });
    return turned.join(" ");
  }

  /** Offers to mend the words of the bank that the lexicon lacks. The one that knows the bank is the judge. */
  async function doubts(puzzle) {
    if (doubted.puzzle !== puzzle) {
      const answers = await Promise.all(page.built.map((lexicon) => page.ask("hive", { puzzle, lexicon, limit: 0, timeout: 0.2 }).catch(() => ({}))));
      const known = answers.flatMap(({ unknown }) => (unknown ? [Object.entries(unknown)] : []));
      doubted = { puzzle: known.length ? puzzle : null, words: known.sort((one, other) => one.length - other.length)[0] ?? [] };
    }
    const mend = (word, meant) => step({ puzzle: puzzle.normalize("NFC").replace(new RegExp(word, "iu"), capitals(meant)) });
    const offer = ([word, meant]) => html("p", {}, `${capitals(word)} is not in the word list. `, meant && button(`Change ${capitals(word)} to ${capitals(meant)}`, () => mend(word, meant)));
    return doubted.words.filter(([, meant]) => meant).map(offer);
  }

  function nextHint() {
    return page.attempt(async () => {
      if (!played(page.state)) throw new Error("paste a bank first");
      if (await turnRightWords()) return;
      const { hint, misplaced, ...why } = await ask("hive/hint", withOwn(page.state));
      const { size, given, own } = hiveOf(page.state);
      if (misplaced) return step({ check: "1" });
      if (!hint) return step({}, { line: given.length + own.length === size ? "The hive is full." : fault(why) });
      // A hint for a given word says how it lies.
      if (given.some((hex) => hex.number === hint.number)) return take({ given: hint, line: `${capitals(hint.word)} can lie in only one way. ${sentence(hint.why)}` });
      const line = `${capitals(hint.word)} goes in hex ${hint.number}. ${sentence(hint.why)}`;
      step({ hints: [...wordsIn(page.state.hints), written(hint)].join(",") }, { line, marked: [hint.number] });
    });
  }

  async function check(state) {
    const { own } = hiveOf(state);
    const { misplaced, ...why } = await ask("hive", { ...withOwn(state), limit: 0 });
    marks = { misplaced };
    placer.draw(state);
    if (misplaced) return own.filter((hex) => misplaced.includes(hex.number)).map((hex) => say("hive_misplaced", { word: capitals(hex.word), number: hex.number })).join(" ");
    return why.reason ? fault(why) : own.length ? `None of your ${counted(own.length, "word")} is misplaced.` : "The hive has a solution. You have placed no word yet.";
  }

  async function solution({ puzzle, solution: number }, { rows, given }) {
    const { count, solutions, partial, complete, reason, suspect, meant } = await ask("hive", { puzzle });
    const drawn = (hexes, marked) => picture(rows, hexes.map((hex) => ({ ...hex, isGiven: given.some((each) => each.number === hex.number) })), { marked });
    if (reason) {
      const mend = () => step({ puzzle: puzzle.normalize("NFC").replace(new RegExp(suspect, "iu"), capitals(meant)), solution: "1" });
      return [sentence(reason), meant && button(`Change ${capitals(suspect)} to ${capitals(meant)}`, mend), drawn(partial?.hexes ?? given), listing(partial?.hexes ?? given)];
    }
    const { hexes } = solutions[number - 1] ?? solutions[0];
    const varies = ({ word, ring }, at) => solutions.some((other) => other.hexes[at].word !== word || other.hexes[at].ring !== ring);
    const marked = hexes.filter(varies).map((hex) => hex.number);
    const others = solutions.map((each, at) => button(`Solution ${at + 1}`, () => step({ solution: `${at + 1}` }), { id: `solution-${at}`, "aria-pressed": `${each.hexes === hexes}` }));
    const differ = count > 1 ? `, which differ in hex ${marked.join(", ")}` : "";
    const line = complete && count === 1 ? "The solution is unique." : `${complete ? "" : "At least "}${counted(count, "solution")}${differ}.`;
    return [line, count > 1 && html("div", { class: "row" }, others), drawn(hexes, marked), listing(hexes)];
  }

  async function solve(state, { line, marked }) {
    const hive = hiveOf(state);
    marks = { marked };
    placer.draw(state);
    if (!played(state)) return ["Paste a bank, or try the example.", placer.hive];
    if (state.solution) return solution(state, hive).then(async ([first, ...elements]) => [first, controls, /no solution/i.test(first) ? [] : await doubts(state.puzzle), elements]);
    const standing = hive.needsGiven ? "Type the given word under “Word”, and press its hex." : `${counted(hive.given.length + hive.own.length, "word")} placed.`;
    return [state.check ? [line, await check(state)].filter(Boolean).join(" ") : (line ?? standing), controls, await doubts(state.puzzle), placer.hive];
  }

  const toggle = button("", () => step({ solution: page.state.solution ? "" : "1" }), { id: "reveal" });
  const controls = html(
    "div",
    { class: "row" },
    button("Next hint", nextHint, { id: "next-hint", class: "primary", once: true }),
    button("Check my words", () => page.attempt(async () => step({ check: "1" }, { line: await turnRightWords() })), { id: "check-words" }),
    toggle,
  );
  page.form.append(placer.bank, placer.fields, html("p", { class: "help" }, say("hive_how")));

  const played = ({ puzzle }) => (puzzle.trim() ? { puzzle } : null);

  /** The words that are placed go with the player from one mode to the other. */
  function carried(state, mode) {
    const { own } = hiveOf(state);
    if (mode === "solve") return state.progress.own && { hints: "", placed: state.progress.own.map(written).join(","), check: "", solution: "" };
    const hints = Math.max(state.progress.hints ?? 0, wordsIn(state.hints).length);
    return own.length > 0 && { progress: { ...state.progress, own: own.filter((hex) => hex.slot && hex.direction), hints } };
  }

  async function create(state) {
    const { puzzle, difficulty } = await page.generate("hive", state);
    return { puzzle, hints: "", placed: "", check: "", solution: "", word: "", hex: "", grade: difficulty };
  }

  return {
    examples: { en: { puzzle: EXAMPLES.en }, sv: { puzzle: EXAMPLES.sv } },
    draw: ({ solution }) => (toggle.textContent = solution ? "Hide solution" : "Solution"),
    solve,
    create,
    played,
    carried,
    reveals: ({ solution, hints }) => Boolean(solution || hints),
    follows: ({ puzzle }) => puzzle !== undefined && { check: "", solution: "", grade: "" },
    lasting: [controls, placer.hive],
    remedies: { puzzle: ({ remedy }) => remedy, placed: () => "choose its hex and press “Remove”" },
  };
}
