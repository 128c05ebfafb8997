"""Edits of Spanish, French and Portuguese plain text.

romance_docs.txt has some of the sentences as spaCy's core_news_md pipelines 3.8.0 parse them, slips
included. With a pipeline's name or folder in UNPARSER_SPACY_ES, UNPARSER_SPACY_FR or
UNPARSER_SPACY_PT, all of its language are also parsed anew.
"""

from functools import cache
from pathlib import Path

import pytest
from spacy_docs import doc, load, pipeline

#: The text, the edit, any conditions, and the result. With no result, it must stay and be flagged.
STORED = """
fr | La conversion n'est pas totale. | Number=Plur deprel=nsubj | Les conversions ne sont pas totales.
fr | Il s'est installé à Lyon. | Gender=Fem deprel=nsubj | Elle s'est installée à Lyon.
fr | Nos revendications ont été acceptées. | Number=Sing lemma=revendication | Notre revendication a été acceptée.
es | El director está cansado. | Gender=Fem deprel=nsubj | La directora está cansada.
es | El director está cansado. | ClauseType=Int | ¿El director está cansado?
es | Siéntate aquí. | Polarity=Neg | No te sientes aquí.
es | Siéntate aquí. | Number=Plur | Sentaos aquí.
es | No cierres la ventana. | Polarity=Pos | Cierra la ventana.
es | Estamos esperando el autobús. | Aspect=Perf | Hemos esperado el autobús.
es | Se lo di a mi padre. | Number=Plur | Se lo dimos a mi padre.
es | Se lo di a mi padre. | Polarity=Neg | No se lo di a mi padre.
es | Hay un problema con el motor. | Tense=Imp | Había un problema con el motor.
es | Hay un problema con el motor. | Number=Plur deprel=obj | Hay unos problemas con el motor.
es | Hay un problema con el motor. | Number=Plur |
es | Hay un problema con el motor. | Gender=Fem lemma=motor |
es | Usted tiene razón. | Number=Plur | Ustedes tienen razón.
es | Me gusta el chocolate. | Polarity=Neg | No me gusta el chocolate.
pt | Eu vi-o ontem. | Polarity=Neg | Eu não o vi ontem.
pt | Eu vi-o ontem. | Number=Plur | Nós vimo-lo ontem.
pt | Eu vi-o ontem. | Tense=Fut | Eu o verei ontem.
fr | La conversion n'est pas totale. | Polarity=Pos | La conversion est totale.
fr | Il s'est installé à Lyon. | Person=1 | Je me suis installé à Lyon.
fr | Il s'est installé à Lyon. | ClauseType=Int | Est-ce qu'il s'est installé à Lyon ?
fr | Ma sœur habite à Paris. | Number=Plur | Mes sœurs habitent à Paris.
fr | Ma sœur habite à Paris. | Number=Plur form=Ma | Notre sœur habite à Paris.
fr | Nous buvons de l'eau. | Polarity=Neg | Nous ne buvons pas d'eau.
fr | Est-ce que tu as faim ? | ClauseType=Dec | Tu as faim.
fr | As-tu fini le travail ? | Polarity=Neg | N'as-tu pas fini le travail ?
fr | As-tu fini le travail ? | ClauseType=Dec | Tu as fini le travail.
fr | Donne-le-moi. | Polarity=Neg | Ne me le donne pas.
fr | Je le lui ai donné. | Polarity=Neg | Je ne le lui ai pas donné.
fr | Le directeur est parti hier. | Number=Plur | Les directeurs sont partis hier.
fr | Le directeur est parti hier. | Gender=Fem | La directrice est partie hier.
fr | Le directeur est parti hier. | Voice=Pass |
fr | Mon frère vit à Lyon. | Number=Plur | Mes frères vivent à Lyon.
fr | Elle finit son travail. | Number=Plur | Elles finissent son travail.
fr | Il vit un homme. | Number=Plur |
fr | Il y a des nuages dans le ciel. | Polarity=Neg | Il n'y a pas de nuages dans le ciel.
fr | Le train part à huit heures. | Number=Plur | Les trains partent à huit heures.
fr | Le ministre visite une usine. | Voice=Pass | Une usine est visitée par le ministre.
fr | Le voisin lave sa voiture. | Tense=Imp | Le voisin lavait sa voiture.
fr | Le vent souffle fort. | Aspect=Perf | Le vent a soufflé fort.
fr | Il est tout content. | Gender=Fem | Elle est toute contente.
fr | Le gouvernement votera la loi demain. | Voice=Pass | La loi sera votée par le gouvernement demain.
fr | Il est interdit de fumer ici. | Number=Plur |
fr | Il est interdit de fumer ici. | Polarity=Neg | Il n'est pas interdit de fumer ici.
fr | Il s'est permis de fumer. | Number=Plur | Ils se sont permis de fumer.
fr | Le directeur, fatigué, rentre chez lui. | Gender=Fem | La directrice, fatiguée, rentre chez lui.
fr | Le candidat élu remercie ses électeurs. | Gender=Fem | La candidate élue remercie ses électeurs.
es | Como mucha fruta. | Number=Plur |
es | Tiene algo en la mano. | Polarity=Neg |
es | El juez condenó al acusado. | Voice=Pass | El acusado fue condenado por el juez.
"""  # noqa: E501
OTHERS = """
fr | Je suis content du résultat. | Gender=Fem | Je suis contente du résultat.
es | Ayer hablamos con el jefe. | Number=Sing | Ayer hablé con el jefe.
es | El águila blanca vuela sobre el río. | Number=Plur | Las águilas blancas vuelan sobre el río.
es | La policía detuvo al ladrón. | Voice=Pass | El ladrón fue detenido por la policía.
es | Estoy leyéndolo ahora. | Aspect=None | Lo leo ahora.
es | Ellos se fueron a casa. | Aspect=Perf | Ellos se habían ido a casa.
es | Te llamaré mañana. | Number=Plur | Te llamaremos mañana.
es | El hombre que compró la casa es abogado. | Gender=Fem | La mujer que compró la casa es abogada.
es | Dime la verdad. | Polarity=Neg | No me digas la verdad.
es | No veo nada. | Polarity=Pos |
es | No creo que sea verdad. | Polarity=Pos |
es | Yo también tengo un gato. | Polarity=Neg | Yo tampoco tengo un gato.
es | Ana puede venir mañana. | Tense=Fut | Ana podrá venir mañana.
es | Él es un buen amigo. | Degree=Cmp upos=ADJ | Él es un mejor amigo.
es | Ha habido problemas. | Aspect=None | Hay problemas.
es | Los dos hermanos viven juntos. | Number=Sing |
es | El agua está fría. | Aspect=Prog |
fr | Tu te lèves tôt. | Mood=Imp | Lève-toi tôt.
fr | Elle s'est fait couper les cheveux. | Number=Plur | Elles se sont fait couper les cheveux.
fr | Il reste du pain. | Aspect=Perf | Il est resté du pain.
fr | Il reste du pain. | Number=Plur |
fr | Il l'a fait lui-même. | Gender=Fem | Elle l'a fait elle-même.
fr | Un des élèves est arrivé en retard. | Number=Plur |
es | Fue fundador de la compañía. | Number=Plur | Fueron fundadores de la compañía.
es | Cabe señalar que el museo es grande. | Polarity=Neg | No cabe señalar que el museo es grande.
fr | Cette disparition reste une énigme. | Polarity=Neg | Cette disparition ne reste pas une énigme.
fr | Il reste du pain. | Polarity=Neg | Il ne reste pas de pain.
es | Mi tío es astronauta. | Number=Plur | Mis tíos son astronautas.
fr | Mon grand-père est malade. | Gender=Fem | Ma grand-mère est malade.
fr | Mon père est médecin. | Gender=Fem | Ma mère est médecin.
fr | Il est plombier. | Gender=Fem | Elle est plombière.
fr | Il est maçon. | Gender=Fem |
fr | Le pompier est courageux. | Number=Plur | Les pompiers sont courageux.
es | Hace frío. | Number=Plur |
fr | Il n'y a pas de lait. | Polarity=Pos | Il y a du lait.
fr | Elle les voit souvent. | Aspect=Perf | Elle les a souvent vus.
fr | Elle se lève tôt. | Aspect=Perf | Elle s'est levée tôt.
fr | Je ne vois rien. | Aspect=Perf | Je n'ai rien vu.
fr | La lettre que j'ai écrite est longue. | Number=Plur | Les lettres que j'ai écrites sont longues.
fr | Un vieil homme traverse la rue. | Number=Plur | De vieux hommes traversent la rue.
fr | Marie viendra-t-elle demain ? | Aspect=Perf | Marie sera-t-elle venue demain ?
fr | Il parle du projet aux étudiants. | Polarity=Neg | Il ne parle pas du projet aux étudiants.
fr | Il ne mange que des légumes. | Polarity=Pos |
fr | Je ne travaille plus ici. | Polarity=Pos |
fr | Il fait froid. | Gender=Fem |
"""  # noqa: E501


@cache
def stored():
    blocks = Path(__file__).with_name("romance_docs.txt").read_text("utf-8").strip().split("\n\n")
    docs = (doc(block[3:], block[:2]) for block in blocks)
    return {parsed.text: parsed for parsed in docs}


def check(case, rewrite):
    language, text, edit, expected = (part.strip() for part in case.split("|"))
    (name, value), *conditions = (pair.split("=") for pair in edit.split())
    result = rewrite(language, text, where=dict(conditions), **{name: value})
    assert str(result) == (expected or text)
    assert (result.status == "changed") if expected else result.warnings


@pytest.mark.parametrize("case", STORED.strip().splitlines())
def test_from_a_stored_parse(case):
    check(case, lambda language, text, **edit: load(language).rewrite(stored()[text], **edit))


@pytest.mark.parametrize("case", [*STORED.strip().splitlines(), *OTHERS.strip().splitlines()])
def test_with_the_real_pipeline(case):
    def rewrite(language, text, **edit):
        return load(language).rewrite(text, parser=pipeline(language), **edit)

    check(case, rewrite)
