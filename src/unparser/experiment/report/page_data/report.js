"use strict";
// Text from the data reaches the page as text nodes and attributes, never as markup.

const PAGE = 20;
const SVG = "http://www.w3.org/2000/svg";
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const ruler = document.createElement("canvas").getContext("2d");
let waiting = [];

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}
const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) => fill(document.createElementNS(SVG, tag), attributes, children);

function measure(text, size) {
  ruler.font = `${size}px sans-serif`;
  return ruler.measureText(text).width;
}

// An arc stands one level above the highest of the shorter arcs that it overlaps.
function arcsOf(words) {
  const arcs = words
    .map(([, , head, relation], word) => ({ word, head, relation }))
    .filter((arc) => arc.head >= 0)
    .sort((a, b) => Math.abs(a.word - a.head) - Math.abs(b.word - b.head));
  const heights = words.map(() => 0);
  for (const arc of arcs) {
    const span = [Math.min(arc.word, arc.head), Math.max(arc.word, arc.head)];
    arc.level = 1 + Math.max(...heights.slice(...span));
    heights.fill(arc.level, ...span);
  }
  return arcs;
}

function drawTree(words, direction) {
  let width = 0;
  const centres = words.map(([form, tag, , relation]) => {
    const room = 20 + Math.max(measure(form, 14), measure(tag, 10), measure(relation, 10));
    width += room;
    return width - room / 2;
  });
  const xs = centres.map((x) => (direction === "rtl" ? width - x : x));
  const arcs = arcsOf(words);
  const base = 26 + 17 * Math.max(0, ...arcs.map((arc) => arc.level));
  const arrow = (x) => `L${x},${base} m-3,-5 l3,5 l3,-5`;
  const lines = [];
  const labels = [];
  for (const { word, head, relation, level } of arcs) {
    const [to, y, side] = [xs[word], base - 17 * level, Math.sign(xs[word] - xs[head])];
    const from = xs[head] + 6 * side;
    const d = `M${from},${base} V${y + 6} q0,-6 ${6 * side},-6 H${to - 6 * side} q${6 * side},0 ${6 * side},6`;
    lines.push(svg("path", { d: d + arrow(to) }));
    labels.push(svg("text", { class: "relation", x: (from + to) / 2, y: y + 3 }, relation));
  }
  words.forEach(([form, tag, head, relation], index) => {
    const x = xs[index];
    if (head < 0) {
      lines.push(svg("path", { d: `M${x},14` + arrow(x) }));
      labels.push(svg("text", { class: "relation", x, y: 11 }, relation));
    }
    labels.push(svg("text", { class: "form", x, y: base + 16 }, form));
    labels.push(svg("text", { class: "tag", x, y: base + 31 }, tag));
  });
  const size = { width, height: base + 38 };
  return svg("svg", { ...size, role: "img", "aria-label": "Dependency tree" }, ...lines, ...labels);
}

function marked([kind, text]) {
  if (kind === "missing") return [html("span", { class: kind, title: `missing: ${text}` }), " "];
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
    {},
    html("div", { class: "lines" }, ...line("reference", "", "reference", [reference]), ...lines),
    html(
      "details",
      { open: "" },
      html("summary", {}, "Tree of ", html("bdi", {}, id)),
      html("div", { class: "wide", dir: direction }, drawTree(tree, direction)),
    ),
  );
}

function showMore() {
  byId("sentences").append(...waiting.splice(0, PAGE).map(card));
  byId("more").hidden = !waiting.length;
}

function show() {
  const { total, sentences } = data[byId("language").value];
  const sought = byId("search").value.toLowerCase();
  waiting = sentences.filter((sentence) => sentence.reference.toLowerCase().includes(sought));
  // They come sorted for all systems together, which is the first option.
  const system = byId("system").selectedIndex - 1;
  if (system >= 0) waiting.sort((a, b) => a.outputs[system][1] - b.outputs[system][1]);
  byId("count").textContent = `${waiting.length} of ${total} test sentences.`;
  byId("capped").hidden = sentences.length === total;
  byId("sentences").replaceChildren();
  showMore();
}

function changeLanguage() {
  const chosen = byId("system").value;
  const names = data[byId("language").value].sentences[0].outputs.map(([system]) => system);
  const options = ["all systems", ...names].map((name) => new Option(name, name, false, name === chosen));
  byId("system").replaceChildren(...options);
  show();
}

byId("language").addEventListener("change", changeLanguage);
byId("system").addEventListener("change", show);
byId("search").addEventListener("input", show);
byId("more").addEventListener("click", showMore);
document.querySelector("form").addEventListener("submit", (event) => event.preventDefault());
changeLanguage();
