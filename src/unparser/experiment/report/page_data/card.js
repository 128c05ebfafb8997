// One sentence: its reference, each system's output and its tree.
// Text from the data reaches the page as text nodes and attributes, never as markup.

const SVG = "http://www.w3.org/2000/svg";

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}
const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) => fill(document.createElementNS(SVG, tag), attributes, children);

const meanings = JSON.parse(document.getElementById("meanings").textContent);

// The text with its matches set off. It stands at `offset` in the line that was searched.
function highlighted(text, matches, offset = 0) {
  const parts = [];
  let done = 0;
  for (const match of matches) {
    const [start, end] = match.map((place) => Math.min(Math.max(place - offset, 0), text.length));
    if (start === end) continue;
    parts.push(text.slice(done, start), html("span", { class: "match" }, text.slice(start, end)));
    done = end;
  }
  return [...parts, text.slice(done)];
}

const written = (runs) => runs.flatMap(([kind, text]) => (kind === "missing" ? [] : text)).join(" ");

function marked(runs, pattern) {
  const matches = matchesIn(written(runs), pattern);
  let offset = 0;
  return runs.flatMap(([kind, text]) => {
    if (kind === "missing") return [html("del", { class: kind }, text), " "];
    const parts = highlighted(text, matches, offset);
    offset += text.length + 1;
    return [...(kind === "wrong" ? [html("mark", {}, ...parts)] : parts), " "];
  });
}

// What the labels of this tree mean, for a reader who has no pointer to rest on them.
function key(tree) {
  const used = new Set(tree.flatMap(([, tag, , relation]) => [tag, relation]));
  const entries = Object.entries(meanings)
    .filter(([label]) => used.has(label))
    .map(([label, meaning]) => html("div", {}, html("dt", {}, label), " ", html("dd", {}, meaning)));
  return html("details", { class: "key" }, html("summary", {}, "What the labels mean"), html("dl", {}, ...entries));
}

function card({ id, reference, direction, tree, outputs }, pattern) {
  const line = (name, score, kind, content) => [
    html("span", { class: "name" }, name),
    html("span", { class: "score" }, score),
    html("span", { class: `text ${kind}`, dir: direction }, ...content),
  ];
  const lines = outputs.flatMap(([system, score, runs]) =>
    line(system, score.toFixed(0), "output", marked(runs, pattern)),
  );
  const wanted = line("reference", "", "reference", highlighted(reference, matchesIn(reference, pattern)));
  const name = highlighted(id, isId(id, pattern) ? [[0, id.length]] : []);
  return html(
    "article",
    { tabindex: -1 },
    html("div", { class: "lines" }, ...wanted, ...lines),
    html(
      "details",
      { open: "" },
      html("summary", {}, "Tree of ", html("bdi", {}, ...name)),
      html("div", { class: "wide", dir: direction }, drawTree(tree, direction)),
      key(tree),
    ),
  );
}
