//! The states of a match, moment by moment, behind an interface that names no game.

use crate::play::offer::judged_offers;
use std::sync::Arc;

use serde_json::json;

use crate::base::{Millis, Problems, Side, Text};
use crate::language::catalogue::Catalogue;
use crate::play::scene::{LegendEntry, Look, Scene};
use crate::play::{
    Mention, Narrated, Offer, Outcome, Record, Recorder, Reel, Report, Reporter, ScorePart,
    Transcript, View,
};
use crate::text;

/// How long the replay waits for the move that never came.
const FAULT_LASTS: Millis = Millis(1000);

/// What happened in a match, apart from its states.
pub struct Story {
    /// Its result, events and hash.
    pub report: Report,
    /// The step that decided it; none while it waits for a person.
    pub ruling: Option<Text>,
    /// Its moments in order; at least one.
    pub frames: Vec<Frame>,
    /// Its decisions, in the order of the record.
    pub decisions: Vec<Decided>,
    /// The events worth telling, in order.
    pub mentions: Vec<Mentioned>,
}

/// A moment at which something happened.
pub struct Frame {
    /// When.
    pub ms: Millis,
    /// The scores afterwards.
    pub score: [i32; 2],
    /// What each side is busy with afterwards.
    pub activities: [Option<&'static str>; 2],
}

/// A decision.
pub struct Decided {
    /// When.
    pub ms: Millis,
    /// Whose.
    pub side: Side,
    /// The action in words.
    pub action: Text,
    /// Whether it is only a leg of a longer action.
    pub leg: bool,
    /// Whether it can be the last decision of its side going on, rather than a new move like it.
    pub may_repeat: bool,
}

/// An event in words.
pub struct Mentioned {
    /// When.
    pub ms: Millis,
    /// Whose.
    pub side: Side,
    /// How many decisions came before it.
    pub after_decisions: usize,
    /// What happened.
    pub mention: Mention,
}

/// A played match that can be asked about any of its frames and decisions.
pub trait Film {
    /// Its game's declarations.
    fn catalogue(&self) -> &'static Catalogue;

    /// What happened.
    fn story(&self) -> &Story;

    /// The clock at `ms`, which lies in frame number `frame`.
    fn clock(&self, frame: usize, ms: Millis) -> String;

    /// The score sheet of a frame.
    fn breakdown(&self, frame: usize) -> Vec<ScorePart>;

    /// The picture at `ms`, which lies in frame number `frame`.
    fn scene(&self, frame: usize, ms: Millis, look: Look) -> Scene;

    /// The marks in its pictures.
    fn legend(&self, look: Look) -> Vec<LegendEntry>;

    /// The value of the quantity `name` as decision number `decision` saw it.
    fn measure(&self, decision: usize, name: &str) -> f64;

    /// What `side` is offered at the last frame, each with why it is not doable, if it is not.
    fn offers(&self, side: Side) -> Vec<(Offer, Option<Text>)>;
}

struct FilmOf<G: Narrated> {
    setup: Arc<G::Setup>,
    story: Story,
    /// The state after each frame.
    states: Vec<G::State>,
    /// The state that each decision saw.
    seen: Vec<G::State>,
    events: Vec<(Millis, Side, G::Event)>,
}

/// Plays the decisions of `record` again, and keeps every state.
pub(crate) fn film<G: Narrated>(
    setup: Arc<G::Setup>,
    record: &Record,
) -> Result<Box<dyn Film>, Problems> {
    let mut camera = Camera::<G> {
        setup: &setup,
        reporter: Reporter::default(),
        has_acted: [false; 2],
        frames: Vec::new(),
        decisions: Vec::new(),
        mentions: Vec::new(),
        states: Vec::new(),
        seen: Vec::new(),
        events: Vec::new(),
    };
    let ended = record.retrace(&*setup, &mut camera)?;
    let transcript = record.transcript.as_ref().filter(|_| ended.is_none());
    let forfeit = transcript.and_then(|transcript| camera.forfeit(transcript));
    let (ended, ruling) = ended.map(|outcome| (outcome, G::ruling(&outcome))).or(forfeit).unzip();
    let Camera { reporter, frames, decisions, mentions, states, seen, events, .. } = camera;
    let outcome = match (ended, frames.last()) {
        (Some(outcome), _) => outcome,
        (None, Some(last)) if record.waiting_for().is_some() => {
            Outcome { winner: None, decided_by: "unfinished", end_ms: last.ms, score: last.score }
        }
        (None, _) => return Err(Record::mismatch()),
    };
    let story = Story {
        report: reporter.finish(record.seed, outcome),
        ruling,
        frames,
        decisions,
        mentions,
    };
    Ok(Box::new(FilmOf::<G> { setup, story, states, seen, events }))
}

impl<G: Narrated> Film for FilmOf<G> {
    fn catalogue(&self) -> &'static Catalogue {
        G::catalogue()
    }

