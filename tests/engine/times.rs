use crate::engine::Engine;

/// The ms that an `even` allocation, which takes all it may, thinks after `commands`.
fn time_taken(commands: &str) -> u32 {
    let mut engine = Engine::connect_four();
    engine.send(&format!("setoption name allocation value even; {commands}"));
    let lines = engine.think(u32::MAX);
    let mut words = lines[lines.len() - 2].split(' ').skip_while(|&word| word != "time");
    words.nth(1).unwrap().parse().unwrap()
}

#[test]
fn a_move_leaves_the_overhead_of_the_time_that_is_usable_on_it() {
    // Each clock keeps 30 ms, and sudden death as much for each of 21 moves, up to 3/4 of its time.
    for (commands, expected) in [
        ("usi; go btime 900 wtime 9000", 240),
        ("usi; do a; go btime 9000 wtime 400", 70),
        ("usi; go btime 0 wtime 0 byoyomi 50", 20),
        ("usi; go btime 100 wtime 100 byoyomi 100", 170),
        ("usi; go btime 0 wtime 0 binc 1100 winc 0", 100),
        ("ugi; go p1time 100 p2time 100 p1inc 1100 p2inc 1100", 70),
        ("ugi; go p1time -5 p2time 100", 0),
        ("ugi; go p1time 0 p2time 0 p1inc 0 p2inc 0", 0),
        ("ugi; go p1time 0 p2time 100 movetime 100", 0),
        ("ugi; go p1time 0 p2time 0 movetime 100", 70),
        ("ugi; position fen 7/7/7/7/7/7 y 1; go p1time 9000 p2time 400", 70),
        ("usi; go ponder btime 0 wtime 0 byoyomi 50; ponderhit", 20),
        ("ugi; go movetime 100", 70),
        ("ugi; go movetime 20", 8),
        ("usi; setoption name move_overhead value 0; go movetime 100", 100),
    ] {
        let taken = time_taken(commands);
        // The watch goes on with each reading, and the first iteration is always finished.
        assert!((expected..=expected + 10).contains(&taken), "{commands}: {taken}");
    }
}
