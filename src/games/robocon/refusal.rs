//! Why a block is not doable.

use super::action::Bottle;
use super::robot::Function;
use super::zones::Zone;
use crate::base::Text;
use crate::text;

/// The first thing found that stands in a block's way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Refusal {
    Lacks(Function),
    NoFullBloom,
    DieShows(u8),
    HoldsEnough(Bottle, u8),
    HoldsNone(Bottle),
    SupplyEmpty(Bottle),
    NoRoom,
    NotAtZone,
    WeedDown,
    WeedHeld,
    WeedSheltered,
    NoEmptyZoneInRange,
    EnoughInEveryZone,
    FoeInEveryZone,
    ZonesFull,
    EmptyZoneBelow(Zone),
    NoHalfBloom,
    NothingToRemove,
    NoTarget,
    OnlyRetryStandsWeeds,
    NoWeedDown,
    NoWeedStanding,
    NoWeedSheltered,
    NothingToRestore,
    NoEmptyZone,
    AlreadyThere,
}

impl Refusal {
    pub fn in_words(self) -> Text {
        match self {
            Self::Lacks(function) => {
                let function = function.label();
                text!(
                    "この機体には{function}の機構がない",
                    "this robot has no {function} mechanism",
                    function
                )
            }
            Self::NoFullBloom => text!("まだ満開ではない", "no full bloom yet"),
            Self::DieShows(face) => text!("サイコロはもう {face}", "the die already shows {face}"),
            Self::HoldsEnough(bottle, held) => {
                let bottle = bottle.label();
                text!("{bottle}をもう {held} 本持っている", "already holds {held} {bottle}", bottle)
            }
            Self::HoldsNone(bottle) => {
                let bottle = bottle.label();
                text!("{bottle}を持っていない", "holds no {bottle}", bottle)
            }
            Self::SupplyEmpty(bottle) => {
                let bottle = bottle.label();
                text!(
                    "補充場所に{bottle}が残っていない",
                    "no {bottle} is left in the supply",
                    bottle
                )
            }
            Self::NoRoom => text!("手持ちがいっぱいで空きがない", "no room in the hold"),
            Self::NotAtZone => text!("範囲内のゾーンの前にいない", "not at a zone in range"),
            Self::WeedDown => {
                text!("雑草が倒れているので置けない", "cannot place while a weed is down")
            }
            Self::WeedHeld => {
                text!("雑草を持っているので置けない", "cannot place while holding a weed")
            }
            Self::WeedSheltered => {
                text!(
                    "このルールでは雑草の避難中は置けない",
                    "these rules forbid placing while a weed is sheltered"
                )
            }
            Self::NoEmptyZoneInRange => {
                text!("対象のゾーンが空いていない", "no zone in question is empty")
            }
            Self::EnoughInEveryZone => {
                text!(
                    "対象のゾーンにはもう指定の本数を置いた",
                    "the zones in question already have enough of its own"
                )
            }
            Self::FoeInEveryZone => {
                text!("残りのゾーンには相手の桜がある", "the opponent is in every remaining zone")
            }
            Self::ZonesFull => text!("対象のゾーンが満杯", "the zones in question are full"),
            Self::EmptyZoneBelow(gap) => {
                text!(
                    "手前のゾーン {gap} が空なので置けない",
                    "cannot place above the empty zone {gap}"
                )
            }
            Self::NoHalfBloom => {
                text!(
                    "ゾーン 12 に置くには自分の色が 5 ゾーン必要",
                    "zone 12 needs its colour in five zones first"
                )
            }
            Self::NothingToRemove => {
                text!("対象のゾーンに相手の桜がない", "no opposing sakura in the zones in question")
            }
            Self::NoTarget => text!(
                "相手の雑草ゾーンに立っている雑草がない",
                "no opposing weed stands in its weed zone"
            ),
            Self::OnlyRetryStandsWeeds => {
                text!(
                    "このルールで雑草を戻せるのはリトライだけ",
                    "under these rules only a retry stands a weed up"
                )
            }
            Self::NoWeedDown => text!("倒れている雑草がない", "no weed is down"),
            Self::NoWeedStanding => {
                text!("雑草ゾーンに立っている雑草がない", "no weed stands in the weed zone")
            }
            Self::NoWeedSheltered => text!("避難している雑草がない", "no weed is sheltered"),
            Self::NothingToRestore => {
                text!("リトライで直るものがない", "a retry would mend nothing")
            }
            Self::NoEmptyZone => text!("空きゾーンがない", "no zone is empty"),
            Self::AlreadyThere => text!("もうそこにいる", "already there"),
        }
    }
}

impl Bottle {
    pub fn label(self) -> Text {
        match self {
            Self::Sakura => text!("桜", "sakura"),
            Self::Herbicide => text!("除草剤", "herbicide"),
        }
    }
}

impl Function {
    fn label(self) -> Text {
        match self {
            Self::Die => text!("サイコロ", "die"),
            Self::Herbicide => Bottle::Herbicide.label(),
            Self::Weeds => text!("雑草", "weed"),
            Self::Removal => text!("除去", "removal"),
            Self::Sakura => Bottle::Sakura.label(),
            Self::Drive => text!("移動", "drive"),
        }
    }
}
