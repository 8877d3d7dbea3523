use sakusen::base::Dice;
use sakusen::files::GameId;

use crate::engine::Engine;

const COMMANDS: &str = "usi ugi setoption position position go go go stop ponderhit query do do do do do do undo pos xfen help";
const WORDS: &str = "startpos moves moves fen xfen a b c d 3 7 8 0 a1 b2 c3 a2 c1 b1 rp ss pr name value seed \
    throws move_limit move_overhead allocation even btime wtime binc winc p1time p2inc byoyomi movetime \
    depth nodes infinite ponder result p1turn -1 1e99 nan inf 18446744073709551616 4294967295 7/7/7/7/7/2X4 \
    3/1x1/3 XXXXXXX/7/7/7/7/7 O X 手 \u{0} \u{1b}[2J \u{fffd} ／";

#[test]
fn whatever_is_said_each_go_gets_one_bestmove_and_the_session_ends() {
    let [commands, words] = [COMMANDS, WORDS].map(|list| list.split(' ').collect::<Vec<_>>());
    let seatings = GameId::all().filter_map(|game| game.seating().ok());
    for (seating, seed) in seatings.flat_map(|seating| (0..40).map(move |seed| (seating, seed))) {
        let (mut engine, mut dice) = (Engine::new(seating.usual_strategy), Dice::new(seed, 0));
        let (mut asked, mut lines) = (0, Vec::new());
        for _ in 0..150 {
            let command = *dice.pick(&commands);
            let count = if dice.chance(0.5) { 1 } else { dice.below(7) };
            let args: Vec<_> = (0..count).map(|_| *dice.pick(&words)).collect();
            asked += usize::from(command == "go");
            lines.extend(engine.send(&format!("{command} {}", args.join(" "))));
            if dice.chance(0.5) {
                lines.extend(engine.think(2));
            }
        }
        assert_eq!(engine.send("isready"), ["readyok"]);
        engine.session.hear_end();
        lines.extend(engine.think(2));
        assert!(engine.session.is_over(), "seed {seed}");
        assert!(!lines.concat().contains(char::is_control), "seed {seed}");
        lines.retain(|line| line.starts_with("bestmove"));
        assert!(lines.iter().all(|line| line.split(' ').count() == 2));
        assert_eq!(lines.len(), asked, "seed {seed}");
    }
}
