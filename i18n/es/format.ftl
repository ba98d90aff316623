### The Spanish translations are model-made. The English files say how each message is used.
### Terms: fuente (feed), granja (farm), consulta (check), indicaciones (hints), frecuencia (pace),
### destacado (starred), inactiva (dormant), desaparecida (gone), historial (archive), resumen (digest).

## Dates.

weekday = { $day ->
    [1] Lunes
    [2] Martes
    [3] Miércoles
    [4] Jueves
    [5] Viernes
    [6] Sábado
   *[7] Domingo
}
    .in-sentence = { $day ->
        [1] lunes
        [2] martes
        [3] miércoles
        [4] jueves
        [5] viernes
        [6] sábado
       *[7] domingo
    }
weekday-in-range = { weekday.in-sentence }
weekday-short = { $day ->
    [1] lun
    [2] mar
    [3] mié
    [4] jue
    [5] vie
    [6] sáb
   *[7] dom
}
date = { $day } de { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
}
date-with-year = { $date } de { $year }
date-time = { $date }, { $clock }
date-short = { $day } { $month ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sep
    [10] oct
    [11] nov
   *[12] dic
}
heading-month = { $month ->
    [1] Enero
    [2] Febrero
    [3] Marzo
    [4] Abril
    [5] Mayo
    [6] Junio
    [7] Julio
    [8] Agosto
    [9] Septiembre
    [10] Octubre
    [11] Noviembre
   *[12] Diciembre
}
heading-days = { $earliest } – { $latest }
heading-today = Hoy
heading-yesterday = Ayer
heading-day = { $weekday }, { $date }

## A moment inside a sentence: "Next check { moment }, because…".

moment-yesterday = ayer a las { $clock }
moment-today = hoy a las { $clock }
moment-tomorrow = mañana a las { $clock }
moment-weekday = el { weekday.in-sentence } a las { $clock }
moment-date = el { $date } a las { $clock }

## A moment in a narrow column.

brief-now = ahora
brief-minutes = { $count } min
brief-hours = { $count } h
brief-future = en { $span }
brief-past = hace { $span }
ago-days = { $count ->
    [one] hace { $count } día
   *[other] hace { $count } días
}
ago-weeks = hace { $count } sem.
ago-months = { $count ->
    [one] hace { $count } mes
   *[other] hace { $count } meses
}
ago-years = { $count ->
    [one] hace { $count } año
   *[other] hace { $count } años
}

## A length of time, as in "wait { span }".

span-minutes = { $count ->
    [one] { $count } minuto
   *[other] { $count } minutos
}
span-hours = { $count ->
    [one] { $count } hora
   *[other] { $count } horas
}
span-days = { $count ->
    [one] { $count } día
   *[other] { $count } días
}
span-weeks = { $count ->
    [one] { $count } semana
   *[other] { $count } semanas
}
span-months = { $count ->
    [one] { $count } mes
   *[other] { $count } meses
}
span-years = { $count ->
    [one] { $count } año
   *[other] { $count } años
}

## Numbers and lists.

decimal-separator = ,
size-bytes = { $size } B
size-kilobytes = { $size } kB
size-megabytes = { $size } MB
list-and = { $others } y { $last }
number = { $number }
wait-none = ya
wait-minutes = { $count }min
wait-hours = { $count }h
wait-days = { $count }d
