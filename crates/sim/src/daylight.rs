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
}

impl Default for Daylight {
    fn default() -> Self {
        Self { hour: 12.0, scale: 1.0, suspended: false, twilights: 0 }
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
        let before = self.world.daylight.hour();
        self.world.set_hour(hour.into());
        self.fire(Event::TimeOfDay { before, after: self.world.daylight.hour(), jumped: true });
    }

    pub(crate) fn advance_daylight(&mut self) {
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
