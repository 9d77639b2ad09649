//! Runs a map as several clients, again for each desync, and gathers the report.

use std::collections::BTreeSet;
use std::fs;
use std::sync::Arc;
use std::time::Duration;

use muster_formats::objects::{Kind as ObjectKind, Value};
use muster_game::{Inputs, Options, Scenario, internal};
use muster_script::observe::{Aspect, Client};

use crate::clients::{Difference, Plan};
use crate::desync::{Desync, Inquiry, blame_aspect};
use crate::faults::Faults;
use crate::players::{Behaviour, StepError};
use crate::profile::Profile;
use crate::run::{Progress, Run};
use crate::sources::Sources;
use crate::{Finding, Report, leaks};

/// Each takes two more runs.
const MOST_DESYNCS: usize = 12;
/// Of the search for desyncs that share a source. Each takes two runs.
const MOST_SIBLING_ROUNDS: usize = 40;
const ASPECTS: [Aspect; 4] = [Aspect::Order, Aspect::Clock, Aspect::Collection, Aspect::Addresses];
/// Each takes one more.
const MOST_AVOIDED: usize = 6;
/// Enough that no thread has to grow its stack for scripts at every step.
const THREAD_STACK_BYTES: usize = 80 << 20;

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
            avoided: Vec::new(),
            retraced: None,
        };
        let (mut desyncs, mut faults) = (Vec::<Finding>::new(), Faults::default());
        let mut warnings = Vec::new();
        loop {
            let mut run = Run { next_census: Some(Duration::ZERO), ..Run::start(&plan, settings)? };
            let compared: Vec<_> = run.clients.members.iter().map(|member| member.player.number()).collect();
            let difference = run.play(progress, &mut |clients, _| faults.note_new(clients))?;
            faults.count(&run.clients);
            let compared_until = run.clients.time();
            let is_cut_short = run.clients.members.iter().any(|member| member.game.is_over());
            if let Some(choice) = run.players.last_choice(compared_until).filter(|_| is_cut_short)
                && plan.avoided.len() < MOST_AVOIDED
            {
                plan.avoided.push(choice);
                continue;
            }
            if let Some(difference) = difference {
                if !run.clients.is_departure(difference) {
                    let desync = self.inquire(&plan, settings, &run, difference, progress)?;
                    let siblings = self.siblings(&desync, &plan, settings, progress, &mut warnings)?;
                    let (finding, is_silenced) =
                        silence(desync, &mut plan, settings, &run, difference, progress)?;
                    // If it is back, its first explanation was not the whole of it.
                    match desyncs.iter_mut().find(|it| is_same(it, &finding)) {
                        Some(known) if is_silenced => *known = finding,
                        Some(_) => {}
                        None => desyncs.push(finding),
                    }
                    for sibling in siblings {
                        if !desyncs.iter().any(|it| is_same(it, &sibling)) {
                            desyncs.push(sibling);
                        }
                    }
                    if is_silenced && plan.client.silenced.len() < MOST_DESYNCS {
                        continue;
                    }
                }
                // The leader alone still shows leaks and faults.
                run.clients.keep_only_the_leader();
                run.play(progress, &mut |clients, _| faults.note_new(clients))?;
                faults.count(&run.clients);
            }
            desyncs.extend(faults.findings(&self.sources));
            let mut report = self.report(run, settings, desyncs, compared, compared_until);
            report.warnings.extend(warnings);
            return Ok(Report { avoided: plan.avoided, ..report });
        }
    }

    /// The other desyncs with the same source, which silencing it will hide. They show once no client makes
    /// the calls of those found before. That is another game than the map's, so nothing else is taken from it.
    fn siblings(
        &self,
        first: &Desync,
        plan: &Plan,
        settings: &Settings,
        progress: Progress,
        warnings: &mut Vec<String>,
    ) -> Result<Vec<Finding>, CheckError> {
        let (mut plan, mut found) = (plan.clone(), Vec::new());
        if !first.may_have_siblings {
            return Ok(found);
        }
        let mut branches = Vec::from_iter(first.branch);
        (plan.client.muted, plan.client.steadied) = (first.calls.clone(), ASPECTS.into());
        for _ in 0..MOST_SIBLING_ROUNDS {
            let mut run = Run::start(&plan, settings)?;
            let difference = match run.play(progress, &mut |_, _| ()) {
                Ok(Some(difference)) if !run.clients.is_departure(difference) => difference,
                Ok(_) if run.stopped.is_none() => return Ok(found),
                // A scenario's step may need what a muted call would have made.
                _ => break,
            };
            let Ok(next) = self.inquire(&plan, settings, &run, difference, progress) else { break };
            let client = &mut plan.client;
            match next.source {
                Some(other) if next.source != first.source && !client.silenced.contains(&other) => {
                    client.silenced.push(other);
                    continue;
                }
                _ if next.calls.iter().all(|call| client.muted.contains(call)) => break,
                _ => client.muted.extend(next.calls),
            }
            if next.source == first.source && next.branch.is_none_or(|branch| !branches.contains(&branch)) {
                branches.extend(next.branch);
                found.push(next.finding);
            }
        }
        warnings.push(format!("{}: this desync may hide others with the same cause", first.finding.place));
        Ok(found)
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
        let mut run = Run::start(&Plan { retraced: Some(known), ..plan.clone() }, settings)?;
        let mut inquiry = Inquiry::new(known);
        let again = run.play(progress, &mut |clients, difference| inquiry.follow(clients, difference))?;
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
        let Run { mut clients, players, mut timeline, stopped, .. } = run;
        let (end, seats) = (clients.time(), clients.seats.len());
        let unmodelled = crate::report::unmodelled(clients.members.iter().map(|member| &member.game));
        let warnings = self.warnings().iter().cloned().chain(players.steps_left(end)).collect();
        let leader = clients.leader();
        timeline.sample(leader);
        let env = leader.env();
        let (lost, costs) = (env.unreachable_objects(), env.scripts.costs());
        timeline.add_losses(lost.iter().map(leaks::time_of).collect());
        findings.extend(leaks::findings(&lost, env.scripts, end, &self.sources));
        let profile = Profile::new(
            costs,
            settings.options.op_limit.filter(|_| !env.scripts.is_lua()),
            env.scripts,
            &self.sources,
        );
        for finding in &mut findings {
            let action = players.record.iter().find(|(time, _)| Some(*time) == finding.action_time);
            finding.after = action.map(|(_, line)| line.clone());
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
            avoided: Vec::new(),
            warnings,
            error: stopped,
            picture: settings.draws_picture.then(|| leader.game.picture()),
        }
    }
}

