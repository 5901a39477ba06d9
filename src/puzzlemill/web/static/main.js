import { Page } from "./page.js";

const name = location.pathname.slice(1) || "wordle";
const page = new Page(name);
const [{ default: puzzle }] = await Promise.all([import(`./${name}.js`), page.listLexicons()]);
page.start(puzzle(page));
