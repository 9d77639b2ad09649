//! Timers.

use crate::natives::prelude::*;
use crate::objects::Timer;

fn create_timer(env: &mut Env) -> Handle<Timer> {
    env.create(Timer::default())
}

fn destroy_timer(env: &mut Env, timer: Handle<Timer>) {
    env.stop_timer(timer);
    env.destroy(timer);
}

fn timer_start(
    env: &mut Env,
    handle: Handle<Timer>,
    timeout: Time,
    periodic: bool,
    callback: Option<Callback>,
) -> Option<()> {
    let timer = env.get_mut(handle)?;
    (timer.timeout, timer.periodic, timer.callback) = (timeout, periodic, callback);
    env.schedule_timer(handle, timeout)
}

/// As in the original, a periodic timer that has been paused expires only once more.
fn pause_timer(env: &mut Env, timer: Handle<Timer>) -> Option<()> {
    env.get_mut(timer)?.periodic = false;
    env.stop_timer(timer)
}

fn resume_timer(env: &mut Env, handle: Handle<Timer>) -> Option<()> {
    let left = env.get(handle).filter(|timer| !timer.is_running())?.remaining(env.scripts.now);
    (left > Time::ZERO).then(|| env.schedule_timer(handle, left))?
}

fn remaining(env: &mut Env, timer: Handle<Timer>) -> Option<Time> {
    Some(env.get(timer)?.remaining(env.scripts.now))
}

fn timeout(env: &mut Env, timer: Handle<Timer>) -> Option<Time> {
    Some(env.get(timer)?.timeout)
}

fn elapsed(env: &mut Env, timer: Handle<Timer>) -> Option<Time> {
    Some(timeout(env, timer)? - remaining(env, timer)?)
}

natives! {
    pure {
        TimerGetElapsed => elapsed,
        TimerGetRemaining => remaining,
        TimerGetTimeout => timeout,
    }
    shared {
        CreateTimer => create_timer,
        DestroyTimer => destroy_timer,
        PauseTimer => pause_timer,
        ResumeTimer => resume_timer,
        TimerStart => timer_start,
    }
}
