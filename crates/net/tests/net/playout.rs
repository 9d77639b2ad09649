use muster_net::Playout;

const FRAME: f32 = 1.0 / 60.0;

/// Over the last ten of thirty seconds: the most steps in hand, and the frames in which the picture stood still.
fn play(steps_a_turn: u64, delay_of_turn: impl Fn(u64) -> f32) -> (u64, u32) {
    let (mut playout, mut turns, mut played, mut shown) = (Playout::default(), 0, 0, 0.0);
    let (mut most_in_hand, mut stalls) = (0, 0);
    for frame in 0..1800 {
        while (turns * steps_a_turn) as f32 * 0.025 + delay_of_turn(turns) <= frame as f32 * FRAME {
            turns += 1;
        }
        played += playout.steps_due(FRAME, turns * steps_a_turn - played);
        let before = std::mem::replace(&mut shown, played as f32 + playout.share_of_step());
        if frame >= 1200 {
            most_in_hand = most_in_hand.max(turns * steps_a_turn - played);
            stalls += u32::from(shown <= before);
        }
    }
    (most_in_hand, stalls)
}

#[test]
fn a_calm_line_costs_little_delay() {
    let (in_hand, stalls) = play(1, |_| 0.01);
    assert!(in_hand <= 3 && stalls <= 2, "{in_hand} {stalls}");
}

#[test]
fn a_jittery_line_still_plays_smoothly() {
    let (in_hand, stalls) = play(4, |turn| 0.05 + (turn * 37 % 11) as f32 * 0.01);
    assert!(in_hand <= 12 && stalls <= 6, "{in_hand} {stalls}");
}

#[test]
fn the_delay_of_a_stall_is_made_up() {
    for stall in [0.5, 5.0] {
        let (in_hand, _) = play(1, |turn| if turn == 40 { stall } else { 0.01 });
        assert!(in_hand <= 4, "{in_hand}");
    }
}
