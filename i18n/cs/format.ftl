### The Czech translations are model-made. The English files say how each message is used.
### Terms: kanál (feed), farma (farm), kontrola (check), pokyny (hints), tempo (pace),
### odběr (subscription), štítek (tag), spící (dormant), zaniklý (gone), souhrn (digest).

## Dates.

weekday = { $day ->
    [1] Pondělí
    [2] Úterý
    [3] Středa
    [4] Čtvrtek
    [5] Pátek
    [6] Sobota
   *[7] Neděle
}
    .on = { $day ->
        [1] v pondělí
        [2] v úterý
        [3] ve středu
        [4] ve čtvrtek
        [5] v pátek
        [6] v sobotu
       *[7] v neděli
    }
    .genitive = { $day ->
        [1] pondělí
        [2] úterý
        [3] středy
        [4] čtvrtka
        [5] pátku
        [6] soboty
       *[7] neděle
    }
weekday-in-range = { weekday.genitive }
# With capitals, because "po 09:00" would read as "after 09:00".
weekday-short = { $day ->
    [1] Po
    [2] Út
    [3] St
    [4] Čt
    [5] Pá
    [6] So
   *[7] Ne
}
date = { $day }. { $month ->
    [1] ledna
    [2] února
    [3] března
    [4] dubna
    [5] května
    [6] června
    [7] července
    [8] srpna
    [9] září
    [10] října
    [11] listopadu
   *[12] prosince
}
date-with-year = { $date } { $year }
date-time = { $date }, { $clock }
date-short = { $day }. { $month }.
heading-month = { $month ->
    [1] Leden
    [2] Únor
    [3] Březen
    [4] Duben
    [5] Květen
    [6] Červen
    [7] Červenec
    [8] Srpen
    [9] Září
    [10] Říjen
    [11] Listopad
   *[12] Prosinec
}
heading-days = { $earliest } – { $latest }
heading-today = Dnes
heading-yesterday = Včera
heading-day = { $weekday } { $date }

## A moment inside a sentence: "Next check { moment }, because…".

moment-yesterday = včera v { $clock }
moment-today = dnes v { $clock }
moment-tomorrow = zítra v { $clock }
moment-weekday = { weekday.on } v { $clock }
moment-date = { $date } v { $clock }

## A moment in a narrow column.

brief-now = teď
brief-minutes = { $count } min
brief-hours = { $count } h
brief-future = za { $span }
brief-past = před { $span }
ago-days = { $count ->
    [one] před { $count } dnem
    [few] před { $count } dny
   *[other] před { $count } dny
}
ago-weeks = { $count ->
    [one] před { $count } týdnem
    [few] před { $count } týdny
   *[other] před { $count } týdny
}
ago-months = { $count ->
    [one] před { $count } měsícem
    [few] před { $count } měsíci
   *[other] před { $count } měsíci
}
ago-years = { $count ->
    [one] před { $count } rokem
    [few] před { $count } lety
   *[other] před { $count } lety
}

## A length of time, as in "wait { span }".

# Spans are in the accusative, and every sentence that takes one is phrased for it.
span-minutes = { $count ->
    [one] { $count } minutu
    [few] { $count } minuty
   *[other] { $count } minut
}
span-hours = { $count ->
    [one] { $count } hodinu
    [few] { $count } hodiny
   *[other] { $count } hodin
}
span-days = { $count ->
    [one] { $count } den
    [few] { $count } dny
   *[other] { $count } dní
}
span-weeks = { $count ->
    [one] { $count } týden
    [few] { $count } týdny
   *[other] { $count } týdnů
}
span-months = { $count ->
    [one] { $count } měsíc
    [few] { $count } měsíce
   *[other] { $count } měsíců
}
span-years = { $count ->
    [one] { $count } rok
    [few] { $count } roky
   *[other] { $count } let
}

## Numbers and lists.

decimal-separator = ,
size-bytes = { $size } B
size-kilobytes = { $size } kB
size-megabytes = { $size } MB
list-and = { $others } a { $last }
number = { $number }
wait-none = teď
wait-minutes = { $count }min
wait-hours = { $count }h
wait-days = { $count }d
