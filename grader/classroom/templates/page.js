"use strict";
const byId = (id) => document.getElementById(id);
const table = byId("table"), search = byId("search"), view = byId("view");
const rows = [...table.tBodies[0].rows];
const textOf = (row, kind) => row.querySelector(kind)?.textContent ?? "";
let rowLimit = Number(table.dataset.firstRows);

// The learner table

// Letters that Unicode does not take apart into a plain one and an accent.
const PLAIN = { ø: "o", ł: "l", đ: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe" };
function words(text) {
  const folded = text.normalize("NFKD").toLowerCase().replace(/[\p{M}'’]/gu, "");
  return folded.replace(/[øłđıßæœ]/g, (letter) => PLAIN[letter]).match(/[\p{L}\p{N}]+/gu) ?? [];
}

const searchable = new Map();
function matches(row, wanted) {
  if (!searchable.has(row)) {
    const person = ["th", ".id"].map((kind) => words(textOf(row, kind)).join("")).join(" ");
    const result = words(`${textOf(row, ".late")} ${textOf(row, ".result")}`);
    searchable.set(row, { person, result: ` ${result.join(" ")}` });
  }
  const { person, result } = searchable.get(row);
  // Digits alone are an id, though a mistake's name may have them too.
  const byNumber = wanted.every((word) => /^\d+$/.test(word));
  return wanted.every((word) => person.includes(word) || (!byNumber && result.includes(` ${word}`)));
}

function filter() {
  const wanted = words(search.value);
  let count = 0;
  for (const row of rows) {
    row.hidden = wanted.length > 0 && !matches(row, wanted);
    if (!row.hidden) count += 1;
    row.classList.toggle("beyond", count > rowLimit);
  }
  const all = `${rows.length.toLocaleString("en")} learner${rows.length === 1 ? "" : "s"}`;
  byId("count").textContent = wanted.length ? `${count.toLocaleString("en")} of ${all}` : all;
  byId("show-all").hidden = count <= rowLimit;
  byId("show-all").textContent = `The first ${rowLimit} are shown. Show all ${count.toLocaleString("en")}`;
}

function sortBy(heading) {
  const direction = heading.ariaSort === "ascending" ? -1 : 1;
  for (const other of heading.parentNode.cells) other.ariaSort = null;
  heading.ariaSort = direction > 0 ? "ascending" : "descending";
  const collator = new Intl.Collator(undefined, { numeric: true });
  const compare = heading.classList.contains("number") ? (a, b) => a - b : collator.compare;
  const keys = new Map(rows.map((row) => [row, row.cells[heading.cellIndex].textContent]));
  rows.sort((one, other) => {
    const a = keys.get(one), b = keys.get(other);
    return a && b ? direction * compare(a, b) : !a - !b; // empty cells go last either way
  });
  table.tBodies[0].replaceChildren();
  for (const row of rows) table.tBodies[0].append(row);
  filter();
}

// One learner's view. Strings are appended as text, and never parsed as HTML.

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function listOf(title, lines) {
  if (!lines.length) return [];
  return [element("h3", {}, title), element("ul", {}, ...lines.map((line) => element("li", {}, line)))];
}

function casesOf(exercise) {
  const cases = exercise.bonus ? [...exercise.cases, ["Bonus", "passed", `+${exercise.bonus}`]] : exercise.cases;
  const head = [["Case", ""], ["Result", ""], ["Points", "number"]].map(
    ([title, className]) => element("th", { scope: "col", className }, title));
  const body = cases.map(([name, status, points]) => element("tr", {},
    element("th", { scope: "row" }, name),
    element("td", { className: status === "passed" ? "good" : "bad" }, status),
    element("td", { className: "number" }, points)));
  return element("table", { className: "cases" },
    element("thead", {}, element("tr", {}, ...head)), element("tbody", {}, ...body));
}

function codeOf(exercise, sources) {
  const baseName = (path) => path.split("/").pop();
  const inThisFile = exercise.suspects.filter(({ file }) => baseName(file) === baseName(exercise.file));
  const parts = exercise.suspects.map(({ file, cell, line, question }) =>
    element("p", { className: "question" }, `${file}, ${cell ? `cell ${cell}, ` : ""}line ${line}: ${question}`));
  parts.push(element("p", { className: "dim" }, exercise.file));
  for (const [cell, text] of sources) {
    if (cell) parts.push(element("p", { className: "dim" }, `Cell ${cell}`));
    const listing = element("ol", { className: "code" });
    text.replace(/\n$/, "").split("\n").forEach((line, index) => {
      const suspect = inThisFile.some((each) => (each.cell || null) === cell && each.line === index + 1);
      listing.append(element("li", {}, suspect ? element("mark", {}, line) : line));
    });
    parts.push(listing);
  }
  return element("div", {}, ...parts);
}

function exerciseOf(exercise, code) {
  const title = element("h3", {}, `${exercise.name}: ${exercise.score}`);
  if (!exercise.file) return [title, element("p", { className: "dim" }, "No file answers this exercise.")];
  return [title, element("div", { className: "columns" },
    element("div", {}, casesOf(exercise)), codeOf(exercise, code[exercise.file] ?? []))];
}

function draw(row, data) {
  const id = textOf(row, ".id"), time = textOf(row, ".time");
  const facts = [id && `id ${id}`, `total ${textOf(row, ".total")}`, textOf(row, ".late"), time && `submitted ${time}`];
  view.replaceChildren(
    element("nav", { ariaLabel: "Back" }, element("a", { href: "#learners" }, "← All learners")),
    element("h2", { tabIndex: -1 }, textOf(row, "th")),
    element("p", { className: "dim" }, facts.filter(Boolean).join(" · ")),
    ...listOf("Adjustments", data.changes),
    ...listOf("Notes", data.notes),
    ...data.exercises.flatMap((exercise) => exerciseOf(exercise, data.code)),
    element("h3", {}, "The grader's report"),
    element("pre", {}, data.report));
}

let opener = null; // the link that led to the view, where the keyboard returns to
function route() {
  const slug = decodeURIComponent(location.hash).match(/^#learner-(.*)/)?.[1];
  const data = slug && byId(`data-${slug}`), wasOpen = !view.hidden;
  view.hidden = !data;
  byId("overview").hidden = Boolean(data);
  if (data) {
    draw(byId(`row-${slug}`), JSON.parse(data.textContent));
    view.querySelector("h2").focus();
    scrollTo(0, 0);
  } else if (wasOpen) {
    (opener ?? search).focus();
  }
}

addEventListener("click", ({ target }) => {
  if (target.matches("#overview a[href^='#learner-']")) opener = target;
  if (target.matches("#table th button")) sortBy(target.parentNode);
});
addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && !view.hidden) location.hash = "#learners";
});
addEventListener("beforeprint", () => {
  const closed = document.querySelectorAll("details:not([open])");
  const setOpen = (open) => closed.forEach((details) => { details.open = open; });
  setOpen(true);
  addEventListener("afterprint", () => setOpen(false), { once: true });
});
byId("show-all").addEventListener("click", () => {
  const next = table.querySelector("tr.beyond:not([hidden]) a");
  rowLimit = Infinity;
  filter();
  next.focus();
});
search.addEventListener("input", filter);
addEventListener("hashchange", route);
filter();
route();
