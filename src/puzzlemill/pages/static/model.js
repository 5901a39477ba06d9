// The one model of state and history, which every puzzle uses in both modes, served or on a site.
//
// A state is a plain object that is never changed in place. Its `progress` is how far the player has come in the puzzle
// that the rest of the state names. The history belongs to a tab, and survives a reload. Progress belongs to the
// browser, so a puzzle is found as it was left, however it is reached. What another tab has played is taken in before
// anything is read or changed, and cannot be undone from here.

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
    keys() {
      try {
        return Object.keys(open()).flatMap((key) => key.match(/^puzzlemill (.*)/s)?.[1] ?? []);
      } catch {
        return [];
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
  #hasNews;
  #mostSteps = MOST_STEPS;
  #seen; // The present puzzle's progress in the browser, as it was when this tab last read or wrote it.

  /**
   * Resumes the history called `name`, or else begins one at the state `start`.
   * `puzzleOf(state)` is the name under which a state's progress is kept, or null if it holds no puzzle.
   */
  constructor(name, start, { puzzleOf = () => null, tab = TAB, browser = BROWSER } = {}) {
    this.#where = { name, puzzleOf, tab, browser };
    const { past = [], present = start, future = [] } = tab.read(name) ?? {};
    [this.#past, this.#future] = [past, future].map((states) => states.map((state) => ({ ...start, ...state })));
    this.#present = { ...start, progress: {}, ...present };
    this.#catchUp();
    this.#hasNews = false;
  }

  get state() {
    this.#catchUp();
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
      if (this.#mostSteps && (!run || run !== this.#run))
        this.#past = [...this.#past, this.#present].slice(-this.#mostSteps);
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

  /** From now on every step is final. */
  forbidUndo() {
    [this.#past, this.#future, this.#mostSteps] = [[], [], 0];
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  #travel(from, to) {
    this.#catchUp();
    if (from.length) {
      const puzzle = this.#where.puzzleOf(this.#present);
      to.push(this.#present);
      [this.#present, this.#run] = [from.pop(), undefined];
      if (this.#where.puzzleOf(this.#present) !== puzzle) this.#catchUp({ isArriving: true });
    }
    this.#save();
    this.onchange({});
  }

  #after(changes) {
    const next = { ...this.state, ...changes };
    if (this.#where.puzzleOf(next) === this.#where.puzzleOf(this.#present)) return next;
    return { ...next, progress: this.#kept(next) ?? {} };
  }

  #kept(state) {
    const puzzle = this.#where.puzzleOf(state);
    return puzzle ? this.#where.browser.read(puzzle) : null;
  }

  /** Takes in progress that was made elsewhere, in every state of this puzzle, so that no undo can lead away from it. */
  #catchUp({ isArriving = false } = {}) {
    const progress = this.#kept(this.#present);
    const isNews = progress && (isArriving || !isSame(progress, this.#seen));
    this.#seen = progress;
    if (!isNews || isSame(progress, this.#present.progress)) return;
    const { puzzleOf } = this.#where;
    const caughtUp = (state) => (puzzleOf(state) === puzzleOf(this.#present) ? { ...state, progress } : state);
    [this.#present, this.#hasNews] = [caughtUp(this.#present), true];
    for (const states of [this.#past, this.#future]) {
      const steps = states.map(caughtUp).filter((state, at, all) => !isSame(state, all[at + 1] ?? this.#present));
      states.splice(0, states.length, ...steps);
    }
  }

  /** Tells of any progress that another tab has made in this puzzle. */
  refresh() {
    this.#catchUp();
    if (this.#hasNews) this.onchange({});
    this.#hasNews = false;
  }

  #save() {
    const { name, puzzleOf, tab, browser } = this.#where;
    const [puzzle, { progress }] = [puzzleOf(this.#present), this.#present];
    tab.write(name, { past: this.#past, present: this.#present, future: this.#future });
    if (puzzle && !isSame(progress, browser.read(puzzle) ?? {})) browser.write(puzzle, progress);
    this.#seen = this.#kept(this.#present);
  }
}

/** Has the model that `current()` gives follow other tabs. A page that was put aside has heard nothing of them. */
export function listenForOtherTabs(current) {
  for (const event of ["storage", "pageshow", "focus"]) addEventListener(event, () => current()?.refresh());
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
