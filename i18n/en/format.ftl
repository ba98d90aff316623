## Dates. $day counts weekdays from Monday as 1.

weekday = { $day ->
    [1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
   *[7] Sunday
}
# Either end of "days-range".
weekday-in-range = { weekday }
weekday-short = { $day ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[7] Sun
}
# Here $day is the day of the month.
date = { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
date-with-year = { $date } { $year }
date-time = { $date }, { $clock }
date-short = { $day } { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}
heading-month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
heading-days = { $earliest } – { $latest }
heading-today = Today
heading-yesterday = Yesterday
heading-day = { $weekday }, { $date }

## A moment inside a sentence: "Next check { moment }, because…".

moment-yesterday = yesterday at { $clock }
moment-today = today at { $clock }
moment-tomorrow = tomorrow at { $clock }
moment-weekday = on { weekday } at { $clock }
moment-date = on { $date } at { $clock }

## A moment in a narrow column.

brief-now = now
brief-minutes = { $count } min
brief-hours = { $count } h
brief-future = in { $span }
brief-past = { $span } ago
ago-days = { $count ->
    [one] { $count } day ago
   *[other] { $count } days ago
}
ago-weeks = { $count } weeks ago
ago-months = { $count } months ago
ago-years = { $count } years ago

## A length of time, as in "wait { span }".

span-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
span-hours = { $count ->
    [one] { $count } hour
   *[other] { $count } hours
}
span-days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}
span-weeks = { $count } weeks
span-months = { $count } months
span-years = { $count } years

## Numbers and lists.

decimal-separator = .
size-bytes = { $size } B
size-kilobytes = { $size } kB
size-megabytes = { $size } MB
list-and = { $others } and { $last }
number = { $number }
wait-none = now
wait-minutes = { $count }m
wait-hours = { $count }h
wait-days = { $count }d
