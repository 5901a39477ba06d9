// The model of state and history. tests/pages/test_model.py runs this with node.
import assert from "node:assert/strict";
import { test } from "node:test";
import { drawer, Model } from "../../src/puzzlemill/pages/static/model.js";

function storage() {
  const items = new Map();
  return drawer(() => ({ getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, value) }));
}

/** A function that opens the page again: in the same tab, unless it is given another. */
function browserWithTab() {
  const [browser, ownTab] = [storage(), storage()];
  return (tab = ownTab) => new Model("page", { word: "" }, { puzzleOf: ({ word }) => word || null, tab, browser });
}

test("typing in one field is one step, and a change to nothing new is none", () => {
  const model = browserWithTab()();
  for (const word of ["c", "co", "cold"]) model.change({ word }, { run: "word" });
  model.change({ word: "cold" });
  model.undo();
  assert.deepEqual([model.state.word, model.canUndo], ["", false]);
  model.redo();
  model.change({ word: "colder" }, { run: "word" });
  model.undo();
  assert.equal(model.state.word, "cold");
});

test("an amendment is kept, but is no step and tells nobody", () => {
  const open = browserWithTab();
  const model = open();
  model.onchange = assert.fail;
  model.amend({ draft: "wa" });
  assert.deepEqual([open().state.draft, model.canUndo], ["wa", false]);
});

test("progress follows its puzzle, in this tab and in any other", () => {
  const open = browserWithTab();
  const model = open();
  model.change({ word: "cold" });
  model.change({ progress: { moves: 1 } });
  model.change({ word: "head" });
  assert.deepEqual(model.state.progress, {});
  model.change({ word: "cold" });
  assert.deepEqual(model.state.progress, { moves: 1 });
  const other = open(storage());
  other.change({ word: "cold" });
  assert.deepEqual(other.state.progress, { moves: 1 });
  other.change({ progress: { moves: 2 } });
  assert.deepEqual(open().state.progress, { moves: 2 });
});

test("a move that is undone stays undone after a reload", () => {
  const open = browserWithTab();
  const model = open();
  model.change({ word: "cold" });
  model.change({ progress: { moves: 1 } });
  model.undo();
  assert.deepEqual([open().state.progress, open().canRedo], [{}, true]);
});

test("it works where storage is forbidden", () => {
  const forbidden = drawer(() => assert.fail("forbidden"));
  const model = new Model("page", { word: "cold" }, { puzzleOf: () => "cold", tab: forbidden, browser: forbidden });
  model.change({ progress: { moves: 1 } });
  model.undo();
  model.redo();
  assert.deepEqual(model.state.progress, { moves: 1 });
});

test("any run of changes, undos, redos and reloads agrees with a plain list", () => {
  let seed = 1;
  const random = (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  const open = browserWithTab();
  let [model, words, at] = [open(), [""], 0];
  for (let turn = 0; turn < 600; turn++) {
    const action = ["change", "undo", "redo", "reload"][random(4)];
    if (action === "reload") model = open();
    else if (action === "change") {
      model.change({ word: `word ${turn}` });
      words = [...words.slice(0, ++at), `word ${turn}`];
    } else {
      model[action]();
      at = Math.min(Math.max(at + (action === "undo" ? -1 : 1), 0), words.length - 1);
    }
    assert.deepEqual([model.state.word, model.canUndo, model.canRedo], [words[at], at > 0, at < words.length - 1]);
  }
});

test("an older tab neither wipes nor undoes what another has found", () => {
  const open = browserWithTab();
  const [older, newer] = [open(), open(storage())];
  for (const tab of [older, newer]) tab.change({ word: "cold" });
  older.change({ progress: { found: 1 } });
  newer.change({ progress: { found: newer.state.progress.found + 1 } });
  older.amend({ progress: { ...older.state.progress, draft: "w" } });
  assert.deepEqual(newer.state.progress, { found: 2, draft: "w" });
  older.undo();
  newer.change({ progress: { found: 3 } });
  older.redo();
  assert.deepEqual([older.state, newer.state.progress], [{ word: "cold", progress: { found: 3 } }, { found: 3 }]);
});

test("moves are not lost where storage is full", () => {
  const full = drawer(() => ({ getItem: () => '{"moves": 1}', setItem: () => assert.fail("full") }));
  const model = new Model("page", {}, { puzzleOf: () => "cold", tab: storage(), browser: full });
  model.change({ progress: { moves: 2 } });
  assert.deepEqual(model.state.progress, { moves: 2 });
});
