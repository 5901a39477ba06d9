// Playing a hive. Progress is the player's `own` placed words, and the hexes that a hint has called `misplaced`.
import { html } from "static/dom.js";
import { described, Placer, picture } from "static/hive/placer.js";
import { isSame, needsOf, unused, waysOf } from "static/hive/rules.js";
import { capitals } from "static/letters.js";
import { sayOf, say as sayShared } from "static/texts.js";

const say = sayOf("hive");

export function emblem() {
  return picture([1], [{ number: 1, word: say("emblem"), slot: "top", direction: "cw" }]);
}

export default function (game, table) {
  const { rows } = game;
  const solutions = game.solutions.map((hexes) =>
    hexes.map(([word, slot, direction], at) => ({
      number: at + 1,
      word,
      slot,
      direction,
      isGiven: game.given.includes(at + 1),
    })),
  );
  const given = solutions[0].filter((hex) => hex.isGiven);
  const bank = solutions[0]
    .flatMap((hex) => (hex.isGiven ? [] : hex.word))
    .sort(new Intl.Collator(sayShared("locale")).compare);
  const size = solutions[0].length;
  const placer = new Placer("play", {
    read: () => ({ ...table.progress(), rows, bank, given }),
    take: ({ own, line }) => table.take({ changes: own && { own, misplaced: [], marked: [] }, line }),
    keep: (draft) => table.keep("placing", draft),
  });

  /** The solution that the player's words agree with best. */
  function nearest(own) {
    const agreed = (hexes) => [...given, ...own].filter((hex) => isSame(hex, hexes[hex.number - 1])).length;
    return solutions.reduce((best, hexes) => (agreed(hexes) > agreed(best) ? hexes : best));
  }

  /** Names any word that is misplaced, and turns any that only lies wrong. Or else it fills the hex with fewest choices. */
  function hint({ own }) {
    const solution = nearest(own);
    const wrong = own.filter((hex) => !isSame(hex, solution[hex.number - 1]));
    const isRight = ({ word, number }) => word === solution[number - 1].word;
    if (wrong.length) {
      const told = (hex) => say(isRight(hex) ? "righted" : "misplaced", { ...hex, word: capitals(hex.word) });
      const turned = own.map((hex) => (isRight(hex) ? solution[hex.number - 1] : hex));
      const misplaced = wrong.flatMap((hex) => (isRight(hex) ? [] : hex.number));
      return { changes: { own: turned, misplaced, marked: [] }, line: wrong.map(told).join(" ") };
    }
    const [placed, free] = [[...given, ...own], unused(bank, own)];
    const choices = ({ number }) => {
      const needs = needsOf(rows, placed, number);
      return free.flatMap((word) => waysOf(word, number, needs)).length;
    };
    const open = solution.filter(({ number }) => !placed.some((hex) => hex.number === number));
    const counts = open.map(choices);
    const next = open[counts.indexOf(Math.min(...counts))];
    return { changes: { own: [...own, next], marked: [next.number] }, line: described(next) };
  }

  function board({ drafts }) {
    placer.draw(drafts.placing ?? {});
    return placer.hive;
  }

  return {
    rules: say("intro"),
    start: { own: [], misplaced: [], marked: [] },
    board,
    aside: () => [placer.bank, placer.fields, html("p", { class: "help" }, say("how"))],
    standing: ({ own }) => say("standing", { count: given.length + own.length, size }),
    ending: ({ own }) => (given.length + own.length < size ? null : { won: true, line: say("won") }),
    hint,
    share: ({ own }) => [say("standing", { count: given.length + own.length, size })],
    solution: ({ own }) => picture(rows, nearest(own)),
  };
}
