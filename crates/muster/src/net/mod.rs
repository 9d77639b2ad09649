//! `muster host` and `muster join`.

mod headless;
#[cfg(feature = "client")]
mod window;

use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use clap::Args;
use muster_game::{Inputs, Race, Stage};
use muster_net::{DEFAULT_LISTEN, Guest, Home, Host, Hosting, Rules, Speed, limits};

use self::headless::Errand;
use crate::Verdict;
use crate::options::{self, DataOptions, GameOptions, RaceName};
use crate::output::{self, Output, note};

#[derive(Args)]
pub struct HostArguments {
    /// A map (.w3x, .w3m or a folder), on disk or inside --data, or the save of a multiplayer game
    /// [default: the bundled map]
    map: Option<PathBuf>,
    /// Open no window and take no slot. The game starts when --players are ready
    #[arg(long)]
    dedicated: bool,
    /// Where to listen. With port 0 the system chooses one
    #[arg(long, value_name = "ADDRESS:PORT", default_value = DEFAULT_LISTEN)]
    listen: String,
    /// Start once this many people are in slots and ready [default: with --dedicated, one for each open slot]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=24))]
    players: Option<u8>,
    /// How many may observe
    #[arg(long, value_name = "N", default_value_t = Rules::default().most_observers,
        value_parser = clap::value_parser!(u8).range(..=i64::from(limits::OBSERVERS)))]
    observers: u8,
    /// Game time for each second, or `max` to run as fast as the slowest player
    #[arg(long, value_name = "TIMES", default_value = "1", value_parser = speed)]
    speed: Speed,
    /// End the game for everyone after this much game time
    #[arg(long = "for", value_name = "TIME", value_parser = options::time)]
    length: Option<Duration>,
    /// Have everyone save when that time is up, and write the host's save here
    #[arg(long, value_name = "FILE", requires = "length", requires = "dedicated")]
    save: Option<PathBuf>,
    /// How long the game waits for one player before it goes on without them [default: 45s]
    #[arg(long, value_name = "TIME", value_parser = options::time)]
    patience: Option<Duration>,
    /// How long a player may stay away before they lose their place [default: 10m]
    #[arg(long, value_name = "TIME", value_parser = options::time)]
    drop_after: Option<Duration>,
    #[command(flatten)]
    member: MemberOptions,
    #[command(flatten)]
    game_options: GameOptions,
}

#[derive(Args)]
pub struct JoinArguments {
    /// The host's name or address, with its port unless that is 6112
    address: String,
    /// Open no window: be ready at once, and give no orders
    #[arg(long)]
    headless: bool,
    /// A copy of the map, or a folder of maps, so that the host need not send it. Repeatable
    #[arg(long, value_name = "PATH")]
    map: Vec<PathBuf>,
    /// Leave after this much game time
    #[arg(long = "for", value_name = "TIME", value_parser = options::time, requires = "headless")]
    length: Option<Duration>,
    /// The race to choose
    #[arg(long, ignore_case = true, requires = "headless")]
    race: Option<RaceName>,
    /// The team to choose, counted from 1
    #[arg(long, value_name = "N", requires = "headless", value_parser = clap::value_parser!(u8).range(1..=24))]
    team: Option<u8>,
    /// If the players' game data differs, agree to play with the stand-in set
    #[arg(long, requires = "headless")]
    stand_in: bool,
    /// How long to keep trying after the connection is lost [default: 5m]
    #[arg(long, value_name = "TIME", value_parser = options::time)]
    retry_for: Option<Duration>,
    #[command(flatten)]
    member: MemberOptions,
}

#[derive(Args)]
struct MemberOptions {
    /// What the others see you as [default: the name in the settings, or your account's]
    #[arg(long)]
    name: Option<String>,
    /// What it takes to join
    #[arg(long, env = "MUSTER_PASSWORD", hide_env_values = true)]
    password: Option<String>,
    /// Watch, and take no slot
    #[arg(long)]
    observe: bool,
    /// Write a replay here. A window otherwise writes one among your replays
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    data: DataOptions,
}

