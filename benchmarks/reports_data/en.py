"""Trees of reports, receipts and notifications, each with its right texts (model-labelled)."""

from datetime import date, datetime

from shorthand import A, Cmd, D, Ds, Fut, Ind, N, Past, Perf, S, V, pct

from unparser import Phrase as P
from unparser import Value


def M(x, **k):
    return Value(x, currency="USD", **k)


def Y(w, **k):
    return P(w, nmod_poss="your", **k)


CASES = [
    (
        lambda: Perf("renew", Voice="Pass", obj=Y("permit", compound="parking")),
        ["Your parking permit has been renewed."],
    ),
    (
        lambda: Past("charge", nsubj="we", obj=M(42.75), obl=Y("card", case="to")),
        ["We charged $42.75 to your card."],
    ),
    (
        lambda: Fut("close", nsubj=D("library"), obl=date(2027, 7, 5)),
        ["The library will close on July 5, 2027."],
    ),
    (lambda: A("overdue", nsubj=N(3, "book")), ["3 books are overdue."]),
    (
        lambda: Past(
            "rise", nsubj=P("revenue", amod="quarterly"), obl=P(pct(0.072, digits=1), case="by")
        ),
        ["Quarterly revenue rose by 7.2%."],
    ),
    (
        lambda: V(
            "verify", aux="could", Polarity="Neg", nsubj="we", obj=Y("address", compound="billing")
        ),
        ["We could not verify your billing address."],
    ),
    (
        lambda: Cmd(
            "bring",
            discourse="please",
            obj=Ind("ID", amod="valid"),
            obl=Y("appointment", case="to"),
        ),
        [
            "Please bring a valid ID to your appointment.",
            "Please, bring a valid ID to your appointment.",
        ],
    ),
    (
        lambda: V("have", nsubj="you", obj=N(1, "voicemail", amod="new")),
        ["You have 1 new voicemail."],
    ),
    (
        lambda: Past(
            "leave", nsubj=D("driver"), obj=D("parcel"), obl=D("desk", amod="front", case="at")
        ),
        ["The driver left the parcel at the front desk."],
    ),
    (
        lambda: Past(
            "cancel", Voice="Pass", obj=N(14, "flight"), obl=P("fog", amod="heavy", case="due to")
        ),
        ["14 flights were canceled due to heavy fog."],
    ),
    (
        lambda: V("review", Aspect="Prog", nsubj=P("team", nmod_poss="our"), obj=Y("claim")),
        ["Our team is reviewing your claim."],
    ),
    (
        lambda: V(
            "want", ClauseType="Int", nsubj="you", xcomp=V("save", obj=Y("change", Number="Plur"))
        ),
        ["Do you want to save your changes?"],
    ),
    (
        lambda: V("include", Polarity="Neg", nsubj=D("price"), obj=["breakfast", "parking"]),
        ["The price does not include breakfast and parking."],
    ),
    (
        lambda: Past(
            "share", nsubj=["Priya", "Marcus"], obj=Ind("album"), obl=P("you", case="with")
        ),
        ["Priya and Marcus shared an album with you."],
    ),
    (
        lambda: Fut(
            "notify", nsubj="we", obj="you", advcl=A("ready", mark="when", nsubj=Y("prescription"))
        ),
        ["We will notify you when your prescription is ready."],
    ),
    (lambda: Past("find", Voice="Pass", obj=S("virus", det="no")), ["No viruses were found."]),
    (
        lambda: V("contain", aux="must", nsubj=D("username"), obj=N(6, "letter")),
        ["The username must contain 6 letters."],
    ),
    (
        lambda: Past("use", nsubj=Y("household"), obj=N(312, "kWh"), obl=P("March", case="in")),
        ["Your household used 312 kWh in March."],
    ),
    (
        lambda: A(
            "high", Tense="Past", nsubj="attendance", advmod="unusually", obl=P("Friday", case="on")
        ),
        ["Attendance was unusually high on Friday."],
    ),
    (
        lambda: P(
            "branch", Definite="Def", amod=A("busy", Degree="Sup"), nsubj="Denver", Tense="Past"
        ),
        ["Denver was the busiest branch."],
    ),
    (
        lambda: Perf("pay", Polarity="Neg", nsubj=D("tenant"), obj=D("deposit")),
        ["The tenant has not paid the deposit."],
    ),
    (
        lambda: V("expire", nsubj=Y("trial", amod="free"), obl=N(5, "day", case="in")),
        ["Your free trial expires in 5 days."],
    ),
    (
        lambda: Past(
            "withdraw",
            Voice="Pass",
            obj=Ind("amount", nmod=P(M(200), case="of")),
            obl=Y("account", case="from"),
        ),
        ["An amount of $200.00 was withdrawn from your account."],
    ),
    (
        lambda: V("be", expl="there", nsubj=N(2, "seat"), obl=D("row", amod="front", case="in")),
        ["There are 2 seats in the front row."],
    ),
    (
        lambda: Past("approve", Voice="Pass", nsubj=D("board"), obj=D("budget", amod="annual")),
        ["The annual budget was approved by the board."],
    ),
    (
        lambda: Past(
            "receive",
            nsubj=S("employee", acl_relcl=Past("complete", obj=D("survey"))),
            obj=Ind("voucher"),
        ),
        [
            "Employees that completed the survey received a voucher.",
            "Employees who completed the survey received a voucher.",
        ],
    ),
    (
        lambda: Cmd("unplug", Polarity="Neg", obj=D("router"), obl=D("update", case="during")),
        ["Do not unplug the router during the update."],
    ),
    (
        lambda: V("thank", nsubj="we", obj="you", advcl=V("choose", mark="for", obj="Northwind")),
        ["We thank you for choosing Northwind."],
    ),
    (
        lambda: Past(
            "sign",
            nsubj="someone",
            compound_prt="in",
            obl=Ind("device", amod="unknown", case="from"),
        ),
        ["Someone signed in from an unknown device."],
    ),
    (
        lambda: A("available", nsubj=S("result", nmod_poss=Y("daughter")), advmod="now"),
        [
            "Your daughter's results are now available.",
            "Your daughter's results are available now.",
        ],
    ),
    (
        lambda: Past(
            "fall",
            nsubj="unemployment",
            obl=[P(pct(0.046, digits=1), case="from"), P(pct(0.041, digits=1), case="to")],
        ),
        ["Unemployment fell from 4.6% to 4.1%."],
    ),
    (
        lambda: Past("raise", nsubj=D("campaign"), obj=M(2400000, compact=True)),
        ["The campaign raised $2.4 million."],
    ),
    (
        lambda: Fut("arrive", nsubj=Ind("electrician"), obl=datetime(2027, 2, 9, 9, 15)),
        [
            "An electrician will arrive on February 9, 2027 at 9:15\u202fAM.",
            "An electrician will arrive on February 9, 2027, at 9:15\u202fAM.",
        ],
    ),
    (
        lambda: Past(
            "fail",
            nsubj=D("backup"),
            advcl=A("full", Tense="Past", mark="because", nsubj=D("disk")),
        ),
        ["The backup failed because the disk was full."],
    ),
    (
        lambda: V(
            "return",
            aux="can",
            nsubj="you",
            obj=S("item", amod="unused"),
            obl=N(30, "day", case="within"),
        ),
        ["You can return unused items within 30 days."],
    ),
    (
        lambda: Past("send", nsubj="we", iobj="you", obj=Ind("invoice", amod="updated")),
        ["We sent you an updated invoice."],
    ),
    (
        lambda: Past("vaccinate", nsubj=D("clinic"), obj=N(Value(1840), "child")),
        ["The clinic vaccinated 1,840 children."],
    ),
    (
        lambda: V("repair", Aspect="Prog", Voice="Pass", obj=D("elevator")),
        ["The elevator is being repaired."],
    ),
    (
        lambda: V(
            "show",
            nsubj=S("record", nmod_poss="our"),
            ccomp=A("unpaid", mark="that", nsubj=N(2, "bill")),
        ),
        ["Our records show that 2 bills are unpaid."],
    ),
    (
        lambda: Past(
            "finish",
            nsubj="Elena",
            obj=P("marathon", nmod_poss="her", amod=P(3, NumType="Ord", NumForm="Word")),
        ),
        ["Elena finished her third marathon."],
    ),
    (
        lambda: Fut(
            "lock",
            Voice="Pass",
            obj=Y("account"),
            advcl=V("enter", mark="if", nsubj="you", obj=D("PIN", amod="wrong")),
        ),
        ["Your account will be locked if you enter the wrong PIN."],
    ),
    (
        lambda: Past("help", ClauseType="Int", nsubj=P("article", det="this"), obj="you"),
        ["Did this article help you?"],
    ),
    (
        lambda: V("cover", nsubj=D("warranty"), obj=[S("part"), "labor", "shipping"]),
        [
            "The warranty covers parts, labor and shipping.",
            "The warranty covers parts, labor, and shipping.",
        ],
    ),
    (
        lambda: Past(
            "last", nsubj=D("outage"), obj=N(47, "minute"), conj=Past("affect", obj=N(900, "home"))
        ),
        ["The outage lasted 47 minutes and affected 900 homes."],
    ),
    (
        lambda: A("late", nsubj=Y("train"), obl_unmarked=N(12, "minute")),
        ["Your train is 12 minutes late."],
    ),
    (
        lambda: Perf("reach", nsubj="you", obj=Y("limit", amod="monthly", compound="data")),
        ["You have reached your monthly data limit."],
    ),
    (
        lambda: V("meet", nsubj=N(4, "applicant"), obj=Ds("criterion", det="all")),
        ["4 applicants meet all the criteria."],
    ),
    (
        lambda: Past("freeze", nsubj=D("bank"), obj=S("card", det="both")),
        ["The bank froze both cards."],
    ),
    (
        lambda: V(
            "expect", Voice="Pass", obj=S("wind", amod="strong"), obl=D("coast", case="along")
        ),
        ["Strong winds are expected along the coast."],
    ),
    (
        lambda: Cmd(
            "remember", xcomp=V("submit", obj=Y("timesheet"), obl=P("Thursday", case="by"))
        ),
        ["Remember to submit your timesheet by Thursday."],
    ),
    (
        lambda: P(M(1318.4), nsubj=Y("balance", amod="current")),
        ["Your current balance is $1,318.40."],
    ),
    (
        lambda: V(
            "board",
            Aspect="Prog",
            nsubj=P("Flight", nummod=208),
            obl=P("Gate", nummod=17, case="at"),
        ),
        ["Flight 208 is boarding at Gate 17."],
    ),
    (
        lambda: Past(
            "accept", nsubj=P("Omar", flat="Haddad", appos=Y("manager")), obj=D("invitation")
        ),
        ["Omar Haddad, your manager, accepted the invitation."],
    ),
    (
        lambda: V("ask", aux="will", advmod="never", nsubj="we", obl=Y("password", case="for")),
        ["We will never ask for your password."],
    ),
    (
        lambda: A("unavailable", nsubj=D("size", acl_relcl=Past("select", nsubj="you"))),
        ["The size you selected is unavailable.", "The size that you selected is unavailable."],
    ),
    (
        lambda: V(
            "take", aux="may", nsubj=S("refund"), obj=S("day", amod="several", compound="business")
        ),
        ["Refunds may take several business days."],
    ),
    (
        lambda: Past("stop", nsubj=D("sensor"), xcomp=V("send", obj="data")),
        ["The sensor stopped sending data."],
    ),
    (
        lambda: Past("spend", nsubj="you", obj=M(86.1), obl=S("grocery", case="on")),
        ["You spent $86.10 on groceries."],
    ),
    (
        lambda: Perf("ship", advmod="already", nsubj=Y("boot", Number="Plur")),
        ["Your boots have already shipped."],
    ),
    (
        lambda: V("require", nsubj=P("shipment", det="each"), obj=Ind("form", compound="customs")),
        ["Each shipment requires a customs form."],
    ),
    (
        lambda: Past("recommend", nsubj=D("inspector"), xcomp=V("replace", obj=Ds("battery"))),
        ["The inspector recommended replacing the batteries."],
    ),
    (
        lambda: A(
            "cheap",
            Degree="Cmp",
            nsubj=D("plan", amod="annual"),
            obl=D("plan", amod="monthly", case="than"),
        ),
        ["The annual plan is cheaper than the monthly plan."],
    ),
    (
        lambda: Past(
            "prefer",
            nsubj=P(pct(0.64), nmod=S("respondent", case="of")),
            obj=P("work", amod="remote"),
        ),
        ["64% of respondents preferred remote work."],
    ),
    (
        lambda: Cmd("scan", obj=D("barcode"), advcl=V("open", mark="to", obj=D("locker"))),
        ["Scan the barcode to open the locker."],
    ),
    (
        lambda: Fut(
            "hold", Voice="Pass", obj=D("hearing"), obl=[P("Boston", case="in"), date(2027, 4, 12)]
        ),
        ["The hearing will be held in Boston on April 12, 2027."],
    ),
    (
        lambda: Past(
            "invite", nsubj="Grace", obj="you", xcomp=V("join", obj=P("workspace", nmod_poss="her"))
        ),
        ["Grace invited you to join her workspace."],
    ),
    (
        lambda: Past("injure", Voice="Pass", obj="nobody", obl=D("incident", case="in")),
        ["Nobody was injured in the incident."],
    ),
    (
        lambda: V("match", Polarity="Neg", nsubj=Ds("signature", nummod=P(2, NumForm="Word"))),
        ["The two signatures do not match."],
    ),
    (
        lambda: V("run", Aspect="PerfProg", nsubj=D("pump"), obl=N(18, "hour", case="for")),
        ["The pump has been running for 18 hours."],
    ),
    (
        lambda: Past("grow", nsubj=S("export"), conj=Past("shrink", cc="but", nsubj=S("margin"))),
        ["Exports grew, but margins shrank.", "Exports grew but margins shrank."],
    ),
    (
        lambda: V("need", nsubj=Y("car"), obj=Ind("change", compound="oil")),
        ["Your car needs an oil change."],
    ),
    (
        lambda: Past(
            "award", Voice="Pass", nsubj_pass="you", obj=N(250, "point", compound="bonus")
        ),
        ["You were awarded 250 bonus points."],
    ),
    (
        lambda: V("remain", nsubj=D("pool"), xcomp=A("closed"), obl=P("Monday", case="until")),
        ["The pool remains closed until Monday."],
    ),
    (
        lambda: Past(
            "edit",
            Voice="Pass",
            obj=P("page", det="this"),
            advmod=P("ago", obl_unmarked=N(2, "week")),
        ),
        ["This page was edited 2 weeks ago."],
    ),
    (
        lambda: V("rate", Mood="Cnd", ClauseType="Int", advmod="how", nsubj="you", obj=Y("stay")),
        ["How would you rate your stay?"],
    ),
    (
        lambda: Fut(
            "delete", Voice="Pass", obj=S("recording", det="this"), obl=N(90, "day", case="after")
        ),
        ["These recordings will be deleted after 90 days."],
    ),
    (
        lambda: V("weigh", nsubj=D("suitcase"), obj=N(23.5, "kilogram")),
        ["The suitcase weighs 23.5 kilograms."],
    ),
    (
        lambda: Past(
            "double",
            nsubj=D("number", nmod=S("complaint", case="of")),
            obl=D("quarter", case="in", amod=P(2, NumType="Ord", NumForm="Word")),
        ),
        ["The number of complaints doubled in the second quarter."],
    ),
    (
        lambda: V(
            "pay",
            aux="can",
            nsubj=S("guest"),
            obl=P("cash", case="in", conj=P("card", case="by", cc="or")),
        ),
        ["Guests can pay in cash or by card."],
    ),
    (
        lambda: P("member", Definite="Ind", amod="honorary", nsubj="you", advmod="now"),
        ["You are now an honorary member."],
    ),
    (
        lambda: Past(
            "begin",
            Aspect="Perf",
            nsubj=D("auction"),
            advcl=Past("crash", mark="when", nsubj=D("server")),
        ),
        ["The auction had begun when the server crashed."],
    ),
    (
        lambda: Cmd("check", obj=Y("tire", Number="Plur"), advcl=V("drive", mark="before")),
        ["Check your tires before driving."],
    ),
    (
        lambda: Past(
            "assign", Voice="Pass", obj=P("ticket", flat="INC-7731"), obl=P("Noah", case="to")
        ),
        ["Ticket INC-7731 was assigned to Noah."],
    ),
    (
        lambda: V(
            "apply",
            nsubj=Ind("fee", amod="late", nmod=P(M(15), case="of")),
            obl=S("payment", amod="overdue", case="to"),
        ),
        ["A late fee of $15.00 applies to overdue payments."],
    ),
    (
        lambda: Past("attend", nsubj=N(73, "person"), obj=D("webinar")),
        ["73 people attended the webinar."],
    ),
    (
        lambda: A("unable", Tense="Past", nsubj="we", xcomp=V("reach", obj="you")),
        ["We were unable to reach you."],
    ),
    (
        lambda: Past("email", nsubj="we", obj=D("receipt"), obl=P("lee@example.com", case="to")),
        ["We emailed the receipt to lee@example.com."],
    ),
    (
        lambda: Past("sell", nsubj=D("bakery"), obj=[N(120, "loaf"), N(45, "pastry")]),
        ["The bakery sold 120 loaves and 45 pastries."],
    ),
    (
        lambda: V("undo", aux="can", Polarity="Neg", Voice="Pass", obj=P("action", det="this")),
        ["This action cannot be undone."],
    ),
    (
        lambda: Perf(
            "update", nsubj=D("airline"), obj=P("policy", nmod_poss="its", compound="baggage")
        ),
        ["The airline has updated its baggage policy."],
    ),
    (
        lambda: V("start", nsubj=D("meeting", nmod_poss=S("parent")), obl=Ind("hour", case="in")),
        ["The parents' meeting starts in an hour."],
    ),
    (
        lambda: V("be", aux="should", nsubj=D("thermostat"), obl=D("hallway", case="in")),
        ["The thermostat should be in the hallway."],
    ),
    (
        lambda: Past("pick", compound_prt="up", nsubj=D("courier"), obj=Ds("sample")),
        ["The courier picked up the samples.", "The courier picked the samples up."],
    ),
    (
        lambda: A("correct", ClauseType="Int", nsubj=P("information", det="this")),
        ["Is this information correct?"],
    ),
    (
        lambda: Past("beat", nsubj=Ds("Falcons"), obj=Ds("Saints"), obl=P("overtime", case="in")),
        ["The Falcons beat the Saints in overtime."],
    ),
    (
        lambda: Fut(
            "offer",
            Polarity="Neg",
            nsubj=D("cafeteria"),
            obj=S("meal", amod="hot"),
            obl_unmarked=P("week", amod="next"),
        ),
        ["The cafeteria will not offer hot meals next week."],
    ),
    (
        lambda: V("cost", nsubj=D("membership"), obj=M(29.99), obl=P("month", case="per")),
        ["The membership costs $29.99 per month."],
    ),
    (
        lambda: Past(
            "pass",
            nsubj=D("building"),
            obj=D("inspection"),
            advcl=Past("block", mark="although", Voice="Pass", obj=N(1, "exit")),
        ),
        [
            "The building passed the inspection although 1 exit was blocked.",
            "The building passed the inspection, although 1 exit was blocked.",
        ],
    ),
    (
        lambda: V(
            "restart",
            nsubj=D("device"),
            advmod="automatically",
            obl=D("installation", case="after"),
        ),
        [
            "The device restarts automatically after the installation.",
            "The device automatically restarts after the installation.",
        ],
    ),
    (
        lambda: V("expect", nsubj=S("analyst"), obj=S("rent"), xcomp=V("stabilize")),
        ["Analysts expect rents to stabilize."],
    ),
]
