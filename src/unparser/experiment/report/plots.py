"""The report's plots, as small SVG panels that a page can set side by side or one under another."""

import io
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from unparser.evaluation.bootstrap import bleu_of
from unparser.experiment.analysis.placement import ALL, RELATIONS
from unparser.experiment.report.curves import Labels, labels
from unparser.experiment.report.glossary import meanings
from unparser.experiment.tables.runs import OUTSIDE, Scored, select
from unparser.experiment.tables.terms import language_name
from unparser.stages import STAGES

#: The epochs of each network, for each component and language.
Curves = Mapping[tuple[str, str], Sequence[Mapping[str, Any]]]
_Drawn = tuple[Mapping[str, str], Mapping[str, bytes]]

# Okabe and Ito's colours, which colour-blind readers can tell apart, and then some.
_COLOURS = [
    *("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00"),
    *("#f0e442", "#000000", "#999999", "#7f4f24"),
]
_STYLE: dict[Any, Any] = {
    "font.size": 9,
    "axes.titlesize": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "svg.fonttype": "none",
    "svg.hashsalt": "unparser",
    "text.parse_math": False,
}
_STAGES = {"word order": "#33415c", "inflection": "#8e9fbd", "contraction and spacing": "#d55e00"}
_LENGTHS = {"1-5": 1, "6-10": 6, "11-20": 11, "21-30": 21, "31-40": 31, "41+": 41}
#: In inches: 300 CSS pixels, which a phone shows whole and at full size.
_PANEL = 3.125, 2.2


class Plot(NamedTuple):
    title: str
    caption: str
    #: The colour of each name.
    legend: Mapping[str, str]
    #: The SVG of each title.
    panels: Mapping[str, bytes]
    #: What its labels mean.
    terms: Mapping[str, str] = {}


def plots(runs: Sequence[Scored], curves: Curves) -> Iterator[Plot]:
    staged = [run for run in runs if run.has_stages]
    systems = _colours([run.system for run in runs])

    def by_language(
        draw: Callable[..., None], legend: Mapping[str, str], shown: Sequence[Scored]
    ) -> _Drawn:
        languages = {language_name(run.language): run.language for run in shown}

        def panel(axes: Axes, name: str) -> None:
            found = {system: select(shown, system, languages[name]) for system in systems}
            draw(axes, {system: seeds for system, seeds in found.items() if seeds}, legend)

        return legend, {name: _svg(name, panel) for name in languages}

    yield Plot(
        "Where BLEU is lost",
        "The fall from 100 to WO, to WO+MR, to the final text, whose BLEU is in brackets. "
        "The last step is the row Loss under Contraction generation. A bar left of zero is a gain.",
        *by_language(_losses, _STAGES, staged),
    )
    yield Plot(
        "BLEU by sentence length",
        "Corpus BLEU of the final text, by the number of words in the reference.",
        *by_language(_lengths, systems, runs),
    )
    yield Plot(
        "Placement by relation",
        "The share of dependents on the correct side of their head, at the correct distance.",
        *by_language(_placement, {run.system: systems[run.system] for run in staged}, staged),
        meanings(RELATIONS) | {ALL: "Every dependent, whatever its relation."},
    )
    if any(curves.values()):
        yield Plot(
            "Learning curves",
            "For the first seed: the loss in training (dashed), and the loss or error on dev "
            "(solid). A loss is a cross-entropy, and an error the share of wrong words or choices.",
            *_learning(curves),
        )


def losses(seeds: Sequence[Scored]) -> list[float]:
    """The BLEU that each of the three steps costs, averaged over seeds."""
    levels = [[100, *(run.scores[metric] for metric in ("wo", "wo_mr", "bleu"))] for run in seeds]
    return [float(loss) for loss in -np.diff(np.mean(levels, axis=0))]


def by_length(seeds: Sequence[Scored]) -> list[float]:
    """BLEU in each band of lengths, averaged over seeds. NaN where a band is empty."""
    rows = np.stack([run.statistics("bleu") for run in seeds])  # [seeds, sentences, 10]
    bands = np.digitize(rows[0, :, -1], list(_LENGTHS.values())[1:])
    return [
        float(bleu_of(rows[:, bands == band].sum(1)).mean()) if band in bands else math.nan
        for band in range(len(_LENGTHS))
    ]


