// Choose and page the sentences. The URL's query holds the view, so that Back and links work.

const PAGE = 20;
const FILTERS = ["system", "wrong", "right", "search"];
const CONTROLS = ["language", ...FILTERS];
// In milliseconds. Keys that come closer together than this make one step for Back.
const PAUSE = 1500;
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
let matching = [];
let pattern = null;
let query;
let lastTyped = -Infinity;

function contains({ id, reference, outputs }) {
  const texts = [reference, ...outputs.map(([, , runs]) => written(runs))];
  return !pattern || isId(id, pattern) || texts.some((text) => matchesIn(text, pattern).length);
}

function show(count) {
  const { total, systems, tally, sentences } = data[byId("language").value];
  const [wrong, right] = [byId("wrong").value, byId("right").value];
  pattern = patternOf(byId("search").value);
  const fits = (winners) => !winners.includes(wrong) && (!right || winners.includes(right));
  matching = sentences.filter((sentence) => fits(sentence.right) && contains(sentence));
  // They come sorted for all systems together.
  const system = systems.indexOf(byId("system").value);
  if (system >= 0) matching.sort((a, b) => a.outputs[system][1] - b.outputs[system][1]);

  const capped = sentences.length < total;
  const overall = tally.reduce((sum, [winners, number]) => sum + (fits(winners) ? number : 0), 0);
  byId("count").textContent = !capped
    ? `${matching.length} of ${total} test sentences.`
    : `${matching.length} of the ${sentences.length} sentences in this page` +
      (pattern ? `; the test set has ${total}.` : `, and ${overall} of the test set's ${total}.`);
  byId("capped").hidden = !capped;
  byId("clear").disabled = !FILTERS.some((id) => byId(id).value);
  byId("sentences").replaceChildren();
  showUpTo(count);
}

function showUpTo(count) {
  const list = byId("sentences");
  list.append(...matching.slice(list.childElementCount, count).map((sentence) => card(sentence, pattern)));
  byId("more").hidden = count >= matching.length;
}

// A value that a list does not offer gives way to its first option.
function choose(view) {
  for (const id of CONTROLS) {
    const control = byId(id);
    if (control.classList.contains("systems")) {
      control.length = 1;
      control.append(...data[byId("language").value].systems.map((name) => new Option(name, name)));
    }
    control.value = view.get(id) ?? "";
    if (control.selectedIndex < 0) control.selectedIndex = 0;
  }
}

function writeUrl(newStep) {
  const url = new URL(location);
  const shown = byId("sentences").childElementCount;
  const view = [...CONTROLS.map((id) => [id, byId(id).value]), ["shown", shown > PAGE && shown]];
  for (const [name, value] of view) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  url.hash = "browser";
  history[newStep && url.search !== query ? "pushState" : "replaceState"](null, "", url);
  query = url.search;
}

function readUrl() {
  if (location.search === query) return; // Only a link within the page was followed.
  query = location.search;
  lastTyped = -Infinity;
  const view = new URLSearchParams(query);
  choose(view);
  show(Math.max(PAGE, parseInt(view.get("shown")) || 0));
}

for (const id of CONTROLS) {
  byId(id).addEventListener(id === "search" ? "input" : "change", (event) => {
    if (id === "language") choose(new Map(CONTROLS.map((each) => [each, byId(each).value])));
    show(PAGE);
    const typing = id === "search";
    writeUrl(!typing || event.timeStamp - lastTyped > PAUSE);
    lastTyped = typing ? event.timeStamp : -Infinity;
  });
}
// Enter, or leaving the box, ends a search.
byId("search").addEventListener("change", () => (lastTyped = -Infinity));
byId("clear").addEventListener("click", () => {
  choose(new Map([["language", byId("language").value]]));
  show(PAGE);
  writeUrl(true);
  byId("system").focus(); // The button is now disabled.
});
document.querySelector("form").addEventListener("submit", (event) => event.preventDefault());
byId("more").addEventListener("click", () => {
  const shown = byId("sentences").childElementCount;
  showUpTo(shown + PAGE);
  // The button has moved on or gone, so the keyboard goes to the first new sentence.
  byId("sentences").children[shown].focus();
  writeUrl(false);
});
addEventListener("popstate", readUrl);
readUrl();
