import { Page } from "./page.js";

const name = document.body.className;
const page = new Page(name);
const [{ default: puzzle }] = await Promise.all([import(`./${name}/${name}.js`), page.listLexicons()]);
page.start(puzzle(page));
