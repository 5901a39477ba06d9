// What came of each puzzle. A result is kept beside the player's progress, and no Undo or restart takes it back.
//
// Its `outcome` is new, begun, solved, helped, lost or gave_up, and the first of the last four is final. It has the
// `hints` taken, and may have: the `moves` made, whether a guess was `undone`, the lines to `share`, and when it ended `at`.
import { BROWSER } from "static/model.js";

const PREFIX = "result ";
const ASIDES = ["drafts", "shown", "won", "mode"]; // The keys of progress that are no move.

export const isWon = ({ outcome }) => outcome === "solved" || outcome === "helped";
export const isOver = ({ outcome }) => outcome !== "new" && outcome !== "begun";
export const hasMoved = (progress) => Object.keys(progress).some((key) => !ASIDES.includes(key));

/** The result of the puzzle `name`, whose rules are in `module`. Progress that was stored without one implies it. */
export function resultOf(name, module) {
  const progress = BROWSER.read(name) ?? {};
  const hints = progress.hints ?? 0;
  const ended = progress.won ? (hints ? "helped" : "solved") : module.isLost?.(progress) && "lost";
  const outcome = ended || (progress.shown ? "gave_up" : hasMoved(progress) ? "begun" : "new");
  return { outcome, hints, moves: module.moves?.(progress), ...BROWSER.read(PREFIX + name) };
}

export const keepResult = (name, result) => BROWSER.write(PREFIX + name, result);

/** Counts help that was taken elsewhere, if the puzzle `name` has been opened to play. */
export function noteHelp(name) {
  const result = BROWSER.read(PREFIX + name);
  if (result && !isOver(result)) keepResult(name, { ...result, hints: result.hints || 1 });
}

/** The names of the puzzles that have progress or a result. */
export const storedNames = () => [...new Set(BROWSER.keys().map((key) => key.replace(PREFIX, "")))];

/** The figures of `results`, which are in order. Any but a win ends a streak, unless it is the last and still open. */
export function figuresOf(results) {
  const closed = results.length && !isOver(results.at(-1)) ? results.slice(0, -1) : results;
  let [streak, best] = [0, 0];
  for (const result of closed) {
    streak = isWon(result) ? streak + 1 : 0;
    best = Math.max(best, streak);
  }
  const played = results.filter(({ outcome }) => outcome !== "new").length;
  return { played, solved: results.filter(isWon).length, streak, best };
}

/** All progress and results, as the text of a file. */
export function savedText() {
  return JSON.stringify({
    puzzlemill: 1,
    kept: Object.fromEntries(BROWSER.keys().map((key) => [key, BROWSER.read(key)])),
  });
}

/** Takes in such a file. A game that has ended here stays as it is, and no help is forgotten. */
export function loadText(text) {
  const { puzzlemill, kept } = JSON.parse(text);
  const isObject = (value) => value?.constructor === Object;
  if (puzzlemill !== 1 || !isObject(kept) || !Object.values(kept).every(isObject)) throw new Error("not our file");
  for (const name of new Set(Object.keys(kept).map((key) => key.replace(PREFIX, "")))) {
    const [own, theirs] = [resultOf(name, {}), kept[PREFIX + name]];
    if (isOver(own)) continue;
    const isAhead = own.outcome === "new" || (theirs ? isOver(theirs) : kept[name].won);
    if (isAhead && kept[name]) BROWSER.write(name, kept[name]);
    const result = isAhead ? (theirs ?? { ...resultOf(name, {}), ...(kept[name].won && { outcome: "solved" }) }) : own;
    const hints = Math.max(own.hints, theirs?.hints ?? result.hints ?? 0);
    const outcome = result.outcome === "solved" && hints ? "helped" : result.outcome;
    if (theirs || own.outcome !== "new") keepResult(name, { ...result, hints, outcome });
  }
}