impl MemberOptions {
    fn guest(&self, address: &str) -> Guest {
        let name = self.name.clone().unwrap_or_else(muster_net::default_name);
        let mut guest = Guest::new(address, name, Home::of_user());
        guest.password = self.password.clone().filter(|password| !password.is_empty());
        (guest.observes, guest.data) = (self.observe, self.data.paths());
        guest.record.clone_from(&self.record);
        guest
    }
}

fn speed(text: &str) -> Result<Speed, String> {
    match text.parse() {
        Ok(times @ 0.1..=1000.0) => Ok(Speed::Times(times)),
        _ if text == "max" => Ok(Speed::Most),
        _ => Err("expected a number from 0.1 to 1000, or `max`".to_owned()),
    }
}

pub fn host(arguments: HostArguments, output: &mut Output) -> Result<Verdict> {
    let HostArguments { map, dedicated, listen, member, game_options, save, .. } = arguments;
    save.as_deref().map_or(Ok(()), output::check_save_path)?;
    let inputs =
        member.data.added_to(map.map_or(Inputs::new(Stage::Bundled), |path| Inputs::from_paths([path])));
    let (mut guest, mut options, usual) = (member.guest(""), game_options.options(), Rules::default());
    if !game_options.has_seed() {
        options.seed = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64;
    }
    let rules = Rules {
        password: guest.password.clone(),
        is_dedicated: dedicated,
        starts_with: arguments.players,
        most_observers: arguments.observers,
        speed: arguments.speed,
        length: arguments.length,
        saves_at_end: save.as_ref().map(|path| path.file_stem().unwrap_or_default().to_string_lossy().into()),
        patience: arguments.patience.unwrap_or(usual.patience),
        drops_after: arguments.drop_after.unwrap_or(usual.drops_after),
    };
    let hosting = Hosting { inputs, options, listen, rules };
    if !dedicated {
        return window::host(hosting, guest, member.name.is_some(), output);
    }
    guest.name = member.name.unwrap_or_else(|| "Host".into());
    let (host, peer) = Host::open(hosting, guest)?;
    output::warn(peer.scenario().iter().flat_map(|scenario| scenario.warnings()));
    tell_addresses(&host);
    headless::run(peer, Some(host), &Errand { save, is_host: true, ..Errand::default() }, output)
}

fn tell_addresses(host: &Host) {
    note(format_args!("Listening on {}. Friends type:", host.listening()));
    host.addresses().into_iter().for_each(|address| note(format_args!("  muster join {address}")));
}

pub fn join(arguments: JoinArguments, output: &mut Output) -> Result<Verdict> {
    let JoinArguments { address, headless, map, length, race, team, stand_in, retry_for, member } = arguments;
    let mut guest = member.guest(&address);
    guest.maps = map.into_iter().chain([PathBuf::from(".")]).collect();
    guest.retries_for = retry_for.unwrap_or(guest.retries_for);
    if !headless {
        return window::join(guest, member.name.is_some(), output);
    }
    let (race, team) = (race.map(Race::from), team.map(|team| team - 1));
    let errand = Errand { length, race, team, accepts_stand_in: stand_in, ..Errand::default() };
    headless::run(muster_net::Peer::join(guest), None, &errand, output)
}

#[cfg(not(feature = "client"))]
mod window {
    use anyhow::{Result, bail};
    use muster_net::{Guest, Hosting};

    use crate::Verdict;
    use crate::output::Output;

    pub fn host(_: Hosting, _: Guest, _: bool, _: &mut Output) -> Result<Verdict> {
        bail!("this build has no window: add --dedicated")
    }

    pub fn join(_: Guest, _: bool, _: &mut Output) -> Result<Verdict> {
        bail!("this build has no window: add --headless")
    }
}