    fn story(&self) -> &Story {
        &self.story
    }

    fn clock(&self, frame: usize, ms: Millis) -> String {
        G::clock(&self.setup, &self.states[frame], ms)
    }

    fn breakdown(&self, frame: usize) -> Vec<ScorePart> {
        G::breakdown(&self.setup, &self.states[frame])
    }

    fn scene(&self, frame: usize, ms: Millis, look: Look) -> Scene {
        G::scene(
            &Reel { setup: &*self.setup, states: &self.states, events: &self.events, frame, ms },
            look,
        )
    }

    fn legend(&self, look: Look) -> Vec<LegendEntry> {
        G::legend(look)
    }

    fn measure(&self, decision: usize, name: &str) -> f64 {
        let view = View::<G> {
            setup: &self.setup,
            state: &self.seen[decision],
            side: self.story.decisions[decision].side,
        };
        G::quantity(name).map_or(f64::NAN, |quantity| G::measure(view, quantity).value())
    }

    fn offers(&self, side: Side) -> Vec<(Offer, Option<Text>)> {
        let judged = |state| judged_offers(View::<G> { setup: &self.setup, state, side });
        let offers = self.states.last().map(judged).unwrap_or_default().into_iter();
        offers.map(|(offer, attempt)| (offer, attempt.err().map(G::refusal_text))).collect()
    }
}

struct Camera<'a, G: Narrated> {
    setup: &'a G::Setup,
    reporter: Reporter,
    /// Whether each side has had an event since it last decided.
    has_acted: [bool; 2],
    frames: Vec<Frame>,
    decisions: Vec<Decided>,
    mentions: Vec<Mentioned>,
    states: Vec<G::State>,
    seen: Vec<G::State>,
    events: Vec<(Millis, Side, G::Event)>,
}

impl<G: Narrated> Camera<'_, G> {
    /// Adds the moment at which the faults of `transcript` end the match, and gives their ruling.
    fn forfeit(&mut self, transcript: &Transcript) -> Option<(Outcome, Text)> {
        let (mut state, ms) = (self.states.last()?.clone(), self.frames.last()?.ms + FAULT_LASTS);
        let ((winner, score), mut deeds) = (transcript.forfeit(), Vec::new());
        for (side, fault) in transcript.offenders() {
            let (who, what) = (side.label(), fault.text());
            deeds.push(text!("{who}が{what}", "{who} {what}", who, what));
            let (mention, after_decisions) = (Mention::key(what)?, self.decisions.len());
            self.mentions.push(Mentioned { ms, side, after_decisions, mention });
            self.reporter.note(ms, side, &json!({"event": "fault", "cause": fault}));
            if winner.is_some() {
                G::show_fault(&mut state, side, fault);
            }
        }
        self.frames.push(Frame { ms, score, activities: [None; 2] });
        self.states.push(state);
        let outcome = Outcome { winner, decided_by: "fault", end_ms: ms, score };
        (!deeds.is_empty()).then(|| (outcome, Text::join(&deeds, &text!("、", ", "))))
    }
}

impl<G: Narrated> Recorder<G> for Camera<'_, G> {
    fn event(&mut self, ms: Millis, side: Side, event: G::Event) {
        self.reporter.note(ms, side, &event);
        self.has_acted[side] = true;
        let after_decisions = self.decisions.len();
        self.mentions.extend(G::mention(&event).map(|mention| Mentioned {
            ms,
            side,
            after_decisions,
            mention,
        }));
        self.events.push((ms, side, event));
    }

    fn decided(&mut self, view: View<G>, action: &G::Action) {
        self.decisions.push(Decided {
            ms: G::now(view.state),
            side: view.side,
            action: G::action_text(view, action),
            leg: G::is_leg(action),
            may_repeat: !std::mem::take(&mut self.has_acted[view.side]) || G::carries_on(action),
        });
        self.seen.push(view.state.clone());
    }

    fn settled(&mut self, state: &G::State) {
        let activities = Side::BOTH.map(|side| G::activity(state, side));
        self.frames.push(Frame {
            ms: G::now(state),
            score: G::score(self.setup, state),
            activities,
        });
        self.states.push(state.clone());
    }
}
