//! Scenes as pixels, redrawing only what differs from the scene before.
//!
//! A shape's stencil does not depend on which part of the picture is being redrawn, so a picture
//! reached through any number of earlier scenes equals the one drawn afresh.

use std::ops::Range;

use super::Font;
use super::stencil::{Stencil, View};
use crate::play::scene::{Colour, Rect, Scene, Shape, blend};

/// Changes are tracked in squares of this many pixels a side.
const TILE: i32 = 16;
/// An edge fades in this many steps. More look no smoother, and make a GIF a tenth larger.
const EDGE_STEPS: u16 = 5;

/// A rectangle of whole pixels inside the picture.
#[derive(Clone, Debug)]
pub(super) struct Patch {
    pub columns: Range<i32>,
    pub rows: Range<i32>,
}

struct Layer {
    shape: Shape,
    stencil: Option<Stencil>,
}

/// An opaque RGB picture that shows one scene after another.
pub struct Raster {
    width: u16,
    height: u16,
    pixels: Vec<[u8; 3]>,
    /// The frame and background of the scene now shown.
    ground: Option<(Rect, Colour)>,
    layers: Vec<Layer>,
    stale_tiles: Vec<bool>,
    redrawn: Vec<Patch>,
}

impl Raster {
    /// A picture `width` pixels wide, as high as scenes of this `aspect` need.
    pub fn new(width: u16, aspect: f32) -> Self {
        let width = width.max(1);
        let height = ((f32::from(width) / aspect).round() as u16).max(1);
        let tiles = |pixels: u16| usize::from(pixels).div_ceil(TILE as usize);
        Self {
            width,
            height,
            pixels: vec![[0; 3]; usize::from(width) * usize::from(height)],
            ground: None,
            layers: Vec::new(),
            stale_tiles: vec![false; tiles(width) * tiles(height)],
            redrawn: Vec::new(),
        }
    }

    /// Its width in pixels.
    pub fn width(&self) -> u16 {
        self.width
    }

    /// Its height in pixels.
    pub fn height(&self) -> u16 {
        self.height
    }

    /// Its pixels, row by row from the top left.
    pub fn pixels(&self) -> &[[u8; 3]] {
        &self.pixels
    }

    /// Where the last [`Raster::show`] may have changed pixels.
    pub(super) fn redrawn(&self) -> &[Patch] {
        &self.redrawn
    }

    /// The indices into [`Raster::pixels`] of part of a row.
    pub(super) fn span(&self, row: i32, columns: &Range<i32>) -> Range<usize> {
        let start = row as usize * usize::from(self.width) + columns.start as usize;
        start..start + columns.len()
    }

    /// Makes the picture show `scene`. Every call on one picture takes the same font.
    pub fn show(&mut self, scene: Scene, font: &Font) {
        let ground = Some((scene.frame, scene.background));
        if self.ground != ground {
            self.ground = ground;
            self.layers.clear();
            self.stale_tiles.fill(true);
        }
        let view = View { frame: scene.frame, scale: f32::from(self.width) / scene.frame.width() };
        self.replace_layers(scene.shapes, view, font);
        let patches = self.take_stale_patches();
        for patch in &patches {
            self.redraw(patch, scene.background);
        }
        self.redrawn = patches;
    }

    /// Keeps the layers that come again in the same order; the rest leave their tiles stale.
    fn replace_layers(&mut self, shapes: Vec<Shape>, view: View, font: &Font) {
        let mut old =
            std::mem::replace(&mut self.layers, Vec::with_capacity(shapes.len())).into_iter();
        for shape in shapes {
            if let Some(gone) = old.as_slice().iter().position(|layer| layer.shape == shape) {
                old.by_ref().take(gone).for_each(|layer| self.mark_stale(&layer));
                self.layers.extend(old.next());
            } else {
                let layer = Layer { stencil: Stencil::cut(&shape, view, font), shape };
                self.mark_stale(&layer);
                self.layers.push(layer);
            }
        }
        old.for_each(|layer| self.mark_stale(&layer));
    }

    fn tiles_across(&self) -> usize {
        usize::from(self.width).div_ceil(TILE as usize)
    }

    fn mark_stale(&mut self, layer: &Layer) {
        let Some(stencil) = &layer.stencil else { return };
        let columns = overlap(&stencil.columns, &(0..self.width.into()));
        if columns.is_empty() {
            return;
        }
        let across = self.tiles_across();
        for row in overlap(&stencil.rows, &(0..self.height.into())) {
            for tile in columns.start / TILE..=(columns.end - 1) / TILE {
                let stale = &mut self.stale_tiles[(row / TILE) as usize * across + tile as usize];
                let inside = overlap(&columns, &(tile * TILE..(tile + 1) * TILE));
                *stale =
                    *stale || stencil.coverage(row, &inside).iter().fold(0, |any, c| any | c) > 0;
            }
        }
    }

    /// Joins stale tiles that stand side by side.
    fn take_stale_patches(&mut self) -> Vec<Patch> {
        let mut patches = Vec::new();
        for (tile_row, tiles) in (0..).zip(self.stale_tiles.chunks(self.tiles_across())) {
            let rows = tile_row * TILE..((tile_row + 1) * TILE).min(self.height.into());
            let mut left = 0;
            for run in tiles.chunk_by(|a, b| a == b) {
                let right = left + run.len() as i32 * TILE;
                if run[0] {
                    patches.push(Patch {
                        columns: left..right.min(self.width.into()),
                        rows: rows.clone(),
                    });
                }
                left = right;
            }
        }
        self.stale_tiles.fill(false);
        patches
    }

    fn redraw(&mut self, patch: &Patch, background: Colour) {
        for row in patch.rows.clone() {
            let span = self.span(row, &patch.columns);
            self.pixels[span].fill(background.rgb);
        }
        for layer in &self.layers {
            let Some(stencil) = &layer.stencil else { continue };
            let columns = overlap(&stencil.columns, &patch.columns);
            if columns.is_empty() {
                continue;
            }
            for row in overlap(&stencil.rows, &patch.rows) {
                let span = self.span(row, &columns);
                lay(&mut self.pixels[span], stencil.coverage(row, &columns), layer.shape.colour());
            }
        }
    }
}

fn lay(pixels: &mut [[u8; 3]], coverage: &[u8], colour: Colour) {
    for (pixel, &covered) in pixels.iter_mut().zip(coverage) {
        match (covered, colour.alpha) {
            (0, _) => {}
            (u8::MAX, u8::MAX) => *pixel = colour.rgb,
            _ => {
                let steps = (u16::from(covered) * EDGE_STEPS + 127) / 255;
                let alpha = steps * u16::from(colour.alpha) / EDGE_STEPS;
                *pixel = blend(*pixel, colour.rgb, alpha as u8);
            }
        }
    }
}

fn overlap(a: &Range<i32>, b: &Range<i32>) -> Range<i32> {
    a.start.max(b.start)..a.end.min(b.end)
}
