//! The GIF file: each frame holds only the rectangle that changed, with the rest of it transparent.

use std::ops::Range;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::Raster;
use super::lzw::Lzw;
use super::palette::{Palette, TRANSPARENT};

const IN_MEMORY: &str = "well-formed frames can always be written to memory";

pub(super) struct Writer {
    encoder: Encoder<Vec<u8>>,
    lzw: Lzw,
    palette: Palette,
    width: usize,
    /// The indices that a viewer shows after the frames so far.
    shown: Vec<u8>,
    /// The next frame at full size. It is all transparent between frames.
    changes: Vec<u8>,
    /// The latest frame, held back because frames that change nothing lengthen it.
    pending: Option<Frame<'static>>,
}

impl Writer {
    pub fn new(raster: &Raster, palette: Palette) -> Self {
        let mut table = palette.colours().to_vec();
        table.resize(usize::from(TRANSPARENT) + 1, table[0]);
        let mut encoder =
            Encoder::new(Vec::new(), raster.width(), raster.height(), table.as_flattened())
                .expect(IN_MEMORY);
        encoder.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
        let blank = vec![TRANSPARENT; raster.pixels().len()];
        Self {
            encoder,
            lzw: Lzw::new(),
            palette,
            width: raster.width().into(),
            shown: blank.clone(),
            changes: blank,
            pending: None,
        }
    }

    /// Shows `raster` for `ms`. After the first frame, it must be passed after every redraw.
    pub fn add(&mut self, raster: &Raster, ms: u32) {
        let mut changed = None;
        if self.pending.is_none() {
            for row in 0..raster.height() {
                self.compare(
                    raster,
                    raster.span(row.into(), &(0..raster.width().into())),
                    &mut changed,
                );
            }
        }
        for patch in raster.redrawn() {
            for row in patch.rows.clone() {
                self.compare(raster, raster.span(row, &patch.columns), &mut changed);
            }
        }
        if let Some(area) = changed {
            let frame = self.take_frame(area);
            if let Some(previous) = self.pending.replace(frame) {
                self.write(&previous);
            }
        }
        if let Some(frame) = &mut self.pending {
            frame.delay += (ms / 10) as u16;
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        if let Some(last) = self.pending.take() {
            self.write(&last);
        }
        self.encoder.into_inner().expect(IN_MEMORY)
    }

    fn write(&mut self, frame: &Frame) {
        self.encoder.write_lzw_pre_encoded_frame(frame).expect(IN_MEMORY);
    }

    /// Notes the pixels of `span`, which lies in one row, that differ from what is shown.
    fn compare(&mut self, raster: &Raster, span: Range<usize>, changed: &mut Option<Area>) {
        let row = span.start / self.width;
        for pixel in span {
            let index = self.palette.index_of(raster.pixels()[pixel]);
            if self.shown[pixel] != index {
                self.shown[pixel] = index;
                self.changes[pixel] = index;
                let column = pixel - row * self.width;
                changed.get_or_insert(Area::of_pixel(column, row)).include(column, row);
            }
        }
    }

    fn take_frame(&mut self, Area { columns, rows }: Area) -> Frame<'static> {
        let mut changes = Vec::with_capacity(columns.len() * rows.len());
        let mut colours = Vec::with_capacity(changes.capacity());
        for row in rows.clone() {
            let line = &mut self.changes[row * self.width..][columns.clone()];
            changes.extend_from_slice(line);
            colours.extend_from_slice(&self.shown[row * self.width..][columns.clone()]);
            line.fill(TRANSPARENT);
        }
        Frame {
            left: columns.start as u16,
            top: rows.start as u16,
            width: columns.len() as u16,
            height: rows.len() as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(TRANSPARENT),
            buffer: self.lzw.compress(&changes, &colours).into(),
            ..Frame::default()
        }
    }
}

/// The smallest rectangle around some pixels.
struct Area {
    columns: Range<usize>,
    rows: Range<usize>,
}

impl Area {
    fn of_pixel(column: usize, row: usize) -> Self {
        Self { columns: column..column + 1, rows: row..row + 1 }
    }

    fn include(&mut self, column: usize, row: usize) {
        self.columns = self.columns.start.min(column)..self.columns.end.max(column + 1);
        self.rows = self.rows.start.min(row)..self.rows.end.max(row + 1);
    }
}
