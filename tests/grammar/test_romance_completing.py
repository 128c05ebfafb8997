"""Spanish, French and Portuguese sentences from content words and features."""

from functools import cache

import pytest

import unparser
from unparser import Phrase as P

load = cache(unparser.load)


def the(noun, **parts):
    return P(noun, Definite="Def", **parts)


def a(noun, **parts):
    return P(noun, Definite="Ind", **parts)


SPANISH = {
    "Las alumnas no han leído el libro.": P(
        "leer", Aspect="Perf", Polarity="Neg", nsubj=the("alumna", Number="Plur"), obj=the("libro")
    ),
    "El agua es fría.": P("frío", "ADJ", nsubj=the("agua")),
    "La sopa está fría.": P("frío", "ADJ", cop="estar", nsubj=the("sopa")),
    "María está cansada.": P("cansado", nsubj="María"),
    "Nosotras estábamos cansadas.": P("cansado", nsubj="nosotras", Tense="Imp"),
    "Comeremos una manzana.": P("comer", Person=1, Number="Plur", Tense="Fut", obj=a("manzana")),
    "Juan vio a María.": P("ver", Tense="Past", nsubj="Juan", obj="María"),
    "Yo vi al profesor.": P("ver", Tense="Past", nsubj="yo", obj=the("profesor")),
    "Ella no lo ha visto.": P("ver", Aspect="Perf", Polarity="Neg", nsubj="ella", obj="él"),
    "Se lo di.": P("dar", Tense="Past", Person=1, obj="lo", iobj="ella"),
    "Ana dio un libro al niño.": P(
        "dar", Tense="Past", nsubj="Ana", obj=a("libro"), iobj=the("niño")
    ),
    "Dámelo.": P("dar", Mood="Imp", obj="lo", iobj="yo"),
    "No me lo des.": P("dar", Mood="Imp", Polarity="Neg", obj="lo", iobj="yo"),
    "Siéntate.": P("sentar", Mood="Imp", expl="se"),
    "Sentaos.": P("sentar", Mood="Imp", expl="se", nsubj="vosotros"),
    "Siéntese.": P("sentar", Mood="Imp", expl="se", nsubj="usted"),
    "Cierra la puerta.": P("cerrar", Mood="Imp", obj=the("puerta")),
    "Yo quiero comprarla.": P("querer", nsubj="yo", xcomp=P("comprar", obj="la")),
    "Nosotros queremos levantarnos temprano.": P(
        "querer", nsubj="nosotros", xcomp=P("levantar", expl="se", advmod="temprano")
    ),
    "La niña empezó a llorar.": P("empezar", Tense="Past", nsubj=the("niña"), xcomp="llorar"),
    "Yo me levanto.": P("levantarse", nsubj="yo"),
    "Me gustan los perros.": P("gustar", nsubj=the("perro", Number="Plur"), iobj="yo"),
    "A María no le gusta el café.": P("gustar", Polarity="Neg", nsubj=the("café"), iobj="María"),
    "Hay 3 libros en la mesa.": P("haber", obj=P("libro", nummod=3), obl=the("mesa", case="en")),
    "No había leche.": P("haber", Tense="Imp", Polarity="Neg", obj="leche"),
    "Lloverá mañana.": P("llover", Tense="Fut", advmod="mañana"),
    "Las cartas fueron escritas por la autora.": P(
        "escribir",
        Tense="Past",
        Voice="Pass",
        nsubj=the("autor", Gender="Fem"),
        obj=the("carta", Number="Plur"),
    ),
    "La carta ha sido escrita por mí.": P(
        "escribir", Aspect="Perf", Voice="Pass", nsubj="yo", obj=the("carta")
    ),
    "Tú estás leyendo mis libros.": P(
        "leer", Aspect="Prog", nsubj="tú", obj=P("libro", det="mi", Number="Plur")
    ),
    "¿Qué compró Juan?": P("comprar", Tense="Past", ClauseType="Int", nsubj="Juan", obj="qué"),
    "¿Dónde vive tu hermana?": P(
        "vivir", ClauseType="Int", nsubj=P("hermana", det="tu"), advmod="dónde"
    ),
    "¿Ana vendrá?": P("venir", ClauseType="Int", Tense="Fut", nsubj="Ana"),
    "¿Quién viene?": P("venir", nsubj="quién"),
    "¡Esta casa es bonita!": P("bonito", ClauseType="Exc", nsubj=P("casa", det="este")),
    "Yo no veo nada.": P("ver", nsubj="yo", obj="nada"),
    "Nadie vino.": P("venir", Tense="Past", Polarity="Neg", nsubj="nadie"),
    "Él nunca fuma.": P("fumar", nsubj="él", advmod="nunca"),
    "Yo quiero que tú vengas.": P("querer", nsubj="yo", ccomp=P("venir", nsubj="tú")),
    "Ana dijo que llovía.": P("decir", Tense="Past", nsubj="Ana", ccomp=P("llover", Tense="Imp")),
    "Él tiene un buen coche rojo.": P("tener", nsubj="él", obj=a("coche", amod=["bueno", "rojo"])),
    "La torre es más alta.": P("alto", Degree="Cmp", nsubj=the("torre")),
    "Esta torre es la más alta.": P("alto", Degree="Sup", nsubj=P("torre", det="este")),
    "Los vinos son mejores.": P("bueno", Degree="Cmp", nsubj=the("vino", Number="Plur")),
    "Ana e Isabel son altas.": P("alto", nsubj=P("Ana", conj="Isabel")),
    "Ella es profesora.": P("profesor", nsubj="ella"),
    "Ellos son médicos.": P("médico", "NOUN", nsubj="ellos"),
    "Usted habla conmigo.": P("hablar", nsubj="usted", obl=P("yo", case="con")),
    "Ellos no pueden venir.": P("venir", aux="poder", Polarity="Neg", nsubj="ellos"),
    "Ellos han podido venir.": P("venir", aux="poder", Aspect="Perf", nsubj="ellos"),
    "Yo compraría la casa del vecino.": P(
        "comprar", Mood="Cnd", nsubj="yo", obj=the("casa", nmod=the("vecino", case="de"))
    ),
    "Ellas han cantado y han bailado.": P("cantar", Aspect="Perf", nsubj="ellas", conj="bailar"),
    "Todos los gatos duermen.": P("dormir", nsubj=the("gato", det="todo", Number="Plur")),
    "La nevera que Ana compró es nueva.": P(
        "nuevo", nsubj=the("nevera", acl_relcl=P("comprar", Tense="Past", nsubj="Ana"))
    ),
    "Nuestras casas son grandes.": P(
        "grande", nsubj=P("casa", Number="Plur", nmod_poss="nosotros")
    ),
    "El gato está en la cocina.": P("cocina", case="en", Definite="Def", nsubj=the("gato")),
    "Yo estudio para aprobar.": P("estudiar", nsubj="yo", advcl=P("aprobar", mark="para")),
    "Ella tiene 1 hija.": P("tener", nsubj="ella", obj=P("hija", nummod=1)),
    "Pedro es un artista.": P("ser", nsubj="Pedro", obj=a("artista")),
    "Tú hablas bien inglés.": P("hablar", nsubj="tú", advmod="bien", obj="inglés"),
    "Nosotros fuimos al cine.": P("ir", Tense="Past", nsubj="nosotros", obl=the("cine", case="a")),
    "El águila blanca duerme.": P("dormir", nsubj=the("águila", amod="blanco")),
    "Yo bebo agua.": P("beber", nsubj="yo", obj=a("agua")),
    "Yo veo un águila.": P("ver", nsubj="yo", obj=a("águila")),
    "Que ella lea.": P("leer", Mood="Sub", nsubj="ella"),
    "Ella habría leído el libro.": P(
        "leer", Mood="Cnd", Aspect="Perf", nsubj="ella", obj=the("libro")
    ),
    "Leed el libro.": P("leer", Mood="Imp", Number="Plur", obj=the("libro")),
    "Hazlo.": P("hacer", Mood="Imp", obj="lo"),
    "Vámonos.": P("ir", Mood="Imp", expl="se", Person=1, Number="Plur"),
    "No hables.": P("hablar", Mood="Imp", Polarity="Neg"),
    "Él la está comiendo.": P("comer", Aspect="Prog", nsubj="él", obj="la"),
    "La casa fue vendida.": P("vender", Voice="Pass", obj=the("casa"), Tense="Past"),
    "María fue vista por Juan.": P("ver", Voice="Pass", nsubj="Juan", obj="María", Tense="Past"),
    "El coche y la casa son rojos.": P("rojo", nsubj=the("coche", conj=the("casa"))),
    "Tú y yo venimos.": P("venir", nsubj=P("tú", conj="yo")),
    "Ana o Juan viene.": P("venir", nsubj=P("Ana", conj=P("Juan", cc="o"))),
    "Los niños son muy felices.": P("feliz", nsubj=the("niño", Number="Plur"), advmod="muy"),
    "¿No eres feliz?": P("feliz", Polarity="Neg", ClauseType="Int", Person=2),
    "El libro cuesta 20 euros.": P("costar", nsubj=the("libro"), obj=P("euro", nummod=20)),
    "Ana tiene dos hermanas.": P("tener", nsubj="Ana", obj=P("hermana", nummod="dos")),
    "Ana tiene una hermana.": P("tener", nsubj="Ana", obj=P("hermana", nummod="uno")),
    "Ana tiene muchos libros.": P("tener", nsubj="Ana", obj=P("libro", det="mucho", Number="Plur")),
    "Ana no tiene ningún libro.": P("tener", nsubj="Ana", obj=P("libro", det="ninguno")),
    "Yo tengo que trabajar.": P("tener", nsubj="yo", xcomp="trabajar"),
    "Yo voy a comer.": P("ir", nsubj="yo", xcomp="comer"),
    "Yo no puedo comer.": P("poder", nsubj="yo", xcomp="comer", Polarity="Neg"),
    "El tren llegó tarde.": P("llegar", Tense="Past", nsubj=the("tren"), advmod="tarde"),
    "¿Cuándo llegó el tren?": P(
        "llegar", Tense="Past", ClauseType="Int", nsubj=the("tren"), advmod="cuándo"
    ),
    "¿Qué libro lees tú?": P("leer", ClauseType="Int", nsubj="tú", obj=P("libro", det="qué")),
    "¿A quién vio Ana?": P("ver", Tense="Past", ClauseType="Int", nsubj="Ana", obj="quién"),
    "No sé si Ana viene.": P(
        "saber", Polarity="Neg", Person=1, ccomp=P("venir", ClauseType="Int", nsubj="Ana")
    ),
    "No creo que Ana venga.": P("creer", Polarity="Neg", Person=1, ccomp=P("venir", nsubj="Ana")),
    "Quería que Ana viniera.": P("querer", Tense="Imp", Person=1, ccomp=P("venir", nsubj="Ana")),
    "Salgo aunque llueve.": P("salir", Person=1, advcl=P("llover", mark="aunque")),
    "Trabajo para que tú comas.": P(
        "trabajar", Person=1, advcl=P("comer", mark="para", nsubj="tú")
    ),
    "La niña que vive aquí duerme.": P(
        "dormir", nsubj=the("niña", acl_relcl=P("vivir", advmod="aquí"))
    ),
    "Yo compro pan, leche y huevo.": P(
        "comprar", nsubj="yo", obj=P("pan", conj=["leche", "huevo"])
    ),
    "Yo compré una casa muy grande.": P(
        "comprar", Tense="Past", nsubj="yo", obj=a("casa", amod=P("grande", advmod="muy"))
    ),
    "El mejor equipo ganó el primer partido.": P(
        "ganar", Tense="Past", nsubj=the("equipo", amod="mejor"), obj=the("partido", amod="primero")
    ),
    "Ella corre más rápido.": P("correr", nsubj="ella", advmod=P("rápido", "ADV", Degree="Cmp")),
    "Yo compro el coche más caro.": P(
        "comprar", nsubj="yo", obj=P("coche", amod=P("caro", Degree="Sup"))
    ),
    "Le duele la cabeza.": P("doler", nsubj=the("cabeza"), iobj="él"),
    "Ella se lava.": P("lavar", nsubj="ella", obj=P("se")),
    "Nosotros nos lavamos.": P("lavar", nsubj="nosotros", obj=P("él", Reflex="Yes")),
    "Nosotras cantamos.": P("cantar", nsubj=P("él", Person=1, Number="Plur", Gender="Fem")),
    "Las lecciones son interesantes.": P("interesante", nsubj=the("lección", Number="Plur")),
    "Ana está en Madrid.": P("estar", nsubj="Ana", obl=P("Madrid", case="en")),
    "Ana está cansada.": P("estar", nsubj="Ana", xcomp="cansado"),
    "Ellas parecen cansadas.": P("parecer", nsubj="ellas", xcomp="cansado"),
    "Había unos problemas.": P("haber", Tense="Imp", nsubj=a("problema", Number="Plur")),
    "Ella es una buena estudiante.": P("estudiante", nsubj="ella", Definite="Ind", amod="bueno"),
    "Yo hablo de él.": P("hablar", nsubj="yo", obl=P("él", case="de")),
    "La sartén es nueva.": P("nuevo", nsubj=the("sartén")),
    "La tienda ya ha cerrado.": P("cerrar", Aspect="Perf", nsubj=the("tienda"), advmod="ya"),
    "Las casas blancas": P("casa", Definite="Def", amod="blanco", Number="Plur"),
    "La ventana está rota.": P("roto", nsubj=the("ventana")),
    "Las puertas están abiertas.": P("abierto", cop="estar", nsubj=the("puerta", Number="Plur")),
}
FRENCH = {
    "Les lettres ne sont pas arrivées.": P(
        "arriver", Aspect="Perf", Polarity="Neg", nsubj=the("lettre", Number="Plur")
    ),
    "L'élève n'achète pas de stylo.": P(
        "acheter", Polarity="Neg", nsubj=the("élève"), obj=a("stylo")
    ),
    "Elle a mangé des pommes.": P(
        "manger", Aspect="Perf", nsubj="elle", obj=a("pomme", Number="Plur")
    ),
    "Nous buvons de l'eau.": P("boire", nsubj="nous", obj=a("eau")),
    "J'achète du pain et de la viande.": P("acheter", nsubj="je", obj=a("pain", conj=a("viande"))),
    "Tu ne bois pas d'eau.": P("boire", Polarity="Neg", nsubj="tu", obj=a("eau")),
    "Je ne les ai pas vues.": P("voir", Aspect="Perf", Polarity="Neg", nsubj="je", obj="elles"),
    "Il l'a vue.": P("voir", Aspect="Perf", nsubj="il", obj="elle"),
    "Je le lui donne.": P("donner", nsubj="je", obj="le", iobj="elle"),
    "Paul donnera un livre aux enfants.": P(
        "donner", Tense="Fut", nsubj="Paul", obj=a("livre"), iobj=the("enfant", Number="Plur")
    ),
    "Donne-le-moi.": P("donner", Mood="Imp", obj="le", iobj="moi"),
    "Ne me le donne pas.": P("donner", Mood="Imp", Polarity="Neg", obj="le", iobj="moi"),
    "Lève-toi.": P("lever", Mood="Imp", expl="se"),
    "Fermez la porte.": P("fermer", Mood="Imp", nsubj="vous", obj=the("porte")),
    "Vas-y.": P("aller", Mood="Imp", obl="y"),
    "Marie s'est levée.": P("lever", Aspect="Perf", nsubj="Marie", expl="se"),
    "Elles se sont lavé les mains.": P(
        "laver", Aspect="Perf", nsubj="elles", iobj="se", obj=the("main", Number="Plur")
    ),
    "Nous nous sommes levés.": P("se lever", Aspect="Perf", nsubj="nous"),
    "Je me souviens.": P("souvenir", "VERB", nsubj="je"),
    "Elle a sorti le chien.": P("sortir", Aspect="Perf", nsubj="elle", obj=the("chien")),
    "Je ne veux pas l'acheter.": P(
        "vouloir", Polarity="Neg", nsubj="je", xcomp=P("acheter", obj="le")
    ),
    "Il a décidé de ne pas partir.": P(
        "décider", Aspect="Perf", nsubj="il", xcomp=P("partir", Polarity="Neg")
    ),
    "Il pleuvra demain.": P("pleuvoir", Tense="Fut", advmod="demain"),
    "Il n'y a pas de problème.": P("avoir", expl="y", Polarity="Neg", obj=a("problème")),
    "Il faut que tu viennes.": P("falloir", ccomp=P("venir", nsubj="tu")),
    "Les lettres ont été écrites par la directrice.": P(
        "écrire",
        Aspect="Perf",
        Voice="Pass",
        nsubj=the("directeur", Gender="Fem"),
        obj=the("lettre", Number="Plur"),
    ),
    "Je suis invité par lui.": P("inviter", Voice="Pass", nsubj="il", obj="je"),
    "Est-ce qu'il vient ?": P("venir", ClauseType="Int", nsubj="il"),
    "Qu'est-ce que tu as acheté ?": P(
        "acheter", ClauseType="Int", Aspect="Perf", nsubj="tu", obj="quoi"
    ),
    "Où est-ce que ta sœur habite ?": P(
        "habiter", ClauseType="Int", nsubj=P("sœur", det="ton"), advmod="où"
    ),
    "Qui vient ?": P("venir", nsubj="qui"),
    "Cette maison est belle !": P("beau", ClauseType="Exc", nsubj=P("maison", det="ce")),
    "Je n'ai rien vu.": P("voir", Aspect="Perf", nsubj="je", obj="rien"),
    "Je n'ai vu personne.": P("voir", Aspect="Perf", Polarity="Neg", nsubj="je", obj="personne"),
    "Personne ne vient.": P("venir", nsubj="personne"),
    "Il ne mange jamais de viande.": P("manger", nsubj="il", advmod="jamais", obj=a("viande")),
    "Il ne fume plus.": P("fumer", nsubj="il", Polarity="Neg", advmod="plus"),
    "Il a déjà mangé.": P("manger", Aspect="Perf", nsubj="il", advmod="déjà"),
    "Il a une petite voiture rouge.": P(
        "avoir", nsubj="il", obj=a("voiture", amod=["petit", "rouge"])
    ),
    "Je vois un bel arbre.": P("voir", nsubj="je", obj=a("arbre", amod="beau")),
    "La maison est plus grande.": P("grand", Degree="Cmp", nsubj=the("maison")),
    "J'achète la voiture la plus chère.": P(
        "acheter", nsubj="je", obj=P("voiture", amod=P("cher", Degree="Sup"))
    ),
    "Cette tarte est la meilleure.": P("bon", Degree="Sup", nsubj=P("tarte", det="ce")),
    "Marie et moi sommes partis.": P("partir", Aspect="Perf", nsubj=P("Marie", conj="je")),
    "Elle est actrice.": P("acteur", nsubj="elle"),
    "Ce sont des amis.": P("ami", Number="Plur", Definite="Ind", nsubj="ce"),
    "Nous parlons du projet.": P("parler", nsubj="nous", obl=the("projet", case="de")),
    "On parle avec eux.": P("parler", nsubj="on", obl=P("ils", case="avec")),
    "Ils ne pourraient pas venir.": P(
        "venir", aux="pouvoir", Mood="Cnd", Polarity="Neg", nsubj="ils"
    ),
    "Elle a mangé et est partie.": P("manger", Aspect="Perf", nsubj="elle", conj="partir"),
    "Tous les chats dorment.": P("dormir", nsubj=the("chat", det="tout", Number="Plur")),
    "La lettre que j'ai écrite est longue.": P(
        "long", nsubj=the("lettre", acl_relcl=P("écrire", Aspect="Perf", nsubj="je"))
    ),
    "Mon amie est gentille.": P("gentil", nsubj=P("amie", det="mon")),
    "Leurs maisons sont grandes.": P("grand", nsubj=P("maison", Number="Plur", nmod_poss="ils")),
    "Elles n'ont pas été très malades.": P(
        "malade", Aspect="Perf", Polarity="Neg", nsubj="elles", advmod="très"
    ),
    "Nous chantions.": P("chanter", Person=1, Number="Plur", Tense="Imp"),
    "Je pense qu'elle a raison.": P(
        "penser", nsubj="je", ccomp=P("avoir", nsubj="elle", obj="raison")
    ),
    "Il mange lentement une pomme.": P("manger", nsubj="il", obj=a("pomme"), advmod="lentement"),
    "Qu'il vienne.": P("venir", Mood="Sub", nsubj="il"),
    "Nous sommes allés au cinéma.": P(
        "aller", Aspect="Perf", nsubj="nous", obl=the("cinéma", case="à")
    ),
    "Le hibou dort.": P("dormir", nsubj=the("hibou")),
    "Elle aurait lu le livre.": P(
        "lire", Mood="Cnd", Aspect="Perf", nsubj="elle", obj=the("livre")
    ),
    "Ne lisez pas le livre.": P(
        "lire", Mood="Imp", Number="Plur", Polarity="Neg", obj=the("livre")
    ),
    "Manges-en.": P("manger", Mood="Imp", obj="en"),
    "Il mangea.": P("manger", Tense="Past", nsubj="il"),
    "La maison a été vendue.": P("vendre", Voice="Pass", obj=the("maison"), Aspect="Perf"),
    "La maison est vendue.": P("vendre", Voice="Pass", nsubj="on", obj=the("maison")),
    "Une maison n'est pas vendue par Paul.": P(
        "vendre", Voice="Pass", nsubj="Paul", obj=a("maison"), Polarity="Neg"
    ),
    "La voiture et le vélo sont rouges.": P("rouge", nsubj=the("voiture", conj=the("vélo"))),
    "Toi et moi venons.": P("venir", nsubj=P("tu", conj="je")),
    "Les filles sont très heureuses.": P(
        "heureux", nsubj=the("fille", Number="Plur"), advmod="très"
    ),
    "Est-ce que tu n'es pas heureux ?": P("heureux", Polarity="Neg", ClauseType="Int", nsubj="tu"),
    "Le livre coûte 20 euros.": P("coûter", nsubj=the("livre"), obj=P("euro", nummod=20)),
    "Anne a une sœur.": P("avoir", nsubj="Anne", obj=P("sœur", nummod="un")),
    "Anne n'a aucune idée.": P("avoir", nsubj="Anne", obj=P("idée", det="aucun")),
    "Anne a plusieurs livres.": P("avoir", nsubj="Anne", obj=P("livre", det="plusieurs")),
    "Anne a quelques livres.": P(
        "avoir", nsubj="Anne", obj=P("livre", det="quelque", Number="Plur")
    ),
    "J'ai besoin de pommes.": P(
        "avoir", nsubj="je", obj="besoin", obl=a("pomme", Number="Plur", case="de")
    ),
    "Je vais manger.": P("aller", nsubj="je", xcomp="manger"),
    "Quand est-ce que le train arrive ?": P(
        "arriver", ClauseType="Int", nsubj=the("train"), advmod="quand"
    ),
    "Quelle revue est-ce que tu lis ?": P(
        "lire", ClauseType="Int", nsubj="tu", obj=P("revue", det="quel")
    ),
    "Qui est-ce que tu vois ?": P("voir", ClauseType="Int", nsubj="tu", obj="qui"),
    "Qu'est-ce qu'il achète ?": P("acheter", ClauseType="Int", nsubj="il", obj="que"),
    "Qu'est-ce qui arrive ?": P("arriver", nsubj="quoi"),
    "Je ne sais pas s'il vient.": P(
        "savoir", Polarity="Neg", nsubj="je", ccomp=P("venir", ClauseType="Int", nsubj="il")
    ),
    "Je ne crois pas qu'il vienne.": P(
        "croire", Polarity="Neg", nsubj="je", ccomp=P("venir", nsubj="il")
    ),
    "Je reste parce qu'il pleut.": P("rester", nsubj="je", advcl=P("pleuvoir", mark="parce que")),
    "Je reste bien qu'il pleuve.": P("rester", nsubj="je", advcl=P("pleuvoir", mark="bien que")),
    "Je travaille pour vivre.": P("travailler", nsubj="je", advcl=P("vivre", mark="pour")),
    "La fille qui est arrivée dort.": P(
        "dormir", nsubj=the("fille", acl_relcl=P("arriver", Aspect="Perf"))
    ),
    "J'achète de belles fleurs.": P(
        "acheter", nsubj="je", obj=a("fleur", Number="Plur", amod="beau")
    ),
    "J'achète une très grande maison.": P(
        "acheter", nsubj="je", obj=a("maison", amod=P("grand", advmod="très"))
    ),
    "Elle court plus vite.": P("courir", nsubj="elle", advmod=P("vite", Degree="Cmp")),
    "Elle chante le mieux.": P("chanter", nsubj="elle", advmod=P("bien", Degree="Sup")),
    "J'achète la maison la plus belle.": P(
        "acheter", nsubj="je", obj=P("maison", amod=P("beau", Degree="Sup"))
    ),
    "Elles sont les plus grandes.": P("grand", Degree="Sup", nsubj="elles"),
    "Le film me plaît.": P("plaire", nsubj=the("film"), iobj="je"),
    "Je leur ai téléphoné.": P("téléphoner", Aspect="Perf", nsubj="je", iobj="elles"),
    "Elle s'est lavée.": P("laver", Aspect="Perf", nsubj="elle", obj="se"),
    "Nous chantons.": P("chanter", nsubj=P("il", Person=1, Number="Plur")),
    "Elles semblent fatiguées.": P("sembler", nsubj="elles", xcomp="fatigué"),
    "Marie est à Paris.": P("être", nsubj="Marie", obl=P("Paris", case="à")),
    "Il y a un chat.": P("avoir", expl=["il", "y"], obj=a("chat")),
    "Il n'y a pas eu de chat.": P(
        "avoir", nsubj="il", expl="y", obj=a("chat"), Aspect="Perf", Polarity="Neg"
    ),
    "Elle est médecin.": P("médecin", nsubj="elle"),
    "Ils ne sont pas étudiants.": P("étudiant", Polarity="Neg", nsubj="ils"),
    "Ce n'est pas un problème.": P("problème", Polarity="Neg", Definite="Ind", nsubj="ce"),
    "C'est beau.": P("beau", nsubj="ce"),
    "J'aime ça.": P("aimer", nsubj="je", obj="ça"),
    "La reine est morte.": P("mourir", Aspect="Perf", nsubj=the("reine")),
    "Julie est née en 1990.": P("naître", Aspect="Perf", nsubj="Julie", obl=P("1990", case="en")),
    "Nous ne mangeons pas souvent de poisson.": P(
        "manger", nsubj="nous", advmod="souvent", Polarity="Neg", obj=a("poisson")
    ),
    "J'habite dans cet appartement.": P(
        "habiter", nsubj="je", obl=P("appartement", det="ce", case="dans")
    ),
    "Je parle à Paul et à Marie.": P("parler", nsubj="je", iobj=P("Paul", conj="Marie")),
    "Une nouvelle école": P("école", Definite="Ind", amod="nouveau"),
    "Paul aime son école.": P("aimer", nsubj="Paul", obj=P("école", det="son")),
    "Il nous en donne.": P("donner", nsubj="il", iobj="nous", obj="en"),
    "Je ne mange pas de pain.": P("manger", nsubj="je", obj=P("pain", det="du"), Polarity="Neg"),
    "Je ne mange pas de pomme.": P("manger", nsubj="je", obj=P("pomme", det="un"), Polarity="Neg"),
    "Je mange des pommes.": P("manger", nsubj="je", obj=P("pomme", det="des")),
    "Je mange de la soupe.": P("manger", nsubj="je", obj=P("soupe", det="du")),
}
PORTUGUESE = {
    "As alunas não leram o livro.": P(
        "ler", Tense="Past", Polarity="Neg", nsubj=the("aluna", Number="Plur"), obj=the("livro")
    ),
    "As cartas foram escritas pela autora.": P(
        "escrever",
        Tense="Past",
        Voice="Pass",
        nsubj=the("autor", Gender="Fem"),
        obj=the("carta", Number="Plur"),
    ),
    "Maria está cansada.": P("cansado", nsubj="Maria"),
    "Eu me levanto.": P("levantar-se", nsubj="eu"),
    "Eu quero comprá-la.": P("querer", nsubj="eu", xcomp=P("comprar", obj="ela")),
    "Dê-me o livro.": P("dar", Mood="Imp", iobj="eu", obj=the("livro")),
    "Há duas casas na rua.": P("haver", obj=P("casa", nummod="dois"), obl=the("rua", case="em")),
    "Você não vê nada.": P("ver", nsubj="você", obj="nada"),
    "Eu quero que ele venha.": P("querer", nsubj="eu", ccomp=P("vir", nsubj="ele")),
    "Estes vinhos são melhores.": P(
        "bom", Degree="Cmp", nsubj=P("vinho", det="este", Number="Plur")
    ),
    "Ele tinha aceitado a oferta.": P(
        "aceitar", Aspect="Perf", Tense="Imp", nsubj="ele", obj=the("oferta")
    ),
    "O que ele comprou?": P("comprar", Tense="Past", ClauseType="Int", nsubj="ele", obj="que"),
}


