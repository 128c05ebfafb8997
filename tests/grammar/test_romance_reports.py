"""The sentences of reports, receipts and notifications in Spanish, French and Portuguese."""

from datetime import time
from functools import cache, partial

import pytest

import unparser
from unparser import Phrase as P
from unparser import Value

load = cache(unparser.load)
the = partial(P, Definite="Def")
all_the = partial(P, Definite="Def", Number="Plur")
a = partial(P, Definite="Ind")
several = partial(P, Number="Plur")
past = partial(P, Tense="Past")
future = partial(P, Tense="Fut")
perfect = partial(P, Aspect="Perf")
command = partial(P, Mood="Imp")
negated = partial(P, Polarity="Neg")
WE = {"Person": 1, "Number": "Plur"}


def count(number, noun, **parts):
    return P(noun, nummod=number, **parts)


SENTENCES = {
    "es": [
        ("Vi a 21 alumnas.", past("ver", Person=1, obj=count(21, "alumna"))),
        ("Ana faltó a clase.", past("faltar", nsubj="Ana", obl=P("clase", case="a"))),
        ("Haz los deberes.", command("hacer", obj=all_the("deber"))),
        ("Mantenlo.", P("mantener", Mood="Imp", obj="lo")),
        ("La impresora falla.", P("fallar", nsubj=the("impresora"))),
        ("Cierra la tapa.", command("cerrar", obj=the("tapa"))),
        (
            "Marcó en el minuto 73.",
            past("marcar", Person=3, obl=the("minuto", case="en", Number="Sing", nummod=73)),
        ),
        ("Firma antes de salir.", command("firmar", advcl=P("salir", mark=P("antes", fixed="de")))),
        (
            "Ella ganó la 2.ª carrera.",
            P("ganar", Tense="Past", nsubj="ella", obj=P("carrera", Definite="Def", amod="2.º")),
        ),
        (
            "La ciudad tiene tres millones de habitantes.",
            P(
                "tener",
                nsubj=P("ciudad", Definite="Def"),
                obj=P("habitante", nummod="tres millones"),
            ),
        ),
        (
            "Las ventas subieron un 2,5 %.",
            P(
                "subir",
                Tense="Past",
                nsubj=P("venta", Definite="Def", Number="Plur"),
                obj=P("%", Definite="Ind", nummod=2.5),
            ),
        ),
        (
            "La empresa ganó 200 clientes.",
            P(
                "ganar",
                Tense="Past",
                nsubj=P("empresa", Definite="Def"),
                obj=P("cliente", nummod=200),
            ),
        ),
        (
            "La casa en la que Ana nació",
            P(
                "casa",
                Definite="Def",
                acl_relcl=P(
                    "nacer", Tense="Past", nsubj="Ana", obl=P("que", Definite="Def", case="en")
                ),
            ),
        ),
        ("Ella compra 2 aguas.", P("comprar", nsubj="ella", obj=P("agua", nummod=2))),
        ("Sígalo.", P("seguir", Mood="Imp", Polite="Form", obj="él")),
        ("Vos tenés un mensaje.", P("tener", nsubj="vos", obj=P("mensaje", Definite="Ind"))),
        ("Dejó de fumar.", past("dejar", Person=3, xcomp="fumar")),
        ("Cuesta cien euros.", P("costar", Person=3, obj=count("ciento", "euro"))),
        ("Cuesta cien euros.", P("costar", Person=3, obj=count(P(100, NumForm="Word"), "euro"))),
        ("El libro es fácil de leer.", P("fácil", nsubj=the("libro"), xcomp="leer")),
        ("Quedan 3 días.", P("quedar", nsubj=count(3, "día"))),
        ("Te quedan 2 intentos.", P("quedar", nsubj=count(2, "intento"), iobj="tú")),
        ("Se vendieron 300 entradas.", past("vender", expl="se", nsubj=count(300, "entrada"))),
        ("Se ha producido un error.", perfect("producirse", nsubj=a("error"))),
        ("Ocurrió un error.", past("ocurrir", nsubj=a("error"))),
        (
            "No se encontraron resultados.",
            past("encontrar", Polarity="Neg", expl_pass="se", nsubj=several("resultado")),
        ),
        (
            "El médico atendió a 12 pacientes.",
            past("atender", nsubj=the("médico"), obj=count(12, "paciente")),
        ),
        ("Ana invitó a Xavi.", past("invitar", nsubj="Ana", obj="Xavi")),
        (
            "El Madrid venció al equipo.",
            past("vencer", nsubj=the("Madrid", Gender="Masc"), obj=the("equipo")),
        ),
        ("La cuenta está activa.", P("activo", nsubj=the("cuenta"))),
        (
            "Te avisaremos en cuanto el pedido llegue.",
            future(
                "avisar", **WE, obj="tú", advcl=P("llegar", mark="en cuanto", nsubj=the("pedido"))
            ),
        ),
        (
            "El vuelo fue cancelado debido al mal tiempo.",
            past(
                "cancelar",
                Voice="Pass",
                obj=the("vuelo"),
                obl=the("tiempo", case="debido a", amod="malo"),
            ),
        ),
        (
            "A 3 personas les gusta tu foto.",
            P("gustar", iobj=count(3, "persona"), nsubj=P("foto", det="tu")),
        ),
        (
            "Los documentos han sido impresos.",
            perfect("imprimir", Voice="Pass", obj=all_the("documento")),
        ),
        ("Tienes 2 cuentas bancarias.", P("tener", Person=2, obj=count(2, "cuenta bancaria"))),
        ("Tienes 2 palabras clave.", P("tener", Person=2, obj=count(2, "palabra clave"))),
        ("Tienes 2 sitios web.", P("tener", Person=2, obj=count(2, "sitio", amod="web"))),
        ("Sentate.", command("sentarse", nsubj="vos")),
        ("Vos sos alto.", P("alto", nsubj="vos")),
        ("Detente.", command("detenerse")),
        ("Envíeselo.", command("enviar", Polite="Form", obj="él", iobj="ella")),
        (
            "Se esperan lluvias fuertes.",
            P("esperar", expl="se", nsubj=several("lluvia", amod="fuerte")),
        ),
        (
            "Se ha añadido un artículo a tu cesta.",
            perfect(
                "añadir", Reflex="Yes", nsubj=a("artículo"), obl=P("cesta", det="tu", case="a")
            ),
        ),
        (
            "Se le cobrarán 9,99 €.",
            future("cobrar", expl="se", iobj="usted", nsubj=Value(9.99, currency="EUR")),
        ),
        (
            "Ana García fue nombrada directora.",
            past("nombrar", Voice="Pass", obj="Ana García", xcomp="director"),
        ),
        (
            "Asegúrate de guardar los cambios.",
            command("asegurarse", xcomp=P("guardar", obj=all_the("cambio"))),
        ),
        ("No te olvides de pagar.", command("olvidarse", Polarity="Neg", xcomp="pagar")),
        ("Acordaron pagar.", past("acordar", Person=3, Number="Plur", xcomp="pagar")),
        ("Ella se decidió a pagar.", past("decidirse", nsubj="ella", xcomp="pagar")),
        ("Solo queda 1 unidad.", P("quedar", advmod="solo", nsubj=count(1, "unidad"))),
        ("No queda ninguna plaza.", P("quedar", nsubj=P("plaza", det="ninguno"))),
        (
            "La reunión tendrá lugar en la sala 4.",
            future("tener lugar", nsubj=the("reunión"), obl=the("sala", case="en", flat=4)),
        ),
        ("Ana inició sesión.", past("iniciar sesión", nsubj="Ana")),
        ("Ella se dio de baja.", past("darse de baja", nsubj="ella")),
        ("La reunión es en la oficina.", the("oficina", case="en", nsubj=the("reunión"))),
        ("Tienes media hora.", P("tener", Person=2, obj=P("hora", amod="medio"))),
        ("La empresa ganó un cliente.", past("ganar", nsubj=the("empresa"), obj=a("cliente"))),
        ("Ana reinició el servidor.", past("reiniciar", nsubj="Ana", obj=the("servidor"))),
        ("Ana revisó el contador.", past("revisar", nsubj="Ana", obj=the("contador"))),
        ("Ana usó el cajero.", past("usar", nsubj="Ana", obj=the("cajero"))),
        ("La guía está lista.", P("listo", nsubj=the("guía"))),
        ("Los datos están protegidos.", P("protegido", nsubj=all_the("dato"))),
        ("Los datos están protegidos.", P("protegido", nsubj=the("datos"))),
        ("Puedes darte de baja.", P("poder", Person=2, xcomp="darse de baja")),
        (
            "Un técnico se pondrá en contacto con usted.",
            future("ponerse en contacto", nsubj=a("técnico"), obl=P("usted", case="con")),
        ),
        ("Se vendieron 300 entradas.", past("vender", expl="se", obj=count(300, "entrada"))),
        ("Se requiere una firma.", P("requerir", expl="se", nsubj=a("firma"))),
        (
            "Tu plan está a punto de caducar.",
            P("punto", case="a", nsubj=P("plan", det="tu"), acl=P("caducar", mark="de")),
        ),
        ("La batería está al 20 %.", the(Value(0.2, percent=True), case="a", nsubj=the("batería"))),
        ("La factura está sin pagar.", P("pagar", cop="estar", mark="sin", nsubj=the("factura"))),
        ("La habitación está libre.", P("libre", nsubj=the("habitación"))),
        ("La Dra. Ruiz llegó.", past("llegar", nsubj=the("Dra.", flat="Ruiz"))),
        ("España venció a Francia.", past("vencer", nsubj="España", obj="Francia")),
        (
            "Ana vendió más coches que Luis.",
            past("vender", nsubj="Ana", obj=several("coche", det="más"), obl=P("Luis", case="que")),
        ),
        (
            "Ana vendió más coches que Luis.",
            past(
                "vender", nsubj="Ana", obj=several("coche", advmod="más"), obl=P("Luis", case="que")
            ),
        ),
        (
            "Hay miles de personas.",
            P("haber", obj=several("mil", nmod=several("persona", case="de"))),
        ),
        (
            "Las ventas subieron, pero los beneficios bajaron.",
            past(
                "subir",
                nsubj=all_the("venta"),
                conj=past("bajar", cc="pero", nsubj=all_the("beneficio")),
            ),
        ),
        (
            "Hemos recibido y procesado tu pago.",
            perfect("recibir", **WE, conj="procesar", obj=P("pago", det="tu")),
        ),
        (
            "Abre la aplicación e inicia sesión.",
            command("abrir", obj=the("aplicación"), conj="iniciar sesión"),
        ),
        (
            "Revise los datos y vuelva a intentarlo.",
            command(
                "revisar",
                Polite="Form",
                obj=all_the("dato"),
                conj=P("volver", xcomp=P("intentar", obj="lo")),
            ),
        ),
        ("Evalúalo.", command("evaluar", obj="lo")),
        ("Reúnete.", command("reunirse")),
        (
            "Una de las facturas está vencida.",
            P("vencido", nsubj=P("uno", nmod=all_the("factura", case="de"))),
        ),
        (
            "3 de las 5 tareas están completadas.",
            P("completado", nsubj=P(3, nmod=all_the("tarea", nummod=5, case="de"))),
        ),
        (
            "Ninguna de las tareas está completada.",
            P("completado", nsubj=P("ninguno", nmod=all_the("tarea", case="de"))),
        ),
        ("Tienes 2 alertas.", P("tener", Person=2, obj=count(2, "alerta"))),
        ("Regístrese y conéctese.", command("registrarse", Polite="Form", conj="conectarse")),
        (
            "No compartas ni reenvíes el código.",
            command("compartir", Polarity="Neg", conj=P("reenviar", cc="ni"), obj=the("código")),
        ),
        (
            "Vos podés pagar y retirarte.",
            P("poder", nsubj="vos", xcomp=P("pagar", conj="retirarse")),
        ),
        ("Vos te llamás Ana.", P("llamarse", nsubj="vos", xcomp="Ana")),
        ("Decime.", command("decir", nsubj="vos", iobj="yo")),
        ("Vos estás leyendo.", P("leer", Aspect="Prog", nsubj="vos")),
        ("Ella te llama.", P("llamar", nsubj="ella", obj="vos")),
        ("Vos tuviste suerte.", past("tener", nsubj="vos", obj="suerte")),
        ("Hay 3 ítems.", P("haber", obj=count(3, "ítem"))),
        ("Le quedan 2 intentos a Ana.", P("quedar", nsubj=count(2, "intento"), iobj="Ana")),
        (
            "El gerente felicitó al equipo.",
            past("felicitar", nsubj=the("gerente"), obj=the("equipo")),
        ),
        ("Hemos notificado al personal.", perfect("notificar", **WE, obj=the("personal"))),
        (
            "El equipo contrató a 1 jugador.",
            past("contratar", nsubj=the("equipo"), obj=count(1, "jugador")),
        ),
        (
            "Los ingresos de la empresa crecieron.",
            past("crecer", nsubj=several("ingreso", nmod_poss=the("empresa"))),
        ),
        (
            "Las ventas fueron un 5 % más altas.",
            past("alto", Degree="Cmp", nsubj=all_the("venta"), obl=a(Value(0.05, percent=True))),
        ),
        (
            "El precio es 5,00 € más bajo.",
            P("bajo", Degree="Cmp", nsubj=the("precio"), obl=Value(5, currency="EUR")),
        ),
        ("Las noticias son buenas.", P("buena", nsubj=all_the("noticia"))),
        ("Tienes 2 tareas nuevas.", P("tener", Person=2, obj=count(2, "tarea", amod="nueva"))),
        ("La sucursal está abierta.", P("abierto", nsubj=the("sucursal"))),
        ("Los códigos postales son válidos.", P("válido", nsubj=all_the("código postal"))),
        ("Hay 2 días hábiles.", P("haber", obj=count(2, "día hábil"))),
        ("Hay 2 tarjetas regalo.", P("haber", obj=count(2, "tarjeta regalo"))),
        ("Hay 2 códigos QR.", P("haber", obj=count(2, "código QR"))),
        ("Hay 2 puntos porcentuales.", P("haber", obj=count(2, "punto porcentual"))),
        (
            "Hay 2 coches bomba y 2 precios base.",
            P("haber", obj=[count(2, "coche bomba"), count(2, "precio base")]),
        ),
        ("Hay 2 archivos adjuntos.", P("haber", obj=count(2, "archivo adjunto"))),
        ("Hay 2 tarjetas prepago.", P("haber", obj=count(2, "tarjeta prepago"))),
        ("Hay 2 páginas web.", P("haber", obj=count(2, "página web"))),
    ],
    "fr": [
        (
            "Anne parle du vent et de la pluie.",
            P("parler de", nsubj="Anne", obj=[the("vent"), the("pluie")]),
        ),
        ("Je ne mange qu'une pomme.", P("manger", nsubj="je", obj=a("pomme"), advmod="que")),
        ("La médiathèque ferme.", P("fermer", "VERB", nsubj=the("médiathèque"))),
        ("Nous allons au Havre.", P("aller", nsubj="nous", obl=P("Le Havre", case="à"))),
        (
            "Elle vit au Canada.",
            P("vivre", nsubj="elle", obl=P("Canada", Definite="Def", case="en")),
        ),
        ("Elle est en train de lire.", P("lire", Aspect="Prog", nsubj="elle")),
        (
            "Deux Français sont arrivés.",
            P("arriver", Aspect="Perf", nsubj=P("Français", nummod="deux")),
        ),
        (
            "L'homme a été arrêté et jugé.",
            P("arrêter", Aspect="Perf", Voice="Pass", obj=P("homme", Definite="Def"), conj="juger"),
        ),
        (
            "Vous avez été inscrite.",
            P(
                "inscrire",
                Aspect="Perf",
                Voice="Pass",
                obj=P("vous", Number="Sing", Gender="Fem", Polite="Form"),
            ),
        ),
        (
            "Les chiffres d'affaires ont baissé.",
            P(
                "baisser",
                Aspect="Perf",
                nsubj=P("chiffre d'affaires", Definite="Def", Number="Plur"),
            ),
        ),
        (
            "Elle a mangé et s'est couchée.",
            P("manger", nsubj="elle", Aspect="Perf", conj=P("se coucher")),
        ),
        ("Il te présente à lui.", P("présenter", nsubj="il", obj="te", iobj="lui")),
        ("Il m'a nui.", P("nuire", Aspect="Perf", nsubj="il", iobj="je")),
        (
            "Le musée fermera le 11 octobre.",
            P(
                "fermer",
                Tense="Fut",
                nsubj=P("musée", Definite="Def"),
                obl=P("octobre", Definite="Def", nummod=11),
            ),
        ),
        (
            "Nous partirons le 1er mars.",
            P("partir", Tense="Fut", nsubj="nous", obl=P("mars", Definite="Def", amod="1er")),
        ),
        ("Le livre est facile à lire.", P("facile", nsubj=the("livre"), xcomp="lire")),
        ("Elle vit en France.", P("vivre", nsubj="elle", obl=the("France", case="en"))),
        ("Elle va en France.", P("aller", nsubj="elle", obl=the("France", case="à"))),
        ("Elle va au Japon.", P("aller", nsubj="elle", obl=P("Japon", case="à"))),
        ("Elle vit aux États-Unis.", P("vivre", nsubj="elle", obl=P("États-Unis", case="en"))),
        ("Elle vit en Iran.", P("vivre", nsubj="elle", obl=P("Iran", case="à"))),
        ("Elle vient du Brésil.", P("venir", nsubj="elle", obl=P("Brésil", case="de"))),
        ("La France a gagné.", perfect("gagner", nsubj="France")),
        ("Le train part du Mans.", P("partir", nsubj=the("train"), obl=P("Le Mans", case="de"))),
        ("Vous avez 2 mots-clés.", P("avoir", nsubj="vous", obj=count(2, "mot-clé"))),
        ("L'adresse e-mail est invalide.", P("invalide", nsubj=the("adresse e-mail"))),
        (
            "Les ventes ont baissé le mois dernier.",
            perfect("baisser", nsubj=all_the("vente"), obl=the("mois", amod="dernier")),
        ),
        ("Les sommes sont dues.", P("dû", nsubj=all_the("somme"))),
        ("Les frais de port sont gratuits.", P("gratuit", nsubj=the("frais de port"))),
        (
            "Le produit n'est plus disponible.",
            negated("disponible", nsubj=the("produit"), advmod="plus"),
        ),
        (
            "Les résultats sont meilleurs que prévu.",
            P("bon", Degree="Cmp", nsubj=all_the("résultat"), advcl=P("prévu", mark="que")),
        ),
        ("Assurez-vous de payer.", command("s'assurer", Polite="Form", xcomp="payer")),
        (
            "Nous vous prions de nous excuser.",
            P("prier", nsubj="nous", obj="vous", xcomp=P("excuser", obj="nous")),
        ),
        ("Pensez à payer.", command("penser", Polite="Form", xcomp="payer")),
        ("Il ne reste que 2 places.", negated("rester", obj=count(2, "place", advmod="que"))),
        (
            "Elle parle du rapport et de la facture.",
            P("parler", nsubj="elle", obl=the("rapport", case="de", conj=the("facture"))),
        ),
        (
            "Nous livrons en France, au Canada et aux États-Unis.",
            P("livrer", nsubj="nous", obl=P("France", case="en", conj=["Canada", "États-Unis"])),
        ),
        ("La France a battu l'Italie.", perfect("battre", nsubj="France", obj="Italie")),
        (
            "La réunion aura lieu dans la salle 4.",
            future("avoir lieu", nsubj=the("réunion"), obl=the("salle", case="dans", flat=4)),
        ),
        ("L'offre a pris fin hier.", perfect("prendre fin", nsubj=the("offre"), advmod="hier")),
        ("L'offre ne prendra pas fin.", future("prendre fin", nsubj=the("offre"), Polarity="Neg")),
        (
            "Le prochain train part à 14:30.",
            P("partir", nsubj=the("train", amod="prochain"), obl=time(14, 30)),
        ),
        (
            "Votre prochaine facture arrive.",
            P("arriver", nsubj=P("facture", det="votre", amod="prochain")),
        ),
        (
            "Votre ancienne adresse a été supprimée.",
            perfect("supprimer", Voice="Pass", obj=P("adresse", det="votre", amod="ancien")),
        ),
        (
            "Payez après avoir reçu le colis.",
            command("payer", Polite="Form", advcl=P("recevoir", mark="après", obj=the("colis"))),
        ),
        (
            "Merci d'avoir choisi notre magasin",
            P("merci", xcomp=perfect("choisir", obj=P("magasin", det="notre"))),
        ),
        ("Le compte de Marie est actif.", P("actif", nsubj=the("compte", nmod_poss="Marie"))),
        ("Vous avez des messages.", P("avoir", nsubj="vous", obj=several("message"))),
        (
            "Elle s'est rendu compte de l'erreur.",
            perfect("se rendre compte", nsubj="elle", obl=the("erreur", case="de")),
        ),
        ("Il peut y avoir des retards.", P("pouvoir", xcomp=P("y avoir", obj=several("retard")))),
        ("Mme Martin est arrivée.", perfect("arriver", nsubj=P("Mme", flat="Martin"))),
        (
            "Marie a vendu plus de voitures que Paul.",
            perfect(
                "vendre",
                nsubj="Marie",
                obj=several("voiture", det="plus de"),
                obl=P("Paul", case="que"),
            ),
        ),
        (
            "Marie a vendu plus de voitures que Paul.",
            perfect(
                "vendre",
                nsubj="Marie",
                obj=several("voiture", advmod="plus"),
                obl=P("Paul", case="que"),
            ),
        ),
        (
            "Marie a vendu beaucoup de voitures.",
            perfect("vendre", nsubj="Marie", obj=several("voiture", advmod="beaucoup")),
        ),
        (
            "Marie a vendu beaucoup de voitures.",
            perfect("vendre", nsubj="Marie", obj=several("voiture", det="beaucoup")),
        ),
        (
            "Il y a plus d'un million d'utilisateurs.",
            P("y avoir", obj=count(P(1000000, NumForm="Word", advmod="plus de"), "utilisateur")),
        ),
        (
            "Les ventes ont augmenté, mais les bénéfices ont baissé.",
            perfect(
                "augmenter",
                nsubj=all_the("vente"),
                conj=perfect("baisser", cc="mais", nsubj=all_the("bénéfice")),
            ),
        ),
        (
            "Vérifiez les données et réessayez.",
            command("vérifier", Polite="Form", obj=all_the("donnée"), conj="réessayer"),
        ),
        (
            "Une des factures est payée.",
            P("payé", nsubj=P("un", nmod=all_the("facture", case="de"))),
        ),
        (
            "3 des 5 tâches sont terminées.",
            P("terminé", nsubj=P(3, nmod=all_the("tâche", nummod=5, case="de"))),
        ),
        (
            "Aucune des tâches n'est terminée.",
            P("terminé", nsubj=P("aucun", nmod=all_the("tâche", case="de"))),
        ),
        (
            "Nous avons besoin d'une signature.",
            P("avoir besoin de", nsubj="nous", obj=a("signature")),
        ),
        ("Les États-Unis ont gagné.", perfect("gagner", nsubj="États-Unis")),
        ("Elle est née à Paris.", perfect("naître", nsubj="elle", obl=P("Paris", case="en"))),
        ("Le prix du Canada est bas.", P("bas", nsubj=the("prix", nmod=P("Canada", case="de")))),
        ("Elle parle de la France.", P("parler", nsubj="elle", obl=P("France", case="de"))),
        (
            "Inscrivez-vous et connectez-vous.",
            command("s'inscrire", Polite="Form", conj="se connecter"),
        ),
        ("Vérifiez et payez.", command("vérifier", Person=2, Number="Plur", conj="payer")),
        (
            "Nous avons reçu et traité votre demande.",
            perfect("recevoir", nsubj="nous", conj="traiter", obj=P("demande", det="votre")),
        ),
        (
            "Combien de places reste-t-il ?",
            P("rester", Inversion="Yes", obj=several("place", det="combien")),
        ),
        (
            "Le prix est 5 % plus élevé.",
            P("élevé", Degree="Cmp", nsubj=the("prix"), obl=Value(0.05, percent=True)),
        ),
        (
            "La prochaine étape est de payer.",
            P("payer", cop="être", mark="de", nsubj=the("étape", amod="prochain")),
        ),
        ("Elle est originaire du Maroc.", P("originaire", nsubj="elle", obl=P("Maroc", case="de"))),
        ("Elle part pour l'Espagne.", P("partir", nsubj="elle", obl=P("Espagne", case="pour"))),
        ("Elle vend à la Chine.", P("vendre", nsubj="elle", iobj="Chine")),
        (
            "Elle vit au Bhoutan.",
            P("vivre", nsubj="elle", obl=the("Bhoutan", case="en", Gender="Masc")),
        ),
        (
            "Elle vit en Moldavie.",
            P("vivre", nsubj="elle", obl=the("Moldavie", case="en", Gender="Fem")),
        ),
        ("Elle parle de la France.", P("parler", nsubj="elle", obl=P("France", case="de"))),
        (
            "La part de la France augmente.",
            P("augmenter", nsubj=the("part", nmod=P("France", case="de"))),
        ),
        (
            "Les ventes de la France augmentent.",
            P("augmenter", nsubj=several("vente", nmod_poss="France")),
        ),
        (
            "Le produit dépend de la Chine.",
            P("dépendre", nsubj=the("produit"), obl=P("Chine", case="de")),
        ),
        ("Des travaux sont prévus.", P("prévu", nsubj=several("travail"))),
        ("Il y a 2 cartes cadeau.", P("y avoir", obj=count(2, "carte cadeau"))),
        ("Il y a 2 allers-retours.", P("y avoir", obj=count(2, "aller-retour"))),
        ("Il y a 2 bons d'achat.", P("y avoir", obj=count(2, "bon d'achat"))),
        ("La newsletter est partie.", perfect("partir", nsubj=the("newsletter"))),
    ],
    "pt": [
        ("Ana precisa de leite e pão.", P("precisar de", nsubj="Ana", obj=["leite", "pão"])),
        ("Nós nos queixamos.", P("queixar-se", Tense="Past", nsubj="nós")),
        (
            "O gato provavelmente não dormiu.",
            P(
                "dormir",
                Tense="Past",
                Polarity="Neg",
                nsubj=P("gato", Definite="Def"),
                advmod="provavelmente",
            ),
        ),
        (
            "Ela comprou toalhas creme.",
            P("comprar", Tense="Past", nsubj="ela", obj=P("toalha", Number="Plur", amod="creme")),
        ),
        (
            "A fatura foi paga.",
            P("pagar", Tense="Past", Voice="Pass", obj=P("fatura", Definite="Def")),
        ),
        (
            "Avisaremos você quando o pedido chegar.",
            P(
                "avisar",
                Tense="Fut",
                Person=1,
                Number="Plur",
                obj="você",
                advcl=P("chegar", mark="quando", nsubj=P("pedido", Definite="Def")),
            ),
        ),
        (
            "Eu fui àquela loja.",
            P("ir", Tense="Past", nsubj="eu", obl=P("loja", det="aquele", case="a")),
        ),
        (
            "A maior loja do país",
            P(
                "loja",
                Definite="Def",
                amod=P("grande", Degree="Sup"),
                nmod=P("país", Definite="Def", case="de"),
            ),
        ),
        ("Faltam 3 dias.", P("faltar", nsubj=P("dia", nummod=3))),
        ("As equipes são campeãs.", P("campeão", nsubj=P("equipe", Definite="Def", Number="Plur"))),
        (
            "3 itens foram arquivados.",
            P("arquivar", Tense="Past", Voice="Pass", obj=P("item", nummod=3)),
        ),
        ("Você tem 1 mensagem.", P("ter", nsubj="você", obj=P("mensagem", nummod=1))),
        ("Ela compra 2,125 litros.", P("comprar", nsubj="ela", obj=P("litro", nummod=2.125))),
        (
            "Ela fala de Os Mutantes.",
            P("falar", nsubj="ela", obl=P("Os Mutantes", "PROPN", case="de")),
        ),
        (
            "Sua encomenda foi entregue.",
            past("entregar", Voice="Pass", obj=P("encomenda", det="seu")),
        ),
        ("As propostas foram aceitas.", past("aceitar", Voice="Pass", obj=all_the("proposta"))),
        ("As alterações foram salvas.", past("salvar", Voice="Pass", obj=all_the("alteração"))),
        ("Os recibos foram impressos.", past("imprimir", Voice="Pass", obj=all_the("recibo"))),
        ("A fatura está paga.", P("pago", nsubj=the("fatura"))),
        ("Restam 2 vagas.", P("restar", nsubj=count(2, "vaga"))),
        ("Ocorreu um erro.", past("ocorrer", nsubj=a("erro"))),
        ("Existem 3 opções.", P("existir", nsubj=count(3, "opção"))),
        ("Ela mora no Brasil.", P("morar", nsubj="ela", obl=P("Brasil", case="em"))),
        (
            "Ela vem dos Estados Unidos.",
            P("vir", nsubj="ela", obl=the("Estados Unidos", case="de")),
        ),
        (
            "Ela mora no Rio de Janeiro.",
            P("morar", nsubj="ela", obl=P("Rio de Janeiro", case="em")),
        ),
        ("Obrigado pela sua compra", P("obrigado", obl=the("compra", case="por", det="seu"))),
        ("Enviamos-lhe um código.", past("enviar", **WE, obj=a("código"), iobj="você")),
        ("Ana convidou você.", past("convidar", nsubj="Ana", obj="você")),
        ("Enviamos-lhe um código.", past("enviar", **WE, obj=a("código"), iobj="ele")),
        (
            "Avisaremos assim que o pedido sair.",
            future("avisar", **WE, advcl=P("sair", mark="assim que", nsubj=the("pedido"))),
        ),
        (
            "Ligue caso você tenha dúvidas.",
            command("ligar", advcl=P("ter", mark="caso", nsubj="você", obj=several("dúvida"))),
        ),
        ("Custa cem reais.", P("custar", Person=3, obj=count("cento", "real"))),
        ("A conta está ativa.", P("ativo", nsubj=the("conta"))),
        ("Os pagamentos estão pendentes.", P("pendente", nsubj=all_the("pagamento"))),
        ("O produto está indisponível.", P("indisponível", nsubj=the("produto"))),
        ("Você pode incluí-lo.", P("poder", nsubj="você", xcomp=P("incluir", obj="ele"))),
        ("Você pode repô-lo.", P("poder", nsubj="você", xcomp=P("repor", obj="ele"))),
        ("O livro é fácil de ler.", P("fácil", nsubj=the("livro"), xcomp="ler")),
        (
            "Recomendamos que você altere a senha.",
            P("recomendar", **WE, ccomp=P("alterar", nsubj="você", obj=the("senha"))),
        ),
        ("Quantos itens faltam?", P("faltar", nsubj=several("item", det="quanto"))),
        (
            "A casa na qual Ana mora",
            the("casa", acl_relcl=P("morar", nsubj="Ana", obl=the("qual", case="em"))),
        ),
        ("Ana começou a seguir você.", past("começar", nsubj="Ana", xcomp=P("seguir", obj="você"))),
        (
            "Ana Souza foi nomeada diretora.",
            past("nomear", Voice="Pass", obj="Ana Souza", xcomp="diretor"),
        ),
        (
            "Certifique-se de salvar as alterações.",
            command("certificar-se", xcomp=P("salvar", obj=all_the("alteração"))),
        ),
        ("Não resta nenhuma vaga.", P("restar", nsubj=P("vaga", det="nenhum"))),
        (
            "Ela falou do relatório e da fatura.",
            past("falar", nsubj="ela", obl=the("relatório", case="de", conj=the("fatura"))),
        ),
        (
            "Entregamos no Brasil, na Argentina e em Portugal.",
            P("entregar", **WE, obl=P("Brasil", case="em", conj=["Argentina", "Portugal"])),
        ),
        ("O Brasil venceu a Argentina.", past("vencer", nsubj="Brasil", obj="Argentina")),
        (
            "A reunião será na sala 4.",
            future("sala", Definite="Def", case="em", flat=4, nsubj=the("reunião")),
        ),
        (
            "Você tem 2 camisas azul-marinho.",
            P("ter", nsubj="você", obj=count(2, "camisa", amod="azul-marinho")),
        ),
        ("Você tem meia hora.", P("ter", nsubj="você", obj=P("hora", amod="meio"))),
        ("Os dados estão protegidos.", P("protegido", nsubj=the("dados"))),
        ("Faça login.", command("fazer login")),
        ("A conta de Ana está ativa.", P("ativo", nsubj=the("conta", nmod_poss="Ana"))),
        (
            "Ela mora em outra cidade.",
            P("morar", nsubj="ela", obl=P("cidade", det="outro", case="em")),
        ),
        ("A guia foi emitida.", past("emitir", Voice="Pass", obj=the("guia"))),
        (
            "Nós a convidamos a inscrever-se.",
            past("convidar", nsubj="nós", obj="ela", xcomp="inscrever-se"),
        ),
        (
            "Os itens que você comprou chegaram.",
            past("chegar", nsubj=all_the("item", acl_relcl=past("comprar", nsubj="você"))),
        ),
        (
            "A fatura deve ser paga até sexta-feira.",
            P(
                "dever",
                nsubj=the("fatura"),
                xcomp=P("pagar", Voice="Pass", obl=P("sexta-feira", case="até")),
            ),
        ),
        (
            "Os valores pagos são altos.",
            P("alto", nsubj=all_the("valor", acl=P("pagar", VerbForm="Part"))),
        ),
        (
            "Sua reserva para 2 pessoas está confirmada.",
            P("confirmado", nsubj=P("reserva", det="seu", nmod=count(2, "pessoa", case="para"))),
        ),
        ("Vendem-se casas.", P("vender", expl="se", nsubj=several("casa"))),
        (
            "A Dra. Lima atenderá os pacientes.",
            future("atender", nsubj=the("Dra.", flat="Lima"), obj=all_the("paciente")),
        ),
        (
            "Ana vendeu mais carros que Pedro.",
            past(
                "vender",
                nsubj="Ana",
                obj=several("carro", advmod="mais"),
                obl=P("Pedro", case="que"),
            ),
        ),
        (
            "Uma das faturas está vencida.",
            P("vencido", nsubj=P("um", nmod=all_the("fatura", case="de"))),
        ),
        (
            "3 das 5 tarefas estão concluídas.",
            P("concluído", nsubj=P(3, nmod=all_the("tarefa", nummod=5, case="de"))),
        ),
        (
            "Duas das tarefas estão concluídas.",
            P("concluído", nsubj=P("dois", nmod=all_the("tarefa", case="de"))),
        ),
        (
            "Nenhuma das tarefas está concluída.",
            P("concluído", nsubj=P("nenhum", nmod=all_the("tarefa", case="de"))),
        ),
        (
            "O serviço está temporariamente indisponível.",
            P("indisponível", nsubj=the("serviço"), advmod="temporariamente"),
        ),
        ("O pedido está a caminho.", P("caminho", case="a", nsubj=the("pedido"))),
        ("O serviço está fora do ar.", the("ar", case="fora de", nsubj=the("serviço"))),
        ("As vendas estão acima da média.", the("média", case="acima de", nsubj=all_the("venda"))),
        ("A conta está sem saldo.", P("saldo", case="sem", nsubj=the("conta"))),
        ("O quarto está livre.", P("livre", nsubj=the("quarto"))),
        (
            "Seu plano está prestes a expirar.",
            P("prestes", nsubj=P("plano", det="seu"), xcomp="expirar"),
        ),
        (
            "Traga o documento para que possamos ajudar você.",
            command(
                "trazer",
                obj=the("documento"),
                advcl=P("poder", mark="para que", **WE, xcomp=P("ajudar", obj="você")),
            ),
        ),
        ("Ela vai à França.", P("ir", nsubj="ela", obl=P("França", case="a"))),
        (
            "Ela viaja para os Estados Unidos.",
            P("viajar", nsubj="ela", obl=P("Estados Unidos", case="para")),
        ),
        ("Ela gosta das fotos.", P("gostar de", nsubj="ela", obj=all_the("foto"))),
        ("Eles veem e leem.", P("ver", nsubj="eles", conj="ler")),
        (
            "O preço é 5% mais alto.",
            P("alto", Degree="Cmp", nsubj=the("preço"), obl=Value(0.05, percent=True)),
        ),
        (
            "As vendas foram 5% maiores.",
            past("grande", Degree="Cmp", nsubj=all_the("venda"), obl=Value(0.05, percent=True)),
        ),
        ("Faltam-lhe 3 pontos.", P("faltar", nsubj=count(3, "ponto"), iobj="ele")),
        ("Ela mora no Porto.", P("morar", nsubj="ela", obl=P("Porto", case="em"))),
        (
            "Todas as suas contas estão ativas.",
            P("ativo", nsubj=all_the("conta", det=["todo", "seu"])),
        ),
        ("Ela se lembra da senha.", P("lembrar-se de", nsubj="ela", obj=the("senha"))),
        ("A máxima subiu.", past("subir", nsubj=the("máxima"))),
        ("A internet caiu.", past("cair", nsubj=the("internet"))),
        ("Há 2 vales-presente.", P("haver", obj=count(2, "vale-presente"))),
        ("Há 2 palavras-chave.", P("haver", obj=count(2, "palavra-chave"))),
        ("Há 2 caixas eletrônicos.", P("haver", obj=count(2, "caixa eletrônico"))),
        ("O caixa eletrônico parou.", past("parar", nsubj=the("caixa eletrônico"))),
        (
            "Há 2 monitores e 3 celulares.",
            P("haver", obj=[count(2, "monitor"), count(3, "celular")]),
        ),
        ("Há 2 atividades ótimas.", P("haver", obj=count(2, "atividade", amod="ótimo"))),
        ("Ela constrói e sobe.", P("construir", nsubj="ela", conj="subir")),
    ],
    "pt-PT": [
        (
            "O pedido está a ser preparado.",
            P("preparar", Aspect="Prog", Voice="Pass", obj=the("pedido")),
        ),
        ("A proposta foi aceite.", past("aceitar", Voice="Pass", obj=the("proposta"))),
        ("A sua encomenda chegou.", past("chegar", nsubj=P("encomenda", det="seu"))),
        (
            "Todas as suas contas estão ativas.",
            P("ativo", nsubj=several("conta", det=["todo", "seu"])),
        ),
        ("O erro está na sua conta.", P("conta", case="em", det="seu", nsubj=the("erro"))),
        ("Estamos a processar o pedido.", P("processar", Aspect="Prog", **WE, obj=the("pedido"))),
        ("Ela está a lê-lo.", P("ler", Aspect="Prog", nsubj="ela", obj="ele")),
    ],
}