def _losses(axes: Axes, found: Mapping[str, list[Scored]], colours: Mapping[str, str]) -> None:
    for row, (system, seeds) in enumerate(found.items()):
        ends, lost = {True: 0.0, False: 0.0}, losses(seeds)
        for loss, colour in zip(lost, colours.values(), strict=True):
            axes.barh(row, loss, 0.4, left=ends[loss > 0], color=colour)
            ends[loss > 0] += loss
        label = f"{system}{'†' * (OUTSIDE in seeds[0].data)} ({100 - sum(lost):.1f})"
        # Above its bar, where a long name takes no room from the bars.
        axes.text(1, row - 0.22, label, va="bottom", in_layout=False)
    axes.set(xlabel="BLEU lost", xlim=(None, max(100, axes.get_xlim()[1])))
    axes.set(yticks=[], ylim=(len(found) - 0.6, -0.8))
    axes.spines.left.set_position("zero")
    axes.figure.set_figheight(max(_PANEL[1], 0.8 + 0.34 * len(found)))  # type: ignore[union-attr]


def _lengths(axes: Axes, found: Mapping[str, list[Scored]], colours: Mapping[str, str]) -> None:
    for system, seeds in found.items():
        axes.plot(by_length(seeds), "o-", color=colours[system], markersize=3, clip_on=False)
    axes.set_xticks(range(len(_LENGTHS)), list(_LENGTHS), fontsize=8.5)
    axes.set(xlabel="words in the reference", ylabel="BLEU", ylim=(0, 100))


def _placement(axes: Axes, found: Mapping[str, list[Scored]], colours: Mapping[str, str]) -> None:
    present = next(iter(found.values()))[0].scores["placement"]
    names, width = [name for name in (*RELATIONS, ALL) if name in present], 0.8 / len(found)
    for number, (system, seeds) in enumerate(found.items()):
        counts = [[run.scores["placement"][name] for run in seeds] for name in names]
        shares = [np.mean([c["exact"] / c["pairs"] for c in each]) for each in counts]
        places = np.arange(len(names)) - 0.4 + width * (number + 0.5)
        axes.bar(places, shares, width, color=colours[system])
    axes.set_xticks(range(len(names)), names, fontsize=8.5)
    axes.set(xlabel="relation", ylabel="share placed exactly", ylim=(0, 1))


def _learning(curves: Curves) -> _Drawn:
    networks: dict[Labels, dict[str, list[Mapping[str, Any]]]] = {}
    in_turn = sorted(curves, key=lambda key: (STAGES.index(key[0].partition("/")[0]), key))
    for component, language in in_turn:
        for epoch in curves[component, language]:
            found = networks.setdefault(labels(component, epoch.get("network", "")), {})
            found.setdefault(language_name(language), []).append(epoch)
    colours = _colours(sorted(language for found in networks.values() for language in found))

    def panel(network: Labels, axes: Axes, _title: str) -> None:
        for language, epochs in networks[network].items():
            for key, style in ("train_loss", "--"), ("dev_loss", ".-"):
                values = [epoch.get(key, math.nan) for epoch in epochs]
                axes.plot(range(1, len(values) + 1), values, style, color=colours[language], lw=1)
        axes.xaxis.set_major_locator(MaxNLocator(5, integer=True))
        axes.set(xlabel="epoch", ylabel=network.axis, ylim=(0, None))

    return colours, {each.title: _svg(each.title, partial(panel, each)) for each in networks}


def _colours(names: Sequence[str]) -> dict[str, str]:
    return {name: _COLOURS[i % len(_COLOURS)] for i, name in enumerate(dict.fromkeys(names))}


def _svg(title: str, draw: Callable[[Axes, str], None]) -> bytes:
    with matplotlib.rc_context(_STYLE):
        figure = Figure(_PANEL, layout="constrained")
        draw(figure.add_subplot(title=title), title)
        figure.savefig(stream := io.BytesIO(), format="svg", metadata={"Date": None})
    return stream.getvalue()
