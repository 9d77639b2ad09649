//! Runs a map as several clients, again for each desync, and gathers the report.

use std::collections::BTreeSet;
use std::fs;
use std::sync::Arc;
use std::time::Duration;

use muster_formats::objects::{Kind as ObjectKind, Value};
use muster_game::{Inputs, Options, Scenario, internal};
use muster_script::observe::Client;

use crate::clients::{Clients, Difference, Plan};
use crate::desync::{Desync, Inquiry};
use crate::faults::Faults;
use crate::players::{Behaviour, Players, StepError};
use crate::profile::{Profile, Timeline};
use crate::sources::Sources;
use crate::{Finding, Report, leaks};

/// Each takes two more runs.
const MOST_DESYNCS: usize = 12;
/// Enough that no thread has to grow its stack for scripts at every step.
const THREAD_STACK_BYTES: usize = 80 << 20;
/// A finding this soon after a player's action names it.
const SOON: f64 = 0.05;

#[derive(Debug, thiserror::Error)]
pub enum CheckError {
    #[error(transparent)]
    Game(#[from] muster_game::Error),
    #[error(transparent)]
    Step(#[from] StepError),
    #[error("cannot start threads")]
    Threads(#[from] rayon::ThreadPoolBuildError),
}

pub struct Settings {
    pub options: Options,
    pub length: Duration,
    /// How many clients at most. `None` gives every person in the lobby one.
    pub clients: Option<usize>,
    pub behaviour: Behaviour,
    pub draws_picture: bool,
}

pub struct Check {
    scenario: Scenario,
    sources: Sources,
    own_texts: Arc<BTreeSet<Vec<u8>>>,
}

/// One pass over the game.
struct Run<'a> {
    clients: Clients,
    players: Players<'a>,
    timeline: Timeline,
    /// Why the game cannot go on.
    stopped: Option<String>,
}

/// Called with the game time reached, which starts again with each pass.
type Progress<'a> = &'a (dyn Fn(Duration) + Sync);

impl Check {
    pub fn load(inputs: &Inputs) -> Result<Self, CheckError> {
        let scenario = Scenario::load(inputs)?;
        let (mut sources, mut own_texts) = (Sources::default(), BTreeSet::new());
        if let Some(map) = internal::map(&scenario) {
            map.script().into_iter().for_each(|script| sources.add(script.name, &script.bytes));
            own_texts.extend(map.strings.iter().map(|(_, text)| text.to_vec()));
            let objects = ObjectKind::ALL.into_iter().flat_map(|kind| map.objects.of(kind));
            own_texts.extend(objects.flat_map(|object| &object.changes).filter_map(|change| {
                match &change.value {
                    Value::Text(text) => Some(text.clone()),
                    _ => None,
                }
            }));
        }
        for path in &inputs.scripts {
            // A script inside the game's data has no path of its own, and is shown without its text.
            sources.add(path.display().to_string(), &fs::read(path).unwrap_or_default());
        }
        Ok(Self { scenario, sources, own_texts: Arc::new(own_texts) })
    }

    pub fn warnings(&self) -> &[String] {
        self.scenario.warnings()
    }

    pub fn run(&self, settings: &Settings, progress: Progress) -> Result<Report, CheckError> {
        let threads = rayon::ThreadPoolBuilder::new().stack_size(THREAD_STACK_BYTES).build()?;
        threads.install(|| self.search(settings, progress))
    }

    fn search(&self, settings: &Settings, progress: Progress) -> Result<Report, CheckError> {
        let mut plan = Plan {
            scenario: &self.scenario,
            options: &settings.options,
            count: settings.clients,
            client: Client { own_texts: Arc::clone(&self.own_texts), ..Client::default() },
            retraced: None,
        };
        let (mut desyncs, mut faults) = (Vec::<Finding>::new(), Faults::default());
        loop {
            let mut run = Run::start(&plan, settings)?;
            let compared: Vec<_> = run.clients.members.iter().map(|member| member.player.number()).collect();
            let difference = run.play(settings, progress, &mut |clients, _| faults.note_new(clients))?;
            faults.count(&run.clients);
            let compared_until = run.clients.time();
            if let Some(difference) = difference {
                if !run.clients.is_departure(difference) {
                    let Desync { finding, source } =
                        self.inquire(&plan, settings, &run, difference, progress)?;
                    if !desyncs
                        .iter()
                        .any(|known| (&known.place, &known.subject) == (&finding.place, &finding.subject))
                    {
                        desyncs.push(finding);
                    }
                    let silenced = &mut plan.client.silenced;
                    if let Some(source) =
                        source.filter(|it| !silenced.contains(it) && silenced.len() < MOST_DESYNCS)
                    {
                        silenced.push(source);
                        continue;
                    }
                }
                // The leader alone still shows leaks and faults.
                run.clients.keep_only_the_leader();
                run.play(settings, progress, &mut |clients, _| faults.note_new(clients))?;
                faults.count(&run.clients);
            }
            desyncs.extend(faults.findings(&self.sources));
            return Ok(self.report(run, settings, desyncs, compared, compared_until));
        }
    }

    /// Meets the difference again, with the two clients traced.
    fn inquire(
        &self,
        plan: &Plan,
        settings: &Settings,
        first_run: &Run,
        known: Difference,
        progress: Progress,
    ) -> Result<Desync, CheckError> {
        let mut run =
            Run::start(&Plan { retraced: Some(known), client: plan.client.clone(), ..*plan }, settings)?;
        let mut inquiry = Inquiry::new(known);
        let again =
            run.play(settings, progress, &mut |clients, difference| inquiry.follow(clients, difference))?;
        Ok(match again {
            Some(difference) => inquiry.conclude(&run.clients, difference, &self.sources),
            // A traced thread may be stopped at the op limit a few instructions sooner.
            None => Inquiry::new(known).conclude(&first_run.clients, known, &self.sources),
        })
    }

    fn report(
        &self,
        run: Run,
        settings: &Settings,
        mut findings: Vec<Finding>,
        compared: Vec<u8>,
        compared_until: Duration,
    ) -> Report {
        let Run { mut clients, players, mut timeline, stopped } = run;
        let (end, seats) = (clients.time(), clients.seats.len());
        let unmodelled = crate::report::unmodelled(clients.members.iter().map(|member| &member.game));
        let leader = clients.leader();
        timeline.sample(leader);
        let env = leader.env();
        let (lost, costs) = (env.unreachable_objects(), env.scripts.costs());
        timeline.add_losses(lost.iter().map(leaks::time_of).collect());
        let actions = players.record.iter().map(|&(time, _)| time).collect();
        findings.extend(leaks::findings(&lost, env.scripts, end, &actions, &self.sources));
        let profile = Profile::new(&costs, settings.options.op_limit, env.scripts, &self.sources);
        for finding in &mut findings {
            let done = players.record.partition_point(|(time, _)| time.as_secs_f64() <= finding.game_seconds);
            let last = players.record[..done]
                .last()
                .filter(|(time, _)| finding.game_seconds - time.as_secs_f64() < SOON);
            finding.after = last.map(|(_, line)| line.clone());
        }
        // Leaks by their size, and the rest by their time.
        let rank = |it: &Finding| it.per_minute.map_or(it.game_seconds, |rate| -rate);
        findings.sort_by(|a, b| a.kind.cmp(&b.kind).then(rank(a).total_cmp(&rank(b))));
        Report {
            title: internal::without_colour_codes(self.scenario.title()).trim().to_owned(),
            findings,
            baselined: Vec::new(),
            unmodelled,
            game_seconds: end.as_secs_f64(),
            ended: leader.game.is_over(),
            clients: compared,
            people: seats,
            compared_seconds: compared_until.as_secs_f64(),
            seed: settings.options.seed,
            lost_objects: lost.len(),
            profile,
            timeline: timeline.samples,
            actions: players.record.into_iter().map(|(_, line)| line).collect(),
            warnings: self.warnings().to_vec(),
            error: stopped,
            picture: settings.draws_picture.then(|| leader.game.picture()),
        }
    }
}

impl<'a> Run<'a> {
    fn start(plan: &Plan, settings: &'a Settings) -> Result<Self, CheckError> {
        Ok(Self {
            clients: Clients::start(plan)?,
            players: Players::new(&settings.behaviour, settings.options.seed),
            timeline: Timeline::new(settings.length),
            stopped: None,
        })
    }

    /// Plays to the end, or until clients differ. `watch` sees them before the first step and after each.
    fn play(
        &mut self,
        settings: &Settings,
        progress: Progress,
        watch: &mut dyn FnMut(&Clients, Option<Difference>),
    ) -> Result<Option<Difference>, CheckError> {
        loop {
            let difference = self.clients.difference();
            watch(&self.clients, difference);
            self.timeline.sample_if_due(self.clients.leader());
            progress(self.clients.time());
            if difference.is_some() || self.clients.time() >= settings.length || self.clients.are_over() {
                return Ok(difference);
            }
            let actions = self.players.act(&mut self.clients)?;
            if let Err(error) = self.clients.step(actions) {
                self.stopped = Some(error.to_string());
                return Ok(None);
            }
        }
    }
}
