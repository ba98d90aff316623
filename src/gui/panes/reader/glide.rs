//! This module eases the scrolling that a key starts.

use iced::time::Instant;

/// A glide follows a critically damped spring of this frequency, in radians a second. A page has
/// gone nine tenths of its way after 150 ms.
const STIFFNESS: f32 = 26.0;

/// A glide is a movement towards a target. It keeps its speed when the target moves, so a held key
/// scrolls evenly.
#[derive(Debug, Clone, Copy)]
pub struct Glide {
    target: f32,
    /// The view is this many pixels past the target.
    distance: f32,
    speed: f32,
    last_frame: Instant,
}

impl Glide {
    pub fn resting_at(offset: f32, now: Instant) -> Self {
        Self { target: offset, distance: 0.0, speed: 0.0, last_frame: now }
    }

    pub fn target(self) -> f32 {
        self.target
    }

    pub fn aim_at(&mut self, target: f32) {
        self.distance += self.target - target;
        self.target = target;
    }

    /// Follows text that a new layout has moved. The top of the article stays where it is.
    pub fn shift(&mut self, by: f32) {
        if self.target > 0.0 {
            self.target += by;
        } else {
            self.distance += by;
        }
    }

    /// Moves on to the time of a frame, and returns the offset to draw.
    pub fn advance(&mut self, now: Instant) -> f32 {
        let seconds = now.saturating_duration_since(self.last_frame).as_secs_f32();
        self.last_frame = self.last_frame.max(now);
        let decay = (-STIFFNESS * seconds).exp();
        let drift = (self.speed + STIFFNESS * self.distance) * seconds;
        self.distance = (self.distance + drift) * decay;
        self.speed = (self.speed - STIFFNESS * drift) * decay;
        if self.has_arrived() { self.target } else { self.target + self.distance }
    }

    pub fn has_arrived(self) -> bool {
        self.distance.abs() < 1.0
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_page_takes_several_frames_and_never_goes_back() {
        let start = Instant::now();
        let mut glide = Glide::resting_at(0.0, start);
        glide.aim_at(700.0);
        let frames = (1..=25).map(|frame| glide.advance(start + frame * Duration::from_millis(16)));
        let offsets: Vec<i32> = frames.map(|offset| offset as i32).collect();
        assert!(offsets.windows(2).all(|pair| (0..120).contains(&(pair[1] - pair[0]))));
        assert_eq!(offsets[24], 700);
        assert!(glide.has_arrived());
    }
}
