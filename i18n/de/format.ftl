### The German translations are model-made. The English files say how each message is used.
### Terms: Feed, Farm, Prüfung (check), Vorgaben (hints), Tempo (pace), Abgleich (sync),
### Schlagwort (tag), ruhend (dormant), eingestellt (gone), Übersicht (digest).

## Dates.

weekday = { $day ->
    [1] Montag
    [2] Dienstag
    [3] Mittwoch
    [4] Donnerstag
    [5] Freitag
    [6] Samstag
   *[7] Sonntag
}
weekday-in-range = { weekday }
weekday-short = { $day ->
    [1] Mo
    [2] Di
    [3] Mi
    [4] Do
    [5] Fr
    [6] Sa
   *[7] So
}
date = { $day }. { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
}
date-with-year = { $date } { $year }
date-time = { $date }, { $clock }
date-short = { $day }. { $month ->
    [1] Jan.
    [2] Feb.
    [3] März
    [4] Apr.
    [5] Mai
    [6] Juni
    [7] Juli
    [8] Aug.
    [9] Sep.
    [10] Okt.
    [11] Nov.
   *[12] Dez.
}
heading-month = { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
}
heading-days = { $earliest } – { $latest }
heading-today = Heute
heading-yesterday = Gestern
heading-day = { $weekday }, { $date }

## A moment inside a sentence: "Next check { moment }, because…".

moment-yesterday = gestern um { $clock }
moment-today = heute um { $clock }
moment-tomorrow = morgen um { $clock }
moment-weekday = am { weekday } um { $clock }
moment-date = am { $date } um { $clock }

## A moment in a narrow column.

brief-now = jetzt
brief-minutes = { $count } Min.
brief-hours = { $count } Std.
brief-future = in { $span }
brief-past = vor { $span }
ago-days = { $count ->
    [one] vor { $count } Tag
   *[other] vor { $count } Tagen
}
ago-weeks = { $count ->
    [one] vor { $count } Woche
   *[other] vor { $count } Wochen
}
ago-months = { $count ->
    [one] vor { $count } Monat
   *[other] vor { $count } Monaten
}
ago-years = { $count ->
    [one] vor { $count } Jahr
   *[other] vor { $count } Jahren
}

## A length of time, as in "wait { span }".

# Spans are never in the dative, and every sentence that takes one is phrased for that.
span-minutes = { $count ->
    [one] { $count } Minute
   *[other] { $count } Minuten
}
span-hours = { $count ->
    [one] { $count } Stunde
   *[other] { $count } Stunden
}
span-days = { $count ->
    [one] { $count } Tag
   *[other] { $count } Tage
}
span-weeks = { $count ->
    [one] { $count } Woche
   *[other] { $count } Wochen
}
span-months = { $count ->
    [one] { $count } Monat
   *[other] { $count } Monate
}
span-years = { $count ->
    [one] { $count } Jahr
   *[other] { $count } Jahre
}

## Numbers and lists.

decimal-separator = ,
size-bytes = { $size } B
size-kilobytes = { $size } kB
size-megabytes = { $size } MB
list-and = { $others } und { $last }
number = { $number }
wait-none = jetzt
wait-minutes = { $count }min
wait-hours = { $count }h
wait-days = { $count }T
