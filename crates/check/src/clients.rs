//! Several copies of one game, stepped together as a multiplayer game steps them.

use std::mem;
use std::time::Duration;

use muster_game::{Error, Game, Options, Scenario, internal};
use muster_script::Env;
use muster_script::observe::{Client, Guidance, Marks, Observer, StepLog, Tracing};
use muster_sim::PlayerId;
use rayon::prelude::*;

use crate::desync::{decisive_reordering, first_difference};
use crate::players::Action;

#[derive(Clone)]
pub(crate) struct Plan<'a> {
    pub scenario: &'a Scenario,
    pub options: &'a Options,
    /// At most. `None` gives every person in the lobby one.
    pub count: Option<usize>,
    /// All clients are like this one, but for their numbers.
    pub client: Client,
    /// The chat commands and buttons that the explorer leaves alone.
    pub avoided: Vec<String>,
    /// A known difference, to be met again with the two clients traced.
    pub retraced: Option<Difference>,
}

/// The first step in which a client did other things to the shared state than the leader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Difference {
    pub client: usize,
    /// At the step's end.
    pub time: Duration,
    /// The index in both logs. `None` if they agree, and the worlds do not.
    pub call: Option<usize>,
}

pub(crate) struct Member {
    pub game: Game,
    pub player: PlayerId,
    /// Of the last step.
    pub log: StepLog,
    /// How many faults were listed once the players' actions had been answered.
    pub faults_before_step: usize,
    was_over: bool,
}

/// Never empty. The first one leads.
pub(crate) struct Clients {
    pub members: Vec<Member>,
    /// How many people the lobby holds.
    pub seats: Vec<PlayerId>,
    retraced: Option<Difference>,
}

impl Member {
    fn start(plan: &Plan, number: usize, guidance: Guidance) -> Result<Self, Error> {
        let retraced = plan.retraced.filter(|known| number == 0 || number == known.client);
        let tracing = if retraced.is_some() { Tracing::Values } else { Tracing::Costs };
        let mut observer = Observer::of_client(Client { number, ..plan.client.clone() }, tracing);
        observer.focus = retraced.filter(|known| known.time.is_zero()).and_then(|known| known.call);
        observer.follow(guidance);
        let mut game = internal::start_observed(plan.scenario, plan.options, observer)?;
        let mut env = internal::env(&mut game);
        env.scripts.has_peers = true;
        env.number_residents();
        Ok(Self {
            player: env.scripts.local_player,
            log: env.take_log(),
            game,
            faults_before_step: 0,
            was_over: false,
        })
    }

    pub fn env(&mut self) -> Env<'_> {
        internal::env(&mut self.game)
    }

    fn step(
        &mut self,
        actions: &[(PlayerId, Action)],
        guidance: Guidance,
        focus: Option<usize>,
    ) -> Result<(), Error> {
        self.was_over = self.game.is_over();
        if let Some(observer) = self.env().scripts.observer_mut() {
            observer.follow(guidance);
            (observer.focus, observer.is_answering_player) = (focus, true);
        }
        let deliver = |env: &mut Env| {
            actions.iter().for_each(|(player, action)| action.deliver(env, *player));
            env.scripts.observer_mut().into_iter().for_each(|observer| observer.is_answering_player = false);
            self.faults_before_step = env.scripts.report.faults.len();
            env.collect_out_of_turn();
        };
        let stepped = internal::with_env(&mut self.game, deliver).and_then(|()| self.game.step());
        self.game.take_messages();
        self.env().number_residents();
        self.log = self.env().take_log();
        stepped
    }

    fn has_just_ended(&self) -> bool {
        self.game.is_over() && !self.was_over
    }
}

impl Clients {
    pub fn start(plan: &Plan) -> Result<Self, Error> {
        let leader = Member::start(plan, 0, Guidance::default())?;
        let seats =
            internal::scripts(&leader.game).observer().map(|it| it.seats().to_vec()).unwrap_or_default();
        let count = plan.count.unwrap_or(usize::MAX).min(seats.len());
        let guidance = &leader.log.guidance;
        let followers =
            (1..count).into_par_iter().map(|number| Member::start(plan, number, guidance.clone()));
        let mut members = followers.collect::<Result<Vec<_>, _>>()?;
        members.insert(0, leader);
        Ok(Self { members, seats, retraced: plan.retraced })
    }

    pub fn leader(&mut self) -> &mut Member {
        &mut self.members[0]
    }

    /// The client that knows what a player sees. The leader stands in for a player who has none.
    pub fn of(&mut self, player: PlayerId) -> &mut Member {
        let number = self.members.iter().position(|member| member.player == player).unwrap_or(0);
        &mut self.members[number]
    }

    pub fn time(&self) -> Duration {
        self.members[0].game.time()
    }

    pub fn are_over(&self) -> bool {
        self.members.iter().all(|member| member.game.is_over())
    }

    /// Gives every client the players' actions and what each client's scripts have sent, then steps them all.
    pub fn step(&mut self, mut actions: Vec<(PlayerId, Action)>) -> Result<(), Error> {
        let mut sent = Vec::new();
        for member in &mut self.members {
            let commands = member.env().scripts.take_commands();
            sent.extend(commands.into_iter().map(|command| (member.player, Action::Command(command))));
        }
        actions.splice(..0, sent);
        let focus =
            self.retraced.filter(|known| known.time == self.time() + Game::STEP).and_then(|known| known.call);
        let (leader, followers) = self.members.split_at_mut(1);
        leader[0].step(&actions, Guidance::default(), focus)?;
        let guidance = mem::take(&mut leader[0].log.guidance);
        followers.par_iter_mut().try_for_each(|member| member.step(&actions, guidance.clone(), focus))?;
        self.recycle_handles();
        Ok(())
    }

    fn recycle_handles(&mut self) {
        if self.leader().env().is_recycling_due()
            && let Some(marks) =
                self.members.iter_mut().map(|it| it.env().mark_handles()).reduce(Marks::merge)
        {
            self.members.iter_mut().for_each(|member| member.env().recycle_handles(&marks));
        }
    }

    /// Of the last step. If clients differ at several calls, it is the earliest.
    pub fn difference(&self) -> Option<Difference> {
        let leader = &self.members[0];
        let differences = self.members.iter().enumerate().skip(1).filter_map(|(client, member)| {
            let call = first_difference(&leader.log.calls, &member.log.calls);
            let differs = call.is_some() || leader.log.outcome != member.log.outcome;
            let call = || call.or_else(|| decisive_reordering(&leader.log, &member.log));
            differs.then(|| Difference { client, time: self.time(), call: call() })
        });
        differences.min_by_key(|difference| difference.call.unwrap_or(usize::MAX))
    }

    /// A client whose own game ends in this step has left, and may do as it likes on its way out.
    pub fn is_departure(&self, difference: Difference) -> bool {
        self.members[0].has_just_ended() != self.members[difference.client].has_just_ended()
    }

    pub fn keep_only_the_leader(&mut self) {
        self.members.truncate(1);
    }
}
