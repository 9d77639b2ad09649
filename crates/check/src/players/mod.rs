//! What the people in a checked game do: nothing, what a scenario says, or whatever the map reacts to.

mod controls;
mod explore;
mod orders;
mod perform;
mod recorded;
mod steps;

use std::time::Duration;

use muster_game::Game;
use muster_script::Env;
use muster_sim::{Command, PlayerId};

use self::explore::Explorer;
pub use self::recorded::Recorded;
pub use self::steps::{StepError, Steps};
use crate::clients::Clients;

#[derive(Clone, Debug, Default)]
pub enum Behaviour {
    #[default]
    Idle,
    Explore,
    Follow(Steps),
    Repeat(Recorded),
}

/// The same on every client.
#[derive(Clone, Debug)]
pub(crate) enum Action {
    Command(Command),
    /// Of the dialog button with this serial number.
    Click(u64),
}

impl Action {
    pub fn deliver(&self, env: &mut Env, player: PlayerId) {
        match self {
            Self::Command(command) => env.sim().command(player, command.clone()),
            Self::Click(serial) => env.deliver_click(player, *serial),
        }
    }
}

pub(crate) struct Deed {
    pub player: PlayerId,
    pub actions: Vec<Action>,
    /// As a scenario would say it, after the time and the player.
    pub words: String,
}

pub(crate) struct Players<'a> {
    source: Source<'a>,
    /// What has been done and when, as the lines of a scenario.
    pub record: Vec<(Duration, String)>,
}

enum Source<'a> {
    Idle,
    Explorer(Explorer),
    /// With the number of steps taken.
    Steps(&'a Steps, usize),
    /// With how many deeds are done, and how many of those were clicks that found nothing.
    Recorded(&'a Recorded, usize, usize),
}

impl<'a> Players<'a> {
    pub fn new(behaviour: &'a Behaviour, seed: u64, avoided: &[String]) -> Self {
        let source = match behaviour {
            Behaviour::Idle => Source::Idle,
            Behaviour::Explore => Source::Explorer(Explorer::new(seed, avoided.to_vec())),
            Behaviour::Follow(steps) => Source::Steps(steps, 0),
            Behaviour::Repeat(recorded) => Source::Recorded(recorded, 0, 0),
        };
        Self { source, record: Vec::new() }
    }

    /// What the explorer has said or clicked in the step that has just ended.
    pub fn last_choice(&self, now: Duration) -> Option<String> {
        let Source::Explorer(explorer) = &self.source else { return None };
        let is_recent = self.record.last().is_some_and(|(time, _)| *time + Game::STEP == now);
        explorer.last_choice.clone().filter(|_| is_recent)
    }

    /// A warning, if the game has ended before its scenario, or has not followed its replay.
    pub fn steps_left(&self, end: Duration) -> Option<String> {
        if let Source::Recorded(_, _, missed @ 1..) = self.source {
            return Some(format!(
                "the checked game did not show what {missed} of the replay's clicks were on"
            ));
        }
        let Source::Steps(steps, taken) = self.source else { return None };
        let (next, left) = (steps.list.get(taken)?, steps.list.len() - taken);
        let cause = format!("the game ended at {}s, before this step ({left} not taken)", end.as_secs_f64());
        Some(steps.error(next.line, cause).to_string())
    }

    /// What they do before the next step.
    pub fn act(&mut self, clients: &mut Clients) -> Result<Vec<(PlayerId, Action)>, StepError> {
        let now = clients.time();
        let deed = match &mut self.source {
            Source::Idle => None,
            Source::Recorded(recorded, done, missed) => {
                let mut actions = Vec::new();
                while let Some(deed) = recorded.deeds.get(*done).filter(|deed| deed.time <= now) {
                    let action = deed.action(clients);
                    // What it clicks may be shown by an earlier deed of this step.
                    if action.is_none() && !actions.is_empty() {
                        break;
                    }
                    (*done, *missed) = (*done + 1, *missed + usize::from(action.is_none()));
                    self.record.extend(action.as_ref().and(deed.line()).map(|line| (now, line)));
                    actions.extend(action.map(|action| (deed.player, action)));
                }
                return Ok(actions);
            }
            Source::Explorer(explorer) => explorer.act(clients),
            // One at a time, since each may depend on what the one before has done.
            Source::Steps(steps, taken) => match steps.list.get(*taken).filter(|step| step.time <= now) {
                Some(step) => {
                    *taken += 1;
                    Some(perform::perform(step, clients).map_err(|cause| steps.error(step.line, cause))?)
                }
                None => None,
            },
        };
        let Some(Deed { player, actions, words }) = deed else { return Ok(Vec::new()) };
        self.record.push((now, format!("{}s {} {words}", now.as_secs_f64(), player.number())));
        Ok(actions.into_iter().map(|action| (player, action)).collect())
    }
}
