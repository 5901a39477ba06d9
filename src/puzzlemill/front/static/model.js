// The one model of state and history, which every puzzle uses in both modes, served or on a site.
//
// A state is a plain object that is never changed in place. Its `progress` is how far the player has come in the puzzle
// that the rest of the state names. The history belongs to a tab, and survives a reload. Progress belongs to the
// browser, so a puzzle is found as it was left, however it is reached.

const MOST_STEPS = 200;

const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** JSON by key, in the Storage that `open` gives. A browser may forbid storage or have it full, and play goes on. */
export function drawer(open) {
  return {
    read(key) {
      try {
        return JSON.parse(open().getItem(`puzzlemill ${key}`));
      } catch {
        return null;
      }
    },
    write(key, value) {
      try {
        open().setItem(`puzzlemill ${key}`, JSON.stringify(value));
      } catch {
        // The state is still in memory.
      }
    },
  };
}

export const TAB = drawer(() => sessionStorage);
export const BROWSER = drawer(() => localStorage);

export class Model {
  /** Called after each step, undo and redo, with what the caller had to say about it. */
  onchange = () => {};

  #past;
  #present;
  #future;
  #run;
  #where;

  /**
   * Resumes the history called `name`, or else begins one at the state `start`.
   * `puzzleOf(state)` is the name under which a state's progress is kept, or null if it holds no puzzle.
   */
  constructor(name, start, { puzzleOf = () => null, tab = TAB, browser = BROWSER } = {}) {
    this.#where = { name, puzzleOf, tab, browser };
    const { past = [], present = start, future = [] } = tab.read(name) ?? {};
    [this.#past, this.#future] = [past, future].map((states) => states.map((state) => ({ ...start, ...state })));
    this.#present = this.#withKeptProgress({ ...start, ...present }); // Another tab may have played on.
  }

  get state() {
    return this.#present;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** Takes a step that can be undone. Neighbouring changes of one `run`, such as typing in one field, are one step. */
  change(changes, { run, ...news } = {}) {
    const next = this.#after(changes);
    if (!isSame(next, this.#present)) {
      if (!run || run !== this.#run) this.#past = [...this.#past, this.#present].slice(-MOST_STEPS);
      [this.#present, this.#future, this.#run] = [next, [], run];
      this.#save();
    }
    this.onchange(news);
  }

  /** Keeps something that is no step of its own, such as half a word. Nobody is told. */
  amend(changes) {
    this.#present = this.#after(changes);
    this.#save();
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  #travel(from, to) {
    if (!from.length) return;
    to.push(this.#present);
    [this.#present, this.#run] = [from.pop(), undefined];
    this.#save();
    this.onchange({});
  }

  #after(changes) {
    const next = { ...this.#present, ...changes };
    if (this.#where.puzzleOf(next) === this.#where.puzzleOf(this.#present)) return next;
    return this.#withKeptProgress({ ...next, progress: {} });
  }

  #withKeptProgress(state) {
    const puzzle = this.#where.puzzleOf(state);
    return { ...state, progress: (puzzle && this.#where.browser.read(puzzle)) || state.progress || {} };
  }

  #save() {
    const { name, puzzleOf, tab, browser } = this.#where;
    const [puzzle, { progress }] = [puzzleOf(this.#present), this.#present];
    tab.write(name, { past: this.#past, present: this.#present, future: this.#future });
    if (puzzle && !isSame(progress, browser.read(puzzle) ?? {})) browser.write(puzzle, progress);
  }
}

/** Ctrl-Z and Ctrl-Shift-Z or Ctrl-Y, for the model that `current()` gives. A field with text in it has its own undo. */
export function listenForUndo(current) {
  addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    const isInText = event.target.matches?.("textarea, input:not([type=checkbox], [type=radio])") && event.target.value;
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || isInText) return;
    event.preventDefault();
    current()?.[key === "y" || event.shiftKey ? "redo" : "undo"]();
  });
}
