//! Countdowns on the screen.

use super::shorthand::*;
use crate::objects::Timer;

fn create(env: &mut Env, timer: Option<Handle<Timer>>) -> Handle<TimerDialog> {
    env.create(TimerDialog {
        timer: timer.map(Handle::raw).unwrap_or_default(),
        speed: 1.0,
        ..TimerDialog::default()
    })
}

natives! {
    pure {
        IsTimerDialogDisplayed => on!(|dialog: TimerDialog| dialog.is_shown),
    }
    shared {
        CreateTimerDialog => create,
        DestroyTimerDialog => destroy::<TimerDialog>,
    }
    private {
        TimerDialogDisplay => on!(|dialog: TimerDialog, shows: bool| dialog.is_shown = shows),
        TimerDialogSetSpeed => on!(|dialog: TimerDialog, speed: f32| dialog.speed = speed),
        TimerDialogSetTimeColor => on!(|dialog: TimerDialog, r: i32, g: i32, b: i32, a: i32| {
            dialog.time_colour = Some(Colour::new(r, g, b, a))
        }),
        TimerDialogSetTitle => on!(|dialog: TimerDialog, title: String| dialog.title = title),
        TimerDialogSetTitleColor => on!(|dialog: TimerDialog, r: i32, g: i32, b: i32, a: i32| {
            dialog.title_colour = Some(Colour::new(r, g, b, a))
        }),
    }
    local {
        TimerDialogSetRealTimeRemaining => on!(now, |dialog: TimerDialog, left: Time| dialog.deadline = Some(now + left)),
    }
}
