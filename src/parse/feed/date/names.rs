//! The names of months and time zones, in lower case and without accents.

/// Each month's names in English, French, Slovak, Czech, Polish, German, Dutch, the Nordic
/// languages, Spanish, Portuguese, Italian, Turkish and Russian, with the genitives that dates use.
const MONTHS: [&str; 12] = [
    "january janvier januara leden ledna styczen stycznia janner januari enero janeiro gennaio \
     ocak январь января",
    "february fevrier februara unora luty lutego februari febrero fevereiro febbraio subat \
     февраль февраля",
    "march mars marec marca brezen brezna marzec marz maerz mrz maart mrt marts marzo marco марта",
    "april avril aprila duben dubna kwiecien kwietnia abril aprile nisan апрель апреля",
    "may mai maja kveten kvetna mei mayo maio maggio mayis маи мая",
    "june juin juna cerven cervna czerwiec czerwca junio junho giugno haziran июнь июня",
    "july juillet jula cervenec cervence cvc lipiec lipca julio julho luglio temmuz июль июля",
    "august aout augusta srpen srpna sierpien sierpnia augustus augusti agosto agustos августа",
    "september septembre septembra zari wrzesien wrzesnia septiembre setembro settembre eylul \
     сентябрь сентября",
    "october octobre oktober oktobra rijen rijna pazdziernika octubre outubro ottobre ekim \
     октябрь октября",
    "november novembre novembra listopadu listopada noviembre novembro kasim ноябрь ноября",
    "december decembre decembra prosinec prosince grudzien grudnia dezember desember diciembre \
     dezembro dicembre aralik декабрь декабря",
];

/// Returns the number, from 1, of the month whose name is or begins with `word`.
pub fn month(word: &str) -> Option<u32> {
    if word.chars().count() < 3 {
        return None;
    }
    let has_it = |names: &&str| names.split(' ').any(|name| name.starts_with(word));
    MONTHS.iter().position(has_it).map(|index| index as u32 + 1)
}

/// Returns a zone's offset in minutes east of UTC. A name with several meanings takes the one in
/// RFC 822, or else the commonest.
pub fn zone(word: &str) -> Option<i32> {
    Some(match word {
        "hst" => -600,
        "akst" => -540,
        "pst" | "akdt" => -480,
        "mst" | "pdt" => -420,
        "cst" | "mdt" => -360,
        "est" | "cdt" => -300,
        "ast" | "edt" => -240,
        "nst" => -210,
        "adt" | "brt" | "art" => -180,
        "ndt" => -150,
        "cet" | "met" | "mez" | "sec" | "bst" | "west" | "wat" => 60,
        "cest" | "mest" | "mesz" | "selc" | "eet" | "sast" | "cat" => 120,
        "eest" | "msk" | "eat" | "idt" | "trt" => 180,
        "msd" | "gst" => 240,
        "pkt" => 300,
        "ist" => 330,
        "ict" | "wib" => 420,
        "hkt" | "sgt" | "pht" | "myt" | "awst" => 480,
        "jst" | "kst" => 540,
        "acst" => 570,
        "aest" => 600,
        "acdt" => 630,
        "aedt" => 660,
        "nzst" => 720,
        "nzdt" => 780,
        _ => return None,
    })
}
