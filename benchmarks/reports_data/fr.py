"""Trees of reports, receipts and notifications, each with its right texts (model-labelled)."""

from datetime import date, datetime

from shorthand import A, Cmd, D, Ds, Fut, Ind, Inds, N, Perf, S, V, pct

from unparser import Phrase as P
from unparser import Value


def M(x, **k):
    return Value(x, currency="EUR", **k)


def Y(w, **k):
    return P(w, det="votre", **k)


def Vous(w, **k):
    return Cmd(w, Person=2, Number="Plur", **k)


def Q(*texts):
    return [t + s + "?" for t in texts for s in (" ", "\u00a0", "\u202f")]


CASES = [
    (lambda: Perf("expédier", Voice="Pass", obj=Y("commande")), ["Votre commande a été expédiée."]),
    (
        lambda: V("s'élever", nsubj=D("loyer"), obl=P(M(745), case="à")),
        ["Le loyer s'élève à 745,00\u00a0€."],
    ),
    (
        lambda: Fut("avoir lieu", nsubj=D("assemblée", amod="général"), obl=date(2027, 6, 1)),
        ["L'assemblée générale aura lieu le 1er juin 2027."],
    ),
    (
        lambda: V("avoir", nsubj="vous", obj=N(3, "devis", amod="nouveau")),
        ["Vous avez 3 nouveaux devis."],
    ),
    (
        lambda: Perf("recevoir", nsubj="nous", advmod="bien", obj=Y("candidature")),
        ["Nous avons bien reçu votre candidature."],
    ),
    (
        lambda: Perf("augmenter", nsubj=D("fréquentation"), obl=P(pct(0.085, digits=1), case="de")),
        [
            "La fréquentation a augmenté de 8,5\u202f%.",
            "La fréquentation a augmenté de 8,5\u00a0%.",
        ],
    ),
    (
        lambda: Vous("vouloir", xcomp=V("composter", obj=Y("billet"))),
        ["Veuillez composter votre billet."],
    ),
    (
        lambda: V(
            "desservir",
            Polarity="Neg",
            nsubj=P("train", det="ce"),
            obj=D("gare", nmod=P("Avignon", case="de")),
        ),
        ["Ce train ne dessert pas la gare d'Avignon."],
    ),
    (
        lambda: Perf("arriver", nsubj=Ds("pièce", amod="détaché"), obl=D("atelier", case="à")),
        ["Les pièces détachées sont arrivées à l'atelier."],
    ),
    (
        lambda: Perf("trouver", Voice="Pass", obj=P("anomalie", det="aucun")),
        ["Aucune anomalie n'a été trouvée."],
    ),
    (
        lambda: V(
            "souhaiter",
            nsubj="vous",
            ClauseType="Int",
            Inversion="Yes",
            xcomp=V("imprimer", obj=Ind("reçu")),
        ),
        Q("Souhaitez-vous imprimer un reçu"),
    ),
    (
        lambda: Fut(
            "envoyer", nsubj="nous", iobj="vous", obj=Ind("rappel"), obl=P("courriel", case="par")
        ),
        ["Nous vous enverrons un rappel par courriel."],
    ),
    (
        lambda: V("rester", obj=N(4, "place"), obl=D("parking", case="dans")),
        ["Il reste 4 places dans le parking."],
    ),
    (
        lambda: A("indisponible", nsubj=P("article", det="ce"), advmod="temporairement"),
        ["Cet article est temporairement indisponible."],
    ),
    (
        lambda: Perf(
            "se connecter", nsubj="Claire", obl=Ind("appareil", amod="nouveau", case="depuis")
        ),
        ["Claire s'est connectée depuis un nouvel appareil."],
    ),
    (
        lambda: V("devoir", nsubj=Ds("visiteur"), xcomp=V("porter", obj=Ind("badge"))),
        ["Les visiteurs doivent porter un badge."],
    ),
    (
        lambda: V("y avoir", Polarity="Neg", obj=Ind("retard"), obl=D("ligne", case="sur")),
        ["Il n'y a pas de retard sur la ligne."],
    ),
    (
        lambda: Vous("communiquer", advmod="jamais", obj=Y("code", amod="confidentiel")),
        ["Ne communiquez jamais votre code confidentiel."],
    ),
    (
        lambda: V(
            "comprendre", nsubj=D("forfait"), obj=[D("hébergement"), Ds("repas"), D("transport")]
        ),
        ["Le forfait comprend l'hébergement, les repas et le transport."],
    ),
    (
        lambda: Perf("accueillir", nsubj=D("festival"), obj=N(Value(27500), "spectateur")),
        ["Le festival a accueilli 27\u202f500 spectateurs."],
    ),
    (
        lambda: Fut("prélever", Voice="Pass", obj=D("cotisation"), obl=date(2027, 1, 15)),
        ["La cotisation sera prélevée le 15 janvier 2027."],
    ),
    (
        lambda: Perf("pouvoir", nsubj="nous", Polarity="Neg", xcomp=V("valider", obj=Y("dossier"))),
        ["Nous n'avons pas pu valider votre dossier."],
    ),
    (lambda: A("prêt", nsubj=Y("lunette", Number="Plur")), ["Vos lunettes sont prêtes."]),
    (
        lambda: Perf("commenter", nsubj=["Hugo", "Inès"], obj=Y("publication")),
        ["Hugo et Inès ont commenté votre publication."],
    ),
    (
        lambda: Fut(
            "prévenir",
            nsubj="nous",
            obj="vous",
            advcl=A("disponible", mark="quand", nsubj=D("ouvrage")),
        ),
        ["Nous vous préviendrons quand l'ouvrage sera disponible."],
    ),
    (
        lambda: Perf(
            "voter", Voice="Pass", nsubj=D("conseil", amod="municipal"), obj=Ds("subvention")
        ),
        ["Les subventions ont été votées par le conseil municipal."],
    ),
    (
        lambda: V("expirer", nsubj=D("lien"), obl=N(24, "heure", case="dans")),
        ["Le lien expire dans 24 heures."],
    ),
    (
        lambda: Perf(
            "ouvrir", nsubj=D("enseigne"), obj=N(2, "bureau"), obl=P("Portugal", case="à")
        ),
        ["L'enseigne a ouvert 2 bureaux au Portugal."],
    ),
    (
        lambda: A("illisible", nsubj=D("photo", acl_relcl=Perf("transmettre", nsubj="vous"))),
        ["La photo que vous avez transmise est illisible."],
    ),
    (
        lambda: V("remercier", nsubj="nous", obj="vous", obl=Y("fidélité", case="de")),
        ["Nous vous remercions de votre fidélité."],
    ),
    (
        lambda: Perf("se produire", nsubj=Ind("coupure"), obl=D("nuit", case="pendant")),
        ["Une coupure s'est produite pendant la nuit."],
    ),
    (
        lambda: V(
            "contenir", aux=None, nsubj=P("plat", det="ce"), obj=[P("lait", det="du"), Inds("œuf")]
        ),
        ["Ce plat contient du lait et des œufs."],
    ),
    (
        lambda: V(
            "pouvoir",
            nsubj="vous",
            xcomp=V("se désinscrire", obl=P("moment", det="tout", case="à")),
        ),
        ["Vous pouvez vous désinscrire à tout moment."],
    ),
    (
        lambda: Perf(
            "atteindre",
            nsubj=D("chiffre", nmod=S("affaire", case="de")),
            obj=N(Value(4600000, compact=True), "euro"),
        ),
        [
            "Le chiffre d'affaires a atteint 4,6\u00a0millions d'euros.",
            "Le chiffre d'affaires a atteint 4,6 millions d'euros.",
        ],
    ),
    (
        lambda: Vous(
            "cliquer",
            obl=D("lien", case="sur"),
            advcl=V("activer", mark="pour", obj=Y("espace", amod="personnel")),
        ),
        ["Cliquez sur le lien pour activer votre espace personnel."],
    ),
    (
        lambda: Fut(
            "suspendre",
            Voice="Pass",
            obj=Y("ligne"),
            advcl=V("régler", mark="si", Polarity="Neg", nsubj="vous", obj=D("facture")),
        ),
        ["Votre ligne sera suspendue si vous ne réglez pas la facture."],
    ),
    (
        lambda: V("commencer", nsubj=Ds("travail"), Tense="Fut", obl=P("avril", case="en")),
        ["Les travaux commenceront en avril."],
    ),
    (
        lambda: V("accepter", advmod="que", nsubj=D("borne"), obj=Ds("carte", amod="bancaire")),
        ["La borne n'accepte que les cartes bancaires."],
    ),
    (
        lambda: Perf(
            "remporter",
            nsubj=D("équipe"),
            obj=P("victoire", det="son", amod=P(1, NumType="Ord", NumForm="Word")),
        ),
        ["L'équipe a remporté sa première victoire."],
    ),
    (
        lambda: V("indiquer", nsubj=D("relevé"), ccomp=Perf("baisser", nsubj=D("consommation"))),
        ["Le relevé indique que la consommation a baissé."],
    ),
    (
        lambda: V("falloir", ccomp=V("faire", nsubj="vous", obj=Ind("déclaration"))),
        ["Il faut que vous fassiez une déclaration."],
    ),
    (
        lambda: P(
            "région",
            Definite="Def",
            amod=A("dynamique", Degree="Sup"),
            nsubj=D("Bretagne", Gender="Fem"),
        ),
        ["La Bretagne est la région la plus dynamique."],
    ),
    (
        lambda: Perf("inviter", nsubj="Thomas", obj="tu", xcomp=V("rejoindre", obj=D("groupe"))),
        ["Thomas t'a invité à rejoindre le groupe.", "Thomas t'a invitée à rejoindre le groupe."],
    ),
    (
        lambda: V("préparer", Aspect="Prog", nsubj=D("restaurant"), obj=Y("repas")),
        ["Le restaurant est en train de préparer votre repas."],
    ),
    (
        lambda: Perf("durer", nsubj=D("intervention"), obj=N(Value(1.5), "heure")),
        ["L'intervention a duré 1,5 heure."],
    ),
    (
        lambda: A("obligatoire", nsubj=Ds("champ", amod="suivant")),
        ["Les champs suivants sont obligatoires."],
    ),
    (
        lambda: Perf(
            "échouer",
            nsubj=D("virement"),
            advcl=A("insuffisant", Tense="Imp", mark="parce que", nsubj=D("solde", Gender="Masc")),
        ),
        ["Le virement a échoué parce que le solde était insuffisant."],
    ),
    (
        lambda: Perf("rembourser", nsubj=D("mutuelle"), iobj="vous", obj=M(37.8)),
        ["La mutuelle vous a remboursé 37,80\u00a0€."],
    ),
    (
        lambda: Fut(
            "rester", nsubj=D("médiathèque"), xcomp=A("ouvert"), obl=Ds("vacance", case="pendant")
        ),
        ["La médiathèque restera ouverte pendant les vacances."],
    ),
    (
        lambda: V(
            "avoir",
            Polarity="Neg",
            nsubj="vous",
            obj=Ind("accès"),
            obl=P("répertoire", det="ce", case="à"),
        ),
        ["Vous n'avez pas d'accès à ce répertoire."],
    ),
    (
        lambda: Perf(
            "répondre",
            nsubj=P(pct(0.78), nmod=Ds("salarié", case="de")),
            obl=D("questionnaire", case="à"),
        ),
        [
            "78\u202f% des salariés ont répondu au questionnaire.",
            "78\u00a0% des salariés ont répondu au questionnaire.",
        ],
    ),
    (
        lambda: Vous("penser", xcomp=V("relever", obj=Y("compteur"))),
        ["Pensez à relever votre compteur."],
    ),
    (
        lambda: Perf(
            "signer",
            nsubj=P("Sophie", flat="Lambert", appos=D("directeur", Gender="Fem")),
            obj=D("avenant"),
        ),
        ["Sophie Lambert, la directrice, a signé l'avenant."],
    ),
    (
        lambda: V("partir", nsubj=D("navette"), obl=D("quai", flat=3, case="de")),
        ["La navette part du quai 3."],
    ),
    (
        lambda: A("élevé", Degree="Cmp", nsubj=Ds("dépense"), obl=Ds("recette", case="que")),
        ["Les dépenses sont plus élevées que les recettes."],
    ),
    (
        lambda: Fut(
            "recevoir",
            nsubj=Ds("élève", acl_relcl=Perf("réussir", obj=D("épreuve"))),
            obj=Ind("attestation"),
        ),
        ["Les élèves qui ont réussi l'épreuve recevront une attestation."],
    ),
    (
        lambda: V("venir", nsubj=D("livreur"), xcomp=V("déposer", mark="de", obj=Y("colis"))),
        ["Le livreur vient de déposer votre colis."],
    ),
    (
        lambda: Perf("enregistrer", Voice="Pass", obj=Ds("modification", det="tout")),
        ["Toutes les modifications ont été enregistrées."],
    ),
    (
        lambda: V(
            "recommander",
            Mood="Cnd",
            ClauseType="Int",
            Inversion="Yes",
            nsubj="vous",
            obj=P("hôtel", det="notre"),
        ),
        Q("Recommanderiez-vous notre hôtel"),
    ),
    (
        lambda: V("fonctionner", Polarity="Neg", advmod="plus", nsubj=D("imprimante")),
        ["L'imprimante ne fonctionne plus."],
    ),
    (
        lambda: Perf(
            "utiliser",
            nsubj="vous",
            advmod="déjà",
            obj=P("bon", det="ce", nmod=P("achat", case="de")),
        ),
        ["Vous avez déjà utilisé ce bon d'achat."],
    ),
    (
        lambda: Vous(
            "éteindre", obj=Ds("lumière"), advcl=V("quitter", mark="avant", obj=D("salle"))
        ),
        ["Éteignez les lumières avant de quitter la salle."],
    ),
    (
        lambda: Perf("tomber", nsubj=D("température"), obl=N(2, "degré", case="à")),
        ["La température est tombée à 2 degrés."],
    ),
    (
        lambda: V(
            "attendre", Voice="Pass", obj=Inds("orage", amod="violent"), obl=D("sud", case="dans")
        ),
        [
            "Des orages violents sont attendus dans le sud.",
            "De violents orages sont attendus dans le sud.",
        ],
    ),
    (
        lambda: V(
            "bénéficier",
            nsubj=Ds("adhérent"),
            obl=Ind("remise", case="de", nmod=P(M(10), case="de")),
        ),
        ["Les adhérents bénéficient d'une remise de 10,00\u00a0€."],
    ),
    (
        lambda: Fut("appeler", nsubj=Ind("conseiller"), obj="vous", advmod="demain"),
        ["Un conseiller vous appellera demain."],
    ),
    (
        lambda: Perf(
            "progresser", nsubj=Ds("vente"), conj=Perf("reculer", cc="mais", nsubj=D("marge"))
        ),
        [
            "Les ventes ont progressé, mais la marge a reculé.",
            "Les ventes ont progressé mais la marge a reculé.",
        ],
    ),
    (
        lambda: A("incorrect", nsubj=[D("adresse"), D("numéro")]),
        ["L'adresse et le numéro sont incorrects."],
    ),
    (
        lambda: Perf("clôturer", Voice="Pass", obj=D("ticket", flat=5830)),
        ["Le ticket 5830 a été clôturé."],
    ),
    (
        lambda: V(
            "se terminer", nsubj=Y("période", nmod=P("essai", case="de")), obl=date(2027, 8, 31)
        ),
        ["Votre période d'essai se termine le 31 août 2027."],
    ),
    (
        lambda: Perf("remettre", nsubj=D("maire"), obj=Ds("prix"), iobj=Ds("lauréat")),
        ["Le maire a remis les prix aux lauréats."],
    ),
    (
        lambda: A("impossible", nsubj="il", csubj=V("annuler", obj=P("réservation", det="ce"))),
        ["Il est impossible d'annuler cette réservation."],
    ),
    (
        lambda: Perf("répondre", nsubj=P("personne", "PRON"), obl=Y("annonce", case="à")),
        ["Personne n'a répondu à votre annonce."],
    ),
    (
        lambda: V("peser", nsubj=D("palette"), obj=N(P(80, NumForm="Word"), "kilo")),
        ["La palette pèse quatre-vingts kilos."],
    ),
    (
        lambda: Perf("publier", nsubj=D("association"), obj=P("étude", det="son", amod="annuel")),
        ["L'association a publié son étude annuelle."],
    ),
    (
        lambda: V(
            "conseiller",
            nsubj="nous",
            iobj="vous",
            xcomp=V("sauvegarder", obj=Y("donnée", Number="Plur")),
        ),
        ["Nous vous conseillons de sauvegarder vos données."],
    ),
    (
        lambda: Vous(
            "contacter",
            obj="nous",
            obl=P("téléphone", case="par", conj=P("courrier", case="par", cc="ou")),
        ),
        ["Contactez-nous par téléphone ou par courrier."],
    ),
    (
        lambda: V("dépasser", nsubj=D("vidéo"), obj=D("durée", amod="maximal")),
        ["La vidéo dépasse la durée maximale."],
    ),
    (
        lambda: Perf(
            "payer", Polarity="Neg", advmod="encore", nsubj=D("locataire"), obj=Ds("charge")
        ),
        ["Le locataire n'a pas encore payé les charges."],
    ),
    (
        lambda: Fut("passer", nsubj=D("plombier"), obl=datetime(2027, 3, 17, 10, 45)),
        [
            "Le plombier passera le 17 mars 2027 à 10:45.",
            "Le plombier passera le 17 mars 2027 à 10 h 45.",
        ],
    ),
    (
        lambda: Perf(
            "révéler", nsubj=D("contrôle"), obj=S("défaut", det="plusieurs", amod="mineur")
        ),
        ["Le contrôle a révélé plusieurs défauts mineurs."],
    ),
    (
        lambda: V(
            "être", nsubj=Y("demande"), obl=P("cours", case="en", nmod=P("traitement", case="de"))
        ),
        ["Votre demande est en cours de traitement."],
    ),
    (
        lambda: Perf("gagner", nsubj="tu", obj=N(150, "point"), obl=P("semaine", det="ce")),
        ["Tu as gagné 150 points cette semaine."],
    ),
    (
        lambda: V(
            "exporter", nsubj=D("usine"), obj=P("acier", det="du"), obl=P("Allemagne", case="à")
        ),
        ["L'usine exporte de l'acier en Allemagne."],
    ),
    (
        lambda: Vous("vérifier", ccomp=A("exact", nsubj=Y("coordonnée", Number="Plur"))),
        ["Vérifiez que vos coordonnées sont exactes."],
    ),
    (
        lambda: Perf(
            "maintenir", Voice="Pass", obj=D("course"), advcl=V("pleuvoir", mark="bien que")
        ),
        [
            "La course a été maintenue bien qu'il pleuve.",
            "La course a été maintenue, bien qu'il pleuve.",
        ],
    ),
    (
        lambda: V(
            "compter",
            Tense="Imp",
            nsubj=D("commune"),
            obj=N(Value(12400), "habitant"),
            obl=P(2020, case="en"),
        ),
        ["La commune comptait 12\u202f400 habitants en 2020."],
    ),
    (
        lambda: Fut("redémarrer", nsubj=D("ordinateur"), advmod="automatiquement"),
        ["L'ordinateur redémarrera automatiquement."],
    ),
    (
        lambda: V(
            "correspondre",
            Polarity="Neg",
            nsubj=D("montant"),
            obl=D("devis", amod="initial", case="à"),
        ),
        ["Le montant ne correspond pas au devis initial."],
    ),
    (
        lambda: Perf("s'inscrire", nsubj=N(35, "personne"), obl=D("formation", case="à")),
        ["35 personnes se sont inscrites à la formation."],
    ),
    (
        lambda: Vous("télécharger", obj=D("formulaire"), conj=Vous("signer", obj="il")),
        ["Téléchargez le formulaire et signez-le."],
    ),
    (
        lambda: A("utile", ClauseType="Int", Inversion="Yes", nsubj=P("réponse", det="ce")),
        Q("Cette réponse est-elle utile"),
    ),
    (
        lambda: Perf(
            "mettre à jour", nsubj="nous", obj=S("condition", det="notre", amod="général")
        ),
        ["Nous avons mis à jour nos conditions générales."],
    ),
    (
        lambda: V(
            "se trouver", nsubj=Y("chambre"), obl=D("étage", case="à", amod=P(4, NumType="Ord"))
        ),
        ["Votre chambre se trouve au 4e étage."],
    ),
    (
        lambda: V(
            "pouvoir", nsubj=D("remboursement"), xcomp=V("prendre", obj=S("jour", det="quelque"))
        ),
        ["Le remboursement peut prendre quelques jours."],
    ),
    (
        lambda: Perf("recruter", nsubj=D("hôpital"), obj=N(12, "infirmier", Gender="Fem")),
        ["L'hôpital a recruté 12 infirmières."],
    ),
    (
        lambda: Perf(
            "effectuer",
            nsubj="vous",
            obj=Ind("retrait", nmod=P(M(60), case="de")),
            obl=P("Lille", case="à"),
        ),
        ["Vous avez effectué un retrait de 60,00\u00a0€ à Lille."],
    ),
    (
        lambda: V(
            "prévoir",
            Tense="Past",
            Aspect="Perf",
            nsubj=Ds("expert"),
            obj=Ind("hausse", amod="léger"),
        ),
        [
            "Les experts avaient prévu une légère hausse.",
            "Les experts avaient prévu une hausse légère.",
        ],
    ),
    (
        lambda: V(
            "pouvoir",
            Polarity="Neg",
            nsubj=Ds("produit", amod="frais"),
            xcomp=V("échanger", Voice="Pass"),
        ),
        ["Les produits frais ne peuvent pas être échangés."],
    ),
    (
        lambda: V("couvrir", nsubj=Y("assurance"), obj=Ds("dégât", nmod=Ds("eau", case="de"))),
        ["Votre assurance couvre les dégâts des eaux."],
    ),
]
