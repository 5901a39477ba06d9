import { html, replace, svg } from "../dom.js";
import { counted } from "../words.js";

const MARKS = { standard: "*", rare: "**" };
const HIDDEN = { en: "puzzle\nriddle\nanagram\ncrossword\nhoneycomb\nletter", sv: "stege\ngåta\nkorsord\nbikupa\nbokstav" };

/** The board, and a function that draws a word's paths on it. A tile is 10 units wide. */
function board(tiles) {
  const [width, height] = [10 * tiles[0].length, 10 * tiles.length];
  const cells = tiles.flatMap((row, y) => row.map((tile, x) => ({ tile, x: 10 * x, y: 10 * y }))).filter(({ tile }) => tile !== ".");
  const [trail, numbers] = [svg("g", { class: "trail" }), svg("g", { class: "numbers" })];
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, width: 7 * width, role: "img", class: "board" },
    cells.map(({ x, y }) => svg("rect", { x: x + 0.4, y: y + 0.4, width: 9.2, height: 9.2, rx: 1.2 })),
    trail,
    cells.map(({ tile, x, y }) => svg("text", { x: x + 5, y: y + 6.7, "font-size": tile.length > 2 ? 3 : 4.6 }, tile)),
    numbers,
  );
  function show(word, paths) {
    const centre = ([row, column]) => [10 * column + 5, 10 * row + 5];
    replace(trail, paths.map((path) => [
      svg("polyline", { points: path.map(centre).join(" ") }),
      svg("circle", { cx: centre(path[0])[0], cy: centre(path[0])[1], r: 3.4 }),
    ]));
    replace(numbers, (paths[0] ?? []).map(([row, column], at) => svg("text", { x: 10 * column + 1, y: 10 * row + 2.8 }, at + 1)));
    const route = (paths[0] ?? []).map(([row, column]) => `row ${row + 1} column ${column + 1}`).join(", ");
    picture.ariaLabel = word ? `${word}: ${route}` : `The board: ${tiles.map((row) => row.join(" ")).join(", ")}`;
  }
  show("", []);
  return [html("div", { class: width > 80 ? "picture wide" : "picture" }, picture), show];
}

/** Radio buttons, so that the arrow keys run through the words and Tab passes over them. */
function choices(words, chosen, choose) {
  const groups = new Map();
  for (const entry of words) {
    const length = entry.word.match(/\p{L}/gu).length;
    const input = html("input", { type: "radio", name: "word", checked: entry === chosen, onchange: () => choose(entry) });
    if (!groups.has(length)) groups.set(length, { score: entry.score, labels: [] });
    groups.get(length).labels.push(html("label", {}, input, entry.word, MARKS[entry.tier], entry.offensive && "!"));
  }
  return [...groups].map(([length, { score, labels }]) =>
    html("fieldset", { class: "chips" }, html("legend", {}, `${counted(length, "letter")}, ${counted(score, "point")} each`), labels),
  );
}

export default function (page) {
  page.form.append(html("input", { type: "hidden", name: "word" }));
  const phrases = (text) => text.split(/[\n,;]+/).map((phrase) => phrase.trim()).filter(Boolean);

  function ask(more) {
    const { lexicon, board, game, tier, scoring, find, min_length } = page.values();
    const rules = { straight: game === "search", squaredle: game === "squaredle", tier, scoring, min_length: +min_length || null };
    return page.ask("grid", { lexicon, board, ...rules, find: phrases(find).length ? phrases(find) : null, ...more });
  }

  async function solve() {
    if (!page.values().board.trim()) return ["Type or paste a board, or try the example."];
    const { score, count, words, tiles, missing = [], complete, rarer } = await ask();
    const [picture, show] = board(tiles);
    const chosen = words.find(({ word }) => word === page.values().word) ?? words.find((word) => !word.offensive);
    if (chosen) show(chosen.word, chosen.paths);
    function choose({ word, paths }) {
      show(word, paths);
      page.fields.word.value = word;
      page.save();
    }
    const notes = [
      missing.length && `Missing: ${missing.join(", ")}.`,
      tiles.length === 1 && "The board was read as one row.",
      !complete && "Time ran out, so there may be more.",
      words.length < count && `The longest ${counted(words.length, "word")} are listed.`,
      count && "Choose a word to draw its path.",
      words.some((word) => word.tier) && "* is uncommon and ** rare.",
      words.some((word) => word.offensive) && "! is offensive.",
      rarer && `Rarer words would give ${rarer.toLocaleString("en")} more.`,
    ];
    return [
      `${counted(count, "word")}, ${counted(score, "point")}.`,
      picture,
      html("p", { class: "help" }, notes.filter(Boolean).join(" ")),
      html("div", { class: "found" }, choices(words, chosen, choose)),
    ];
  }

  async function create() {
    const { game, lexicon, find } = page.values();
    const rows = (made) => ({ board: made.board.replaceAll("/", "\n"), word: "" });
    if (game !== "search") return { ...rows(await page.generate("grid", { min_words: 60, plain_q: game === "squaredle" })), find: "" };
    const list = phrases(find).length ? phrases(find) : phrases(HIDDEN[lexicon] ?? HIDDEN.en);
    const side = Math.max(10, Math.ceil(Math.sqrt(2 * list.join("").length)), ...list.map((phrase) => phrase.length));
    return { ...rows(await page.generate("search", { find: list, size: `${side}x${side}` })), find: list.join(", ") };
  }

  async function pose() {
    const { count, tiles } = await ask({ limit: 0 });
    return [`${counted(count, "word")} to find.`, board(tiles)[0], html("p", {}, phrases(page.values().find).join(", "))];
  }

  const examples = { en: { board: "hone\ngtcy\nimod\nlber" }, sv: { board: "sker\ntanl\nreis\nåtgd" } };
  return { examples, solve, create, pose, remedies: { size: () => "shorten the list under “Only these words”" } };
}
