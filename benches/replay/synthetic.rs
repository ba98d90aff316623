//! An invented trace, the same at every run, with ten feeds of each of seven kinds.

use fastrand::Rng;

use crate::{Feed, Trace};

const DAYS: i64 = 56;
const DAYS_BEFORE: i64 = 364;

/// The hours at which a feed posts on a weekday (Monday is 0), given its usual hour.
type Habit = fn(&mut Rng, i64, f64) -> Vec<f64>;

const KINDS: [(&str, Habit); 6] = [
    ("weekly", |rng, day, hour| if day == 2 { vec![hour + rng.f64() / 4.0] } else { vec![] }),
    ("daily", |rng, day, hour| if day < 5 { vec![hour + rng.f64() / 4.0] } else { vec![] }),
    ("office", |rng, day, hour| some(rng, if day < 5 { 1.5 } else { 0.1 }, hour, 9.0)),
    ("flurries", |rng, _, hour| {
        let starts = some(rng, 0.15, hour, 12.0);
        starts.into_iter().flat_map(|start| some(rng, 4.0, start, 3.0)).collect()
    }),
    ("occasional", |rng, _, hour| some(rng, 0.1, hour, 14.0)),
    ("rare", |rng, _, hour| some(rng, 0.01, hour, 24.0)),
];

/// About `mean` times, spread over `hours` from `start`.
fn some(rng: &mut Rng, mean: f64, start: f64, hours: f64) -> Vec<f64> {
    let count = (0..50).filter(|_| rng.f64() < mean / 50.0).count();
    (0..count).map(|_| start + rng.f64() * hours).collect()
}

pub fn trace() -> Trace {
    let mut rng = Rng::with_seed(1);
    let mut feeds = Vec::new();
    for (kind, habit) in KINDS.repeat(10) {
        let usual_hour = rng.f64() * 20.0;
        let mut times = Vec::new();
        for day in -DAYS_BEFORE..DAYS {
            let hours = habit(&mut rng, day.rem_euclid(7), usual_hour);
            times.extend(hours.iter().map(|hour| (day as f64 * 24.0 + hour) * 3600.0));
        }
        feeds.push(Feed { source: kind.to_owned(), times });
    }
    for _ in 0..10 {
        let opens = rng.f64() * 24.0;
        let day = |day: i64| {
            let hours =
                some(&mut rng, if day.rem_euclid(7) < 5 { 35.0 } else { 12.0 }, opens, 14.0);
            hours.into_iter().map(move |hour| (day as f64 * 24.0 + hour) * 3600.0)
        };
        feeds.push(Feed {
            source: "newsroom".to_owned(),
            times: (-7..DAYS).flat_map(day).collect(),
        });
    }
    Trace { days: DAYS, feeds }
}
