"""Trees of reports, receipts and notifications, each with its right texts (model-labelled)."""

from datetime import date, datetime

from shorthand import A, Cmd, D, Ds, Fut, Ind, N, Past, Perf, S, V, pct

from unparser import Phrase as P
from unparser import Value


def M(x, **k):
    return Value(x, currency="EUR", **k)


def T(w, **k):
    return P(w, det="tu", **k)


def U(w, **k):
    return P(w, det="su", **k)


WE = {"Person": 1, "Number": "Plur"}
TU = {"Person": 2, "Number": "Sing"}
CASES = [
    (
        lambda: Perf("recibir", **WE, obj=T("solicitud", nmod=P("beca", case="de"))),
        ["Hemos recibido tu solicitud de beca."],
    ),
    (
        lambda: V("ascender", nsubj=D("importe", amod="total"), obl=P(M(84.3), case="a")),
        ["El importe total asciende a 84,30\u00a0€."],
    ),
    (
        lambda: Fut("salir", nsubj=D("tren"), obl=D("vía", flat=4, case="de")),
        ["El tren saldrá de la vía 4."],
    ),
    (lambda: Perf("anular", Voice="Pass", obj=U("cita")), ["Su cita ha sido anulada."]),
    (
        lambda: V("tener", **TU, obj=N(4, "notificación", amod="pendiente")),
        ["Tienes 4 notificaciones pendientes."],
    ),
    (
        lambda: V("caducar", nsubj=U("pasaporte"), obl=date(2027, 5, 18)),
        ["Su pasaporte caduca el 18 de mayo de 2027."],
    ),
    (
        lambda: Cmd(
            "introducir", Polite="Form", obj=D("código", nmod=P("verificación", case="de"))
        ),
        ["Introduzca el código de verificación."],
    ),
    (
        lambda: Cmd("compartir", Polarity="Neg", obj=T("clave"), obl=P("nadie", case="con")),
        ["No compartas tu clave con nadie."],
    ),
    (
        lambda: Past(
            "subir", nsubj=D("precio", nmod=D("aceite", case="de")), obl=P("octubre", case="en")
        ),
        ["El precio del aceite subió en octubre."],
    ),
    (lambda: V("quedar", nsubj=N(6, "plaza", amod="libre")), ["Quedan 6 plazas libres."]),
    (
        lambda: V("haber", Polarity="Neg", obj=S("incidencia"), obl=D("red", case="en")),
        ["No hay incidencias en la red."],
    ),
    (lambda: A("listo", cop="estar", nsubj=T("gafa", Number="Plur")), ["Tus gafas están listas."]),
    (
        lambda: Past("atender", nsubj=D("hospital"), obj=N(320, "paciente")),
        ["El hospital atendió a 320 pacientes.", "El hospital atendió 320 pacientes."],
    ),
    (
        lambda: Fut("avisar", **WE, obj="tú", advcl=V("llegar", mark="cuando", nsubj=D("paquete"))),
        ["Te avisaremos cuando llegue el paquete.", "Te avisaremos cuando el paquete llegue."],
    ),
    (
        lambda: V("querer", **TU, ClauseType="Int", xcomp=V("activar", obj=Ds("alerta"))),
        ["¿Quieres activar las alertas?"],
    ),
    (
        lambda: Perf("producirse", nsubj=Ind("avería"), obl=D("línea", flat=6, case="en")),
        ["Se ha producido una avería en la línea 6."],
    ),
    (
        lambda: Past(
            "aprobar", nsubj=D("ayuntamiento"), obj=Ind("presupuesto", nmod=P(M(35000), case="de"))
        ),
        ["El ayuntamiento aprobó un presupuesto de 35.000,00\u00a0€."],
    ),
    (
        lambda: Perf("enviar", nsubj="Lucía", iobj="tú", obj=N(3, "foto")),
        ["Lucía te ha enviado 3 fotos."],
    ),
    (
        lambda: Perf("poder", **WE, Polarity="Neg", xcomp=V("cobrar", obj=D("recibo"))),
        ["No hemos podido cobrar el recibo."],
    ),
    (
        lambda: V("incluir", nsubj=D("menú"), obj=["pan", "bebida", "postre"]),
        ["El menú incluye pan, bebida y postre."],
    ),
    (
        lambda: Fut(
            "permanecer", nsubj=Ds("oficina"), xcomp=A("cerrado"), obl=P("agosto", case="en")
        ),
        ["Las oficinas permanecerán cerradas en agosto."],
    ),
    (
        lambda: V("revisar", Aspect="Prog", nsubj=S("técnico", det="nuestro"), obj=D("caldera")),
        ["Nuestros técnicos están revisando la caldera."],
    ),
    (
        lambda: A("potable", Polarity="Neg", nsubj=D("agua", nmod=D("fuente", case="de"))),
        ["El agua de la fuente no es potable."],
    ),
    (
        lambda: V(
            "deber", nsubj=Ds("solicitante"), xcomp=V("presentar", obj=D("DNI", Gender="Masc"))
        ),
        ["Los solicitantes deben presentar el DNI."],
    ),
    (
        lambda: V("gustar", iobj="Javier", nsubj=T("comentario")),
        ["A Javier le gusta tu comentario."],
    ),
    (
        lambda: Past("firmar", Voice="Pass", nsubj=D("notario", Gender="Fem"), obj=Ds("escritura")),
        ["Las escrituras fueron firmadas por la notaria."],
    ),
    (
        lambda: Past("visitar", nsubj=N(Value(48200), "persona"), obj=D("exposición")),
        ["48.200 personas visitaron la exposición."],
    ),
    (
        lambda: V("recomendar", **WE, ccomp=V("cambiar", **TU, obj=D("filtro"))),
        ["Recomendamos que cambies el filtro."],
    ),
    (
        lambda: Perf("actualizarse", nsubj=T("dato", Number="Plur"), advmod="correctamente"),
        ["Tus datos se han actualizado correctamente."],
    ),
    (
        lambda: Fut("tener lugar", nsubj=D("junta"), obl=date(2027, 3, 1)),
        ["La junta tendrá lugar el 1 de marzo de 2027."],
    ),
    (
        lambda: Past("caer", nsubj=Ds("exportación"), obj=P(pct(0.034, digits=1), Definite="Ind")),
        ["Las exportaciones cayeron un 3,4\u00a0%."],
    ),
    (
        lambda: V(
            "poder",
            **TU,
            xcomp=V("recoger", obj=D("medicamento"), obl=P("farmacia", det="cualquier", case="en")),
        ),
        ["Puedes recoger el medicamento en cualquier farmacia."],
    ),
    (
        lambda: Past("marcar", nsubj=["Pablo", "Iván"], obj=N(2, "gol")),
        ["Pablo e Iván marcaron 2 goles."],
    ),
    (
        lambda: Perf("detectar", **WE, obj=P("amenaza", det="ninguno")),
        ["No hemos detectado ninguna amenaza."],
    ),
    (
        lambda: A("gratuito", nsubj=Ds("devolución"), obl=Ds("socio", case="para")),
        ["Las devoluciones son gratuitas para los socios."],
    ),
    (
        lambda: Cmd("pulsar", obj=D("botón", amod="verde"), advcl=V("continuar", mark="para")),
        ["Pulsa el botón verde para continuar."],
    ),
    (
        lambda: Past("suspenderse", nsubj=D("concierto"), obl=D("lluvia", case="por")),
        ["El concierto se suspendió por la lluvia."],
    ),
    (
        lambda: V("costar", nsubj=D("abono", amod="mensual"), obj=M(54.6)),
        ["El abono mensual cuesta 54,60\u00a0€."],
    ),
    (
        lambda: Fut(
            "perder",
            **TU,
            obj=D("reserva"),
            advcl=V("pagar", mark="si", **TU, Polarity="Neg", advmod="hoy"),
        ),
        ["Perderás la reserva si no pagas hoy."],
    ),
    (
        lambda: Perf(
            "conseguir", **TU, obj=T("insignia", amod=P(1, NumType="Ord", NumForm="Word"))
        ),
        ["Has conseguido tu primera insignia."],
    ),
    (
        lambda: A("agotado", cop="estar", nsubj=D("talla", acl_relcl=Perf("elegir", **TU))),
        ["La talla que has elegido está agotada."],
    ),
    (
        lambda: Past("contratar", nsubj=D("empresa"), obj=Ind("abogado", Gender="Fem")),
        ["La empresa contrató a una abogada.", "La empresa contrató una abogada."],
    ),
    (
        lambda: V("estar", nsubj=D("repartidor"), obl=T("portal", case="en")),
        ["El repartidor está en tu portal."],
    ),
    (
        lambda: V("empezar", nsubj=D("curso"), obl=N(1, "semana", case="en")),
        ["El curso empieza en 1 semana."],
    ),
    (
        lambda: V("agradecer", **WE, iobj="usted", obj=U("confianza")),
        ["Le agradecemos su confianza.", "Le agradecemos a usted su confianza."],
    ),
    (
        lambda: Past(
            "alcanzar",
            nsubj=D("temperatura", amod="máximo"),
            obj=Ds("grado", nummod=41),
            obl=P("Córdoba", case="en"),
        ),
        ["La temperatura máxima alcanzó los 41 grados en Córdoba."],
    ),
    (
        lambda: V("superar", nsubj=D("archivo", amod="adjunto"), obj=D("tamaño", amod="permitido")),
        ["El archivo adjunto supera el tamaño permitido."],
    ),
    (
        lambda: Perf("unirse", nsubj="Marta", obl=D("grupo", case="a")),
        ["Marta se ha unido al grupo."],
    ),
    (
        lambda: Fut(
            "devolver",
            **WE,
            iobj="tú",
            obj=D("dinero"),
            obl=Ind("plazo", case="en", nmod=N(14, "día", case="de")),
        ),
        ["Te devolveremos el dinero en un plazo de 14 días."],
    ),
    (
        lambda: V("indicar", nsubj=D("informe"), ccomp=Perf("disminuir", nsubj=Ds("emisión"))),
        [
            "El informe indica que las emisiones han disminuido.",
            "El informe indica que han disminuido las emisiones.",
        ],
    ),
    (
        lambda: P(
            "ciudad", Definite="Def", amod=A("caro", Degree="Sup"), nsubj="Barcelona", Tense="Past"
        ),
        ["Barcelona fue la ciudad más cara."],
    ),
    (
        lambda: Cmd(
            "ponerse", Polite="Form", obl=[P("contacto", case="en"), U("gestor", case="con")]
        ),
        ["Póngase en contacto con su gestor."],
    ),
    (
        lambda: V("faltar", nsubj=N(2, "firma"), obl=D("contrato", case="en")),
        ["Faltan 2 firmas en el contrato."],
    ),
    (
        lambda: Past("durar", nsubj=D("llamada"), obj=N(P(21, NumForm="Word"), "minuto")),
        ["La llamada duró veintiún minutos."],
    ),
    (
        lambda: V("funcionar", Tense="Imp", Polarity="Neg", nsubj=D("ascensor", amod="principal")),
        ["El ascensor principal no funcionaba."],
    ),
    (
        lambda: Perf("abrir", nsubj="alguien", obj=D("puerta", nmod=D("garaje", case="de"))),
        ["Alguien ha abierto la puerta del garaje."],
    ),
    (lambda: A("obligatorio", nsubj=S("campo", det="este")), ["Estos campos son obligatorios."]),
    (
        lambda: Past(
            "obtener",
            nsubj=Ds("alumno", acl_relcl=Past("aprobar", obj=D("examen"))),
            obj=Ind("diploma"),
        ),
        ["Los alumnos que aprobaron el examen obtuvieron un diploma."],
    ),
    (
        lambda: V(
            "volver", Mood="Imp", xcomp=V("intentar", obj="él"), obl=N(5, "minuto", case="en")
        ),
        ["Vuelve a intentarlo en 5 minutos.", "Vuélvelo a intentar en 5 minutos."],
    ),
    (
        lambda: Fut("haber", obj=S("corte", nmod=P("luz", case="de")), obl=D("barrio", case="en")),
        ["Habrá cortes de luz en el barrio."],
    ),
    (
        lambda: Past(
            "facturar",
            nsubj=D("cooperativa"),
            obj=N(Value(3200000, compact=True), "euro"),
            obl=P(2026, case="en"),
        ),
        [
            "La cooperativa facturó 3,2\u00a0millones de euros en 2026.",
            "La cooperativa facturó 3,2 millones de euros en 2026.",
        ],
    ),
    (
        lambda: Perf("olvidar", **TU, ClauseType="Int", obj=T("usuario")),
        ["¿Has olvidado tu usuario?"],
    ),
    (
        lambda: V(
            "requerir", nsubj=P("operación", det="este"), obj=Ind("autorización", amod="previo")
        ),
        ["Esta operación requiere una autorización previa."],
    ),
    (
        lambda: Past(
            "crecer", nsubj=Ds("ingreso"), conj=Past("reducirse", cc="pero", nsubj=D("beneficio"))
        ),
        [
            "Los ingresos crecieron, pero el beneficio se redujo.",
            "Los ingresos crecieron, pero se redujo el beneficio.",
        ],
    ),
    (
        lambda: Perf("darse de alta", **TU, obl=D("servicio", case="en")),
        ["Te has dado de alta en el servicio."],
    ),
    (
        lambda: A(
            "barato",
            Degree="Cmp",
            nsubj=D("tarifa", amod="nocturno"),
            obl=D("tarifa", amod="general", case="que"),
        ),
        ["La tarifa nocturna es más barata que la tarifa general."],
    ),
    (
        lambda: V("ahorrar", Mood="Cnd", **TU, obj=M(120), obl=P("plan", det="este", case="con")),
        ["Ahorrarías 120,00\u00a0€ con este plan."],
    ),
    (
        lambda: Cmd("apagar", Polite="Form", obj=D("motor"), advcl=V("repostar", mark="antes de")),
        ["Apague el motor antes de repostar."],
    ),
    (
        lambda: Past("asistir", nsubj=Ds("concejal", det="todo"), obl=D("pleno", case="a")),
        ["Todos los concejales asistieron al pleno."],
    ),
    (
        lambda: V("seguir", nsubj=D("carretera"), xcomp=A("cortado")),
        ["La carretera sigue cortada."],
    ),
    (
        lambda: Past(
            "rechazar",
            nsubj=D("banco"),
            obj=D("transferencia"),
            advcl=A("insuficiente", Tense="Imp", mark="porque", nsubj=D("saldo")),
        ),
        ["El banco rechazó la transferencia porque el saldo era insuficiente."],
    ),
    (
        lambda: V("disponer", nsubj=D("hotel"), obl=N(85, "habitación", amod="doble", case="de")),
        ["El hotel dispone de 85 habitaciones dobles."],
    ),
    (
        lambda: Perf("invitar", nsubj="Sergio", obj="tú", xcomp=V("editar", obj=Ind("documento"))),
        ["Sergio te ha invitado a editar un documento."],
    ),
    (
        lambda: Past(
            "presentar",
            nsubj=P("Carmen", flat="Ortega", appos=D("tesorero", Gender="Fem")),
            obj=Ds("cuenta"),
        ),
        ["Carmen Ortega, la tesorera, presentó las cuentas."],
    ),
    (
        lambda: Fut("renovarse", nsubj=U("póliza"), advmod="automáticamente"),
        ["Su póliza se renovará automáticamente."],
    ),
    (
        lambda: V(
            "admitir",
            Polarity="Neg",
            nsubj=D("máquina"),
            obj=S("billete", nmod=N(50, "euro", case="de")),
        ),
        ["La máquina no admite billetes de 50 euros."],
    ),
    (
        lambda: Perf("resolver", Voice="Pass", obj=D("reclamación", flat=7712)),
        ["La reclamación 7712 ha sido resuelta."],
    ),
    (
        lambda: V(
            "tener",
            nsubj=D("vuelo", nmod=P("Tenerife", case="a")),
            obj=Ind("retraso", nmod=N(40, "minuto", case="de")),
        ),
        ["El vuelo a Tenerife tiene un retraso de 40 minutos."],
    ),
    (
        lambda: A("necesario", csubj=V("reiniciar", obj=D("ordenador"))),
        ["Es necesario reiniciar el ordenador."],
    ),
    (
        lambda: Past(
            "entregar", nsubj=D("jurado"), obj=D("premio"), iobj=D("ganador", Gender="Fem")
        ),
        [
            "El jurado entregó el premio a la ganadora.",
            "El jurado le entregó el premio a la ganadora.",
        ],
    ),
    (
        lambda: V(
            "cerrar", nsubj=D("piscina", amod="municipal"), obl=datetime(2027, 9, 12, 20, 30)
        ),
        ["La piscina municipal cierra el 12 de septiembre de 2027 a las 20:30."],
    ),
    (
        lambda: Fut(
            "pedir",
            **WE,
            advmod="nunca",
            iobj="tú",
            obj=D("contraseña"),
            obl=P("teléfono", case="por"),
        ),
        [
            "Nunca te pediremos la contraseña por teléfono.",
            "No te pediremos nunca la contraseña por teléfono.",
        ],
    ),
    (
        lambda: A("incorrecto", nsubj=[D("fecha"), D("importe")]),
        ["La fecha y el importe son incorrectos."],
    ),
    (
        lambda: Perf("recorrer", **TU, obj=N(Value(8.4), "kilómetro"), obl=P("semana", det="este")),
        ["Has recorrido 8,4 kilómetros esta semana.", "Esta semana has recorrido 8,4 kilómetros."],
    ),
    (
        lambda: Past("dejar de", nsubj=D("impresora"), xcomp=V("responder")),
        ["La impresora dejó de responder."],
    ),
    (
        lambda: V(
            "esperar",
            **WE,
            ccomp=V(
                "disfrutar", Polite="Form", Person=3, Number="Sing", obl=U("estancia", case="de")
            ),
        ),
        ["Esperamos que disfrute de su estancia."],
    ),
    (
        lambda: Past(
            "ocupar", nsubj=D("equipo"), obj=D("puesto", amod=P(3, NumType="Ord", NumForm="Word"))
        ),
        ["El equipo ocupó el tercer puesto."],
    ),
    (
        lambda: V("aceptar", **WE, obj=P("efectivo", conj=P("tarjeta", cc="o"))),
        ["Aceptamos efectivo o tarjeta."],
    ),
    (
        lambda: Past(
            "revelar", nsubj=D("auditoría"), obj=S("irregularidad", amod="contable", det="varios")
        ),
        ["La auditoría reveló varias irregularidades contables."],
    ),
    (
        lambda: Cmd(
            "descargar",
            obj=D("entrada"),
            conj=Cmd("mostrar", obj="ella", obl=D("taquilla", case="en")),
        ),
        ["Descarga la entrada y muéstrala en la taquilla."],
    ),
    (
        lambda: Past("vencer", Aspect="Perf", advmod="ya", nsubj=D("plazo")),
        ["El plazo ya había vencido.", "Ya había vencido el plazo.", "El plazo había vencido ya."],
    ),
    (
        lambda: V("tener", nsubj=D("vivienda"), obj=Ind("aislamiento", amod="bueno")),
        ["La vivienda tiene un buen aislamiento.", "La vivienda tiene un aislamiento bueno."],
    ),
    (
        lambda: V(
            "proceder",
            nsubj=P(pct(0.62), Definite="Def", nmod=D("energía", case="de")),
            obl=S("fuente", amod="renovable", case="de"),
        ),
        ["El 62\u00a0% de la energía procede de fuentes renovables."],
    ),
    (
        lambda: Fut("llamar", nsubj=Ind("agente"), obj=D("titular", case="a"), advmod="mañana"),
        [
            "Un agente llamará al titular mañana.",
            "Un agente llamará mañana al titular.",
            "Mañana un agente llamará al titular.",
        ],
    ),
    (
        lambda: A(
            "disponible", cop="estar", advmod="ya", nsubj=T("nómina", nmod=P("enero", case="de"))
        ),
        [
            "Tu nómina de enero ya está disponible.",
            "Ya está disponible tu nómina de enero.",
            "Tu nómina de enero está ya disponible.",
        ],
    ),
    (
        lambda: V("preferir", **TU, ClauseType="Int", obj=P("horario", det="qué")),
        ["¿Qué horario prefieres?"],
    ),
    (
        lambda: Past("destruir", nsubj=D("incendio"), obj=N(P(200, NumForm="Word"), "hectárea")),
        ["El incendio destruyó doscientas hectáreas."],
    ),
    (
        lambda: V(
            "acabar de", **TU, xcomp=V("hacer", obj=Ind("compra", nmod=P(M(19.95), case="de")))
        ),
        ["Acabas de hacer una compra de 19,95\u00a0€."],
    ),
    (
        lambda: Fut(
            "mantener", **WE, obj=Ds("condición", amod="mismo"), obl=P("diciembre", case="hasta")
        ),
        ["Mantendremos las mismas condiciones hasta diciembre."],
    ),
    (
        lambda: Past(
            "instalar",
            nsubj=D("comunidad"),
            obj=N(24, "panel", amod="solar"),
            obl=D("azotea", case="en"),
        ),
        ["La comunidad instaló 24 paneles solares en la azotea."],
    ),
]
