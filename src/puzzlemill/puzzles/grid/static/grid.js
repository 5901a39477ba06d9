import { button, byId, html, replace, svg, table } from "../dom.js";
import { runsLeftwards } from "../letters.js";
import { counted } from "../words.js";

const MARKS = { standard: "*", rare: "**" };
const HIDDEN = { en: "puzzle\nriddle\nanagram\ncrossword\nhoneycomb\nletter", sv: "stege\ngåta\nkorsord\nbikupa\nbokstav" };
const REFUSALS = { short: "Too short", absent: "Not on the board", unlisted: "In no word list" };

/** The board, and a function that draws a word's paths on it. A tile is 10 units wide, and may have counts in its corners. */
function board(tiles, { starts, uses } = {}) {
  const [width, height] = [10 * tiles[0].length, 10 * tiles.length];
  const across = (column) => 10 * (runsLeftwards(tiles.join()) ? tiles[0].length - 1 - column : column);
  const cells = tiles.flatMap((row, y) => row.map((tile, x) => ({ tile, column: x, x: across(x), y: 10 * y }))).filter(({ tile }) => tile !== ".");
  const [trail, numbers] = [svg("g", { class: "trail" }), svg("g", { class: "numbers" })];
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, width: 7 * width, role: "img", class: "board" },
    cells.map(({ x, y }) => svg("rect", { x: x + 0.4, y: y + 0.4, width: 9.2, height: 9.2, rx: 1.2 })),
    trail,
    cells.map(({ tile, x, y }) => svg("text", { x: x + 5, y: y + 6.7, "font-size": tile.length > 2 ? 3 : 4.6 }, tile)),
    numbers,
    [[starts, "starts", 2], [uses, "uses", 8]].map(([counts, kind, inset]) =>
      cells.map(({ x, y, column }) => counts?.[y / 10][column] > 0 && svg("text", { x: x + inset, y: y + 8.9, class: kind }, counts[y / 10][column])),
    ),
  );
  function show(word, paths) {
    const centre = ([row, column]) => [across(column) + 5, 10 * row + 5];
    replace(trail, paths.map((path) => [
      svg("polyline", { points: path.map(centre).join(" ") }),
      svg("circle", { cx: centre(path[0])[0], cy: centre(path[0])[1], r: 3.4 }),
    ]));
    replace(numbers, (paths[0] ?? []).map(([row, column], at) => svg("text", { x: across(column) + 1, y: 10 * row + 2.8 }, at + 1)));
    const route = (paths[0] ?? []).map(([row, column]) => `row ${row + 1} column ${column + 1}`).join(", ");
    picture.ariaLabel = word ? `${word}: ${route}` : `The board: ${tiles.map((row) => row.join(" ")).join(", ")}`;
  }
  show("", []);
  return [html("div", { class: width > 80 ? "picture wide" : "picture" }, picture), show];
}

/** Radio buttons, so that the arrow keys run through the words and Tab passes over them. */
function choices(words, chosen, choose, hasPoints) {
  const groups = new Map();
  for (const entry of words) {
    const length = entry.word.match(/\p{L}/gu).length;
    const input = html("input", { type: "radio", name: "word", checked: entry === chosen, onchange: () => choose(entry) });
    if (!groups.has(length)) groups.set(length, { score: 0, labels: [] });
    groups.get(length).score ||= entry.score;
    groups.get(length).labels.push(html("label", {}, input, entry.word, MARKS[entry.tier], entry.offensive && "!", entry.unlisted && "?"));
  }
  return [...groups].map(([length, { score, labels }]) =>
    html("fieldset", { class: "chips" }, html("legend", {}, counted(length, "letter"), hasPoints && `, ${counted(score, "point")} each`), labels),
  );
}

/** How many words begin with each letter, by length. */
function counts(hint) {
  const lengths = [...new Set(Object.values(hint).flatMap(Object.keys))].sort((one, other) => one - other);
  const total = (length) => Object.values(hint).reduce((sum, row) => sum + (row[length] ?? 0), 0);
  const rows = Object.entries(hint).map(([letter, row]) => [letter, ...lengths.map((length) => row[length] ?? "")]);
  return Object.assign(table(["Letters", ...lengths], [...rows, ["All", ...lengths.map(total)]]), { className: "counts" });
}

/** What came of the words that the player has found. */
function verdict({ count, score, refused = [] }, hasPoints) {
  const among = (reason) => refused.filter((each) => each.reason === reason).map((each) => each.word);
  const faults = Object.entries(REFUSALS).filter(([reason]) => among(reason).length).map(([reason, fault]) => ` ${fault}: ${among(reason).join(", ")}.`);
  return html("p", {}, `You have found ${counted(count, "word")}${hasPoints ? `, for ${counted(score, "point")}` : ""}.`, faults);
}

/** Squaredle's players want counts, and others words. `show` can ask for either. */
const wantsCounts = ({ show, game, word }) => show === "hint" || (!show && game === "squaredle" && !word);

