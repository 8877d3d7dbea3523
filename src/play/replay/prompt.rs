//! What a match that waits for a person offers them.

use serde::Serialize;

use super::Replay;
use crate::base::{Lang, Text};
use crate::language::Call;
use crate::play::scene::{Look, Rect, Theme};

/// One thing that the person can order now, or could if it were doable.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Order {
    /// What to add to the takeover's orders.
    pub call: Call,
    /// The words on its button.
    pub label: Text,
    /// The heading of its row of buttons.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group: Option<Text>,
    /// Where it can be clicked: left, top, width and height, as shares of the picture.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spot: Option<[f32; 4]>,
    /// The key that gives it, if a drill offers it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<char>,
    /// Why it is not doable.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refusal: Option<Text>,
}

impl Replay {
    /// Whether it ends where the match waits for a person's order.
    pub fn is_waiting(&self) -> bool {
        self.record.waiting_for().is_some()
    }

    /// What the person can choose from; nothing unless the match waits for them, or they drive it
    /// against the clock.
    pub fn orders(&self) -> Vec<Order> {
        let person = self.record.person.as_ref().filter(|it| it.waiting || it.practice.is_some());
        let Some(side) = person.map(|person| person.side) else { return Vec::new() };
        let frame = self.scene(self.duration(), Look { lang: Lang::En, theme: Theme::Light }).frame;
        let (width, height) = (frame.width(), frame.height());
        let shares = |spot: Rect| {
            [
                (spot.left - frame.left) / width,
                (spot.top - frame.top) / height,
                spot.width() / width,
                spot.height() / height,
            ]
        };
        let offers = self.film.offers(side).into_iter();
        offers
            .map(|(offer, refusal)| Order {
                call: offer.call,
                label: offer.label,
                group: offer.group,
                spot: offer.spot.map(shares),
                key: offer.key,
                refusal,
            })
            .collect()
    }
}