fn is_same(a: &Finding, b: &Finding) -> bool {
    (&a.place, &a.subject) == (&b.place, &b.subject)
}

/// Also tells whether it has changed the plan so that this desync will not arise again.
fn silence(
    Desync { mut finding, source, .. }: Desync,
    plan: &mut Plan,
    settings: &Settings,
    run: &Run,
    difference: Difference,
    progress: Progress,
) -> Result<(Finding, bool), CheckError> {
    if let Some(source) = source.filter(|source| !plan.client.silenced.contains(source)) {
        plan.client.silenced.push(source);
        return Ok((finding, true));
    }
    if internal::scripts(&run.clients.members[0].game).is_lua()
        && let Some(aspect) = aspect_behind(difference, plan, settings, progress)?
    {
        blame_aspect(&mut finding, aspect);
        plan.client.steadied.push(aspect);
        return Ok((finding, true));
    }
    Ok((finding, false))
}

/// The one way in which Lua VMs differ without which this difference does not arise.
fn aspect_behind(
    known: Difference,
    plan: &Plan,
    settings: &Settings,
    progress: Progress,
) -> Result<Option<Aspect>, CheckError> {
    for aspect in ASPECTS.into_iter().filter(|aspect| !plan.client.steadied.contains(aspect)) {
        let mut client = plan.client.clone();
        client.steadied.push(aspect);
        let mut run = Run::start(&Plan { client, ..plan.clone() }, settings)?;
        run.length = known.time;
        if run.play(progress, &mut |_, _| ())? != Some(known) {
            return Ok(Some(aspect));
        }
    }
    Ok(None)
}
