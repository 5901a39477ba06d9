// The cases that tests/text/test_letters.py puts to Python: a language, an alphabet, and text typed, played and printed.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { capitals, spelled, useLetters } from "../../src/puzzlemill/pages/static/letters.js";

const cases = JSON.parse(readFileSync(new URL("letters.json", import.meta.url), "utf-8"));

for (const [language, alphabet, typed, played, printed] of cases) {
  test(typed, () => {
    useLetters(language, alphabet);
    assert.deepEqual([spelled(typed), capitals(played)], [played, printed]);
  });
}