export default function (page) {
  function headline({ count, score, missing = [], short = [], lacking, too_short, found }, { game, find }) {
    if (game !== "search") return `${counted(count, "word")}${found ? " left" : ""}, ${counted(score, "point")}.`;
    const there = `${counted(count, "word")} ${found ? "left to find" : "found"}.`;
    if (lacking) return `${lacking} missing. ${there}`;
    return missing.length ? `${missing.length} missing: ${missing.join(", ")}. ${there}` : find.trim() && !short.length && !too_short ? `None is missing. ${there}` : there;
  }

  async function solve(state) {
    if (!played(state)) return ["Type or paste a board, or try the example."];
    if (state.show === "nothing") return [`Press “${byId("usual").textContent}”, or “${byId("otherwise").textContent}”.`];
    const { lexicon, game, tier, scoring, find, found, min_length } = state;
    const rules = { straight: game === "search", squaredle: game === "squaredle", tier, scoring, min_length: +min_length || null };
    const lists = { find: find.trim() ? find : null, ...(found.trim() && { found }) };
    const answer = await page.ask("grid", { lexicon, board: state.board, ...rules, ...lists, ...(wantsCounts(state) && { hint: true }) });
    const { count, words = [], tiles, missing = [], short = [], complete, rarer } = answer;
    const [picture, show] = board(tiles, game === "search" ? {} : answer);
    const chosen = words.find(({ word }) => word === state.word) ?? words.find((word) => !word.offensive);
    if (chosen) show(chosen.word, chosen.paths);
    function choose({ word, paths }) {
      show(word, paths);
      page.keep({ word });
    }
    const notes = [
      game !== "search" && missing.length && `Missing: ${missing.join(", ")}.`,
      short.length && `Too short to count: ${short.join(", ")}.`,
      ...(answer.notes ?? []),
      !complete && "Time ran out, so there may be more.",
      words.length && words.length < count && `The longest ${counted(words.length, "word")} are listed.`,
      words.length && "Choose a word to draw its path.",
      answer.starts && game !== "search" && "On each tile, the number at the left counts the words that can begin there, and that at the right those that can use it.",
      words.some((word) => word.tier && !word.unlisted) && "* is uncommon and ** rare.",
      words.some((word) => word.offensive) && "! is offensive.",
      words.some((word) => word.unlisted) && "? is in no word list, and earns no points.",
      rarer && `Rarer words would give ${rarer.toLocaleString("en")} more.`,
    ];
    const suggestion = ["This looks like a word search. ", button("Solve it as one", () => page.change({ game: "search" }))];
    return [
      headline(answer, state),
      answer.suggest && html("p", {}, suggestion),
      answer.found && verdict(answer.found, game !== "search"),
      picture,
      html("p", { class: "help" }, notes.filter(Boolean).join(" ")),
      answer.hint ? count > 0 && counts(answer.hint) : count > 0 && html("div", { class: "found" }, choices(words, chosen, choose, game !== "search")),
    ];
  }

  function draw({ game }) {
    const [usual, other, value] = game === "squaredle" ? ["Count words", "Show words", "answer"] : ["Find words", "Counts only", "hint"];
    byId("usual").textContent = usual;
    Object.assign(byId("otherwise"), { textContent: other, value });
    byId("hiding").hidden = byId("list-read").hidden = game !== "search";
    for (const name of ["find", "list"]) showReading(name);
  }

  /** Says how a list is read, since a space joins the words of a phrase. */
  function showReading(name) {
    const entries = page.state[name].split(/[\n,;\t|]+/).map((entry) => entry.trim()).filter(Boolean);
    const phrases = entries.filter((entry) => /^[\p{L}\p{M}]+( +[\p{L}\p{M}]+)+$/u.test(entry));
    const split = () => {
      const list = entries.flatMap((entry) => (phrases.includes(entry) ? entry.split(/ +/) : entry)).join("\n");
      if (name === "list") page.create({ list });
      else page.change({ find: list, list });
    };
    const joinedUp = phrases.length > 0 && [` “${phrases[0]}” is one word on the board. `, button("Split at the spaces", split, { class: "word" })];
    replace(byId(`${name}-read`), entries.length > 0 && `Read as ${entries.length} ${entries.length === 1 ? "entry" : "entries"}.`, joinedUp);
  }

  document.querySelector("[name=list]").oninput = () => setTimeout(showReading, 0, "list");
  byId("hide-list").onclick = () => (page.state.find.trim() ? page.create({ game: "search" }) : page.refuse("type the list under “Only these words” first"));

  function played({ board, game, tier, scoring, min_length, find }) {
    return board.trim() ? { board, game, tier, scoring, min_length, ...(game === "search" && { find }) } : null;
  }

  async function create(state) {
    const { game, lexicon, scoring, tier } = state;
    const values = (made) => ({ board: made.board.replaceAll("/", "\n"), word: "", found: "", min_length: "", grade: made.difficulty });
    if (game !== "search") {
      const rules = { scoring, tier, plain_q: game === "squaredle", min_length: game === "squaredle" ? 4 : null };
      return values(await page.generate("grid", state, rules));
    }
    // The list stays as it was typed.
    const typed = (state.mode === "play" ? [state.list, state.find] : [state.find, state.list]).find((list) => list.trim());
    const list = typed ?? HIDDEN[lexicon] ?? HIDDEN.en;
    return { ...values(await page.generate("search", state, { find: list, size: "fit" })), find: list, list };
  }

  const follows = ({ game, find }, { show }) => (find === undefined ? game === "squaredle" && { word: "", show: show === "answer" ? "" : show } : { list: find });
  const listField = ({ mode }) => (mode === "play" ? "“Words to hide”" : "“Only these words”");
  const remedies = { size: (_, state) => `shorten the list under ${listField(state)}`, board: ({ remedy }) => remedy, find: ({ remedy }) => remedy };
  const examples = { en: { board: "hone\ngtcy\nimod\nlber" }, sv: { board: "sker\ntanl\nreis\nåtgd" } };
  return { examples, draw, solve, create, played, kindOf: ({ game }) => (game === "search" ? "search" : "grid"), follows, secrets: ["board"], remedies };
}