@pytest.mark.parametrize(
    ("language", "text", "tree"),
    [(language, *case) for language, cases in SENTENCES.items() for case in cases],
)
def test_built(language, text, tree):
    assert " ".join(str(load(language)(tree, complete=True)).split()) == text


@pytest.mark.parametrize(
    ("language", "noun", "plural"),
    [
        ("pt", "segunda-feira", "segundas-feiras"),
        ("pt", "guarda-chuva", "guarda-chuvas"),
        ("pt", "conta bancária", "contas bancárias"),
        ("pt", "lápis", "lápis"),
        ("es", "régimen", "regímenes"),
        ("es", "cuenta bancaria en uso", "cuentas bancarias en uso"),
        ("fr", "chiffre d'affaires", "chiffres d'affaires"),
    ],
)
def test_plurals(language, noun, plural):
    assert load(language).inflect(noun, "NOUN", "Number=Plur") == plural
    assert load(language).inflect(noun, "NOUN", "Number=Sing") == noun


def test_a_known_place_is_not_taken_for_a_person():
    assert not load("es")(P("visitar", nsubj="Ana", obj="Madrid"), complete=True).warnings


@pytest.mark.parametrize("noun", ["bicicleta", "ideia", "regime"])
def test_a_noun_keeps_its_spelling_where_the_dictionary_has_others(noun):
    assert load("pt").inflect(noun, "NOUN", "Number=Plur") == f"{noun}s"


@pytest.mark.parametrize(
    ("language", "noun", "typed", "written"),
    [
        ("es", "casa", "mi tu tus su nuestro vuestro", "mi tu tu su nuestra vuestra"),
        ("fr", "maison", "mon ton son ses notre vos leur", "ma ta sa sa notre votre leur"),
        ("pt", "casa", "meu teu seu suas nosso", "minha tua sua sua nossa"),
    ],
)
def test_a_possessive_may_be_given_as_an_owner(language, noun, typed, written):
    built = (load(language)(P(noun, nmod_poss=word), complete=True) for word in typed.split())
    assert [str(phrase).lower() for phrase in built] == [f"{w} {noun}" for w in written.split()]


def test_a_polite_subject_stays_polite():
    assert str(load("pt")(P("cantar", nsubj="vocês"), complete=True)) == "Vocês cantam."


def test_a_participle_follows_a_relative_object_that_was_typed():
    tree = all_the("lettre", acl_relcl=perfect("écrire", nsubj="vous", obj="que"))
    assert str(load("fr")(tree, complete=True)) == "Les lettres que vous avez écrites"
