### The French translations are model-made. The English files say how each message is used.
### Terms: flux (feed), ferme (farm), vérification (check), consignes (hints), cadence (pace),
### favori (starred), en sommeil (dormant), disparu (gone), condensé (digest).

## Dates.

# The value begins a heading.
weekday = { $day ->
    [1] Lundi
    [2] Mardi
    [3] Mercredi
    [4] Jeudi
    [5] Vendredi
    [6] Samedi
   *[7] Dimanche
}
    .in-sentence = { $day ->
        [1] lundi
        [2] mardi
        [3] mercredi
        [4] jeudi
        [5] vendredi
        [6] samedi
       *[7] dimanche
    }
weekday-in-range = { weekday.in-sentence }
weekday-short = { $day ->
    [1] lun.
    [2] mar.
    [3] mer.
    [4] jeu.
    [5] ven.
    [6] sam.
   *[7] dim.
}
date = { $day ->
    [1] 1er
   *[other] { $day }
} { $month ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
}
date-with-year = { $date } { $year }
date-time = { $date } à { $clock }
date-short = { $day } { $month ->
    [1] janv.
    [2] févr.
    [3] mars
    [4] avr.
    [5] mai
    [6] juin
    [7] juil.
    [8] août
    [9] sept.
    [10] oct.
    [11] nov.
   *[12] déc.
}
heading-month = { $month ->
    [1] Janvier
    [2] Février
    [3] Mars
    [4] Avril
    [5] Mai
    [6] Juin
    [7] Juillet
    [8] Août
    [9] Septembre
    [10] Octobre
    [11] Novembre
   *[12] Décembre
}
heading-days = { $earliest } – { $latest }
heading-today = Aujourd’hui
heading-yesterday = Hier
heading-day = { $weekday } { $date }

## A moment inside a sentence: "Next check { moment }, because…".

moment-yesterday = hier à { $clock }
moment-today = aujourd’hui à { $clock }
moment-tomorrow = demain à { $clock }
moment-weekday = { weekday.in-sentence } à { $clock }
moment-date = le { $date } à { $clock }

## A moment in a narrow column.

brief-now = maintenant
brief-minutes = { $count } min
brief-hours = { $count } h
brief-future = dans { $span }
brief-past = il y a { $span }
ago-days = { $count ->
    [one] il y a { $count } jour
   *[other] il y a { $count } jours
}
ago-weeks = il y a { $count } sem.
ago-months = il y a { $count } mois
ago-years = { $count ->
    [one] il y a { $count } an
   *[other] il y a { $count } ans
}

## A length of time, as in "wait { span }".

span-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
span-hours = { $count ->
    [one] { $count } heure
   *[other] { $count } heures
}
span-days = { $count ->
    [one] { $count } jour
   *[other] { $count } jours
}
span-weeks = { $count ->
    [one] { $count } semaine
   *[other] { $count } semaines
}
span-months = { $count } mois
span-years = { $count ->
    [one] { $count } an
   *[other] { $count } ans
}

## Numbers and lists.

decimal-separator = ,
size-bytes = { $size } o
size-kilobytes = { $size } ko
size-megabytes = { $size } Mo
list-and = { $others } et { $last }
number = { $number }
wait-none = 0min
wait-minutes = { $count }min
wait-hours = { $count }h
wait-days = { $count }j
