//! The clock of day and night.

use serde::{Deserialize, Serialize};

use crate::{Cx, Event, Time, World};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Daylight {
    /// Double precision, because a step is a twenty-thousandth of a day.
    hour: f64,
    pub scale: f32,
    pub suspended: bool,
    twilights: u32,
    /// While a false hour shows: the true one, and when it comes back.
    put_aside: Option<(f32, Time)>,
}

impl Default for Daylight {
    fn default() -> Self {
        Self { hour: 12.0, scale: 1.0, suspended: false, twilights: 0, put_aside: None }
    }
}

impl Daylight {
    pub fn hour(&self) -> f32 {
        self.hour as f32
    }

    /// How many dawns and dusks there have been.
    pub(crate) fn twilights(&self) -> u32 {
        self.twilights
    }
}

impl World {
    pub fn is_day(&self) -> bool {
        let constants = &self.rules.constants;
        (constants.dawn..constants.dusk).contains(&self.daylight.hour())
    }

    fn set_hour(&mut self, hour: f64) {
        let was_day = self.is_day();
        let wrapped = hour.rem_euclid(f64::from(self.rules.constants.day_hours));
        self.daylight.hour = if wrapped.is_finite() { wrapped } else { 0.0 };
        self.daylight.twilights = self.daylight.twilights.wrapping_add((was_day != self.is_day()).into());
    }
}

impl Cx<'_> {
    pub fn set_time_of_day(&mut self, hour: f32) {
        self.world.daylight.put_aside = None;
        self.jump_to_hour(hour);
    }

    /// The clock stands at `hour` for a while, and then goes on from where it was.
    pub(crate) fn feign_time_of_day(&mut self, hour: f32, span: Time) {
        let daylight = &mut self.world.daylight;
        let true_hour = daylight.put_aside.map_or(daylight.hour(), |(hour, _)| hour);
        daylight.put_aside = Some((true_hour, self.world.now + span));
        self.jump_to_hour(hour);
    }

    fn jump_to_hour(&mut self, hour: f32) {
        let before = self.world.daylight.hour();
        self.world.set_hour(hour.into());
        self.fire(Event::TimeOfDay { before, after: self.world.daylight.hour(), jumped: true });
    }

    pub(crate) fn advance_daylight(&mut self) {
        if let Some((true_hour, until)) = self.world.daylight.put_aside {
            if until <= self.world.now {
                self.set_time_of_day(true_hour);
            }
            return;
        }
        let (daylight, constants) = (&self.world.daylight, &self.world.rules.constants);
        let hours = Time::STEP.seconds() * daylight.scale * constants.day_hours / constants.day_length;
        if daylight.suspended || !hours.is_normal() {
            return;
        }
        let before = daylight.hour();
        self.world.set_hour(daylight.hour + f64::from(hours));
        self.fire(Event::TimeOfDay { before, after: self.world.daylight.hour(), jumped: false });
    }
}