@pytest.mark.parametrize("text", PORTUGUESE)
def test_portuguese(text):
    sentence = load("pt")(PORTUGUESE[text], complete=True)
    assert (str(sentence), sentence.warnings) == (text, ())


@pytest.mark.parametrize("text", SPANISH)
def test_spanish(text):
    sentence = load("es")(SPANISH[text], complete=True)
    assert (str(sentence), sentence.warnings) == (text, ())


@pytest.mark.parametrize("text", FRENCH)
def test_french(text):
    sentence = load("fr")(FRENCH[text], complete=True)
    assert (str(sentence), sentence.warnings) == (text, ())


@pytest.mark.parametrize(
    ("language", "tree", "warning"),
    [
        ("es", P("alto", nsubj="Xóchitl"), "the gender of 'Xóchitl' is not known"),
        ("es", P("ver", nsubj="Juan", obj="Toledo"), "if 'Toledo' is a person"),
        ("fr", P("chanter"), "'chanter' has no subject"),
    ],
)
def test_what_the_tree_does_not_settle_is_flagged(language, tree, warning):
    [message] = load(language)(tree, complete=True).warnings
    assert warning in message


@pytest.mark.parametrize("language, verb", [("es", "cantar"), ("fr", "chanter")])
def test_a_combination_that_the_language_lacks_is_refused(language, verb):
    with pytest.raises(unparser.InputError, match="no form for Mood=Sub.Tense=Fut"):
        load(language)(P(verb, Person=1, Mood="Sub", Tense="Fut"), complete=True)
