// The texts that the page carries, filled in as texts.py fills them in.
const CARRIED = JSON.parse(document.getElementById("texts").textContent);
let texts = CARRIED;
const MARK = /\$\$|\$([a-z]+)|\$\{([a-z]+)\}|\{([^{}|]*)\|([^{}|]*)\}/g;

/** Speaks these texts from now on, or with none the page's own. */
export function useTexts(others) {
  texts = others ?? CARRIED;
}

/** The text `key`, with its `fields`. */
export function say(key, fields = {}) {
  let last;
  return texts[key].replace(MARK, (mark, bare, braced, one, many) => {
    if (!bare && !braced) return mark === "$$" ? "$" : last === 1 ? one : many;
    last = fields[bare ?? braced] ?? mark;
    return last;
  });
}

/** A `say` for the keys that begin with a kind's name. */
export const sayOf = (kind) => (key, fields) => say(`${kind}_${key}`, fields);

/** As in "a, b or c". */
export const either = (items) => [items.slice(0, -1).join(", "), items.at(-1)].filter(Boolean).join(` ${say("or")} `);

/** Sentences as one line, less any that are false. */
export const joined = (...sentences) => sentences.filter(Boolean).join(" ");
