// A box's letters, and the path that words take across it.
import { html, svg } from "static/dom.js";
import { capitals } from "static/letters.js";
import { say } from "static/texts.js";
import { lettersOf } from "static/words.js";

/** The box in a square of 100, as kind.py draws it. `words` are done, `typed` is not, and `press` makes buttons. */
export function box(sides, { words = [], typed = "", press } = {}) {
  const inner = sides.length === 3 ? 27 : 39;
  const half = sides.length > 2 ? inner * Math.tan(Math.PI / sides.length) : inner;
  const point = (side, along) => {
    const [sin, cos] = [Math.sin, Math.cos].map((of) => of((2 * Math.PI * side) / sides.length));
    return [50 + along * half * cos + inner * sin, 50 + along * half * sin - inner * cos];
  };
  const places = new Map(
    sides
      .map(lettersOf)
      .flatMap((side, at) =>
        side.map((each, place) => [each, point(at, (2 * place + 1 - side.length) / (side.length + 0.5))]),
      ),
  );
  const line = (points, kind) => svg("polyline", { points: points.join(" "), class: kind });
  const path = (word, kind) =>
    line(
      lettersOf(word)
        .map((letter) => places.get(letter))
        .filter(Boolean),
      kind,
    );
  const edges = sides.map((_, at) => line([point(at, -1), point(at, 1)], "edge"));
  const lines = [edges, words.map((word) => path(word, "done")), path(typed, "typing")];
  const keys = [...places].map(([letter, [x, y]], at) => {
    const isUsed = words.some((word) => word.includes(letter));
    const label = isUsed ? say("boxed_used", { letter: capitals(letter) }) : null;
    const pressed = { type: "button", id: `letter-${at}`, "aria-label": label, onclick: () => press(letter) };
    const look = { "data-used": isUsed, "data-typed": typed.includes(letter) };
    const key = html(press ? "button" : "span", { ...look, ...(press && pressed) }, capitals(letter));
    Object.assign(key.style, { left: `${x}%`, top: `${y}%` });
    return key;
  });
  const whole = html(
    "div",
    { class: "box" },
    svg("svg", { viewBox: "0 0 100 100", "aria-hidden": "true" }, lines),
    keys,
  );
  whole.style.setProperty("--letters", Math.max(places.size, 12));
  return whole;
}
