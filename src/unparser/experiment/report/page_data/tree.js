// Draw a dependency tree as arcs over its words.

const ruler = document.createElement("canvas").getContext("2d");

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

// A tag or relation, with its meaning under the pointer.
function explained(kind, x, y, label) {
  const title = Object.hasOwn(meanings, label) ? [svg("title", {}, meanings[label])] : [];
  return svg("g", {}, ...title, svg("text", { class: kind, x, y }, label));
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
    labels.push(explained("relation", (from + to) / 2, y + 3, relation));
  }
  words.forEach(([form, tag, head, relation], index) => {
    const x = xs[index];
    if (head < 0) {
      lines.push(svg("path", { d: `M${x},14` + arrow(x) }));
      labels.push(explained("relation", x, 11, relation));
    }
    labels.push(svg("text", { class: "form", x, y: base + 16 }, form));
    labels.push(explained("tag", x, base + 31, tag));
  });
  const size = { width, height: base + 38 };
  return svg("svg", { ...size, role: "img", "aria-label": "Dependency tree" }, ...lines, ...labels);
}
