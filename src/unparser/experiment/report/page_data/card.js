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

function marked([kind, text]) {
  if (kind === "missing") return [html("del", { class: kind }, text), " "];
  return [kind === "wrong" ? html("mark", {}, text) : text, " "];
}

function card({ id, reference, direction, tree, outputs }) {
  const line = (name, score, kind, content) => [
    html("span", { class: "name" }, name),
    html("span", { class: "score" }, score),
    html("span", { class: `text ${kind}`, dir: direction }, ...content),
  ];
  const lines = outputs.flatMap(([system, score, runs]) =>
    line(system, score.toFixed(0), "output", runs.flatMap(marked)),
  );
  return html(
    "article",
    { tabindex: -1 },
    html("div", { class: "lines" }, ...line("reference", "", "reference", [reference]), ...lines),
    html(
      "details",
      { open: "" },
      html("summary", {}, "Tree of ", html("bdi", {}, id)),
      html("div", { class: "wide", dir: direction }, drawTree(tree, direction)),
    ),
  );
}
