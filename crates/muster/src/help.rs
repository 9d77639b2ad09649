//! The examples at the end of each `--help`.

pub const MUSTER: &str = "\
Examples:
  muster play MyMap.w3x
  muster host MyMap.w3x
  muster join 192.168.1.20
  muster run MyMap.w3x --for 10m --picture end.png
  muster test MyMap.w3x tests.j --junit report.xml
  muster check MyMap.w3x --explore --html report.html
  muster inspect unit hfoo

Bundled maps: bundled:heron-mere (melee for 2), bundled:rimewatch (melee for 4), bundled:three-fords (the default).

Exit status: 0 done; 1 failed tests, findings, or a script that `compile` rejects; 2 input or usage that cannot be run.";

#[cfg(feature = "client")]
pub const PLAY: &str = "\
Examples:
  muster play                                         # the bundled map
  muster play MyMap.w3x --data /games/warcraft3       # with your own game's numbers and art
  muster play game.save                               # carry on
  muster play MyMap.w3x --for 2m --screenshot at2.png # needs no display";

pub const RUN: &str = "\
Examples:
  muster run MyMap.w3x --for 10m --picture end.png
  muster run MyMap.w3x --computers --races orc,undead --seed 7 --json
  muster run MyMap.w3x --for 5m --save game.save
  muster run game.save --for 5m    # carry on
  muster run experiment.j --for 0s # only its `main`, in a flat arena";

pub const BATCH: &str = "\
Examples:
  muster batch MyMap.w3x --games 100
  muster batch MyMap.w3x --races orc,undead --difficulty hard,easy --csv games";

pub const TEST: &str = "\
Examples:
  muster test library.j tests.j                    # in a flat arena
  muster test MyMap.w3x tests.j --junit report.xml # after the map's `main`
  muster test tests.lua --filter inventory --watch";

pub const CHECK: &str = "\
Examples:
  muster check MyMap.w3x --explore --for 10m --html report.html
  muster check MyMap.w3x --fail-on desync,dead-thread
  muster check MyMap.w3x --write-baseline known.json # accept today's findings
  muster check MyMap.w3x --baseline known.json       # fail only on new ones";

pub const COMPILE: &str = "\
Examples:
  muster compile MyMap.w3x
  muster compile --strict library.j war3map.j
  muster compile --bare common.j Blizzard.j war3map.j # against your own natives and helpers";

pub const INSPECT: &str = "\
Examples:
  muster inspect MyMap.w3x
  muster inspect game.save
  muster inspect unit h000 --map MyMap.w3x
  muster inspect coverage --json";

pub const EXTRACT: &str = "\
Examples:
  muster extract MyMap.w3x unpacked # `muster run unpacked` plays the folder
  muster extract MyCampaign.w3n maps";

pub const HOST: &str = "\
Examples:
  muster host MyMap.w3x --name Ann
  muster host MyMap.w3x --dedicated --players 4 --observers 2
  muster host evening.save # resume";

pub const JOIN: &str = "\
Examples:
  muster join 192.168.1.20 --name Bob
  muster join 192.168.1.20:7000 --map maps # use your own copy of the map
  muster join localhost --headless --race orc --for 5m";

pub const COMPLETIONS: &str = "\
Examples:
  muster completions bash > ~/.local/share/bash-completion/completions/muster
  muster completions zsh > ~/.zfunc/_muster # a folder in $fpath
  muster completions fish > ~/.config/fish/completions/muster.fish
  muster completions powershell >> $PROFILE";

#[cfg(test)]
mod tests {
    use clap::{CommandFactory, Parser};

    use crate::Cli;

    #[test]
    fn every_command_has_examples_that_it_accepts() {
        for command in Cli::command().get_subcommands() {
            let (name, help) = (command.get_name(), command.get_after_help().cloned().unwrap_or_default());
            let help = help.to_string();
            let examples: Vec<_> = help.lines().filter(|line| line.starts_with("  muster ")).collect();
            assert!(!examples.is_empty(), "`muster {name} --help` has no examples");
            for example in examples {
                let words = example.split(['#', '>']).next().unwrap().split_whitespace();
                assert_eq!(
                    Cli::try_parse_from(words).err().map(|error| error.to_string()),
                    None,
                    "{example}"
                );
            }
        }
    }
}
