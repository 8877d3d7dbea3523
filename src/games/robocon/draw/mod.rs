//! The contest as a scene: the field to scale, what lies on it, the robots, and a tally beneath.

mod floor;
mod icons;
mod legend;
mod motion;
pub mod plan;
mod robots;
mod route;
mod snapshot;
mod stock;
mod tally;
mod throws;
mod zones;

use super::Robocon;
use crate::base::Side;
use crate::play::scene::{LegendEntry, Look, Scene};
use crate::play::{Drawn, Reel};
pub use route::route_map;
use snapshot::Snapshot;

impl Drawn for Robocon {
    fn scene(reel: &Reel<Self>, look: Look) -> Scene {
        let snapshot = Snapshot::of(reel);
        let mut scene = Scene::new(plan::SCENE_WIDTH, plan::SCENE_HEIGHT, look.inks().paper);
        floor::draw(&mut scene, look);
        zones::draw(&mut scene, &snapshot, look);
        for side in Side::BOTH {
            let team = &snapshot.teams[side];
            robots::draw_way(&mut scene, side, team, look);
            stock::draw(&mut scene, side, team, look);
            tally::draw(&mut scene, side, team, look);
            robots::draw(&mut scene, side, team, look);
        }
        for side in Side::BOTH {
            throws::draw(&mut scene, side, &snapshot.teams[side], look);
        }
        scene
    }

    fn legend(look: Look) -> Vec<LegendEntry> {
        legend::entries(look)
    }
}
