use muster_sim::Point;
use muster_sound::Cue;

use crate::*;

#[test]
fn every_cue_is_audible_short_and_unclipped() {
    let mut studio = Studio::new("");
    studio.render(0.1);
    for cue in Cue::ALL {
        studio.mixer.cue(cue, None);
        let peak = studio.render(3.5).0.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        assert!((0.04..0.95).contains(&peak), "{cue:?} peaks at {peak}");
        assert_eq!(studio.render(0.1).loudness(), 0.0, "{cue:?}");
    }
}

#[test]
fn a_hundred_blows_are_as_loud_as_one_and_no_two_are_alike() {
    let mut studio = Studio::new("");
    studio.render(0.1);
    let [one, hundred] = [1, 100].map(|count| {
        (0..count).for_each(|_| studio.mixer.cue(Cue::MeleeHit, None));
        studio.render(0.5)
    });
    assert!(hundred.loudness() < 1.3 * one.loudness());
    assert_ne!(one.0, hundred.0);
}

#[test]
fn a_cue_comes_from_its_place() {
    let mut studio = Studio::new("");
    let [west, far] = [-1000.0, 5000.0].map(|x| {
        studio.mixer.cue(Cue::Hammer, Some(Point::new(x, 0.0)));
        studio.render(0.5)
    });
    assert!(west.side(0) > 1.5 * west.side(1));
    assert_eq!(far.loudness(), 0.0);
}

#[test]
fn only_the_interface_is_heard_during_a_pause() {
    let mut studio = Studio::new("");
    studio.mixer.set_paused(true);
    let heard = [Cue::Blast, Cue::Click].map(|cue| {
        studio.mixer.cue(cue, None);
        studio.render(0.5).loudness() > 0.0
    });
    assert_eq!(heard, [false, true]);
}
