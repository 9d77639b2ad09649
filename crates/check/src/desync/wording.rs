//! Puts a desync into words.

use muster_game::{Game, internal};
use muster_script::observe::{Aspect, Call, Source};

use super::blame::{Link, Step};
use crate::clients::Member;
use crate::finding::{Cause, Finding, Kind, Place};
use crate::sources::Sources;
use crate::wrappers::without_hooks;

/// Of a longer chain, the middle is left out.
const MOST_CAUSES: usize = 6;

fn client(member: &Member) -> String {
    format!("Player({})'s client", member.player.number())
}

fn written(call: &Call) -> String {
    format!("{}({})", call.native, call.arguments.join(", "))
}

pub(super) fn finding(
    members: [&Member; 2],
    indices: [Option<usize>; 2],
    chain: &[Link],
    source: Option<Source>,
    sources: &Sources,
) -> Finding {
    let calls = [0, 1].map(|side| indices[side].and_then(|index| members[side].log.calls.get(index)));
    let [leader, other] = members.map(client);
    let (side, message, label) = match calls {
        [Some(ours), Some(theirs)] if ours.native == theirs.native => (
            0,
            format!("{} gets different arguments on different clients", ours.native),
            format!("{} on {leader}, but {} on {other}", written(ours), written(theirs)),
        ),
        [Some(ours), Some(theirs)] => (
            0,
            format!("{} runs on one client where {} runs on another", ours.native, theirs.native),
            format!("{} on {leader}, but {} on {other}", written(ours), written(theirs)),
        ),
        [Some(call), None] => {
            (0, one_sided(call), format!("{} on {leader}, but not on {other}", written(call)))
        }
        [None, Some(call)] => {
            (1, one_sided(call), format!("{} on {other}, but not on {leader}", written(call)))
        }
        [None, None] => (
            0,
            format!(
                "the game went differently on {leader} and {other}, though their scripts made the same calls"
            ),
            "this was the last shared call".to_owned(),
        ),
    };
    let member = members[side];
    let call = calls[side].or(member.log.calls.last());
    let frames = call.map(|call| internal::scripts(&member.game).frames_of(call.stack)).unwrap_or_default();
    let native = call.map_or("", |call| call.native);
    let frames = without_hooks(frames, native);
    let [ours, theirs] = members.map(|member| &member.log.calls);
    let message = match calls[side].is_some() && super::first_difference(ours, theirs).is_none() {
        true => format!("{native} comes in another order on each client, and the results differ"),
        false => message,
    };
    Finding {
        message,
        label,
        action_time: member
            .game
            .time()
            .checked_sub(Game::STEP)
            .filter(|_| call.is_some_and(|it| it.is_by_player)),
        causes: causes(members[0], chain, sources),
        help: help(call, source, calls.iter().all(Option::is_some)).to_owned(),
        ..Finding::new(Kind::Desync, native, &frames, member.game.time(), sources)
    }
}

/// Ends the chain of causes with something that no trace shows.
pub(crate) fn blame_aspect(finding: &mut Finding, aspect: Aspect) {
    let (why, help) = match aspect {
        Aspect::Order => (
            "the order of `pairs` and `next` differs between clients",
            "keep the keys in an array and use ipairs, or sort them first",
        ),
        Aspect::Collection => (
            "garbage is collected at other moments on each client",
            "let neither `__gc` nor what a weak table still holds decide anything in the game",
        ),
        Aspect::Clock => {
            ("os.clock, os.time and os.date differ between clients", "measure game time with a timer")
        }
        Aspect::Addresses => (
            "the address that tostring shows differs between clients",
            "number the objects yourself as you make them",
        ),
    };
    finding.help = help.to_owned();
    match finding.causes.last_mut() {
        Some(last) => last.message = format!("{}: {why}", last.message),
        None => finding.causes.push(Cause {
            message: why.to_owned(),
            place: finding.place.clone(),
            game_seconds: finding.game_seconds,
            excerpt: finding.excerpt.clone(),
        }),
    }
}

fn one_sided(call: &Call) -> String {
    match call.only_makes {
        Some(kind) => format!("{} makes a shared handle ({kind}) on only some clients", call.native),
        None if call.native.starts_with("GetRandom") => {
            format!("{} draws from the shared random numbers on only some clients", call.native)
        }
        None => format!("{} changes the game on only some clients", call.native),
    }
}

fn help(call: Option<&Call>, source: Option<Source>, is_made_by_both: bool) -> &'static str {
    match (call.and_then(|call| call.only_makes), source.map(|source| source.native)) {
        (Some("effect"), _) => {
            "make the effect on every client, and hide it from some with an empty model path"
        }
        (Some(_), _) => "make the object on every client, before the local branch",
        (_, Some("GetLocalPlayer")) if !is_made_by_both => {
            "make this call on every client, and keep only camera, sound, text and colour in the local branch"
        }
        _ => "keep the value for what is seen and heard, or send one client's to all with BlzSendSyncData",
    }
}

/// What each family of natives depends on.
fn why_it_differs(native: &str) -> &'static str {
    match native {
        "GetLocalPlayer" => "is another player on each client",
        _ if native.contains("Camera") => "depends on each player's camera",
        _ if native.contains("Sound") => "depends on each player's language and sound settings",
        _ if native.ends_with(['X', 'Y', 'Z']) => "depends on each player's graphics and frame rate",
        _ if ["Name", "Tooltip", "Description", "Locale", "Localized"]
            .iter()
            .any(|it| native.contains(it)) =>
        {
            "depends on each player's language"
        }
        _ => "depends on each player's window and interface",
    }
}

fn causes(leader: &Member, chain: &[Link], sources: &Sources) -> Vec<Cause> {
    let scripts = internal::scripts(&leader.game);
    let mut causes: Vec<Cause> = Vec::new();
    for link in chain.iter().filter(|link| link.site.line > 0) {
        let frame = scripts.frame_at(link.site);
        let (mut message, wanted) = match link.step {
            Step::Source(Source { native, .. }) => (format!("{native} {}", why_it_differs(native)), native),
            Step::Branch => ("the clients branch apart here".to_owned(), ""),
            Step::Store => ("what this stores differs between clients".to_owned(), ""),
        };
        let place = Place::of(&frame, sources);
        if let Some(same_line) =
            causes.pop_if(|last| (&last.place.file, last.place.line) == (&place.file, place.line))
        {
            message = match link.step {
                Step::Source(_) => format!("{}: {message}", same_line.message),
                _ => same_line.message,
            };
        }
        let excerpt = sources.excerpt(&frame, wanted);
        causes.push(Cause { message, place, game_seconds: link.time.as_secs_f64(), excerpt });
    }
    if causes.len() > MOST_CAUSES {
        causes.drain(MOST_CAUSES / 2..causes.len() - MOST_CAUSES / 2);
    }
    causes
}
