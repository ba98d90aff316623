### The Slovak translations are model-made. The English files say how each message is used.
### Terms: kanál (feed), farma (farm), kontrola (check), pokyny (hints), tempo (pace),
### odber (subscription), spiaci (dormant), zaniknutý (gone), súhrn (digest).

## Dates.

# The value begins a heading.
weekday = { $day ->
    [1] Pondelok
    [2] Utorok
    [3] Streda
    [4] Štvrtok
    [5] Piatok
    [6] Sobota
   *[7] Nedeľa
}
    .on = { $day ->
        [1] v pondelok
        [2] v utorok
        [3] v stredu
        [4] vo štvrtok
        [5] v piatok
        [6] v sobotu
       *[7] v nedeľu
    }
    .genitive = { $day ->
        [1] pondelka
        [2] utorka
        [3] stredy
        [4] štvrtka
        [5] piatka
        [6] soboty
       *[7] nedele
    }
weekday-in-range = { weekday.genitive }
# With capitals, because "po 09:00" would read as "after 09:00".
weekday-short = { $day ->
    [1] Po
    [2] Ut
    [3] St
    [4] Št
    [5] Pi
    [6] So
   *[7] Ne
}
date = { $day }. { $month ->
    [1] januára
    [2] februára
    [3] marca
    [4] apríla
    [5] mája
    [6] júna
    [7] júla
    [8] augusta
    [9] septembra
    [10] októbra
    [11] novembra
   *[12] decembra
}
date-with-year = { $date } { $year }
date-time = { $date }, { $clock }
date-short = { $day }. { $month }.
heading-month = { $month ->
    [1] Január
    [2] Február
    [3] Marec
    [4] Apríl
    [5] Máj
    [6] Jún
    [7] Júl
    [8] August
    [9] September
    [10] Október
    [11] November
   *[12] December
}
heading-days = { $earliest } – { $latest }
heading-today = Dnes
heading-yesterday = Včera
heading-day = { $weekday } { $date }

## A moment inside a sentence: "Next check { moment }, because…".

moment-yesterday = včera o { $clock }
moment-today = dnes o { $clock }
moment-tomorrow = zajtra o { $clock }
moment-weekday = { weekday.on } o { $clock }
moment-date = { $date } o { $clock }

## A moment in a narrow column.

brief-now = teraz
brief-minutes = { $count } min
brief-hours = { $count } h
brief-future = o { $span }
brief-past = pred { $span }
ago-days = { $count ->
    [one] pred { $count } dňom
    [few] pred { $count } dňami
   *[other] pred { $count } dňami
}
ago-weeks = pred { $count } týž.
ago-months = pred { $count } mes.
ago-years = { $count ->
    [one] pred { $count } rokom
    [few] pred { $count } rokmi
   *[other] pred { $count } rokmi
}

## A length of time, as in "wait { span }".

# Spans are in the accusative, and every sentence that takes one is phrased for it.
span-minutes = { $count ->
    [one] { $count } minútu
    [few] { $count } minúty
   *[other] { $count } minút
}
span-hours = { $count ->
    [one] { $count } hodinu
    [few] { $count } hodiny
   *[other] { $count } hodín
}
span-days = { $count ->
    [one] { $count } deň
    [few] { $count } dni
   *[other] { $count } dní
}
span-weeks = { $count ->
    [one] { $count } týždeň
    [few] { $count } týždne
   *[other] { $count } týždňov
}
span-months = { $count ->
    [one] { $count } mesiac
    [few] { $count } mesiace
   *[other] { $count } mesiacov
}
span-years = { $count ->
    [one] { $count } rok
    [few] { $count } roky
   *[other] { $count } rokov
}

## Numbers and lists.

decimal-separator = ,
size-bytes = { $size } B
size-kilobytes = { $size } kB
size-megabytes = { $size } MB
list-and = { $others } a { $last }
number = { $number }
wait-none = teraz
wait-minutes = { $count }min
wait-hours = { $count }h
wait-days = { $count }d
