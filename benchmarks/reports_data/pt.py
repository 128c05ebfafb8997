"""Trees of reports, receipts and notifications, each with its right texts (model-labelled)."""

from datetime import date, datetime

from shorthand import A, Cmd, D, Ds, Fut, Ind, N, Past, Perf, S, V, pct

from unparser import Phrase as P
from unparser import Value


def M(x, **k):
    return Value(x, currency="BRL", **k)


def Y(w, **k):
    return P(w, det="seu", **k)


WE = {"Person": 1, "Number": "Plur"}
CASES = [
    (
        lambda: Past(
            "receber", nsubj="você", obj=Ind("Pix", Gender="Masc", nmod=P(M(150), case="de"))
        ),
        ["Você recebeu um Pix de R$\u00a0150,00."],
    ),
    (
        lambda: V("vencer", nsubj=D("boleto"), obl=P(date(2027, 2, 10), case="em")),
        ["O boleto vence em 10 de fevereiro de 2027."],
    ),
    (
        lambda: Past("aprovar", Voice="Pass", obj=Y("matrícula")),
        ["Sua matrícula foi aprovada.", "A sua matrícula foi aprovada."],
    ),
    (
        lambda: Past("entregar", Voice="Pass", obj=Ds("encomenda"), obl=D("portaria", case="em")),
        ["As encomendas foram entregues na portaria."],
    ),
    (
        lambda: V("ter", nsubj="você", obj=N(5, "avaliação", amod="pendente")),
        ["Você tem 5 avaliações pendentes."],
    ),
    (
        lambda: Cmd("digitar", obj=D("número", nmod=D("cartão", case="de"))),
        ["Digite o número do cartão."],
    ),
    (
        lambda: Past("conseguir", **WE, Polarity="Neg", xcomp=V("localizar", obj=D("endereço"))),
        ["Não conseguimos localizar o endereço."],
    ),
    (
        lambda: V("chegar", Aspect="Prog", nsubj=D("motorista"), obl=D("local", case="a")),
        ["O motorista está chegando ao local."],
    ),
    (
        lambda: Past(
            "crescer",
            nsubj=D("produção", nmod=P("soja", case="de")),
            obj=pct(0.063, digits=1),
            obl=P(2026, case="em"),
        ),
        ["A produção de soja cresceu 6,3% em 2026."],
    ),
    (
        lambda: V("haver", obj=N(8, "vaga", amod="disponível"), obl=D("estacionamento", case="em")),
        ["Há 8 vagas disponíveis no estacionamento."],
    ),
    (
        lambda: V("desejar", nsubj="você", ClauseType="Int", xcomp=V("parcelar", obj=D("compra"))),
        ["Você deseja parcelar a compra?"],
    ),
    (
        lambda: Fut(
            "avisar", **WE, advcl=A("pronto", cop="estar", mark="quando", nsubj=D("laudo"))
        ),
        ["Avisaremos quando o laudo estiver pronto."],
    ),
    (
        lambda: Past("ocorrer", nsubj=Ind("falha"), obl=D("sincronização", case="durante")),
        ["Ocorreu uma falha durante a sincronização."],
    ),
    (
        lambda: Cmd("informar", Polarity="Neg", obj=Y("senha"), iobj=S("terceiro")),
        [
            "Não informe sua senha a terceiros.",
            "Não informe a sua senha a terceiros.",
            "Não informe sua senha para terceiros.",
        ],
    ),
    (
        lambda: A("grátis", nsubj=D("frete"), obl=Ds("assinante", case="para")),
        ["O frete é grátis para os assinantes."],
    ),
    (
        lambda: Past("curtir", nsubj=["Rafael", "Beatriz"], obj=Y("vídeo")),
        ["Rafael e Beatriz curtiram seu vídeo.", "Rafael e Beatriz curtiram o seu vídeo."],
    ),
    (
        lambda: Past(
            "aplicar", nsubj=D("prefeitura"), obj=N(Value(15300), "dose"), obl=P("maio", case="em")
        ),
        ["A prefeitura aplicou 15.300 doses em maio."],
    ),
    (
        lambda: Fut(
            "interromper",
            Voice="Pass",
            obj=D("abastecimento", nmod=P("água", case="de")),
            advmod="amanhã",
        ),
        ["O abastecimento de água será interrompido amanhã."],
    ),
    (lambda: V("faltar", nsubj=N(3, "parcela")), ["Faltam 3 parcelas."]),
    (
        lambda: Past("encontrar", Voice="Pass", obj=P("pendência", det="nenhum")),
        ["Nenhuma pendência foi encontrada.", "Não foi encontrada nenhuma pendência."],
    ),
    (
        lambda: V("incluir", nsubj=D("diária"), obj=["almoço", "jantar", "estacionamento"]),
        ["A diária inclui almoço, jantar e estacionamento."],
    ),
    (
        lambda: Past("pagar", Voice="Pass", obj=D("fatura"), obl=P("atraso", case="com")),
        ["A fatura foi paga com atraso."],
    ),
    (
        lambda: V(
            "poder",
            nsubj="você",
            xcomp=V("acompanhar", obj=D("entrega"), obl=D("aplicativo", case="por")),
        ),
        ["Você pode acompanhar a entrega pelo aplicativo."],
    ),
    (
        lambda: Past("inscrever-se", nsubj=Ds("candidato"), obl=D("concurso", case="em")),
        ["Os candidatos se inscreveram no concurso.", "Os candidatos inscreveram-se no concurso."],
    ),
    (
        lambda: A(
            "indisponível", cop="estar", nsubj=S("serviço", det="este"), obl=D("momento", case="em")
        ),
        ["Estes serviços estão indisponíveis no momento."],
    ),
    (
        lambda: Fut(
            "cobrar",
            Voice="Pass",
            obj=D("multa"),
            advcl=V("fazer", mark="se", Polarity="Neg", nsubj="você", obj=D("pagamento")),
        ),
        ["A multa será cobrada se você não fizer o pagamento."],
    ),
    (
        lambda: Past(
            "inaugurar",
            nsubj=D("rede"),
            obj=N(P(2, NumForm="Word"), "loja"),
            obl=P("Rio de Janeiro", case="em"),
        ),
        ["A rede inaugurou duas lojas no Rio de Janeiro."],
    ),
    (
        lambda: V("custar", nsubj=D("plano", amod="básico"), obj=M(39.9), obl=P("mês", case="por")),
        ["O plano básico custa R$\u00a039,90 por mês."],
    ),
    (
        lambda: Past("assinar", Voice="Pass", nsubj=D("síndico", Gender="Fem"), obj=D("ata")),
        ["A ata foi assinada pela síndica."],
    ),
    (
        lambda: V("recomendar", **WE, ccomp=V("trocar", nsubj="você", obj=D("óleo"))),
        ["Recomendamos que você troque o óleo."],
    ),
    (
        lambda: Cmd(
            "tocar", obl=D("ícone", case="em"), advcl=V("ver", mark="para", obj=D("comprovante"))
        ),
        ["Toque no ícone para ver o comprovante."],
    ),
    (
        lambda: Past("esgotar", nsubj=D("produto", acl_relcl=Past("escolher", nsubj="você"))),
        ["O produto que você escolheu esgotou."],
    ),
    (
        lambda: Past(
            "cair",
            nsubj=D("inflação"),
            obl=[P(pct(0.051, digits=1), case="de"), P(pct(0.044, digits=1), case="para")],
        ),
        ["A inflação caiu de 5,1% para 4,4%."],
    ),
    (
        lambda: V("precisar de", nsubj=D("veículo"), obj=Ind("revisão")),
        ["O veículo precisa de uma revisão."],
    ),
    (
        lambda: Fut("ficar", nsubj=Ds("agência"), xcomp=A("fechado"), obl=D("feriado", case="em")),
        ["As agências ficarão fechadas no feriado."],
    ),
    (
        lambda: V("agradecer", **WE, obl=Y("preferência", Definite="Def", case="por")),
        ["Agradecemos pela sua preferência."],
    ),
    (
        lambda: Past(
            "fazer",
            nsubj="alguém",
            obj="login",
            obl=Ind("dispositivo", amod="desconhecido", case="em"),
        ),
        [
            "Alguém fez login em um dispositivo desconhecido.",
            "Alguém fez login num dispositivo desconhecido.",
        ],
    ),
    (
        lambda: V(
            "dever",
            nsubj=Ds("passageiro"),
            xcomp=V("apresentar", obj=Ind("documento", nmod=P("foto", case="com"))),
        ),
        ["Os passageiros devem apresentar um documento com foto."],
    ),
    (
        lambda: Past("arrecadar", nsubj=D("leilão"), obj=N(Value(2700000, compact=True), "real")),
        [
            "O leilão arrecadou 2,7\u00a0milhões de reais.",
            "O leilão arrecadou 2,7 milhões de reais.",
        ],
    ),
    (
        lambda: P(
            "mês", Definite="Def", amod=A("quente", Degree="Sup"), nsubj="janeiro", Tense="Past"
        ),
        ["Janeiro foi o mês mais quente."],
    ),
    (
        lambda: V(
            "mostrar", nsubj=D("pesquisa"), ccomp=A("satisfeito", cop="estar", nsubj=Ds("cliente"))
        ),
        ["A pesquisa mostra que os clientes estão satisfeitos."],
    ),
    (
        lambda: Past(
            "concluir",
            nsubj="você",
            obj=D("etapa", amod=P(2, NumType="Ord", NumForm="Word"), nmod=D("cadastro", case="de")),
        ),
        ["Você concluiu a segunda etapa do cadastro."],
    ),
    (
        lambda: Past(
            "enviar", **WE, obj=D("nota", amod="fiscal"), obl=P("ana@example.com", case="para")
        ),
        ["Enviamos a nota fiscal para ana@example.com."],
    ),
    (
        lambda: V("sair", nsubj=D("ônibus"), obl=D("plataforma", flat=12, case="de")),
        ["O ônibus sai da plataforma 12."],
    ),
    (
        lambda: Past(
            "recusar",
            Voice="Pass",
            obj=D("transação"),
            advcl=A("bloqueado", cop="estar", Tense="Imp", mark="porque", nsubj=D("cartão")),
        ),
        ["A transação foi recusada porque o cartão estava bloqueado."],
    ),
    (lambda: A("inválido", nsubj=[D("data"), D("horário")]), ["A data e o horário são inválidos."]),
    (
        lambda: Past(
            "comparecer", Polarity="Neg", nsubj=D("paciente"), obl=D("consulta", case="a")
        ),
        ["O paciente não compareceu à consulta."],
    ),
    (
        lambda: Fut("começar", nsubj=Ds("aula"), obl=P(date(2027, 3, 1), case="em")),
        ["As aulas começarão em 1º de março de 2027.", "As aulas começarão em 1 de março de 2027."],
    ),
    (
        lambda: Past("atingir", nsubj="você", advmod="já", obj=D("limite", amod="diário")),
        ["Você já atingiu o limite diário."],
    ),
    (
        lambda: Cmd(
            "conferir",
            obj=Ds("dado"),
            advcl=V("confirmar", mark="antes de", obj=D("transferência")),
        ),
        ["Confira os dados antes de confirmar a transferência."],
    ),
    (
        lambda: A(
            "rápido",
            Degree="Cmp",
            nsubj=D("rota", amod="alternativo"),
            obl=D("rota", amod="atual", case="que"),
        ),
        [
            "A rota alternativa é mais rápida que a rota atual.",
            "A rota alternativa é mais rápida do que a rota atual.",
        ],
    ),
    (
        lambda: Past("gostar de", nsubj="você", ClauseType="Int", obj=D("atendimento")),
        ["Você gostou do atendimento?"],
    ),
    (
        lambda: Fut(
            "ganhar", nsubj=Ds("vendedor", acl_relcl=Past("bater", obj=D("meta"))), obj=Ind("bônus")
        ),
        ["Os vendedores que bateram a meta ganharão um bônus."],
    ),
    (
        lambda: Past(
            "durar", nsubj=D("apagão"), obj=N(3, "hora"), conj=Past("afetar", obj=N(14, "bairro"))
        ),
        ["O apagão durou 3 horas e afetou 14 bairros."],
    ),
    (
        lambda: Past(
            "divulgar",
            nsubj=P("Juliana", flat="Moraes", appos=D("coordenador", Gender="Fem")),
            obj=D("cronograma"),
        ),
        ["Juliana Moraes, a coordenadora, divulgou o cronograma."],
    ),
    (
        lambda: V(
            "aceitar", Polarity="Neg", nsubj=P("estabelecimento", det="este"), obj=S("cheque")
        ),
        ["Este estabelecimento não aceita cheques."],
    ),
    (
        lambda: V("analisar", Aspect="Prog", Voice="Pass", obj=Ds("documento")),
        ["Os documentos estão sendo analisados."],
    ),
    (
        lambda: Past("responder", nsubj=P("ninguém"), obl=D("convite", case="a")),
        ["Ninguém respondeu ao convite."],
    ),
    (
        lambda: A("necessário", csubj=V("agendar", obj=D("vistoria"))),
        ["É necessário agendar a vistoria."],
    ),
    (
        lambda: Past(
            "economizar", nsubj="você", obj=M(1234.56), obl=P("ano", det="este", case="em")
        ),
        ["Você economizou R$\u00a01.234,56 neste ano."],
    ),
    (
        lambda: Past(
            "convidar",
            nsubj="Lucas",
            obj="você",
            advcl=V("participar", mark="para", obl=D("reunião", case="de")),
        ),
        [
            "Lucas convidou você para participar da reunião.",
            "Lucas o convidou para participar da reunião.",
        ],
    ),
    (
        lambda: Past("encerrar", Voice="Pass", obj=D("chamado", flat=90215)),
        ["O chamado 90215 foi encerrado."],
    ),
    (
        lambda: V("estar", nsubj=Ds("chave"), obl=D("recepção", case="em")),
        ["As chaves estão na recepção."],
    ),
    (
        lambda: Fut("haver", Polarity="Neg", obj="coleta", obl=D("domingo", case="em")),
        ["Não haverá coleta no domingo."],
    ),
    (
        lambda: Past("subir", nsubj=D("dólar"), conj=Past("recuar", cc="mas", nsubj=D("bolsa"))),
        ["O dólar subiu, mas a bolsa recuou."],
    ),
    (
        lambda: V("expirar", nsubj=Y("milha", Number="Plur"), obl=N(1, "mês", case="em")),
        ["Suas milhas expiram em 1 mês.", "As suas milhas expiram em 1 mês."],
    ),
    (lambda: Past("parar de", nsubj=D("câmera"), xcomp=V("gravar")), ["A câmera parou de gravar."]),
    (
        lambda: Past("salvar", Voice="Pass", obj=Ds("alteração", det="todo")),
        ["Todas as alterações foram salvas."],
    ),
    (
        lambda: Fut(
            "pedir",
            nsubj=D("banco"),
            advmod="nunca",
            obj=D("código"),
            obl=P("telefone", case="por"),
        ),
        ["O banco nunca pedirá o código por telefone."],
    ),
    (
        lambda: V(
            "preferir", nsubj=P(pct(0.57), nmod=Ds("entrevistado", case="de")), obj=D("metrô")
        ),
        ["57% dos entrevistados preferem o metrô."],
    ),
    (
        lambda: Cmd(
            "manter", obj=D("aparelho"), xcomp=A("ligado"), obl=D("instalação", case="durante")
        ),
        ["Mantenha o aparelho ligado durante a instalação."],
    ),
    (
        lambda: Past(
            "exportar",
            nsubj=D("Brasil"),
            obj=N(480, "tonelada", nmod=P("café", case="de")),
            obl=P("China", case="para"),
        ),
        ["O Brasil exportou 480 toneladas de café para a China."],
    ),
    (
        lambda: V(
            "pagar", Mood="Cnd", nsubj="você", obj=M(89), obl=D("plano", amod="anual", case="em")
        ),
        ["Você pagaria R$\u00a089,00 no plano anual."],
    ),
    (
        lambda: Cmd(
            "entrar",
            obl=[P("contato", case="em"), D("suporte", case="com")],
            advcl=V("persistir", mark="caso", nsubj=D("problema")),
        ),
        [
            "Entre em contato com o suporte caso o problema persista.",
            "Entre em contato com o suporte, caso o problema persista.",
        ],
    ),
    (
        lambda: V("pesar", nsubj=D("bagagem"), obj=N(Value(18.7), "quilo")),
        ["A bagagem pesa 18,7 quilos."],
    ),
    (
        lambda: Past(
            "contratar", nsubj=D("escola"), obj=N(4, "professor", Gender="Fem", amod="novo")
        ),
        ["A escola contratou 4 novas professoras.", "A escola contratou 4 professoras novas."],
    ),
    (
        lambda: Past("decolar", Aspect="Perf", advmod="já", nsubj=D("avião")),
        ["O avião já tinha decolado.", "O avião já havia decolado."],
    ),
    (
        lambda: V("conter", nsubj=S("alimento", det="este"), obj=["glúten", "lactose"]),
        ["Estes alimentos contêm glúten e lactose."],
    ),
    (
        lambda: Cmd("lembrar-se", xcomp=V("levar", obj=Ds("exame", amod="anterior"))),
        ["Lembre-se de levar os exames anteriores."],
    ),
    (
        lambda: Fut("renovar", Voice="Pass", obj=D("seguro"), advmod="automaticamente"),
        ["O seguro será renovado automaticamente.", "O seguro será automaticamente renovado."],
    ),
    (
        lambda: Past(
            "identificar",
            nsubj=D("fiscalização"),
            obj=S("infração", det="vários", amod="ambiental"),
        ),
        ["A fiscalização identificou várias infrações ambientais."],
    ),
    (
        lambda: V("continuar", nsubj=D("rodovia"), xcomp=A("interditado")),
        ["A rodovia continua interditada."],
    ),
    (
        lambda: Past("doar", nsubj=D("empresa"), obj=N(60, "computador"), iobj=D("biblioteca")),
        [
            "A empresa doou 60 computadores à biblioteca.",
            "A empresa doou 60 computadores para a biblioteca.",
        ],
    ),
    (
        lambda: V("poder", nsubj=D("estorno"), xcomp=V("levar", obj=N(7, "dia", amod="útil"))),
        ["O estorno pode levar 7 dias úteis."],
    ),
    (
        lambda: Past(
            "confirmar", nsubj=D("hóspede"), Polarity="Neg", advmod="ainda", obj=D("reserva")
        ),
        ["O hóspede ainda não confirmou a reserva."],
    ),
    (
        lambda: P(M(2480.15), case="de", nsubj=D("saldo", amod="atual")),
        ["O saldo atual é de R$\u00a02.480,15."],
    ),
    (
        lambda: Cmd("escolher", obj=P("débito", conj=P("crédito", cc="ou"))),
        ["Escolha débito ou crédito."],
    ),
    (
        lambda: Past("vencer", nsubj=D("time"), obj=D("partida"), obl=D("prorrogação", case="em")),
        ["O time venceu a partida na prorrogação."],
    ),
    (
        lambda: Fut("realizar", Voice="Pass", obj=D("prova"), obl=datetime(2027, 10, 24, 13, 30)),
        [
            "A prova será realizada em 24 de outubro de 2027 às 13:30.",
            "A prova será realizada em 24 de outubro de 2027, às 13:30.",
            "A prova será realizada no dia 24 de outubro de 2027 às 13:30.",
        ],
    ),
    (
        lambda: Past("atualizar", **WE, obj=S("termo", det="nosso", nmod=P("uso", case="de"))),
        ["Atualizamos nossos termos de uso.", "Atualizamos os nossos termos de uso."],
    ),
    (
        lambda: V(
            "poder",
            Polarity="Neg",
            nsubj=Ds("peça", amod="íntimo"),
            xcomp=V("trocar", Voice="Pass"),
        ),
        ["As peças íntimas não podem ser trocadas."],
    ),
    (
        lambda: Fut("chover", obl=[P("Curitiba", case="em"), D("sábado", case="em")]),
        ["Choverá em Curitiba no sábado."],
    ),
    (
        lambda: V("acabar de", nsubj="Fernanda", xcomp=V("publicar", obj=Ind("anúncio"))),
        ["Fernanda acaba de publicar um anúncio."],
    ),
    (
        lambda: V(
            "ficar", nsubj=D("consultório"), obl=D("andar", case="em", amod=P(7, NumType="Ord"))
        ),
        ["O consultório fica no 7º andar."],
    ),
    (
        lambda: Perf(
            "aumentar",
            nsubj=D("número", nmod=S("reclamação", case="de")),
            obl=P("junho", case="desde"),
        ),
        ["O número de reclamações tem aumentado desde junho."],
    ),
    (
        lambda: Past(
            "solicitar", nsubj=D("juiz"), ccomp=V("apresentar", nsubj=Ds("parte"), obj=S("prova"))
        ),
        ["O juiz solicitou que as partes apresentassem provas."],
    ),
    (
        lambda: V("avaliar", ClauseType="Int", advmod="como", nsubj="você", obj=D("corrida")),
        ["Como você avalia a corrida?"],
    ),
    (
        lambda: A(
            "baixo", cop="estar", advmod="muito", nsubj=D("bateria", nmod=D("sensor", case="de"))
        ),
        ["A bateria do sensor está muito baixa."],
    ),
    (
        lambda: V(
            "ir",
            nsubj=D("técnico"),
            xcomp=V("instalar", obj=D("medidor"), obl=D("semana", amod="próximo", case="em")),
        ),
        ["O técnico vai instalar o medidor na próxima semana."],
    ),
    (
        lambda: Past(
            "resgatar", nsubj=Ds("bombeiro"), obj=N(6, "cão"), obl=D("enchente", case="após")
        ),
        ["Os bombeiros resgataram 6 cães após a enchente."],
    ),
]
