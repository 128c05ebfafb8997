"""Report each shop's sales in four languages: python sales_reports.py sales.csv"""

import csv
import sys
from datetime import date
from decimal import Decimal

from unparser import Phrase as P
from unparser import Value, load

PAST, PERFECT = {"Tense": "Past"}, {"Aspect": "Perf"}
#: For each locale, how it tells of the past, and its words.
LANGUAGES = {
    "en-GB": (PAST, "shop sell bicycle earn sale rise fall by receive prize"),
    "fr": (PERFECT, "boutique vendre vélo gagner vente augmenter baisser de recevoir prix"),
    "es": (PAST, "tienda vender bicicleta ganar venta subir bajar en recibir premio"),
    "pt": (PAST, "loja vender bicicleta ganhar venda subir cair em receber prêmio"),
}


def report(row, past, words):
    shop, sell, bicycle, earn, sale, rise, fall, by, receive, prize = words.split()
    shop = P(shop, Definite="Def", appos=P(row["shop"], "PROPN"))
    sold = P(bicycle, nummod=Value(int(row["sold"])))
    takings, change = Decimal(row["takings"]), Decimal(row["change"])
    money = Value(takings, currency="EUR", compact=takings >= 1_000_000)
    share = P(Value(abs(change), percent=True, digits=1), case=by)
    sales = P(sale, Definite="Def", Number="Plur")
    manager = P(row["manager"], "PROPN", Gender=row["gender"])
    rank = P(int(row["rank"]), NumType="Ord", NumForm="Word")

    yield P(sell, **past, nsubj=shop, obj=sold, obl=date.fromisoformat(row["day"]))
    yield P(earn, **past, nsubj=shop, obj=money)
    yield P(rise if change >= 0 else fall, "VERB", **past, nsubj=sales, obl=share)
    yield P(receive, **past, nsubj=manager, obj=P(prize, Definite="Def", amod=rank))


with open(sys.argv[1], encoding="utf-8-sig", newline="") as file:
    rows = list(csv.DictReader(file))
for code, language in LANGUAGES.items():
    realise = load(code)
    for row in rows:
        print(realise.paragraph(report(row, *language)))
