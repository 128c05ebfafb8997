// Choose and page the sentences. The URL's query holds the view, so that Back and links work.

const PAGE = 20;
const CONTROLS = ["language", "system", "wrong", "right", "search"];
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
let matching = [];
let query;

// Text as a search sees it: without case, accents, or differences of typography and spacing.
function fold(text) {
  return text
    .replace(/[‘’‚‛ʼ′´`]/g, "'")
    .replace(/[“”„‟″«»]/g, '"')
    .normalize("NFKD")
    .replace(/[\p{Mn}\p{Cf}]/gu, "")
    .replace(/[\p{Pd}−]/gu, "-")
    .toUpperCase()
    .replaceAll("Œ", "OE")
    .replaceAll("Æ", "AE")
    .replace(/\s+/g, " ")
    .trim();
}

function contains({ id, reference, outputs }, sought) {
  const written = (runs) => runs.flatMap(([kind, text]) => (kind === "missing" ? [] : text)).join(" ");
  return [id, reference, ...outputs.map(([, , runs]) => written(runs))].some((text) => fold(text).includes(sought));
}

function show(count) {
  const { total, systems, tally, sentences } = data[byId("language").value];
  const [wrong, right, sought] = [byId("wrong").value, byId("right").value, fold(byId("search").value)];
  const fits = (winners) => !winners.includes(wrong) && (!right || winners.includes(right));
  matching = sentences.filter((sentence) => fits(sentence.right) && contains(sentence, sought));
  // They come sorted for all systems together.
  const system = systems.indexOf(byId("system").value);
  if (system >= 0) matching.sort((a, b) => a.outputs[system][1] - b.outputs[system][1]);

  const capped = sentences.length < total;
  const overall = tally.reduce((sum, [winners, number]) => sum + (fits(winners) ? number : 0), 0);
  byId("count").textContent = !capped
    ? `${matching.length} of ${total} test sentences.`
    : `${matching.length} of the ${sentences.length} sentences in this page` +
      (sought ? `; the test set has ${total}.` : `, and ${overall} of the test set's ${total}.`);
  byId("capped").hidden = !capped;
  byId("sentences").replaceChildren();
  showUpTo(count);
}

function showUpTo(count) {
  const list = byId("sentences");
  list.append(...matching.slice(list.childElementCount, count).map(card));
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

function writeUrl() {
  const url = new URL(location);
  const shown = byId("sentences").childElementCount;
  const view = [...CONTROLS.map((id) => [id, byId(id).value]), ["shown", shown > PAGE && shown]];
  for (const [name, value] of view) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  url.hash = "browser";
  query = url.search;
  history.replaceState(null, "", url);
}

function readUrl() {
  if (location.search === query) return; // Only a link within the page was followed.
  query = location.search;
  const view = new URLSearchParams(query);
  choose(view);
  show(Math.max(PAGE, parseInt(view.get("shown")) || 0));
}

for (const id of CONTROLS) {
  byId(id).addEventListener(id === "search" ? "input" : "change", () => {
    if (id === "language") choose(new Map(CONTROLS.map((each) => [each, byId(each).value])));
    show(PAGE);
    writeUrl();
  });
}
document.querySelector("form").addEventListener("submit", (event) => event.preventDefault());
byId("more").addEventListener("click", () => {
  const shown = byId("sentences").childElementCount;
  showUpTo(shown + PAGE);
  // The button has moved on or gone, so the keyboard goes to the first new sentence.
  byId("sentences").children[shown].focus();
  writeUrl();
});
addEventListener("popstate", readUrl);
readUrl();
