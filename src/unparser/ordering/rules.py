"""Each demand, restated for the search in the one group where its nodes part ways."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from unparser.ordering.conventions import CUSTOM
from unparser.ordering.demands import Demands
from unparser.ordering.penalties import Rules


class GroupRules:
    def __init__(self, demands: Demands, hosts: list[int], lifted: Sequence[int]) -> None:
        self.demands = demands
        self.waits: dict[int, list[tuple[int, int, float]]] = defaultdict(list)
        self.partners: dict[int, dict[int, int]] = defaultdict(dict)
        # A phrase that is lifted into the group of the final mark still comes before that.
        ends = [(node, end, CUSTOM) for node in lifted for end in demands.ends.get(hosts[node], ())]
        for first, second, cost in (*demands.precedences, *ends):
            head, first, second = _meeting(hosts, first, second)
            self.waits[head].append((second, first, cost))
        for opener, closer in demands.brackets:
            if hosts[opener] == hosts[closer]:
                self.partners[hosts[opener]].update({opener: closer, closer: opener})

    def of(self, groups: np.ndarray, rows: np.ndarray, sides: np.ndarray) -> Rules | None:
        """For each of the `rows` of `groups`, as it stands before its host (0) or after (1)."""
        demands, (count, size) = self.demands, groups.shape
        heads = groups[:, 0].tolist()
        kinds = self.waits, self.partners, demands.blocks, demands.hyphens
        waiting, paired, blocked, hyphenated = found = [
            [row for row, head in enumerate(heads) if head in kind] for kind in kinds
        ]
        if not any(found):
            return None
        members = groups.tolist()
        waits = np.zeros((count, size, size), dtype=np.float32)
        for row in waiting:
            column = _columns(members[row])
            for later, earlier, cost in self.waits[heads[row]]:
                waits[row, column[later], column[earlier]] += cost
        rules = Rules(waits)
        if paired:
            partners, encloses = np.tile(np.arange(size), (count, 1)), np.zeros(waits.shape, bool)
            for row in paired:
                column = _columns(members[row])
                for mark, other in self.partners[heads[row]].items():
                    partners[row, column[mark]] = column[other]
                    inside = [column[node] for node in demands.enclosed.get(mark, ())]
                    encloses[row, column[mark], inside] = True
            hollow = np.zeros(count, bool)
            hollow[paired] = [demands.filled.isdisjoint(members[row]) for row in paired]
            rules = rules._replace(partners=partners, encloses=encloses, hollow=hollow)
        if blocked:
            rules = rules._replace(block=_among(groups, blocked, demands.blocks))
        if hyphenated:
            hyphens, commas = (
                _among(groups, hyphenated, d) for d in (demands.hyphens, demands.commas)
            )
            rules = rules._replace(joints=1 - 2 * hyphens - commas)
        rules = Rules(waits[rows], *(r if r is None else r[rows] for r in rules[1:]))
        if not hyphenated:
            return rules
        # A hyphen may face the host: from the end of a group before it, or the start of one after.
        facing = np.array([head not in demands.closed for head in heads])[rows, None]
        return rules._replace(edges=facing & (sides[:, None] != (0, 1)))


def _columns(group: Sequence[int]) -> dict[int, int]:
    return {node: column for column, node in enumerate(group)}


def _among(groups: np.ndarray, rows: Sequence[int], nodes: Mapping[int, list[int]]) -> np.ndarray:
    chosen = np.zeros(groups.shape, bool)
    for row in rows:
        chosen[row] = [member in nodes[groups.item(row, 0)] for member in groups[row].tolist()]
    return chosen


def _meeting(hosts: list[int], first: int, second: int) -> tuple[int, int, int]:
    """The lowest common host, and the members of its group that hold each node."""
    tops, members = [first, second], [first, second]
    while tops[0] != tops[1]:
        lower = int(tops[1] > tops[0])
        members[lower], tops[lower] = tops[lower], hosts[tops[lower]]
    return tops[0], members[0], members[1]
